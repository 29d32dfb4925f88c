"""Ways to part one line into two names, such as a title and an employer."""

import re
from itertools import pairwise

from desktop.domain.resume import SectionKind
from desktop.importers.fragment import Fragment
from desktop.importers.phrases import is_degree, is_organization, is_school, title_score
from desktop.importers.vocabulary import WORDS
from desktop.text.language import HAN, has_han

EDGE_MARKS = " ,，|｜·•–—-/:：;；、@"
_DASH = re.compile(rf" [-–—/]{{1,2}} |—+|(?<=[{HAN}]) (?=[{HAN}]{{2}})|(?<=[{HAN}]{{2}})[-·/](?=[{HAN}]{{2}})")
_AT = re.compile(r" (?:at|@) ?(?<= )| @")
COMMA = re.compile(f", |，|; |,(?=[{HAN}])")
BRACKETED = re.compile(r" ?[(（]([^()（）]+)[)）]$")
_IN_BRACKETS = re.compile(r"[(（《][^)）》]*")
_COLON = re.compile(": |：")
_TOLD = re.compile(
    r"(?:(?:currently )?(?:work(?:ed|ing)|served) as (?:an? )?(.+?) (?:at|in|with|for) (.+)"
    r"|(?:就职于|就读于|任职于|毕业于|在|于)(.{2,}?)(?:[，, ]*担?任|(?<=大学|学院)|(?=实习$))(.{2,}?)(?:一职)?)",
    re.IGNORECASE,
)


def split_at(fragment: Fragment, separator: re.Pattern[str], trim: str = EDGE_MARKS) -> list[Fragment]:
    """Separators inside brackets do not count."""
    text = fragment.text
    if not separator.search(text):
        return [whole] if (whole := fragment.part(0, None, trim)).text else []
    inside = {index for match in _IN_BRACKETS.finditer(text) for index in range(match.start() + 1, match.end() + 1)}
    cuts = [match.span() for match in separator.finditer(text) if match.start() not in inside]
    bounds = pairwise([(0, 0), *cuts, (len(text), len(text))])
    return [part for (_, start), (end, _) in bounds if (part := fragment.part(start, end, trim)).text]


def at_look_change(name: Fragment, kind: SectionKind) -> list[Fragment]:
    """Between words only, and never for a change of script alone, which often brings a change of font."""
    for match in re.finditer(r"(?<=[\w.)）》])[ ,，:：–—-]+(?=[\w(])", name.text):
        before, after = name.styles[match.start() - 1], name.styles[match.end()]
        if before[1:] != after[1:] and name.styles[0][1:] == before[1:]:
            rest = name.part(match.end())
            rest = rest.part(3) if rest.text.startswith("at ") else rest
            return [name.part(0, match.start()), *at_look_change(rest, kind)]
    return [name]


def _at_preposition(name: Fragment, kind: SectionKind) -> list[Fragment]:
    if told := _TOLD.fullmatch(name.text):
        return [name.part(*told.span(group)) for group in range(1, 5) if told[group]]
    parts = split_at(name, _AT if kind != "education" else re.compile(" (?:at|from|@) "))
    return (
        parts
        if len(parts) == 2
        and (title_score(parts[0].text) or is_degree(parts[0].text) or "@" in name.text or kind == "work")
        and not is_school(parts[0].text)
        else [name]
    )


def _at_colon(name: Fragment, kind: SectionKind) -> list[Fragment]:
    parts = split_at(name, _COLON) if kind in {"work", "education"} else []
    named = title_score if kind == "work" else is_school
    return parts if len(parts) == 2 and any(named(part.text) for part in parts) else [name]


def _at_dash(name: Fragment, kind: SectionKind) -> list[Fragment]:
    return _two_sides(name, split_at(name, _DASH), kind)


def _at_comma(name: Fragment, kind: SectionKind) -> list[Fragment]:
    parts: list[Fragment] = []
    for part in split_at(name, COMMA):
        if parts and part.text.casefold().rstrip(".") in WORDS.words("legal_forms"):
            parts[-1] = parts[-1].joined(part, ", ")
        else:
            parts.append(part)
    return _two_sides(name, parts, kind)


def _two_sides(name: Fragment, parts: list[Fragment], kind: SectionKind) -> list[Fragment]:
    """Put back together what a separator parted within one name: "Manager, Payroll, Acme" has two parts."""
    cuts = None if len(parts) < 2 or has_han(name.text) else _cuts([part.text for part in parts], kind)
    if cuts is None:
        return parts
    starts, position = [], 0
    for part in parts:
        position = max(name.text.find(part.text, position), position)
        starts.append(position)
        position += len(part.text)
    bounds = [0, *(starts[cut] for cut in cuts if 0 < cut < len(parts)), len(name.text)]
    return [name.part(start, end, EDGE_MARKS) for start, end in pairwise(bounds) if start < end]


def _cuts(parts: list[str], kind: SectionKind) -> list[int] | None:
    """Which parts begin a name. None if all do."""
    if kind == "education":
        if schools := [index for index, part in enumerate(parts) if is_school(part)]:
            return [schools[0], schools[-1] + 1]
        return None if any(map(is_degree, parts)) and not is_degree(parts[0]) else []
    if kind != "work" or len(parts) == 2:
        return None
    titles = [index for index, part in enumerate(parts) if title_score(part) == 1]
    if titles[:1] != [0]:
        return titles[:1] or [1]
    cut = next((i for i in range(titles[-1] + 1, len(parts)) if is_organization(parts[i])), titles[-1] + 1)
    return [cut, cut + 1]


def _after_organization(name: Fragment, kind: SectionKind) -> list[Fragment]:
    """Chinese needs no mark between an employer and a title, or a school and a subject."""
    if not has_han(name.text) or kind not in {"work", "education"}:
        return [name]
    ends = [match.end() for match in WORDS.finder("organizations").finditer(name.text)]
    for end in sorted(ends, key=lambda end: (name.text[end : end + 1] != " ", -end)):
        rest = name.part(end, None, EDGE_MARKS)
        fits = title_score(rest.text) == 1 if kind == "work" else is_degree(rest.text) or rest.text.endswith("专业")
        if end > 3 and len(rest.text) > 1 and rest.text[0] not in "(（" and (fits or name.text[end] == " "):
            return [name.part(0, end), rest]
    return [name]


def _at_brackets(name: Fragment, kind: SectionKind) -> list[Fragment]:
    match = BRACKETED.search(name.text)
    if match and match.start() and kind == "work" and title_score(match[1]) != title_score(name.text[: match.start()]):
        return [name.part(0, match.start()), name.part(*match.span(1))]
    return [name]


# The surest first.
SPLITTERS = (at_look_change, _at_preposition, _at_colon, _at_dash, _at_comma, _at_brackets, _after_organization)
