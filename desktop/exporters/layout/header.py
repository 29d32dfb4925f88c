"""The top of the first page: name, headline, contact details and photo."""

import base64
import io
from functools import lru_cache

from desktop.domain.resume import Contact
from desktop.exporters.layout.blocks import Paragraph, Photo, Run, Runs
from desktop.exporters.layout.look import POINTS_PER_MM, WHITE, Look, Role
from desktop.exporters.layout.runs import clean, joined, link_target, phone_target
from desktop.exporters.template import Emphasis
from desktop.text.language import has_han

_PHOTO_MM = (22, 29)
_PHOTO_PIXELS = (330, 435)


def compose_header(contact: Contact, look: Look) -> tuple[Paragraph, ...]:
    header = look.template.header

    def styled(text: str, emphasis: Emphasis) -> Run:
        color = WHITE if header.banner else look.color(emphasis.tone)
        return Run(clean(text), color, emphasis.bold, emphasis.italic)

    def item(text: str, url: str = "") -> Runs:
        return (styled(text, Emphasis())._replace(url=url, kind="whole"),)

    name = styled(contact.name, header.name)
    credentials = styled(contact.credentials, header.name)._replace(bold=False)
    separator = Run(header.separator, look.tint(0.45), kind="separator")
    ways_to_reach = (
        item(contact.location),
        item(contact.phone, phone_target(clean(contact.phone))),
        *(item(address, link_target(clean(address))) for address in (contact.email, *contact.links)),
    )
    details = (item(labelled(detail.label, detail.value)) for detail in contact.details if detail.value.strip())
    rows: tuple[tuple[Role, Runs], ...] = (
        ("name", joined(((name,), (credentials,)), credentials._replace(text=", "))),
        ("headline", (styled(contact.headline, header.headline),)),
        ("contact", joined(ways_to_reach, separator)),
        ("contact", joined(details, separator)),
    )
    return tuple(Paragraph(role, runs, item_id=contact.id) for role, runs in rows if any(run.text for run in runs))


def labelled(label: str, value: str = "") -> str:
    label = clean(label).rstrip(":： ")
    return f"{label}{'：' if has_han(label) else ': '}{value}" if label else value


@lru_cache(maxsize=4)
def load_photo(encoded: str) -> Photo | None:
    """Cropped to a passport's shape and saved afresh, which leaves its metadata behind. None if it is damaged."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(base64.b64decode(encoded))) as image:
            cropped = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGB"), _PHOTO_PIXELS)
    except (OSError, ValueError):
        return None
    cropped.info.clear()
    jpeg = io.BytesIO()
    cropped.save(jpeg, "JPEG", quality=90)
    return Photo(jpeg.getvalue(), _PHOTO_MM[0] * POINTS_PER_MM, _PHOTO_MM[1] * POINTS_PER_MM)
