"""Replacing an English bullet's weak opener: "Responsible for managing stock" becomes "Managed stock".

Where the grammar is in doubt the bullet stays as it is: no edit is better than a clumsy one.
"""

import re

from desktop.analysis.writing.lists import WRITING
from desktop.text.inflection import Form, inflect, is_known, is_past, lemma, verb_of_gerund

_SUBJECT = r"(?:(?:I|my|main|key|primary|daily|job|also|was|am|have|been|is)\s+|I'm\s+)*"
_JOINED_GERUND = re.compile(r"(,? (?:and|or|&) |[,;] |/)((?:\w+ly |also )?)([a-z]+ing)\b")
_OUTCOME = re.compile(r"zero |no |(?:an? )?[\d.]+ ?%")  # one is responsible for it, but does not handle it
_WHOLE_JOB = re.compile(r"\w+ing (?:(?:the|an?|all|our) |\d)")
# After one of these, later -ing words belong to the inner phrase: "by calling and emailing".
_INNER_PHRASE = re.compile(
    r"\b(?:(?:by|for|in|on|of|with|to|from|through|while|before|after|about|as) (?:\w+ )?\w+ing\b(?=,| and| or)"
    r"|(?:by|while|before|after|without) \w+ing\b|including|such as)"
)


def weak_opener(text: str) -> re.Match[str] | None:
    return re.match(rf"{_SUBJECT}({WRITING.any_of('openers')}):?\s+(?=\S)", text, re.IGNORECASE)


def replace_opener(text: str, tense: Form) -> str:
    if not (opener := weak_opener(text)):
        return text
    rest = text[opener.end() :]
    if any(is_past(word) for word in re.findall(r"(?:,|\band) (\w+)", rest)) or opener[0].lower().startswith("was "):
        tense = "past"
    if is_past(opener[1].split()[0]) and opener[1].split()[0].lower() not in WRITING.words("tenseless_openers"):
        tense = "past"
    rewrite = {"duty": _duty, "act": _from_infinitive, "work": _work, "help": _help, "share": _share}[
        WRITING.table("openers")[opener[1].lower()]
    ]
    revised = rewrite(rest, tense)
    return revised[0].upper() + revised[1:] if revised else text


def _duty(rest: str, tense: Form) -> str | None:
    rest = re.sub(r"^the (?:process|task|job) of (?=\w+ing\b)", "", rest)
    rest = re.sub(r"^doing(?= (?:the|all|daily|weekly|monthly)\b)", "completing", rest)
    first, _, after = rest.partition(" ")
    if first == "to":
        return _from_infinitive(after, tense)
    if action := _from_gerund(rest, tense) or _from_noun(rest, tense):
        return action
    head = _head_words(rest)
    if not head or head & WRITING.words("unhandled_nouns") or _OUTCOME.match(rest) or _has_loose_gerund(rest):
        return None
    verbs = (
        verb
        for verb, nouns in (("care for", "cared_nouns"), ("manage", "managed_nouns"))
        if head & WRITING.words(nouns)
    )
    return f"{inflect(next(verbs, 'handle'), tense)} {rest}"


def _work(rest: str, tense: Form) -> str | None:
    # One who worked on fixing bugs fixed some. One who worked on moving 14 services may not have moved them all.
    if _WHOLE_JOB.match(rest) and (share := _from_gerund(rest, "base")):
        return f"{inflect('help', tense)} {share}"
    if action := _from_gerund(rest, tense):
        return action
    if _head_words(rest) & WRITING.words("made_nouns"):
        return f"{inflect('make', tense)} {rest}"
    return _contribution(rest, tense)


def _help(rest: str, tense: Form) -> str | None:
    if action := _from_gerund(rest, "base") or _from_noun(rest, "base"):
        return f"{inflect('help', tense)} {action}"
    return f"{inflect('support', tense)} {rest}"


def _share(rest: str, tense: Form) -> str | None:
    # One takes part in "swimming lessons" without helping anyone swim.
    is_action = re.match(r"\w+ing (?:an?|the) |the \w+ of |\w+ing \d", rest) or _contribution(rest, tense)
    if is_action and (action := _from_gerund(rest, "base") or _from_noun(rest, "base")):
        return f"{inflect('help', tense)} {action}"
    return _contribution(rest, tense)


def _contribution(rest: str, tense: Form) -> str | None:
    is_work = _head_words(rest) & (WRITING.words("joint_work") | WRITING.table("action_nouns").keys() - {"training"})
    return f"{inflect('contribute to', tense)} {rest}" if is_work else None


