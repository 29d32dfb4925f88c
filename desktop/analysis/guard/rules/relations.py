"""Rules about rewrites that keep the source's words and join them differently."""

from collections.abc import Iterator
from itertools import pairwise

from desktop.analysis.guard.claims import Claim, Phrase
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.result import Objection
from desktop.analysis.guard.words import CHANGE, IN_CHARGE, Word
from desktop.runtime.i18n import tr

_BACKGROUND = frozenset(("at", "for", "during", "in", "on", "under", "with", "from", "regarding", "about", "by", "to"))
_OPPOSITE_SLOTS = ({"from", "to"}, {"for", "against"}, {"over", "under"}, {"before", "after"})
_NEAR = 12  # words, or phrases


def changed_objects(pair: Comparison) -> Iterator[Objection]:
    """ "Built tests for the app" is not "Built the app", nor "interviewed 30 of 400" "interviewed 400"."""
    for claim in pair.text.claims:
        if claim.doer != "writer" or claim.act is None or claim.act in pair.established:
            continue
        sources = [pair.source.claim_of[old] for old in pair.origins(claim.act) if old.is_act]
        for phrase in claim.objects[:_NEAR]:
            if _takes_another_number(pair, phrase, sources) or _takes_another_noun(pair, claim, phrase, sources):
                words = pair.text.quote(phrase.words)
                reason = tr("In the original, “{act}” is not said of “{words}”.", act=claim.act.text, words=words)
                yield Objection(phrase.words, reason, sure=bool(sources))
    joined = {after.stem for word, after in pairwise(pair.source.words) if word.key == "and"}
    for claim, later in pairwise(pair.text.claims):
        # In "met buyers, lost prospects, and wrote", the last noun has become an item in a list of acts.
        last = claim.phrases[-1].words if claim.act and claim.phrases else []
        if last and last[0].pauses and last[0].stem in joined and later.words[0].key == "and":
            yield Objection(last, tr("It may not mean what the original does."), sure=False)


def reversals(pair: Comparison) -> Iterator[Objection]:
    """A rise does not become a fall, nor "Java to Kotlin" "Kotlin to Java"."""
    moves = {
        (origins[0].slot, word.slot): word
        for word in pair.text.words
        if word.is_content and not word.is_act and len(origins := pair.origins(word)) == 1 and not origins[0].is_act
        if origins[0].slot != word.slot
    }
    turned = [
        word
        for (old, new), word in moves.items()
        if {old, new} in _OPPOSITE_SLOTS or ((new, old) in moves and {old, new} & {"to", "from", "against", "by"})
    ]
    turned += [claim.words[0] for claim in pair.text.claims if _goes_the_other_way(pair, claim)]
    turned += (
        *_traded_places(pair),
        *(claim.act for claim in pair.text.claims if claim.act and _is_undergone(pair, claim)),
    )
    for word in turned[:1]:
        reason = tr("It turns around what the original says about “{words}”.", words=word.text)
        yield Objection([word], reason, sure=word not in moves.values() or _keeps_its_act(pair, word))


def _takes_another_number(pair: Comparison, phrase: Phrase, sources: list[Claim]) -> bool:
    new = next((word for word in phrase.words if word.quantity and pair.origins(word)), None)
    if new is None or not sources or any(source.acts_as("light", *CHANGE) for source in sources):
        return False
    old = {
        word.stem
        for source in sources
        for phrase in source.phrases[:_NEAR]
        for word in phrase.words[:_NEAR]
        if word.quantity and (phrase in source.objects or phrase.slot == "and")
    }
    return bool(old) and new.stem not in old and new in pair.text.claim_of[new].object_words[:2]


def _takes_another_noun(pair: Comparison, claim: Claim, phrase: Phrase, sources: list[Claim]) -> bool:
    head = phrase.head
    if head is None or not (origins := pair.origins(head)):
        return False
    if head.is_chinese:
        return bool(sources) and head is claim.words[-1] and all(_owns_what_is_dropped(pair, old) for old in origins)
    if not (sources or claim.acts_as(*IN_CHARGE, "making", "light")) or claim.acts_as("limit", "using", *CHANGE):
        return False
    if claim.acts_as("light") and any(word.quantity and word.quantity.unit == "%" for word in phrase.words):
        return False  # "kept 98% accuracy"
    if not sources and claim.acts_as("making") and all(_was_only_used(pair, old) for old in origins):
        return True
    # Without an article it may only describe the next noun: "Instagram and Facebook posts".
    nouns = phrase.words if phrase.article else claim.object_words
    stems = {word.stem for word in nouns[:_NEAR] if not word.quantity}
    if any(old.is_act for word in phrase.words[:_NEAR] for old in pair.origins(word)):
        return False  # a verb that was read as a noun, or made into one
    return all(_was_no_object(pair, old, stems, sources) for old in origins)


