"""Questions that the model words. It sees one passage of the user's, and never the posting."""

import re

from desktop.agent.dossier import Dossier, Story
from desktop.agent.interview.asking import ask
from desktop.agent.interview.bullet_questions import lead_in, shown_terms
from desktop.agent.writer import Order, Writer
from desktop.analysis.lexicon import Lexicon
from desktop.domain.interview import InterviewQuestion
from desktop.text.language import language_of
from desktop.text.numbers import find_figures, find_numbers
from desktop.text.tokens import contains_phrase, content_stems, length_in_words

_ONE_QUESTION = re.compile(r"[^?？]+[?？]")
_NAME = re.compile(r"(?<=[^A-Za-z])[A-Z][A-Za-z]+")
_WORDS = range(5, 36)


def about_story(story: Story, dossier: Dossier, writer: Writer) -> InterviewQuestion | None:
    asked = about_passage(story.text, dossier.lexicon, writer)
    if asked is None:
        return None
    text, model = asked
    values = {"lead": lead_in(dossier, story), "terms": shown_terms(dossier, story), "question": text}
    return ask(dossier, "follow_up", story.text, [story.evidence], **values).replace(model=model)


def about_passage(passage: str, lexicon: Lexicon, writer: Writer) -> tuple[str, str] | None:
    """The question and the model that asked it."""
    reply = writer.write(Order("interview", "interview", language_of(passage), passage))
    return (reply.text, reply.model) if reply and is_grounded(reply.text, passage, lexicon) else None


def is_grounded(question: str, passage: str, lexicon: Lexicon) -> bool:
    """One question about the passage, which takes no figure, name, tool or licence for granted that it lacks."""
    if not _ONE_QUESTION.fullmatch(question) or length_in_words(question) not in _WORDS:
        return False
    known, mentions = lexicon.shown_in(passage), lexicon.find(question)
    if any(mention.term not in known and mention.term.category in ("tool", "licence") for mention in mentions):
        return False
    said = " ".join((passage, *(mention.printed for mention in mentions)))
    values = {number.value for number in find_numbers(said)}
    return (
        language_of(question) == language_of(passage)
        and all(figure.value in values for figure in find_figures(question))
        and all(contains_phrase(said, name) for name in _NAME.findall(question))
        and bool(set(content_stems(question)) & set(content_stems(passage)))
    )
