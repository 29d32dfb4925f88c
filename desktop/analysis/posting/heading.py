"""What the job is called, who offers it, where, and at what level."""

import re
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.outline import Outline
from desktop.analysis.posting.phrasing import cue
from desktop.domain.posting import Seniority
from desktop.text.language import HAN, has_han

_NAME = r"[A-Z][\w&'.-]*(?: (?:of |& )?[A-Z][\w&'-]*){0,4}"
_SEPARATOR = re.compile(rf" [-–—|·@] | ?[|｜·] ?| at (?=[A-Z])|(?<=[{HAN}])[ -](?=[{HAN}\d])")
_TRIMMINGS = re.compile(
    r"(?i)^(?:(?:we're|we are|now) )?hiring[:!] ?| - job post$| wanted!?$| ?[(（]20\d\d[^)）]{0,12}[)）]"
    r"| \(?[mfwd]/[mfwd]/[mfwdx]\)?|(?<=, [A-Z]{2}) \d{5}$"
)
_TITLE_IN_PROSE = re.compile(
    r"(?i:looking for|seeking|seeks|hiring|needs?|recruiting|\bas) (?:an?|our(?: next| new)?) (?:[a-z-]+ed,? )?"
    r"((?:[\w/+#&-]+ ){0,4}?[\w/+#-]+)(?= (?:to|who|with|for|in|at|on|you|based)\b|[,.!])"
    rf"|(?:诚聘|招聘|急招|现招|诚招)[:：]?(?:[一两\d]+[名位])?([{HAN}A-Za-z+#]{{2,12}}?)(?=[一两若\d，。,！\s]|$)"
)
_COMPANY_IN_PROSE = re.compile(
    rf"(?m)^(?:About|ABOUT|Why [Jj]oin|Life at) (?!(?i:the|us|you|this|our)\b)({_NAME})\W*$"
    rf"|(?:^|(?<=\. ))(?:At ({_NAME}), we|(?!(?:We|This|The|It|Our|There|Experience|An?)\b)({_NAME}) "
    r"(?:is (?:an? (?!plus|must|bonus|asset|adv)|looking|seeking|hiring|one of)|seeks|needs an?))"
    rf"|^({_NAME} (?:LLP|LLC|Ltd|Inc|GmbH))\b"
    rf"|(?:^|(?<=[\s：:，。到入]))((?:(?![到入])[{HAN}]){{2,18}}(?:有限公司|集团|医院|事务所))"
)
_PLACE_IN_PROSE = re.compile(
    rf"(?:\b(?:based|located|office|clinic|site|store|firm)| is an?(?: [a-z-]+){{1,3}}) in ({_NAME}(?:, [A-Z]\w+)?)"
)
_NOT_A_NAME = re.compile(
    r"^\(|[$£€¥<:：]|(?<!\d)(?!20\d\d[届校年]?[^\W\d])\d{2}|\d[kK千万年]|[.!?。]$(?<!Inc\.)(?<!Ltd\.)(?<!Co\.)|本科|大专|硕士|全职|(?i:time\b)"
)
_DOER = re.compile(r"(?<!memb)(?<!play)(?<!lead)(?<!provid)(?<!employ)(?<!care)(?:er|or)$")
_LEVELS: tuple[Seniority, ...] = ("intern", "lead", "senior", "mid", "junior")
_TOP_LINES = 6
_LONGEST = 90


class Heading(NamedTuple):
    title: str
    company: str
    location: str
    seniority: Seniority | None


def read_heading(outline: Outline, text: str, lexicon: Lexicon) -> Heading:
    lines = [bare for line in outline.top[:_TOP_LINES] if _could_be_a_name(bare := _TRIMMINGS.sub("", line))]
    pieces = [piece.strip(" ,【】") for line in lines for piece in _SEPARATOR.split(line) if piece.strip(" ,【】")]
    names = [piece for piece in pieces if not _NOT_A_NAME.search(piece)]
    title = next((name for name in names if _is_role(name)), "") or outline.labelled.get("title", "")
    title = title or _title_in_prose(text) or next(iter(names), "")
    others = [name for name in names if name != title and not lexicon.lookup(name)]
    location = next((name for name in others if _is_place(name)), "")
    company = next((name for name in others if cue("company_form").search(name)), "") or _first(_COMPANY_IN_PROSE, text)
    company = company or next((name for name in others[:2] if not _is_place(name) and not _is_role(name)), "")
    return Heading(
        title[:_LONGEST],
        outline.labelled.get("company", company)[:_LONGEST],
        (location or outline.labelled.get("location") or _first(_PLACE_IN_PROSE, text).rstrip("."))[:_LONGEST],
        _seniority(title) or _seniority(outline.labelled.get("level", "")),
    )


def _could_be_a_name(line: str) -> bool:
    if has_han(line):
        return len(line) <= _LONGEST // 2 and not re.search("[，。；]", line)
    return len(line) <= _LONGEST and not cue("duty").search(line) and not cue("asks").search(line)


def _is_role(name: str) -> bool:
    return bool(cue("role").search(name)) and not cue("company_form").search(name)


def _is_place(name: str) -> bool:
    return bool(cue("place").search(name)) and not cue("company_form").search(name)


def _title_in_prose(text: str) -> str:
    titles = (found[1] or found[2] for found in _TITLE_IN_PROSE.finditer(text))
    return next((title[0].upper() + title[1:] for title in titles if _is_role(title) or _DOER.search(title)), "")


def _first(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return next(filter(None, found.groups())) if found else ""


def _seniority(text: str) -> Seniority | None:
    return next((level for level in _LEVELS if cue(level).search(text)), None)
