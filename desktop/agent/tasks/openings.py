"""Ways to put a posting's term into a bullet by rule, and the verb that the posting itself gives the term."""

import re
from itertools import dropwhile

from desktop.agent.evidence import Proof
from desktop.agent.prompts import phrase
from desktop.analysis.guard.statement import read
from desktop.analysis.guard.words import IN_CHARGE, find_words
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.posting.grammar import tagged_words, verb_form
from desktop.domain.suggestion import END_MARKS
from desktop.text.inflection import article_for, inflect, is_known, lemma, verb_of_gerund
from desktop.text.language import Language, has_han, language_of
from desktop.text.tokens import chinese_tag, is_function_word, words

_ACTIVITY = re.compile(r"(?:ing|ion|ment|sis|[ae]nce|ery)$")
# They claim more than a link has established, or less, or say only that the applicant should have the thing.
_UNFIT_VERBS = (*IN_CHARGE, "deciding", "helped", "learned", "be", "auxiliary")
_STATES = ("have", "bring", "know", "understand", "demonstrate", "include", "require", "possess", "do", "get", "take")


def is_activity(proof: Proof) -> bool:
    """ "Budget tracking", "document control" and 用户调研 are done, whereas "the risk register" is a thing."""
    *others, last = words(proof.link.term) or [""]
    if has_han(last):
        # A qualification is often knowledge, as in 熟悉网站登录原理, where a duty is something done.
        return chinese_tag(last[-2:]).startswith("v") and not proof.requirement.stated
    return bool(_ACTIVITY.search(last) or (others and verb_form(last.lower()) == "base" and not is_counted(proof)))


def is_counted(proof: Proof) -> bool:
    """Whether the posting speaks of one of it, as of "a rolling forecast"."""
    one = rf"(?i)\b(?:an?|the|our) (?:[\w-]+ )?{re.escape(proof.link.term)}(?<!s)(?! \w+s\b)"
    return re.search(one, proof.requirement.text) is not None


def postings_opening(proof: Proof, language: Language, lexicon: Lexicon) -> str:
    """The posting's verb with the term, as in "keep the risk register", or nothing if it has none that fits."""
    requirement, term = proof.requirement, proof.link.term
    before, found, _ = requirement.text.lower().partition(term.lower())
    if not found:
        return ""
    if language == "zh":
        verb = "" if requirement.stated else _chinese_verb(before)
        return verb + term if _is_fit(verb) else ""
    sentence = tagged_words(requirement.text, lexicon.find(requirement.text), is_duty=not requirement.stated)
    leading = [word for word in reversed(sentence) if word.end <= len(before)]
    following = next((word.role for word in sentence if word.start >= len(before) + len(term)), "")
    governor = next(dropwhile(lambda word: word.role in ("determiner", "adjective", "noun"), leading), None)
    if governor is None or governor.role != "verb" or following == "noun":
        return ""
    between = {word.lower for word in leading[: leading.index(governor)]}
    article = article_for(term) if between & {"a", "an"} else "the" if between & {"the", "our"} else ""
    verb = verb_of_gerund(governor.lower) or lemma(governor.lower)
    return " ".join(filter(None, (verb, article, term))) if _is_fit(verb) and verb not in _STATES else ""


def as_part_of(term: str, text: str) -> str:
    """The bullet with the term after its main clause, or nothing if it is not clear where that ends."""
    stem = text.rstrip(END_MARKS)
    claims = read(stem).claims
    others = claims[1:]
    end = claims[0].words[-1].end if others else len(stem)
    # In ", cabling installers" the list goes on, whereas ", confirming their dates" is a clause.
    following = re.match(r", \w+ing (\w+)", stem[end:])
    if "," in stem[:end] or (others and not (following and (is_function_word(following[1]) or following[1].isdigit()))):
        return ""
    return phrase("term.within", "en", before=text[:end], term=term, after=text[end:])


def in_tense(opening: str, *, is_past: bool) -> str:
    verb, _, rest = opening.partition(" ")
    return f"{(inflect(verb, 'past') if is_past else verb).capitalize()} {rest}"


def opened_with(opening: str, text: str, joint: str) -> str:
    """The bullet as the means of its opening. One with a single verb goes on in -ing, and any other after a colon."""
    if language_of(text) == "zh":
        return f"{opening}，{text}"
    verb, _, rest = text.partition(" ")
    acts = [claim.act for claim in read(text).claims if claim.act and claim.link in ("main", "and")]
    if verb.isalpha() and [act.start for act in acts if act.form != "gerund"] == [0]:
        return f"{opening}{joint}{inflect(lemma(verb.lower()), 'gerund')} {rest}"
    return labelled(opening, text)


def labelled(label: str, text: str) -> str:
    """Always grammatical: "Onboarding: set up accounts for 46 teachers"."""
    first = text.partition(" ")[0].rstrip(",")
    text = text[0].lower() + text[1:] if first[1:].islower() and is_known(first.partition("-")[0]) else text
    return phrase("labelled", language_of(text), term=label[:1].upper() + label[1:], passage=text)


def _chinese_verb(before: str) -> str:
    """The verb just before the term, or before the one word that describes it."""
    clause = words(re.split(r"[，。；、及和与的]", before)[-1])
    tags = ["", *(chinese_tag(word)[0] for word in clause)]
    for at in reversed(range(len(clause))[-2:]):
        # The segmenter takes 办理 for a noun, but only a verb opens a duty, or follows 为员工 and the like.
        must_act = at == 0 or (tags[1] == "p" and at == len(clause) - 1)
        # What follows a preposition, as in 对相关软件进行开发, is part of its object.
        if len(clause[at]) == 2 and tags[at] != "p" and (tags[at + 1] == "v" or (tags[at + 1] == "n" and must_act)):
            return clause[at]
    return ""


def _is_fit(verb: str) -> bool:
    return bool(verb) and not any(word.is_a(*_UNFIT_VERBS) for word in find_words(verb))
