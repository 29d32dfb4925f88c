"""What the user calls each field of a resume."""

from desktop.runtime.i18n import mark, tr

_FIELD_NAMES = {
    "name": mark("Full name"),
    "credentials": mark("Credentials"),
    "headline": mark("Headline"),
    "email": mark("Email"),
    "phone": mark("Phone"),
    "location": mark("Location"),
    "links": mark("Links"),
    "details": mark("Personal details"),
    "photo": mark("Photo"),
    "language": mark("Language"),
    "kind": mark("Kind of section"),
    "title": mark("Title"),
    "organization": mark("Organization"),
    "detail": mark("Detail"),
    "url": mark("Link"),
    "start": mark("Start"),
    "end": mark("End"),
    "current": mark("Current"),
    "date_text": mark("Dates as printed"),
    "template": mark("Template"),
    "font": mark("Font"),
    "font_size": mark("Font size"),
    "margin_mm": mark("Margins"),
    "spacing": mark("Spacing"),
    "accent": mark("Accent colour"),
    "paper": mark("Paper"),
    "date_format": mark("Date format"),
    "show_photo": mark("Show the photo"),
}


def field_name(field: str) -> str:
    """Empty for a field that needs no name, such as a bullet's text."""
    return tr(_FIELD_NAMES[field]) if field in _FIELD_NAMES else ""
