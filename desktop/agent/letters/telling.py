"""One bullet as a short story in the first person: the act, then its result. The truth guard checks each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from desktop.agent.dossier import Dossier, Story
from desktop.agent.first_person import act_and_result, clause
from desktop.agent.phrasebook import book, fill
from desktop.agent.tasks.manner import unwrapped
from desktop.agent.writer import Order, Writer
from desktop.analysis.guard.check import check_claims, check_rewrite
from desktop.analysis.writing.banned import banned_in
from desktop.domain.reading_models import ReadingModels
from desktop.llm.provider import ModelError
from desktop.text.language import has_han
from desktop.text.numbers import find_numbers
from desktop.text.splitting import split_sentences
from desktop.text.tokens import chinese_tag, content_stems, words

_MOST_SENTENCES = 2
_LEAST_KEPT = 0.7  # of the content words: a letter has no need to shorten


class Telling(NamedTuple):
    text: str
    model: str = ""  # empty if rules told it


def by_rule(story: Story, dossier: Dossier, take: int = 0, *, in_one_sentence: bool = False) -> Telling:
    said = clause(story.text) or ""
    if said and check_rewrite(story.text, said[0].upper() + said[1:], dossier.lexicon).outcome == "refused":
        said = ""
    act, result = (said, "") if in_one_sentence else act_and_result(said)
    frame = book("letters", dossier.language)["story"]
    return Telling(fill(frame, take, act=act, result=result, quote=story.text.rstrip(".。;； ")))


@dataclass(frozen=True)
class Narrator:
    """Has the model retell a story. Its prompt holds the one bullet, and never the posting."""

    dossier: Dossier
    writer: Writer
    reading: ReadingModels | None
    avoided: Sequence[str]

    def retell(self, story: Story, take: int) -> Telling | None:
        language = self.dossier.language
        # It starts from the user's own verb. Left to itself, the model changes the tense or begins with 负责.
        said = clause(story.text) or ""
        prefill = "我" + (said or story.text)[:2] if language == "zh" else f"I {said.partition(' ')[0]}".strip()
        order = Order("letter", "letter", language, story.text, variant=take, prefill=prefill)
        reply = self.writer.write(order)
        if reply is None:
            return None
        text = unwrapped(reply.text)
        is_usable = text.startswith(prefill) and self._is_whole(text, story) and self._is_true(text, story)
        return Telling(text, reply.model) if is_usable else None

    def _is_whole(self, text: str, story: Story) -> bool:
        meant = set(content_stems(story.text))
        avoided = (*self.avoided, *book("words", self.dossier.language).entries("padding"))
        # The reading model lets 前台 become 后台, so in Chinese only a verb may change.
        named = (w for w in words(story.text) if has_han(w) and len(w) > 1 and not chinese_tag(w).startswith("v"))
        return (
            text.endswith((".", "。"))
            and len(split_sentences(text)) <= _MOST_SENTENCES
            and {n.value for n in find_numbers(story.text)} <= {n.value for n in find_numbers(text)}
            and len(meant & set(content_stems(text))) >= _LEAST_KEPT * len(meant)
            and all(word in text for word in named)
            and set(banned_in(text, avoided)) <= set(banned_in(story.text, avoided))
        )

    def _is_true(self, text: str, story: Story) -> bool:
        try:
            return check_claims(text, [story.text], self.dossier.lexicon, reading=self.reading).faithful
        except ModelError:
            return False
