"""The names of the months, and the parts of a written date."""

from desktop.text.normalize import fold

# The standard library's names follow the computer's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_NUMBERS = {"sept": 9} | {form.lower(): n for n, name in enumerate(MONTHS, 1) for form in (name, name[:3])}

# Parts of patterns, which must ignore case.
MONTH_NAME = rf"(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})(?![a-z])\.?"
MONTH_NUMBER = r"(?:1[0-2]|0?[1-9])"
DAY = r"(?:3[01]|[12]\d|0?[1-9])"
YEAR = r"(?:19|20)\d\d"
NUMERIC_DATE = rf"(?:{YEAR}(?:[./-]\d\d?){{0,2}}|(?:\d\d?[./-]){{1,2}}{YEAR})"


def month_number(name: str) -> int:
    """1 to 12 for a month's full or short name, such as "Sept.", and 0 for any other word."""
    return _NUMBERS.get(fold(name).rstrip("."), 0)
