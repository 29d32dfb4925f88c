"""Which stretches of a sentence are only preferred, or not asked for at all."""

import re

from desktop.analysis.posting.phrasing import PHRASING, cue
from desktop.text.language import has_han

_ONLY_A_VERB = re.compile(r"(?i)[\W]*(?:(?:is|are|would be|will be|highly|strongly|but|though|者|可)\W*)*")
_CLAUSE_END = re.compile(r"[，;；]|,(?! (?:\S+ ){0,2}(?:\S+,|or |and ))|\b(?:but|though|although)\b| [-–—] ")
_COMPLETE = re.compile(r"(?i)\b(?:years?|yrs)\b[^,]* experience,|\bwith (?=[^,]*\b(?:experience|knowledge) $)")
_ALL_ONE_WISH = re.compile(r"有[^，；\d年]+(?:经[验历]|背景)，[^；年]+者优先")
_LIKEWISE = re.compile(r",? (?:as|and so) (?:is|are|would be) ")
_ONE_CLAUSE = re.compile(r"^If |^如果|; [^;]*\b(?:either|these|them|both) (?:is|are|would)\b")
_LIST_GOES_ON = re.compile(r"(?i)\b(?:and|or|etc)\b|\) (?=is|are)")


def preferred_stretches(sentence: str) -> list[range]:
    stretches = [range(f.start(), _end_of_clause(sentence, f.end())) for f in cue("preferred_next").finditer(sentence)]
    # "You need not have these, but they help: ..." is a heading and its list in one sentence.
    lead_in, colon, _ = sentence.partition(": ")
    if (
        colon
        and PHRASING.patterns("headings")["preferred"].search(lead_in)
        and not cue("required_before").search(lead_in)
    ):
        stretches.append(range(len(lead_in), len(sentence)))
    for found in cue("preferred_before").finditer(sentence):
        if _is_about_all(sentence, found) or _ALL_ONE_WISH.match(sentence) or _LIKEWISE.match(sentence, found.end()):
            stretches.append(range(len(sentence)))
        elif not any(found.start() in stretch for stretch in stretches):
            stretches.append(range(_start_of_clause(sentence, found.start()), found.end()))
    return stretches


def _is_about_all(sentence: str, wish: re.Match[str]) -> bool:
    """ "(Preferred) SAP" and "If you know SAP, even better" have no other clause."""
    return not any(map(str.isalnum, sentence[: wish.start()])) or bool(_ONE_CLAUSE.search(sentence))


def unasked_stretches(sentence: str, *, is_duty: bool = False) -> list[range]:
    stretches = []
    for found in cue("not_asked").finditer(sentence):
        stop = _CLAUSE_END.search(sentence, found.end())
        stretches.append(range(found.start(), stop.start() if stop else len(sentence)))
    # "A CPA is not needed" asks for nothing, but "A CPA is not needed, though it helps" is a wish.
    if not (
        cue("preferred_before").search(cue("not_needed").sub("", sentence)) or cue("preferred_next").search(sentence)
    ):
        denials = cue("not_needed").finditer(sentence)
        stretches += [range(_start_of_clause(sentence, found.start()), found.end()) for found in denials]
    clauses = re.finditer("[^，；]+", sentence) if has_han(sentence) and not is_duty else ()
    return stretches + [range(*clause.span()) for clause in clauses if cue("boilerplate").search(clause[0])]


def _end_of_clause(sentence: str, start: int) -> int:
    closers = r"[;；)）]" if _open_bracket(sentence, start) is not None else r"[;；]"
    stop = re.compile(rf"{closers}|, (?:and|plus|with) (?=an? |\w+ (?:of|in|with)\b)|\bbut (?=at least|a min)").search(
        sentence, start
    )
    return stop.start() if stop else len(sentence)


def _start_of_clause(sentence: str, end: int) -> int:
    ends_of_others = (cue(name).finditer(sentence, 0, end) for name in ("clause_break", "required_before"))
    starts = [found.end() for matches in ends_of_others for found in matches]
    if (bracket := _open_bracket(sentence, end)) is not None:
        starts.append(bracket + 1)
        if _ONLY_A_VERB.fullmatch(sentence, bracket, end) and not _LIST_GOES_ON.search(sentence, 0, end):
            starts.append(sentence.rfind(",", 0, bracket) + 1)
    # "Two years of nursing, ICU preferred" prefers only the ICU; "Excel, SAP or Oracle preferred" all three.
    comma = sentence.rfind(",", 0, end)
    if comma > 0 and sentence.count(",", 0, end) == 1 and not _LIST_GOES_ON.search(sentence, comma, end):
        starts.append(comma + 1)
    starts += [found.end() for found in _COMPLETE.finditer(sentence, 0, end)]
    return max((start for start in starts if not _ONLY_A_VERB.fullmatch(sentence, start, end)), default=0)


def _open_bracket(sentence: str, position: int) -> int | None:
    opened = max(sentence.rfind(mark, 0, position) for mark in "(（")
    return opened if opened > max(sentence.rfind(mark, 0, position) for mark in ")）") else None