def _from_gerund(text: str, tense: Form) -> str | None:
    """From "writing reports and filing them" to "wrote reports and filed them"."""
    start = re.match(r"((?:\w+ly )?)([A-Za-z]+ing)\b", text)
    if not start or not (verb := _acting_verb(start[2].lower(), text[start.end() :])):
        return None
    rest = text[start.end() :]
    inner = _INNER_PHRASE.search(rest)
    joins = [join for join in _JOINED_GERUND.finditer(rest) if not inner or join.end() <= inner.start()]
    # A last ", ensuring..." is a comment on the list, not a member of it.
    while joins and joins[-1][1] == ", ":
        joins.pop()
    for join in reversed(joins):
        if joined := _acting_verb(join[3], rest[join.end() :]):
            rest = rest[: join.start(3)] + inflect(joined, tense) + rest[join.end() :]
        elif join[3] not in WRITING.words("noun_gerunds") and verb_of_gerund(join[3]):
            return None
    return start[1] + inflect(verb, tense) + rest


def _acting_verb(word: str, after: str) -> str | None:
    """The verb of an -ing word that takes an object here; None for a noun, as in "marketing budget"."""
    if shared_object := re.match(r"(?:,? and |,? or |, |/| & )([a-z]+ing)\b", after):
        return verb_of_gerund(word) if _acting_verb(shared_object[1], after[shared_object.end() :]) else None
    following = re.match(r" ([\w$£€*]+)", after)
    if not following or following[1] in ("of", "and", "or") or following[1] in WRITING.words("compound_heads"):
        return None
    if word in WRITING.words("noun_gerunds"):
        # "Training" takes anyone as its object, where "marketing managers" are a kind of manager.
        trains_people = word == "training" and re.fullmatch(r"\w{3,}(?:[eo]r|ist|ian|ee|ant)s", following[1])
        takes_object = (
            following[1] in WRITING.words("object_starts") | WRITING.words("people") or following[1][0].isdigit()
        )
        if not (takes_object or trains_people or following[1] in ("out", "up", "with", "closely")):
            return None
    return verb_of_gerund(word)


def _from_infinitive(text: str, tense: Form) -> str | None:
    text = text.removeprefix("successfully ")
    if adverb := re.match(r"(?!(?:ap|sup|com|re|multi)ply|rely|fly|tally|rally)\w+ly ", text):
        action = _from_infinitive(text[adverb.end() :], tense)
        return action and adverb[0] + action
    found = re.fullmatch(r"(\w+)(?: and (\w+))? (.+)", text, re.DOTALL)
    if not found or re.search(r",(?!\d)|\b(?:and|or)\b", found[3]):
        return None
    verbs = [verb for verb in found.group(1, 2) if verb]
    if not all(is_known(verb) and lemma(verb) == verb and verb != "be" for verb in verbs):
        return None
    return f"{' and '.join(inflect(verb, tense) for verb in verbs)} {found[3]}"


def _from_noun(text: str, tense: Form) -> str | None:
    """From "the upkeep of a fleet" to "maintained a fleet"."""
    noun = WRITING.any_of("action_nouns")
    found = re.match(rf"(?:the )?((?:{noun}(?:,? and |, ))*{noun}) of (?=\S)", text)
    if not found or re.search(rf"(?:,|\band) (?:the )?(?:{noun} of|\w+ing)\b", text[found.end() :]):
        return None
    verbs = re.sub(rf"\b{noun}\b", lambda match: inflect(WRITING.table("action_nouns")[match[0]], tense), found[1])
    return f"{verbs} {text[found.end() :]}"


def _has_loose_gerund(text: str) -> bool:
    """Whether a list mixes nouns with actions, as in "payroll and training the staff"."""
    return any(_acting_verb(join[3], text[join.end() :]) for join in _JOINED_GERUND.finditer(text) if join[1] != ", ")


def _head_words(text: str) -> set[str]:
    """The last noun before the first preposition or conjunction, as written and as a lemma."""
    phrase = re.split(
        r"[,;.(]| (?:of|for|in|on|at|to|with|and|that|which|across|from|by|per|during|each|every"
        r"|over|where|when|while|as) ",
        text,
    )[0]
    return {
        form
        for word in re.findall("[a-z]+", phrase.lower())[-1:]
        for form in (word, word.removesuffix("s"), lemma(word))
    }
