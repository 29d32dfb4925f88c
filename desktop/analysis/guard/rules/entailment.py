"""The rule about meaning: a reading model judges whether the source entails the text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Statement, read
from desktop.analysis.guard.words import Word
from desktop.runtime.i18n import tr
from desktop.text.language import language_of

_ENTAILED = 0.6
_UNSUPPORTED = 0.05
_STILL_ENTAILED = 0.3  # is enough for a text that has no new word


def unsupported_words(pair: Comparison) -> Iterator[Objection]:
    """New words pass if the source entails the text. With no model, none passes."""
    doubtful = [word for word in pair.new if word.is_content and not _claims_no_more(pair, word)]
    chance = None
    if pair.reading:
        text = _in_the_sources_spelling(pair)
        if not doubtful and _only_adds_terms(pair, text):
            return
        chance = float(pair.reading.infer([(_premise(pair), _as_prose(text))])[0, 0])
        if chance >= (_ENTAILED if doubtful else _STILL_ENTAILED):
            return
        if not doubtful:
            yield Objection(pair.text.words, tr("It may not mean what the original does."), sure=False)
    for words in _runs(doubtful):
        reason = tr("The original does not say “{words}”.", words=pair.text.quote(words))
        yield Objection(words, reason, sure=chance is not None and chance < _UNSUPPORTED)


def _claims_no_more(pair: Comparison, word: Word) -> bool:
    """ "Helped" only weakens, one limit stands for another of its kind, and "managed" for "responsible for"."""
    is_as_limited = word.is_a(*(limit.kind for limit in pair.source.limits[:20]))
    return word.is_a("helped") or is_as_limited or (word.is_a("managing") and pair.source.has("answerable"))


def _in_the_sources_spelling(pair: Comparison) -> Statement:
    """The model does not know that k8s is Kubernetes."""
    pieces, position = [], 0
    for spelling, group in groupby(pair.text.words, pair.respelled.get):
        words = list(group)
        if spelling and not all(map(pair.is_kept, words)) and pair.established.isdisjoint(words):
            pieces += [pair.text.text[position : words[0].start], spelling]
            position = words[-1].end
    return read("".join((*pieces, pair.text.text[position:])))


def _only_adds_terms(pair: Comparison, text: Statement) -> bool:
    """Whether the source's words stand in their old order, with only terms and grammar between them."""
    terms = {word.stem for word in pair.established}
    old, new = ([w.stem for w in its.words if w.stem not in terms] for its in (pair.source, text))
    articles = ("a", "an", "the")
    remaining = iter(new)
    return all(stem in remaining for stem in old if stem not in articles)


def _premise(pair: Comparison) -> str:
    text = _as_prose(pair.source)
    shown = [term for term in pair.terms if any(word.stem in pair.text.by_stem for word in read(term).words)]
    shown += [m.printed for m in pair.mentions if any(pair.respelled.get(w) == "" for w in pair.within(m.start, m.end))]
    frame, comma = ("这项工作涉及{}。", "、") if language_of(text) == "zh" else (" This work involved {}.", ", ")
    return text + frame.format(comma.join(dict.fromkeys(shown))) if shown else text


def _as_prose(statement: Statement) -> str:
    """The models learned from whole sentences, so a bullet gets its "I" back."""
    sentences = []
    for claims in statement.sentences:
        first = claims[0].words[0]
        said = statement.quote([first, claims[-1].words[-1]])
        if language_of(said) == "zh":
            sentences.append(f"我{said}。" if first.is_act else f"{said}。")
        else:
            sentences.append(f"I {said[0].lower()}{said[1:]}." if first.is_act or first.is_a("be") else f"{said}.")
    return " ".join(sentences)


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for word in words:
        if not runs or word.start - runs[-1][-1].end > 1:
            runs.append([])
        runs[-1].append(word)
    return runs
