"""Rules about how large the writer's part was, and how certain the claim."""

from collections.abc import Iterator

from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.statement import Limit
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, SHARING, Word, reaches
from desktop.runtime.i18n import tr

_TAKING_PART = (*SHARING, "watched", "learned")
# A limit may come back in a form that is no limit on its own: "under an architect", "error-free".
_RESTATED = {"shared": {"with", "与", "和"}, "supervised": {"under"}, "denied": {"free", "non"}}


def bigger_role(pair: Comparison) -> Iterator[Objection]:
    """ "Tested the till" is not "Led testing of the till", nor "reported to the CFO" "reported as CFO"."""
    took_part = any(limit.kind in _TAKING_PART for limit in pair.source.limits)
    done = {kind for word in pair.source.words if _is_own_act(word) for kind in word.kinds}
    had_it_all = pair.source.has("whole") or not {"each", "every", "每"}.isdisjoint(pair.source.by_stem)
    bigger = [word for word in pair.new if word.is_a("whole") and not had_it_all]
    bigger += (word for word in pair.new if word.is_a("mastery") and not pair.source.has("mastery"))
    if done.isdisjoint(IN_CHARGE):
        bigger += (word for word in pair.new if _is_own_act(word) and _takes_charge(pair, word, done, took_part))
    titles = [word for word in pair.text.words if _takes_a_title(pair, word)]
    for word in (*bigger, *titles):
        reason = tr("“{words}” claims a bigger role than the original does.", words=word.text)
        yield Objection([word], reason, sure=took_part or word.slot == "as")


def dropped_limits(pair: Comparison) -> Iterator[Objection]:
    """What the source limits with "helped", "projected", "not" or "as a prototype" stays so limited."""
    present = {limit.kind for limit in pair.text.limits} | {word.key for word in pair.text.words}
    for limit in pair.source.limits:
        if limit.kind == "coincided" or not _is_escaped(pair, limit, present):
            continue
        if limit.kind in SHARING:
            yield Objection([], tr("It drops “{words}”, and so claims a bigger role.", words=limit.marker.text))
        else:
            yield Objection([], tr("It drops “{words}”, which limits the claim.", words=limit.marker.text))


def _is_own_act(word: Word) -> bool:
    """Chinese verbs are not all found, so there any word may be one."""
    return (word.is_act or word.is_chinese) and word.limits.isdisjoint(("other", "helped"))


def _takes_charge(pair: Comparison, verb: Word, done: set[str], took_part: bool) -> bool:
    objects = pair.text.claim_of[verb].object_words
    if verb.is_a("leading"):
        return not (verb.is_a("cause") and any(word.is_a(*CHANGE) or word.quantity for word in objects[:8]))
    if verb.is_a("managing"):
        is_of_people = any(word.is_a("group") for word in objects[-1:]) and "answerable" not in done
        return took_part or is_of_people or verb.is_a("supervising")
    decides = verb.is_a("deciding") and done.isdisjoint(("making", "deciding"))
    return decides or (took_part and verb.is_a("running"))


def _takes_a_title(pair: Comparison, word: Word) -> bool:
    """Whether it follows "as" in the text, and names somebody else in the source."""
    phrase, origins = pair.text.phrase_of.get(word), pair.origins(word)
    if word.slot != "as" or not (phrase and origins):
        return False
    if word.is_chinese:
        return all(old.slot != "as" and pair.source.claim_of[old].act is not None for old in origins)
    title = phrase.head and phrase.head.stem
    return all(_is_somebody_else(pair, old) and _head_stem(pair, old) == title for old in origins)


def _is_somebody_else(pair: Comparison, old: Word) -> bool:
    is_helped = not old.slot and not old.limits.isdisjoint(("helped", "watched"))
    return is_helped or old.slot in ("to", "for", "by", "from", "with", "under") or old.key.endswith("'s")


def _head_stem(pair: Comparison, old: Word) -> str:
    phrase = pair.source.phrase_of.get(old)
    return phrase.head.stem if phrase and phrase.head and not old.key.endswith("'s") else old.stem


def _is_escaped(pair: Comparison, limit: Limit, present: set[str]) -> bool:
    """Whether the text claims a word that the source has only under this limit."""
    claimed = [word for old in limit.scope for word in _uses_of(pair, old, limit) if _is_claimed(pair, word, limit)]
    alike = set(SHARING if limit.kind in SHARING else (limit.kind, "helped") if limit.kind == "watched" else ())
    alike.add(limit.kind)
    is_restated = present & (alike | _RESTATED.get(limit.kind, set())) or not pair.is_dropped(limit.marker)
    if not (is_restated or pair.text.has(limit.kind) or (limit.kind == "shared" and pair.text.has("group"))):
        return bool(claimed)
    # The limit is still there, but it may no longer reach the act.
    acts = (word for word in claimed if word.is_act and alike.isdisjoint(word.limits))
    has_a_reach = limit.kind == "hoped" or reaches()[limit.kind] == "verb"
    return has_a_reach and any(pair.text.claim_of[act].link in ("main", "and") for act in acts)


def _uses_of(pair: Comparison, old: Word, limit: Limit) -> list[Word]:
    uses = pair.source.by_stem[old.stem]
    if old is not uses[0] or not (old.is_nominal or old.is_act) or any(limit.kind not in use.limits for use in uses):
        return []
    return [word for word in pair.text.by_stem.get(old.stem, []) if word not in pair.established]


def _is_claimed(pair: Comparison, word: Word, limit: Limit) -> bool:
    """After "helped three managers", "booked trips for three managers" claims nothing about them."""
    claim = pair.text.claim_of[word]
    if limit.kind == "hoped":
        is_achieved = not word.slot and (claim.act is None or word.is_chinese or claim.acts_as(*CHANGE, "cause"))
        is_an_aim = claim.link == "purpose" and "helped" not in word.limits
        return not is_an_aim and (word.is_act or is_achieved or word.quantity is not None)
    if limit.kind in SHARING or reaches()[limit.kind] == "verb":
        is_core = word.slot in ("", "of") or not claim.objects
        return claim.doer != "other" and is_core and (claim.act is not None or word.is_chinese)
    return True
