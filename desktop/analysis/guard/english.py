"""Cuts an English sentence into claims. A bullet has no subject, so a verb is known by its form and its place."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from desktop.analysis.guard.claims import Claim, Link, Phrase
from desktop.analysis.guard.doers import WRITER, doer_of
from desktop.analysis.guard.words import CHANGE, Word
from desktop.text.inflection import lemma

_ADVERBS = ("also", "then", "later", "never", "not", "thereby", "thus", "since")
_LONGEST_SUBJECT = 9
_SETTINGS = ("at", "during", "under", "amid", "after", "before", "ahead of", "following", "while", "when")

Opening = tuple[Link, int]  # how a clause is linked, and how many of the words before its verb belong to it


def read_sentence(words: Sequence[Word]) -> list[Claim]:
    claims = [Claim("main")]
    for index, word in enumerate(words):
        claim = claims[-1]
        if opening := _opening(word, claim, words[index + 1 : index + 5]):
            link, length = opening
            if (cut := len(claim.words) - length) > 0:
                claims.append(Claim(link, claim.words[cut:]))
                del claim.words[cut:]
            claims[-1].link, claims[-1].act, word.is_act = link, word, True
        claims[-1].words.append(word)
    for claim in claims:
        _find_phrases(claim)
    for claim, later in reversed(list(pairwise(claims))):
        if claim.act is claim.words[-1] and (later.link == "and" or later.words[0].is_a("joiner")):
            claim.objects = later.objects
    for index, claim in enumerate(claims):
        # In "an event that sold out and that made a profit", both clauses are about the event.
        back = 2 if index > 1 and claims[index - 1].words[-1].is_a("joiner") else 1
        claim.doer = doer_of(claim, claims[index - back] if index else None)
    return claims


def _opening(word: Word, claim: Claim, following: Sequence[Word]) -> Opening | None:
    """None unless the word is the verb of a new clause."""
    if not word.form:
        return None
    skipped = _lead_in(word, claim)
    first = claim.words[-skipped] if skipped else word
    has_object = bool(following) and (following[0].is_a("determiner", "pronoun") or bool(following[0].quantity))
    if word.is_a("auxiliary") and not has_object:
        return None
    if skipped == len(claim.words):
        if not skipped and _opens_a_title(word, following):
            return None
        has_a_verb = any(w.is_a("be") or (w.form == "past" and w.is_a(*CHANGE)) for w in following[:2] if not w.pauses)
        return None if word.form == "base" and has_a_verb and not has_object else (claim.link, skipped)
    before = claim.words[-skipped - 1]
    if any(other.key in ("i", "we") for other in claim.words[-skipped:]) and skipped:
        return "and", skipped + before.is_a("time", "joiner", "relative")
    is_a_subject = word.form == "base" and bool(following) and following[0].form == "past"  # "that sales passed"
    if before.is_a("relative") and word.form != "gerund" and before.key != "whose" and not is_a_subject:
        return _relative(claim, skipped + 1), skipped + 1
    if word.form == "gerund":
        return _gerund_opening(claim, before, first, skipped, has_object)
    if word.form == "base" or (before.key in ("to", "in order to") and lemma(word.key) == word.key):
        goes_on = has_object or (bool(following) and following[0].is_content and not following[0].pauses)
        return _base_opening(word, claim, before, skipped, has_object) if goes_on else None
    if first.pauses or before.is_a("joiner"):
        listed = claim.words[-2:-1]
        is_adjective = listed and listed[0].form == "past" and not listed[0].is_act and not first.pauses
        return None if is_adjective else ("and", skipped + before.is_a("joiner"))
    if before.is_a("time") and skipped:
        return "time", skipped + 1
    if before.is_act or before.is_a("determiner", "preposition") or "-" in word.gap or before.key.endswith("'s"):
        return None
    return _opening_with_subject(claim, word, following)


def _opens_a_title(word: Word, following: Sequence[Word]) -> bool:
    """ "Marketing Manager at Norvik" and "Registered Nurse" name the writer."""
    capitals = list(takewhile(lambda other: other.text.istitle(), following))
    after = following[len(capitals) :][:1]
    ends_there = not any(other.is_nominal and other.form != "past" for other in after)
    return bool(capitals) and ends_there and (word.form != "past" or word.is_a("standing"))


def _lead_in(verb: Word, claim: Claim) -> int:
    """How many words before a verb only lead in to it: "I", "was", "also", "quickly", "co-"."""
    count, later = 0, verb
    for word in reversed(claim.words[-4:]):
        is_adverb = (word.key.endswith("ly") and not word.is_a("period")) or word.key in _ADVERBS
        is_prefix = later is verb and verb.gap == "-" and word.key in ("co", "re", "de", "cross", "spot", "self")
        leads_in = is_adverb or is_prefix or word.is_a("be", "auxiliary") or word.key in (*WRITER, "it", "this")
        if later.pauses or word.is_act or not leads_in:
            break
        count, later = count + 1, word
    return count


def _relative(claim: Claim, length: int) -> Link:
    """The link of a clause that opens with "that", "which" or "who", `length` words from the end of the claim."""
    noun = claim.words[max(-length - 1, -len(claim.words))]
    if noun.key == "so" or noun.is_a("cause") or noun.key == "meant":
        return "result"
    is_a_time = noun.is_a("period") and any(word.key in ("the", "a") for word in claim.words[-length - 3 : -length])
    is_a_time = is_a_time and not any(word.quantity for word in claim.words[-length - 3 : -length])
    return "time" if is_a_time or noun.is_a("time") or noun.key in ("in", "during") else "detail"


def _base_opening(verb: Word, claim: Claim, before: Word, skipped: int, has_object: bool) -> Opening | None:
    is_infinitive = (verb.text.islower() and not verb.key.endswith("s")) or verb.key.endswith("ss")
    if before.key in ("to", "in order to") and is_infinitive:
        is_an_end = not has_object and any(word.key == "from" for word in claim.words[-5:])
        return None if is_an_end else ("purpose", skipped + 1)
    if is_infinitive and (before.stem == "help" or (has_object and claim.act and claim.act.stem == "help")):
        return "purpose", skipped
    if claim.act and claim.act.form == "base" and (before.is_a("joiner") or (verb.pauses and has_object)):
        agrees = verb.key.endswith("s") == claim.act.key.endswith("s")
        link: Link = "purpose" if claim.link == "purpose" else "and"
        return (link, skipped + before.is_a("joiner")) if agrees else None
    return None


def _gerund_opening(claim: Claim, before: Word, first: Word, skipped: int, has_object: bool) -> Opening | None:
    continues = claim.act is not None and claim.act.form == "gerund"
    if before.is_a("joiner") and continues:
        return claim.link, skipped + 1
    if first.pauses:
        return claim.link if continues and claim.link in ("means", "purpose") else "result", skipped
    if before.key in ("by", "through"):
        return "means", skipped + 1
    if before.is_a("time"):
        return "and", skipped + 1
    if before.is_act:
        return ("purpose", skipped) if " " in before.key or has_object else None
    if before.is_a("preposition"):
        completes = claim.act in claim.words[-2 - skipped :] and claim.acts_as("light", "helped")
        return ("purpose", skipped + 1) if has_object or completes else None
    return ("detail", skipped) if has_object and before.is_content else None


def _opening_with_subject(claim: Claim, verb: Word, following: Sequence[Word]) -> Opening | None:
    """A past form after a noun: "when revenue grew", "drills were held", or "contracts signed in May"."""
    is_adjective = bool(following) and following[0].is_content and not following[0].pauses
    is_finite = verb.is_a(*CHANGE) or bool(verb.quantity) or claim.words[-1].is_a("be", "auxiliary")
    is_finite = is_finite or (bool(following) and bool(following[0].quantity or following[0].is_a("determiner")))
    for length, word in enumerate(reversed(claim.words[-_LONGEST_SUBJECT:]), 1):
        if word.is_act:
            break
        if word.is_a("relative"):
            return _relative(claim, length), length
        if word.key == "so" or word.is_a("cause"):
            return "result", length
        if word.is_a("time") and (word.key != "as" or is_finite):
            return "time", length
        if (word.is_a("joiner") or word.pauses) and is_finite:
            return "and", length
        if word is claim.words[0]:
            return (claim.link, length) if is_finite or not is_adjective else None
    return None if (is_adjective and not is_finite) or claim.words[-1].quantity else ("detail", 0)


def _find_phrases(claim: Claim) -> None:
    phrase, is_after_act = Phrase(""), False
    for word in claim.words:
        is_in_a_compound = word.gap == "-" and word.key != "to"  # "follow-on", but "Spanish-to-English"
        if word.is_act:
            phrase, is_after_act = Phrase(""), True
        elif word.is_a("shared", "supervised", "coincided") or (phrase.words and word.key in ("each", "every")):
            phrase = Phrase("and")
        elif word.is_a("preposition", "time", "relative") and not is_in_a_compound:
            slot = {"out of": "of", "into": "to"}.get(word.key, word.key)
            stays_a_setting = phrase.is_setting and slot in ("of", "with", "in") and not word.pauses
            phrase = Phrase(slot, is_setting=slot in _SETTINGS or stays_a_setting)
        elif phrase.words and (word.pauses or word.is_a("joiner", "determiner")):
            phrase = Phrase("and" if phrase.slot else "")
        if word.is_a("determiner"):
            phrase.article = word.key
        if word.is_nominal:
            if not phrase.words:
                claim.phrases.append(phrase)
                claim.objects += [phrase] if is_after_act and not phrase.slot else []
            phrase.words.append(word)
        word.slot = phrase.slot
