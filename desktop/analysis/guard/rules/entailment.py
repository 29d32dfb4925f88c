"""The rule about meaning: a reading model judges whether the source entails the text."""

from collections.abc import Iterator, Sequence

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.doubt import chance_of_truth, measure
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Statement, read
from desktop.analysis.guard.words import Word
from desktop.runtime.i18n import tr
from desktop.text.language import language_of

_ENTAILED = 0.75
_SURELY_ENTAILED = 0.95
_UNSUPPORTED = 0.05
_MOST_WORDS = 220  # the model would not reach the end of a longer pair
_STILL_ENTAILED = 0.3  # is enough for a text that has no new word
_LEAST_CHANCE = 0.4  # a higher bar asks about as many more true rewrites as it stops untrue ones


def unsupported_words(pair: Comparison) -> Iterator[Objection]:
    """New words pass if the source entails the text. With no model, none passes."""
    doubtful = [word for word in pair.new if word.is_content and not _claims_no_more(pair, word)]
    chance = None
    if pair.reading and len(pair.source.words) + len(pair.text.words) <= _MOST_WORDS:
        text = read(pair.in_the_sources_spelling)
        if not doubtful and (_only_adds_terms(pair, text) or _is_a_phrase_of_the_source(pair, text)):
            return
        chance = float(pair.reading.infer([(_premise(pair), _as_prose(text))])[0, 0])
        if _is_enough(pair, doubtful, chance):
            return
        if not doubtful:
            yield Objection(pair.text.words, tr("It may not mean what the original does."), sure=False)
    for words in _runs(doubtful):
        reason = tr("The original does not say “{words}”.", words=pair.text.quote(words))
        yield Objection(words, reason, sure=chance is not None and chance < _UNSUPPORTED)


def _is_enough(pair: Comparison, doubtful: Sequence[Word], chance: float) -> bool:
    """The regression knows rewrites of one bullet. A summary, and a term with its verb, have fixed bars."""
    only_verbs_of_terms = all(
        word.is_act and not pair.established.isdisjoint(pair.text.claim_of[word].object_words) for word in doubtful
    )
    adds_a_term = only_verbs_of_terms and not all(map(pair.is_kept, pair.established))
    loses_its_verb = any(claim.act and pair.is_dropped(claim.act) for claim in pair.source.claims[:1])
    if not pair.replaced or (adds_a_term and not (doubtful and loses_its_verb)):
        return chance >= max((_needed(pair, word) for word in doubtful), default=_STILL_ENTAILED)
    is_entailed = chance >= (_ENTAILED if doubtful else _STILL_ENTAILED)
    return is_entailed and chance_of_truth(measure(pair, doubtful, chance)) >= _LEAST_CHANCE


def _is_a_phrase_of_the_source(pair: Comparison, text: Statement) -> bool:
    """The model cannot judge words without a verb. But a rewrite may not cut "PhD candidate" to "PhD"."""
    is_cut = pair.replaced and any(
        word.is_content and word.stem not in text.by_stem for word in read(pair.replaced).words
    )
    return not (is_cut or any(claim.act for claim in text.claims))


def _needed(pair: Comparison, word: Word) -> float:
    """The model is too easily satisfied in Chinese, and by a new verb before the old object."""
    heads = [phrase.head for phrase in pair.text.claim_of[word].objects[:1]]
    swaps_the_verb = word.is_act and not word.is_a("up", "down") and any(head and pair.is_kept(head) for head in heads)
    return _SURELY_ENTAILED if swaps_the_verb or word.is_chinese else _ENTAILED


def _claims_no_more(pair: Comparison, word: Word) -> bool:
    """ "Helped" only weakens, one limit stands for another of its kind, and "managed" for "responsible for"."""
    is_as_limited = word.is_a(*(limit.kind for limit in pair.source.limits[:20]))
    return (
        word.is_a("helped")
        or is_as_limited
        or (word.is_a("managing") and not word.is_a("supervising") and pair.source.has("answerable"))
    )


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
        elif first.is_act or first.is_a("be"):
            sentences.append(f"I {said[0].lower()}{said[1:]}.")
        else:
            is_a_title = claims[0].act is None and first.is_nominal and not any(w.is_a("be") for w in claims[0].words)
            sentences.append(f"I am a {said}." if is_a_title else f"{said}.")
    return " ".join(sentences)


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    runs: list[list[Word]] = []
    for word in words:
        if not runs or word.start - runs[-1][-1].end > 1:
            runs.append([])
        runs[-1].append(word)
    return runs
