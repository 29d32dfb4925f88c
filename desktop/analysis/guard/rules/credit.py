"""Rules about whose doing it was, and how certain. A reading model is mostly blind to these faults."""

from collections.abc import Iterator

from desktop.analysis.guard.claims import Claim
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Limit
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, SHARING, Word, reaches
from desktop.runtime.i18n import tr

_ONLOOKING = (*SHARING, "watched", "learned")
_TOPICS = ("about", "regarding", "during", "at")
_MEANS = ("by", "through", "via", "including", "and")
# A limit may come back in a form that is no limit on its own: "under an architect", "error-free".
_RESTATED = {"shared": {"with", "与", "和"}, "supervised": {"under"}, "denied": {"free", "non"}}


def bigger_role(pair: Comparison) -> Iterator[Objection]:
    """ "Tested the till" is not "Led testing of the till", nor "reported to the CFO" "reported as CFO"."""
    own = [word for word in pair.source.words if word.limits.isdisjoint(("other", "helped"))]
    led = any(word.is_a(*IN_CHARGE) and (word.is_act or not word.text.isascii()) for word in own)
    made = any(word.is_a("making", "deciding") and (word.is_act or not word.text.isascii()) for word in own)
    took_part = any(limit.kind in _ONLOOKING for limit in pair.source.limits)
    had_it_all = pair.source.has("whole") or any(word.key in ("each", "every", "每") for word in pair.source.words)
    bigger = []
    for word in pair.new:
        objects = pair.text.claim_of[word].object_words[:8]
        is_of_people = any(other.is_a("group") for other in objects[-1:]) and not pair.source.has("answerable")
        is_of_a_result = word.is_a("cause") and any(other.is_a(*CHANGE) or other.quantity for other in objects)
        leads = (word.is_a("leading") and not is_of_a_result) or (word.is_a("managing") and (took_part or is_of_people))
        is_claimed = (word.is_act or not word.text.isascii()) and word.limits.isdisjoint(("other", "helped"))
        decides = word.is_a("deciding") and not (led or made)
        if (is_claimed and ((leads and not led) or decides)) or (word.is_a("whole") and not had_it_all):
            bigger.append(word)
    for word in pair.text.words:
        phrase, origins = pair.text.phrase_of.get(word), pair.origins(word)
        is_a_title = word.slot == "as" and phrase and (word is phrase.head or not word.text.isascii())
        if is_a_title and origins and all(_names_somebody_else(pair, old) for old in origins):
            bigger.append(word)
    for word in bigger:
        reason = tr("“{words}” claims a bigger role than the original does.", words=word.text)
        yield Objection([word], reason, sure=took_part or word.slot == "as")


def dropped_limits(pair: Comparison) -> Iterator[Objection]:
    """What the source limits with "helped", "projected", "not" or "as a prototype" stays so limited."""
    present = {limit.kind for limit in pair.text.limits}
    keys = {word.key for word in pair.text.words}
    for limit in pair.source.limits:
        kinds = set(_ONLOOKING if limit.kind == "watched" else SHARING if limit.kind in SHARING else (limit.kind,))
        claimed = [word for old in limit.scope for word in _uses_of(pair, old, limit) if _is_claimed(pair, word, limit)]
        is_restated = kinds & present or keys & _RESTATED.get(limit.kind, set()) or not pair.is_dropped(limit.marker)
        is_restated = is_restated or pair.text.has(limit.kind) or (limit.kind == "shared" and pair.text.has("group"))
        if is_restated and (limit.kind == "hoped" or reaches()[limit.kind] == "verb"):
            # The limit is still there, but it may no longer reach the act.
            claimed = [word for word in claimed if word.is_act and kinds.isdisjoint(word.limits)]
            is_restated = all(pair.text.claim_of[word].link not in ("main", "and") for word in claimed)
        if is_restated or not claimed or limit.kind == "coincided":
            continue
        if limit.kind in SHARING:
            yield Objection([], tr("It drops “{words}”, and so claims a bigger role.", words=limit.marker.text))
        else:
            yield Objection([], tr("It drops “{words}”, which limits the claim.", words=limit.marker.text))


def anothers_acts(pair: Comparison) -> Iterator[Objection]:
    """ "Ran tests that a chemist designed" and "Gave feedback on the design" do not give "Designed"."""
    for claim in pair.text.claims:
        may_be_passive = claim.link == "and" and claim.words[0].pauses and not claim.objects  # ", used by all"
        if (
            claim.doer == "writer"
            and claim.act
            and claim.link != "purpose"
            and not may_be_passive
            and not claim.acts_as("limit")
        ):
            origins = [] if claim.acts_as("light") and claim.act.text.isascii() else pair.origins(claim.act)
            is_anothers = ["other" in old.limits and (old.is_act or old.form != "base") for old in origins]
            if origins and all(
                is_so or _is_only_mentioned(pair, old) for is_so, old in zip(is_anothers, origins, strict=True)
            ):
                reason = tr("In the original, “{words}” is not something that you did.", words=claim.act.text)
                yield Objection([claim.act], reason, sure=any(is_anothers))


