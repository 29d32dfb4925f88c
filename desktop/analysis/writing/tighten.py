"""Rule-based rewrites of one bullet. They remove words and change their form, and add no fact."""

import re
from functools import partial

from desktop.analysis.writing.lists import WRITING, apply_replacements
from desktop.analysis.writing.openers import replace_opener
from desktop.analysis.writing.revision import Revision, revise
from desktop.analysis.writing.spelling import fix_common_misspellings
from desktop.runtime.i18n import mark
from desktop.text.inflection import inflect, is_known, is_past, lemma, verb_of_gerund
from desktop.text.language import language_of
from desktop.text.tokens import words

_SPELLING = mark("Fixes the spelling.")
_OPENER = mark("Opens with the action.")
_ACTIVE = mark("Uses the active voice.")
_PRONOUNS = mark("Drops the first person.")
_WORDY = mark("Says the same in fewer words.")
_PLAIN = mark("Uses a more exact verb.")
_ARTICLES = mark("Drops words that a bullet does not need.")
_BEFORE_GERUND = re.compile(
    r"(?:\bfor the purpose of |^(Helped (?:an?|the) (?:[\w-]+ ){1,3}?)with )([a-z]+ing)"
    r"(?= (an?\b|the\b|\d)?)(?! of\b)(?!.*(?:\band|\bor|,) \w+ing\b)(?= \w)"
)


def tighten(text: str, *, current: bool = False) -> Revision:
    """The bullet without its weak opener and padding. `current` keeps an ongoing duty in the present tense."""
    if language_of(text) == "zh":
        revision = revise(
            text,
            [
                (fix_common_misspellings, _SPELLING),
                (_drop_chinese_subject, _PRONOUNS),
                (partial(apply_replacements, "chinese_openers"), _OPENER),
                (partial(apply_replacements, "chinese_wordy"), _WORDY),
            ],
        )
        # To drop one 了 and keep another improves nothing.
        is_idle = "了" in revision.text and revision.text.replace("了", "") == text.replace("了", "")
        return Revision(text) if is_idle else revision
    return revise(
        text,
        [
            (fix_common_misspellings, _SPELLING),
            (_make_active, _ACTIVE),
            (partial(replace_opener, tense="base" if current else "past"), _OPENER),
            (_drop_subject, _PRONOUNS),
            (_replace_wordy_phrases, _WORDY),
            (_use_infinitives, _WORDY),
            (partial(apply_replacements, "english_wordy"), _WORDY),
            (partial(apply_replacements, "plain_verbs"), _PLAIN),
        ],
    )


def shorten(text: str) -> Revision:
    """Tighten, then drop the small words that a bullet can do without."""
    tight = tighten(text)
    spare = "chinese_spare" if language_of(text) == "zh" else "english_spare"
    short = revise(tight.text, [(partial(apply_replacements, spare), _ARTICLES)])
    return Revision(short.text, tight.reasons + short.reasons) if len(short.text) < len(text) else Revision(text)


def _drop_subject(text: str) -> str:
    subject = re.match(r"I (?:also )?((?:\w+ly )?(\w+).*)", text, re.DOTALL)
    if not subject or not is_past(subject[2]) or lemma(subject[2]) in ("be", "have") or re.search(r"\bI\b", subject[1]):
        return text
    return _capitalized(subject[1])


def _drop_chinese_subject(text: str) -> str:
    return re.sub(rf"^(?:本人|我)(?={WRITING.any_of('chinese_after_subject')})", "", text)


def _use_infinitives(text: str) -> str:
    """Changes "for the purpose of finding" to "to find", and "helped him with making" to "helped him make"."""

    def infinitive(match: re.Match[str]) -> str:
        verb = None if match[2] in WRITING.words("noun_gerunds") and not match[3] else verb_of_gerund(match[2])
        return f"{match[1] or 'to '}{verb}" if verb else match[0]

    return _BEFORE_GERUND.sub(infinitive, text)


def _make_active(text: str) -> str:
    passive = re.fullmatch(r"([^,;]+?) (?:was|were) (\w+) by me\b(.*)", text, re.DOTALL)
    if not passive or re.match(r",? (?:and|but)\b", passive[3]) or re.search(r"\b(?:that|which|and)\b", passive[1]):
        return text
    first = re.split(r"\W", passive[1])[0]
    is_common = first.lower() in WRITING.words("object_starts") or first.lower().endswith(("ly", "ed", "ing"))
    if not (
        is_common or first.isdigit() or first.isupper() or lemma(first) in WRITING.words("people") or first[-1:] == "s"
    ):
        return text
    subject = passive[1] if first[1:].isupper() else passive[1][0].lower() + passive[1][1:]
    return _capitalized(f"{inflect(lemma(passive[2]), 'past')} {subject}{passive[3]}")


def _replace_wordy_phrases(text: str) -> str:
    def replacement(match: re.Match[str]) -> str:
        new = WRITING.table("wordy")[match[1].lower()]
        return match[0] if _means_something_else(match) else new and new + match[2]

    # A capital inside the sentence marks a name, which is left alone.
    lowered = text[:1].lower() + text[1:]
    revised = re.sub(rf"(?<![\w-])({WRITING.any_of('wordy')})(?![\w-])( ?)", replacement, lowered)
    if revised == lowered:
        return text
    return _capitalized(revised) if text[0].isupper() else revised


def _means_something_else(phrase: re.Match[str]) -> bool:
    """Whether the words belong to their neighbours: "kept files in order to...", "provided support to cut costs"."""
    before, after = phrase.string[: phrase.start()], phrase.string[phrase.end() :]
    if phrase[1] == "in order to":
        return not {"keep", "put", "get"}.isdisjoint(map(lemma, words(before.rpartition(",")[2])))
    if phrase[1].startswith("utili"):  # "95% utilized" is a measure
        return before.endswith("% ") or not phrase[2]
    replacement = WRITING.table("wordy")[phrase[1]]
    if phrase[1].endswith(" to") and is_past(replacement):
        word = after.partition(" ")[0]
        is_verb = word.islower() and lemma(word) == word and is_known(inflect(word, "gerund"))
        return is_verb and word not in WRITING.words("people") | WRITING.words("object_starts")
    return not replacement and not (phrase[2] and after[:1].isalnum())


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
