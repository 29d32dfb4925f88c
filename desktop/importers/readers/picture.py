"""Scans and photos of a resume."""

import io
import warnings
from collections.abc import Iterator
from itertools import islice

from pi_heif import register_heif_opener
from PIL import Image, ImageOps, ImageSequence

from desktop.importers import limits
from desktop.importers.fragment import Sheets
from desktop.importers.readers.ocr import recognise
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken, Progress

_PAGE_WIDTH = 595.0

register_heif_opener(thumbnails=False)


def read_picture(data: bytes, cancel: CancelToken, progress: Progress) -> Sheets:
    sheets = Sheets()
    for picture in _pages(data):
        read_scanned_page(picture, sheets, cancel, progress)
    return sheets


def read_scanned_page(picture: Image.Image, sheets: Sheets, cancel: CancelToken, progress: Progress) -> None:
    """Add it to the sheets, with the straightened picture that its boxes refer to."""
    number = len(sheets.sizes)

    def on_line(done: int, total: int) -> None:
        cancel.check()
        progress(tr("Recognising the text of page {number}", number=number + 1), done, total)

    on_line(0, 0)
    fragments, level = recognise(picture, number, _PAGE_WIDTH, on_line)
    saved = io.BytesIO()
    level.save(saved, "JPEG", quality=70)
    sheets.sizes.append((_PAGE_WIDTH, _PAGE_WIDTH * level.height / level.width))
    sheets.scans[number] = saved.getvalue()
    sheets.fragments += fragments


def _pages(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data))
        limits.check_pixels(image.width * image.height)
        # A phone's JPEG may hold a depth map as a second frame.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        limits.check_pages(count)
        for frame in islice(ImageSequence.Iterator(image), count):
            layer = ImageOps.exif_transpose(frame).convert("RGBA")
            yield Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("RGB")
    except Image.DecompressionBombError:
        limits.check_pixels(limits.PIXELS + 1)
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UserError(tr("This picture is damaged or incomplete. Scan or save it again.")) from error
