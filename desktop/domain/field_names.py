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
    "pages": mark("Page target"),
    "nearest_template": mark("Template nearest to the PDF"),
    "original": mark("Word file"),
}


_DESIGN_VALUES = {
    "original": mark("My original"),
    "letter": mark("US Letter"),
    "short": "Sep 2024",
    "long": "September 2024",
    "numeric": "09/2024",
    "dotted": "2024.09",
    "year": "2024",
}


def design_text(field: str, value: object) -> str:
    """A design setting's value in the user's words: a spacing of 0.65 is "65% of normal"."""
    match value:
        case None:
            return tr("As in the template")
        case bool():
            return tr("Yes") if value else tr("No")
        case float() if field == "spacing":
            return tr("{percent}% of normal", percent=round(value * 100))
        case float():
            return f"{value:g} {tr('pt') if field == 'font_size' else tr('mm')}"
        case _ if field == "original":
            return tr("Kept")
        case _:
            text = str(value)
            return tr(_DESIGN_VALUES[text]) if text in _DESIGN_VALUES else text[:1].upper() + text[1:]


def value_text(field: str, text: str) -> str:
    """A stored change names a photo, or a box that is ticked, by its field. This says it in the user's words."""
    if text != field or field not in ("photo", "current", "show_photo"):
        return text
    return tr("A picture") if field == "photo" else tr("Yes")


def field_name(field: str) -> str:
    """Empty for a field that needs no name, such as a bullet's text."""
    return tr(_FIELD_NAMES[field]) if field in _FIELD_NAMES else ""