def invented_causes(pair: Comparison) -> Iterator[Objection]:
    """What merely happened at the time, or was the aim, is no result: "in a year when revenue grew"."""
    for claim in pair.text.claims:
        if claim.doer == "other" or claim.link == "purpose" or not _tells_a_result(pair, claim):
            continue
        for word in claim.words:
            is_credited = word.slot in ("", *("by", "to") * bool(word.quantity)) and not word.limits & {
                "coincided",
                "hoped",
            }
            origins = pair.origins(word) if is_credited and (word.is_nominal or word.is_act) else []
            if origins and all(_is_no_result(pair, old) for old in origins):
                reason = tr("The original does not say that your work caused this: “{words}”.", words=word.text)
                yield Objection([word], reason)
                break


def _names_somebody_else(pair: Comparison, old: Word) -> bool:
    if not old.text.isascii():
        return (old.slot != "as" and pair.source.claim_of[old].words[-1] is not old) or old.slot == "to"
    return old.slot in ("to", "for", "by", "from", "with", "under") or old.key.endswith("'s")


def _uses_of(pair: Comparison, old: Word, limit: Limit) -> list[Word]:
    """The text's uses of a word that the source has nowhere outside this kind of limit."""
    uses = pair.source.by_stem[old.stem]
    if old is not uses[0] or not (old.is_nominal or old.is_act) or any(limit.kind not in use.limits for use in uses):
        return []
    return [word for word in pair.text.by_stem.get(old.stem, []) if word not in pair.established]


def _is_claimed(pair: Comparison, word: Word, limit: Limit) -> bool:
    """After "helped three managers", "booked trips for three managers" claims nothing about them."""
    claim = pair.text.claim_of[word]
    if limit.kind == "hoped":
        return claim.link != "purpose" and (word.is_act or not word.slot or bool(word.quantity))
    if limit.kind in SHARING or reaches()[limit.kind] == "verb":
        is_core = word.slot in ("", "of") or not claim.objects
        return claim.doer != "other" and is_core and (claim.act is not None or not word.text.isascii())
    return True


def _is_only_mentioned(pair: Comparison, old: Word) -> bool:
    """Whether it is a noun that some other act is about, as "design" is in "gave feedback on the design"."""
    claim, phrase = pair.source.claim_of[old], pair.source.phrase_of.get(old)
    if phrase is None or claim.act is None or not old.text.isascii() or old.start < claim.act.start:
        return False
    is_a_verb = old.form == "gerund" and (old is phrase.head or not phrase.article) and old.slot not in _TOPICS
    if old.slot in _MEANS or is_a_verb or claim.doer == "other":
        return False
    # "Made phone calls" says "called", but "made the training slides" does not say "trained".
    names_the_act = claim.acts_as("light", "making", "deciding", "cause", "limit", *IN_CHARGE) and (
        old.slot in ("", "of") or not claim.objects
    )
    return not (names_the_act and (old is phrase.head or not claim.acts_as("making")))


def _tells_a_result(pair: Comparison, claim: Claim) -> bool:
    has_a_change = any(word.is_a(*CHANGE, "cause") or (word.quantity and word.is_act) for word in claim.words)
    has_a_new_act = claim.act is not None and not pair.is_kept(claim.act) and claim.act not in pair.established
    return has_a_change or (has_a_new_act and any(word.quantity and word.quantity.unit for word in claim.object_words))


def _is_no_result(pair: Comparison, old: Word) -> bool:
    claim, phrase = pair.source.claim_of[old], pair.source.phrase_of.get(old)
    changes = any(word.is_a(*CHANGE) or word.quantity for word in claim.words[:40])
    if claim.link == "purpose" and old.is_act and old.is_a(*CHANGE):
        return not any(word.quantity for word in claim.words[:40])
    is_setting = False
    if phrase and (phrase.is_setting or (phrase.slot in ("for", "on") and claim.objects)):
        is_a_size = bool(old.quantity and old.quantity.unit and (phrase.article or phrase.slot == "with"))
        is_setting = is_a_size or (phrase.is_setting and any(word.is_a("up", "down") for word in phrase.words[:40]))
    is_elsewhere = claim.doer == "other" and (claim.link != "detail" or old.is_act or bool(old.quantity))
    return is_setting or "coincided" in old.limits or (is_elsewhere and changes)
