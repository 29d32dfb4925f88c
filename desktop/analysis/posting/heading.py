"""What the job is called, who offers it, where, for what pay and at what level."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.grammar import is_everyday
from desktop.analysis.posting.outline import Outline, label_of
from desktop.analysis.posting.page import Page
from desktop.analysis.posting.phrasing import cue
from desktop.domain.posting import Seniority
from desktop.text.language import HAN, has_han
from desktop.text.tokens import is_chinese_place

_NAME = r"[A-Z][\w&'.-]*(?: (?:of |& )?[A-Z][\w&'-]*){0,4}"
_BRACKETED = r"[(（\[][^()（）\[\]]*[)）\]]"
_CITY_AND_STATE = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?, [A-Z]{2}\b"
_SEPARATOR = re.compile(
    rf"(?: [-–—|·•@] | ?[|｜·丨] ?| at (?=[A-Z])|(?:,| in) (?={_CITY_AND_STATE})|(?<=[{HAN}）])[ -](?=[{HAN}\d])"
    r"|(?<![A-Z]{2}) (?=\((?:Remote|Hybrid)))(?![^(（]*[)）])"
)
_TRIMMINGS = re.compile(
    rf"(?i)^{_BRACKETED} ?(?=\w)|^(?:(?:we're|we are|now) )?(?:hiring|urgent|new)[:!]+ ?|^(?:急招|急聘|诚聘)[:：！]?"
    r"|^at | ?- job post$| page is loaded$| wanted!?$| \(?[mfwd]/[mfwd]/[mfwdx]\)?|(?<=, [A-Z]{2}) \d{5}\b"
    r"| ?[(（]20\d\d[^)）届]{0,12}[)）]|20\d\d届?\w{0,2}(?:校园招聘|[校秋春]招)(?:火热|正式|启动|进行|开启|中)*"
)
_TITLE_IN_PROSE = re.compile(
    r"(?i:looking for|seeking|seeks|hiring|needs?|recruiting|\bas) (?:an?|our(?: next| new)?) (?:[a-z-]+ed,? )?"
    r"((?:[\w/+#&-]+ ){0,4}?[\w/+#-]+)(?= (?:to|who|with|for|in|at|on|you|based)\b|[,.!])"
    rf"|(?:诚聘|招聘|急招|现招|诚招)[:：]?(?:[一两\d]+[名位])?([{HAN}A-Za-z+#]{{2,12}}?)(?=[一两若\d，。,！\s]|$)"
)
_COMPANY_IN_PROSE = re.compile(
    rf"(?m)^(?:About|ABOUT|Why [Jj]oin|(?:Life|Careers|Jobs) at) (?!(?i:the|us|you|this|our)\b)({_NAME})\W*$"
    rf"|(?:^|(?<=\. ))(?:At ({_NAME}), we|(?!(?:We|This|The|It|Our|There|Experience|An?)\b)({_NAME}) "
    r"(?:is (?:an? (?!plus|must|bonus|asset|adv)|looking|seeking|hiring|one of)|seeks|needs an?))"
    rf"|^([{HAN}A-Za-z]{{2,18}}) ?· ?\w{{0,6}}(?:HR\w*|招聘\w*|人事\w*|经理|主管|总监|专员)$"  # the recruiter's card
    rf"|^({_NAME} (?:LLP|LLC|Ltd|Inc|GmbH))\b"
    rf"|(?:^|(?<=[\s：:，。到入]))((?:(?![到入])[{HAN}]){{2,18}}(?:有限公司|集团|医院|事务所))"
)
_PLACE_IN_PROSE = re.compile(
    rf"(?:\b(?:based|located|office|clinic|site|store|firm)| is an?(?: [a-z-]+){{1,3}}) in ({_NAME}(?:, [A-Z]\w+)?)"
)
_NOT_A_NAME = re.compile(
    r"^\W*$|[$£€¥<:：]|[.!?。！]$(?<!Inc\.)(?<!Ltd\.)(?<!Co\.)|本科|大专|硕士|全职|不限|(?i:time\b|\bago$)"
    r"|^(?!20\d\d[届校年 ]?[^\W\d])\d{2}(?![a-z]{3})|(?<!\d)(?!20\d\d)\d{3}|\d ?(?i:years?|hours|days?)|\d[kK千万年人]"
)
_DOER = re.compile(r"(?<!memb)(?<!play)(?<!lead)(?<!provid)(?<!employ)(?<!care)(?:er|or)$")
_LEVELS: tuple[Seniority, ...] = ("intern", "lead", "senior", "mid", "junior")
_TOP_LINES = 6
_LONGEST = 90


class Heading(NamedTuple):
    title: str
    company: str
    location: str
    salary: str
    seniority: Seniority | None


def read_heading(text: str, page: Page, outline: Outline, lexicon: Lexicon) -> Heading:
    text = "\n".join(map(str.strip, text.splitlines()))
    card = page.card or outline.top[:_TOP_LINES]
    names = _names([*card[:2], *page.above, *card[2:]])
    title = next(filter(_is_role, (outline.labelled.get("title", ""), *names)), outline.labelled.get("title", ""))
    title = title or _title_in_prose(text) or next(iter(names), "")
    # An employer may share its name with a tool, but not with a skill.
    others = [n for n in names if n != title and ((term := lexicon.lookup(n)) is None or term.category == "tool")]
    location = next(filter(_is_place, others), "") or outline.labelled.get("location") or _first(_PLACE_IN_PROSE, text)
    employers = [name for name in others if not _is_place(name) and not (_is_role(name) and _is_role(name.split()[-1]))]
    # What follows the title after a dash is more often a speciality.
    company = _company(sorted(employers, key=lambda name: f"{title}-{name}" in text.replace(" - ", "-")), text)
    beside = (name for name in employers if re.search(f"{re.escape(company)} . {re.escape(name)}", text))
    return Heading(
        title[:_LONGEST],
        ((page.card and company) or outline.labelled.get("company", company))[:_LONGEST],
        (location or next(beside, "")).removeprefix(f"{company} ").rstrip(".")[:_LONGEST],
        _salary(card, [line.text for line in page.lines]),
        _seniority(title) or _seniority(outline.labelled.get("level", "")),
    )


def _names(card: list[str]) -> list[str]:
    """The short pieces of the first lines. A banner in 【】 comes last, and only if it could be the title."""
    lines = sorted(card, key=lambda line: line.startswith("【"))
    lines = [_TRIMMINGS.sub("", cue("salary").sub("", line)) for line in lines if line[0] != "【" or _is_role(line)]
    pieces = (piece.strip(" ,-【】") for line in filter(_could_be_a_name, lines) for piece in _SEPARATOR.split(line))
    return [piece for piece in pieces if not _NOT_A_NAME.search(re.sub(_BRACKETED, "", piece)) and not label_of(piece)]


def _company(names: list[str], text: str) -> str:
    """The name that has a legal form, or else that the text comes back to, or else that stands nearest the title."""
    short = {name: name if is_everyday(name.split()[0]) else name.split()[0] for name in names}
    repeated = (name for name in names[:3] if len(name) > 2 and text.count(short[name]) > 1)
    sure = next(filter(cue("company_form").search, names), "") or next(repeated, "")
    return sure or _first(_COMPANY_IN_PROSE, text) or next(iter(names), "")


def _salary(card: Sequence[str], lines: list[str]) -> str:
    """Below the first lines, an amount is the salary only beside or under a word for pay."""
    about_pay = (line for above, line in pairwise(["", *lines]) if cue("pay").search(f"{above[-30:]} {line}"))
    return next((found[0].strip() for line in (*card, *about_pay) if (found := cue("salary").search(line))), "")


def _could_be_a_name(line: str) -> bool:
    if has_han(line):
        return len(line) <= _LONGEST // 2 and not re.search("[，。；]", line)
    return len(line) <= _LONGEST and not cue("duty").search(line) and not cue("asks").search(line)


def _is_role(name: str) -> bool:
    return bool(cue("role").search(name)) and not cue("company_form").search(name)


def _is_place(name: str) -> bool:
    is_known = bool(cue("place").search(name)) or (has_han(name) and is_chinese_place(name))
    return is_known and not cue("company_form").search(name)


def _title_in_prose(text: str) -> str:
    titles = (found[1] or found[2] for found in _TITLE_IN_PROSE.finditer(text))
    return next((title[0].upper() + title[1:] for title in titles if _is_role(title) or _DOER.search(title)), "")


def _first(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return next(filter(None, found.groups())) if found else ""


def _seniority(text: str) -> Seniority | None:
    return next((level for level in _LEVELS if cue(level).search(text)), None)
