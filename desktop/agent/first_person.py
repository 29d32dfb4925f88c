"""A bullet as the rest of a sentence that begins with "I". It changes word forms and adds no fact."""

import re

from desktop.agent.phrasebook import cue, with_article
from desktop.analysis.writing.openers import replace_opener
from desktop.analysis.writing.tighten import tighten
from desktop.text.inflection import inflect, is_past, lemma, verb_of_gerund
from desktop.text.language import has_han, language_of
from desktop.text.splitting import split_sentences

_LABEL = re.compile(r"^[^:：,，.。\d]{2,30}(?:: |：)")
_OPENING = re.compile(r"((?:[A-Za-z]+ly )?(?:[Cc]o-|[Rr]e-)?)([A-Za-z]+)(?=[ ,/])")
_OBJECT_END = re.compile(
    r"[,;:(]| (?:of|for|in|on|at|to|with|and|or|that|which|across|from|by|per|during|used|using|serving|covering)\b"
)
_VERB_ENDING = re.compile(r"(?:ate|i[sz]e|ify)$")
_TRAILING_RESULT = re.compile(r"(.{25,}), (\w+ing) (.+)")
_SECOND_GERUND = re.compile(r"(?:,| and| while| then) \w+ing\b")
_LONGEST_OBJECT = 4  # words
_JOINED_PRESENT = re.compile(r"(, |,? and |/)([a-z]+s)\b(?= (?!and\b|of\b|for\b|in\b|to\b|on\b|at\b|with\b))")


def clause(text: str) -> str | None:
    """None where the grammar is in doubt, as with a bullet that has no verb."""
    text = " ".join(text.split()).rstrip(".。;；,，!！ ")
    if language_of(text) == "zh":
        return _chinese(text) or _chinese(_LABEL.sub("", text))
    return _english(text) or _english(_LABEL.sub("", text))


def act_and_result(said: str) -> tuple[str, str]:
    """Parts "ran drills, cutting errors by 9%" into "ran drills" and "cut errors by 9%". The result may be empty."""
    act, verb, rest = found.groups() if (found := _TRAILING_RESULT.fullmatch(said)) else ("", "", "")
    if cue("results", "en").fullmatch(verb) and is_past(act.partition(" ")[0]) and not _SECOND_GERUND.search(rest):
        return act, f"{inflect(lemma(verb), 'past')} {rest}"
    return said, ""


def object_of(text: str) -> str:
    """The words up to the first preposition, conjunction or comma."""
    return _OBJECT_END.split(text)[0]


def as_activity(duty: str) -> str:
    """From "administer medications" to "administering medications". Unchanged unless it opens with a verb."""
    verb = duty.partition(" ")[0]
    is_verb = cue("verbs", "en").fullmatch(verb) or _VERB_ENDING.search(verb)
    return inflect(duty, "gerund") if is_verb and verb_of_gerund(inflect(verb, "gerund")) == verb else duty


def _chinese(text: str) -> str | None:
    text = re.sub("^(?:本人|我(?![国省市校院司行们]))", "", tighten(text).text)
    import rjieba  # English text is spared its dictionary

    # A noun may be the subject, as in 用户增长30%. Anything else leads up to the user's verb: 逐层拆解, 一对一访谈.
    leads_to_a_verb = has_han(text[:1]) and not rjieba.tag(text)[0][1].startswith(("n", "vn", "r"))
    return text if (leads_to_a_verb or cue("verbs", "zh").match(text)) and not _LABEL.match(text) else None


def _english(text: str) -> str | None:
    sentence = "".join(split_sentences(text)[:1]).rstrip(".!")
    first, *others = map(_predicate, sentence.split("; "))
    if first is None:
        return None
    more = [other for other in others if other]
    return ", and ".join(map(_with_article, (first, *more[:1])))


def _with_article(predicate: str) -> str:
    """From "led unit project that..." to "led a unit project that..."."""
    verb, _, rest = predicate.partition(" ")
    words = object_of(rest).split()
    if verb == "was" or not 0 < len(words) <= _LONGEST_OBJECT or not rest[0].isalpha():
        return predicate
    is_bare = not cue("determiners", "en").search(" ".join(words))
    # In "led project and product reviews" the noun only qualifies another.
    stands_alone = not re.match(r", \w+(?<!ing)\b| and | or ", rest[len(object_of(rest)) :])
    is_countable = words[-1].islower() and cue("countable", "en").fullmatch(words[-1])
    return f"{verb} {with_article(rest)}" if is_bare and stands_alone and is_countable else predicate


def _predicate(text: str) -> str | None:
    text = tighten(text[:1].upper() + text[1:]).text
    if text.startswith("I "):
        return text[2:]
    opening = _OPENING.match(text)
    if not opening or cue("not_verbs", "en").match(text):
        return None
    lowered = text[: opening.end()].lower() + text[opening.end() :]
    word, rest = opening[2].lower(), text[opening.end() :]
    if cue("after_was", "en").match(text):
        return f"was {lowered}"
    if is_past(word):
        return lowered
    if word.endswith("ing"):
        past = replace_opener(f"Responsible for {lowered}", "past")
        return past[0].lower() + past[1:] if lemma(past.split()[0]) == lemma(word) else None
    if not cue("verbs", "en").fullmatch(lemma(word)) or cue("after_nouns", "en").match(rest.lstrip()):
        return None
    return lowered if word == lemma(word) else opening[1].lower() + lemma(word) + _JOINED_PRESENT.sub(_base, rest)


def _base(joined: re.Match[str]) -> str:
    verb = lemma(joined[2])
    return joined[1] + verb if cue("verbs", "en").fullmatch(verb) else joined[0]
