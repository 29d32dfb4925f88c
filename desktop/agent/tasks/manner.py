"""Making a model's reply look like the user's bullet, and seeing what it has lost."""

import re

from desktop.agent.context import TailoringContext
from desktop.agent.tasks.keywords import in_posting_spelling
from desktop.domain.resume import Passage
from desktop.domain.suggestion import END_MARKS
from desktop.runtime.i18n import series, tr
from desktop.text.emphasis import plain, spans
from desktop.text.inflection import inflect, is_known, is_past, lemma
from desktop.text.numbers import find_numbers

_WRAPPING = re.compile(r"""^(?:(?:Output|Rewrite)[:：]\s*|[-•]\s+)?(?:["“](.*)["”]|(.*))$""", re.DOTALL)
_HELPING = re.compile(r"(?i)(?:help|assist|support|contribut)|协助|参与")
_SHARED_WORK = re.compile(
    r"(?i)help|assist|support|contribut|involved|\bpart|member|worked (?:on|with) (?!\w+ing)|[协帮参]|配合"
)


def unwrapped(reply: str) -> str:
    """Without the label, bullet mark or quotation marks that a model likes to add."""
    return _WRAPPING.sub(lambda match: match[1] or match[2], reply.strip()).strip()


def in_the_manner_of(context: TailoringContext, passage: Passage, reply: str) -> str:
    """With the user's own tense, full stop and emphasis, and the posting's spellings."""
    original = passage.bullet.text.rstrip()
    text = unwrapped(reply).rstrip(END_MARKS) + original[len(original.rstrip(END_MARKS)) :]
    if is_ongoing(passage):
        text = _in_present_tense(text)
    for span in spans(original):
        if span.bold or span.italic:
            stars = "*" * (2 * span.bold + span.italic)
            text = re.sub(
                rf"(?<![A-Za-z0-9*]){re.escape(span.text)}(?![A-Za-z0-9*])", rf"{stars}\g<0>{stars}", text, count=1
            )
    return in_posting_spelling(context, text).text


def is_ongoing(passage: Passage) -> bool:
    """A bullet of a current job is in the present tense if the user wrote it so, or writes most of the job so."""
    if not passage.entry.current or is_past(_opener(passage.bullet.text)):
        return False
    # A few neighbours tell the user's habit as well as all of them.
    openers = [_opener(bullet.text) for bullet in passage.entry.bullets[:20]]
    return _is_present(_opener(passage.bullet.text)) or sum(map(_is_present, openers)) > sum(map(is_past, openers))


def is_shared(text: str) -> bool:
    """Whether it opens by saying that the user helped with the work."""
    return _HELPING.match(plain(text)) is not None


def what_is_lost(context: TailoringContext, original: str, text: str) -> str:
    """A faithful rewrite may say less. But a recruiter looks for tools, numbers and who did the work."""
    if is_shared(text) and not _SHARED_WORK.search(original):
        return tr("It makes your part smaller than you said.")
    kept = {mention.term for mention in context.lexicon.find(text)}
    named = (m for m in context.lexicon.find(original) if m.term.category == "tool" or m.term in context.asked_terms)
    lost = [mention.printed for mention in named if mention.term not in kept]
    values = {number.value for number in find_numbers(text)}
    lost += [number.text for number in find_numbers(original) if number.value not in values]
    return tr("It leaves out {words}.", words=series(lost)) if lost else ""


def _opener(text: str) -> str:
    word = plain(text).partition(" ")[0].strip(",").lower()
    return "" if word in ("was", "were") else word


def _is_present(word: str) -> bool:
    return len(word) > 2 and lemma(word) == word and not is_past(word) and is_known(inflect(word, "past"))


def _in_present_tense(text: str) -> str:
    def present(verb: re.Match[str]) -> str:
        word = verb[0]
        return word if not is_past(word) else lemma(word).capitalize() if word.istitle() else lemma(word)

    # After "and", a past form is a second verb only if the bullet opened with one.
    return re.sub(r"^\w+|(?<= and )\w+", present, text) if is_past(text.partition(" ")[0]) else text