def _was_only_used(pair: Comparison, old: Word) -> bool:
    """ "Followed the plan" does not give "Wrote the plan"."""
    source = pair.source.claim_of[old]
    return source.acts_as("using") and not old.slot and not pair.source.has("making", "deciding")


def _was_no_object(pair: Comparison, old: Word, stems: set[str], sources: list[Claim]) -> bool:
    source, phrase = pair.source.claim_of[old], pair.source.phrase_of.get(old)
    if phrase is None:
        return False
    if source.objects and _loses_its_part(pair, old, phrase, source):
        return True
    if any(old in other.object_words[:_NEAR] for other in sources):
        return False
    neighbours = [other for other in sources if pair.source.sentence_of[other] == pair.source.sentence_of[source]]
    is_of_another_act = bool(neighbours) and all(other.objects is not source.objects for other in sources)
    if is_of_another_act and source.link != "detail" and not source.acts_as("light"):
        return all(other.objects and other.objects[0].head and not other.acts_as("light") for other in sources)
    is_setting = phrase.is_setting and phrase is not source.phrases[0]
    is_background = is_setting or (old.slot in _BACKGROUND and bool(source.objects))
    # "Drove a delivery van on routes" says "drove delivery routes".
    return is_background and stems.isdisjoint(word.stem for word in source.object_words[:_NEAR])


def _loses_its_part(pair: Comparison, old: Word, phrase: Phrase, source: Claim) -> bool:
    """ "The website's FAQ page" is not the website, nor "half of the manual" the manual."""
    part, head = source.objects[0], source.objects[0].head
    is_a_part = head is not None and head.is_a("part") and pair.is_dropped(head)
    if phrase is part:
        return is_a_part or (old.key.endswith("'s") and head is not None and pair.is_dropped(head))
    shares = (word for word in part.words[:_NEAR] if word.quantity and word.quantity.unit in ("", "%"))
    is_a_share = phrase.article == "the" and any(map(pair.is_dropped, shares))
    return phrase.slot == "of" and source.phrases[:2] == [part, phrase] and (is_a_part or is_a_share)


def _owns_what_is_dropped(pair: Comparison, old: Word) -> bool:
    """负责门店的陈列 does not say 负责门店."""
    after = [word for word in pair.source.claim_of[old].words if word.start > old.start][:4]
    owned = [word for word in after[1:] if word.is_content]
    return bool(owned) and after[0].text == "的" and all(map(pair.is_dropped, owned))


def _traded_places(pair: Comparison) -> list[Word]:
    """Two words that change places while all else stays, unless they are items of one list."""
    old, new = pair.source.words, pair.text.words
    moved = [at for at, (was, now) in enumerate(zip(old, new, strict=False)) if was.stem != now.stem]
    if (
        len(old) != len(new)
        or len(moved) != 2
        or [old[at].stem for at in moved] != [new[at].stem for at in moved[::-1]]
    ):
        return []
    between = new[moved[0] + 1 : moved[1] + 1]
    is_a_list = len(between) == 1 or any(word.is_a("joiner") or word.pauses or "、" in word.gap for word in between)
    return [] if is_a_list else [new[moved[0]]]


def _is_undergone(pair: Comparison, claim: Claim) -> bool:
    """ "Told drivers" is not "Was told by drivers"."""
    agents = (old for word in claim.words[:_NEAR] if word.slot == "by" for old in pair.origins(word))
    sources = [pair.source.claim_of[old] for old in agents if not old.slot]
    return claim.doer == "other" and any(
        claim.act and source.doer == "writer" and source.act in pair.origins(claim.act) for source in sources
    )


def _keeps_its_act(pair: Comparison, word: Word) -> bool:
    """ "Bought from a mill" may become "sent orders to a mill"."""
    act, old_act = pair.text.claim_of[word].act, pair.source.claim_of[pair.origins(word)[0]].act
    return word.is_chinese or act is None or old_act is None or act.stem == old_act.stem


def _goes_the_other_way(pair: Comparison, claim: Claim) -> bool:
    ways = _ways(claim)
    things = claim.object_words if claim.act and not claim.act.is_chinese else claim.words
    sources = [pair.source.claim_of[old] for w in things[:_NEAR] if w.is_nominal for old in pair.origins(w)]
    old_ways = {way for source in dict.fromkeys(sources) for way in _ways(source)}
    return len(ways) == len(old_ways) == 1 and ways != old_ways


def _ways(claim: Claim) -> set[str]:
    return {way for word in claim.words[: 3 * _NEAR] for way in ("up", "down") if word.is_a(way)}
