"""Rules about whose doing it was. A reading model is mostly blind to these faults."""

from collections.abc import Iterator
from itertools import pairwise

from desktop.analysis.guard.claims import Claim
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Statement
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, Word
from desktop.runtime.i18n import tr

_TOPICS = ("about", "regarding", "during", "at")
_MEANS = ("by", "through", "via", "including", "and")
_NEAR = 40  # words


def anothers_acts(pair: Comparison) -> Iterator[Objection]:
    """ "Ran tests that a chemist designed" and "Gave feedback on the design" do not give "Designed"."""
    for act in (claim.act for claim in pair.text.claims if claim.act and _asserts_its_act(claim)):
        origins = pair.origins(act)
        own = [old for old in origins if not _is_anothers(old)]
        if origins and all(_is_only_mentioned(pair, old) for old in own):
            reason = tr("In the original, “{words}” is not something that you did.", words=act.text)
            yield Objection([act], reason, sure=not own)


def invented_causes(pair: Comparison) -> Iterator[Objection]:
    """What merely happened at the time, or was the aim, is no result: "in a year when revenue grew"."""
    has_a_result, new = _has_a_result(pair.source), set(pair.new)
    for claim in pair.text.claims:
        if claim.doer == "other" or claim.link == "purpose" or not _tells_a_result(claim, new):
            continue
        if taken := next((word for word in claim.words if _takes_credit(pair, word)), None):
            yield Objection(
                [taken], tr("The original does not say that your work caused this: “{words}”.", words=taken.text)
            )
        elif not has_a_result and claim.acts_as(*CHANGE) and claim.act in new and _head_of(claim) in new:
            words = pair.text.quote(claim.words)
            reason = tr("“{words}” claims a result that the original does not give.", words=words)
            yield Objection(claim.words, reason, sure=claim.link != "main")


def joined_sources(pair: Comparison) -> Iterator[Objection]:
    """Two bullets do not make "cut falls by training nurses"."""

    def bullets(claim: Claim) -> set[int]:
        olds = (old for word in claim.words[:_NEAR] if word.is_act or word.quantity for old in pair.origins(word))
        return {pair.source.sentence_of[pair.source.claim_of[old]] for old in olds}

    for sentence in pair.text.sentences:
        for first, second in pairwise(sentence):
            is_causal = "means" in (first.link, second.link) or second.link == "result"
            results = [word for claim in (first, second) for word in claim.words[:_NEAR] if word.is_a("up", "down")]
            if is_causal and results and (one := bullets(first)) and (two := bullets(second)) and one.isdisjoint(two):
                words = pair.text.quote(pair.text.claim_of[results[0]].words)
                reason = tr("The original does not say that your work caused this: “{words}”.", words=words)
                yield Objection([*first.words, *second.words], reason, sure=False)


def _asserts_its_act(claim: Claim) -> bool:
    may_be_passive = claim.link == "and" and claim.words[0].pauses and not claim.objects  # ", used by all"
    says_little = claim.acts_as("limit") or (claim.acts_as("light") and not claim.words[0].is_chinese)
    return claim.doer == "writer" and claim.link != "purpose" and not (may_be_passive or says_little)


def _is_anothers(old: Word) -> bool:
    """A noun in another's clause is not their act: "the board that chose the records system"."""
    return "other" in old.limits and (old.is_act or old.form != "base")


def _is_only_mentioned(pair: Comparison, old: Word) -> bool:
    """Whether it is a noun that some other act is about, as "design" is in "gave feedback on the design"."""
    claim, phrase = pair.source.claim_of[old], pair.source.phrase_of.get(old)
    if phrase is None or claim.act is None or old.is_chinese or old.start < claim.act.start:
        return False
    is_a_verb = old.form == "gerund" and (old is phrase.head or not phrase.article) and old.slot not in _TOPICS
    if old.slot in _MEANS or is_a_verb or claim.doer == "other":
        return False
    # "Made phone calls" says "called", but "wrote the training slides" does not say "trained".
    is_object = old.slot in ("", "of") or not claim.objects
    if claim.acts_as("light", "cause", "limit", *IN_CHARGE):
        return not is_object
    return not (claim.acts_as("making", "deciding") and is_object and old is phrase.head)


def _has_a_result(source: Statement) -> bool:
    is_measured = any(word.quantity and word.quantity.unit for word in source.words)
    is_linked = any(claim.link in ("result", "purpose") for claim in source.claims)
    return is_measured or is_linked or source.has(*CHANGE, "cause") or "make" in source.by_stem


def _tells_a_result(claim: Claim, new: set[Word]) -> bool:
    has_a_change = any(word.is_a("up", "down", "cause") or (word.quantity and word.is_act) for word in claim.words)
    has_a_change = has_a_change or claim.acts_as("better")
    is_new = claim.act in new and claim.doer == "writer"
    return has_a_change or (is_new and any(word.quantity for word in claim.object_words))


def _head_of(claim: Claim) -> Word | None:
    return claim.objects[0].head if claim.objects else None


def _takes_credit(pair: Comparison, word: Word) -> bool:
    is_core = not word.slot or (word.quantity is not None and word.slot in ("by", "to"))
    if not (is_core and (word.is_nominal or word.is_act) and word.limits.isdisjoint(("coincided", "hoped"))):
        return False
    origins = pair.origins(word)
    return bool(origins) and all(_is_no_result(pair, old) for old in origins)


def _is_no_result(pair: Comparison, old: Word) -> bool:
    claim, phrase = pair.source.claim_of[old], pair.source.phrase_of.get(old)
    has_an_amount = any(word.quantity for word in claim.words[:_NEAR])
    if claim.link == "purpose" and old.is_act and old.is_a(*CHANGE):
        return not has_an_amount  # "to cut waste" is an aim, but "to cut waste by 12%" was measured
    if phrase and (phrase.is_setting or (phrase.slot in ("for", "on") and claim.objects)):
        is_a_size = old.quantity and old.quantity.unit and (phrase.article or phrase.slot == "with")
        if is_a_size or (phrase.is_setting and any(word.is_a("up", "down") for word in phrase.words[:_NEAR])):
            return True
    is_elsewhere = claim.doer == "other" and (claim.link != "detail" or old.is_act or old.quantity is not None)
    is_an_event = has_an_amount or any(word.is_a(*CHANGE) for word in claim.words[:_NEAR]) or old.is_chinese
    return "coincided" in old.limits or (is_elsewhere and is_an_event)
