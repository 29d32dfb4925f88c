"""The terms that one sentence asks for."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon, Mention
from desktop.analysis.posting.chinese_phrases import chinese_phrases
from desktop.analysis.posting.grammar import is_everyday, usual_tag, verb_form
from desktop.analysis.posting.outline import Statement
from desktop.analysis.posting.phrases import Phrase, english_phrases
from desktop.analysis.posting.phrasing import cue, is_listed, is_trade_word, word_list
from desktop.analysis.term_index import spelling_key
from desktop.domain.posting import TermCategory
from desktop.text.inflection import inflect, is_known, lemma
from desktop.text.language import has_han
from desktop.text.tokens import content_stems, is_function_word, length_in_words

_SHORT_LINE = 14  # words
_MEANS = re.compile(r"\b(?:through|via|by)\b(?!.* (?:to|for|with|in|at|on|across) )")
_QUALIFIERS = re.compile(r"(?: or)?(?: (?!and\b)[a-z-]+){0,3} ")


class Asked(NamedTuple):
    printed: str
    start: int
    end: int
    key: str  # equal for two spellings of one thing
    category: TermCategory
    known: bool = True


def find_terms(statement: Statement, lexicon: Lexicon) -> list[Asked]:
    """In reading order: what the lexicon knows, and the phrases that the sentence is about."""
    sentence = statement.text
    mentions, phrases = _mentions_and_phrases(statement, lexicon)
    found = [
        Asked(_as_a_noun(m), m.start, m.end, m.term.name, m.term.category)
        for m in mentions
        if m.term.category != "licence" or _is_held(sentence, m.start)
    ]
    for phrase in phrases:
        printed = sentence[phrase.start : phrase.end]
        inside = [m for m in mentions if phrase.start <= m.start < phrase.end]
        others = [term for term in found if not phrase.start <= term.start < phrase.end]
        if statement.part in ("required", "preferred") and _is_a_licence(sentence, phrase, inside):
            found = others + _licences(printed, phrase, inside)
        elif phrase.slot == "audience":
            found = others
        elif inside and statement.part == "tags":
            continue  # of a title, only the known part is a skill
        elif _says_more(printed, inside) and (phrase.is_specific if inside else _is_asked(phrase, statement, found)):
            is_a_field = printed.istitle() and all(map(is_trade_word, printed.split()))  # "Marine Engineering"
            category: TermCategory = "tool" if phrase.is_name and not (inside or is_a_field) else "skill"
            category = term.category if (term := lexicon.lookup(printed)) and printed == term.name else category
            found = [*others, Asked(printed, phrase.start, phrase.end, _key(printed), category, known=False)]
    is_a_plain_duty = statement.part == "duties" and not statement.is_prose and not sentence.isupper()
    if is_a_plain_duty and length_in_words(sentence) <= _SHORT_LINE and all(t.category == "soft" for t in found):
        found += islice(_last_resort(sentence, phrases, lexicon), 1)
    kept = (term for term in found if not any(_only_describes(sentence, term, other, lexicon) for other in found))
    return _with_halves_joined(sentence, sorted(kept, key=lambda term: (term.start, term.end)), lexicon)


def _mentions_and_phrases(statement: Statement, lexicon: Lexicon) -> tuple[list[Mention], list[Phrase]]:
    sentence, found = statement.text, lexicon.find(statement.text)
    ordinary = {mention.start for mention in found if _is_an_ordinary_word(sentence, mention)}
    mentions = [mention for mention in found if mention.start not in ordinary]
    # A Chinese sentence may be nearly all tool names, but it has no English grammar.
    if has_han(sentence) and sum(word.islower() and is_function_word(word) for word in sentence.split()) < 2:
        return mentions, chinese_phrases(sentence, mentions)
    phrases = english_phrases(sentence, mentions, is_duty=statement.part == "duties")
    return mentions, [phrase for phrase in phrases if phrase.start not in ordinary]


def _with_halves_joined(sentence: str, terms: list[Asked], lexicon: Lexicon) -> list[Asked]:
    """社群的日常运营 is the known term 社群运营."""
    joined = terms[:1]
    for one, other in pairwise(terms):
        printed = one.printed + other.printed
        if sentence[one.end : other.start] in ("的", "的日常") and (whole := lexicon.lookup(printed)):
            joined[-1] = Asked(printed, one.start, other.end, whole.name, whole.category)
        else:
            joined.append(other)
    return joined


def _is_a_licence(sentence: str, phrase: Phrase, inside: list[Mention]) -> bool:
    """A customs clearance is none, nor is the credit card that a cashier handles."""
    if any(mention.end == phrase.end and mention.term.category == "skill" for mention in inside):
        return False
    printed = sentence[phrase.start : phrase.end]
    named = (" " in printed or (has_han(printed) and len(printed) > 2)) and cue("licence_word").search(printed)
    return bool(named) and _is_held(sentence, phrase.start)


def _is_held(sentence: str, start: int) -> bool:
    return not cue("not_held").search(sentence[max(0, start - 60) : start])


def _licences(printed: str, phrase: Phrase, inside: list[Mention]) -> list[Asked]:
    known = [Asked(m.printed, m.start, m.end, m.term.name, "licence") for m in inside if m.term.category == "licence"]
    return known or [Asked(printed, phrase.start, phrase.end, spelling_key(printed), "licence")]


def _only_describes(sentence: str, term: Asked, other: Asked, lexicon: Lexicon) -> bool:
    """Ohio is no skill of its own in "an Ohio or compact RN licence", nor the databases in "MySQL databases"."""
    if other.category == "licence":
        return not term.known and bool(_QUALIFIERS.fullmatch(sentence, term.end, max(term.end, other.start)))
    tool = other.category == "tool" and sentence[other.end : term.end].lstrip() == term.printed
    return bool(tool and (known := lexicon.lookup(other.key)) and lexicon.lookup(term.key) in lexicon.implied(known))


def _as_a_noun(mention: Mention) -> str:
    """ "Reconcile" is searched for as "reconciliation"."""
    word = mention.printed.lower()
    nouns = (name for name in mention.term.spellings if name.startswith(word[:5]) and cue("activity").search(name))
    is_a_verb = verb_form(word) == "base" and word != mention.term.name and mention.term.category != "tool"
    return next(nouns, mention.printed) if is_a_verb else mention.printed


def _key(phrase: str) -> str:
    """The same for "budget tracking" and "tracking budgets"."""
    return " ".join(sorted(content_stems(phrase))) or phrase


def _is_an_ordinary_word(sentence: str, mention: Mention) -> bool:
    """ "Excel at" and "Spark ideas" name no tools, and "Excel pivot tables" does."""
    word, following = mention.printed.lower(), re.match(r" ([a-z]+)", sentence[mention.end :])
    if mention.term.category != "tool" or not following or not cue("before_a_verb").search(sentence, 0, mention.start):
        return False
    if is_listed(following[1], "abstractions"):
        return bool(usual_tag(word))
    is_placed = cue("after_a_verb").match(sentence, mention.end) and not mention.printed.isupper()
    return bool(is_placed) and is_known(inflect(word, "past"))


def _says_more(printed: str, inside: list[Mention]) -> bool:
    """ "Spare parts inventory" says more than "inventory". A known term of several words is the one to search for."""
    if any(mention.term.category == "licence" or mention.printed == printed for mention in inside):
        return False
    is_long = any(len(m.printed) >= 4 if has_han(m.printed) else " " in m.printed for m in inside)
    adds_work = cue("activity").search(printed) and not any(printed.endswith(m.printed) for m in inside)
    if len(inside) > 1:
        return len(printed) <= 4 if has_han(printed) else bool(re.fullmatch(r"\w[a-z]+( [a-z]+){1,2}", printed))
    return not is_long or bool(adds_work)


def _is_asked(phrase: Phrase, statement: Statement, found: list[Asked]) -> bool:
    """Whether the wording, or the known terms around it, make a skill of a phrase that the lexicon lacks."""
    sentence = statement.text
    printed = sentence[phrase.start : phrase.end]
    is_in_a_list = any(_are_neighbours(sentence, term, phrase) for term in found if term.known)
    if is_in_a_list and (phrase.slot == "object" or statement.part != "duties" or printed[0].isupper()):
        # Among known terms even an ordinary word is one: "lathes and mills", "Cloudbeds or Opera".
        is_generic = is_listed(printed.split()[-1], "people", "vague", "general", "wrappers")
        is_doubtful = is_generic or cue("role").search(printed) or has_han(printed) or statement.part == "tags"
        return phrase.is_specific or not is_doubtful
    if not phrase.is_specific or statement.part == "tags":
        return False
    is_used = sentence.endswith((" in ", " on ", " via "), 0, phrase.start) and not statement.is_prose
    is_a_tool = phrase.is_name and (statement.part != "duties" or is_used)
    return phrase.is_called_a_skill or is_a_tool or _is_trade_talk(printed, phrase, statement)


def _is_trade_talk(printed: str, phrase: Phrase, statement: Statement) -> bool:
    """The further a phrase stands from the heart of a list item, the more it has to sound like the known terms."""
    is_chinese, is_duty = has_han(printed), statement.part == "duties"
    words = [printed[at : at + 2] for at in range(0, len(printed), 2)] if is_chinese else printed.split()
    ends_in_one = is_trade_word(printed.split()[-1])
    is_compound = len(words) > 1 and any(map(is_trade_word, words))
    is_technical = is_compound and (ends_in_one if is_chinese else not all(map(is_everyday, words)))
    if statement.is_prose and not printed[1:].islower() and not is_chinese:
        return False  # running text names the employer's offices, programmes and pay grades
    if phrase.slot == "circumstance":
        is_means = is_duty and not statement.is_prose and _MEANS.search(statement.text, 0, phrase.start)
        is_work = is_compound and bool(is_means or (ends_in_one and cue("activity").search(printed)))
        return not is_chinese and (is_work or (is_technical and is_duty == statement.is_prose))
    if statement.is_prose:
        return is_technical
    # A lone word counts where little else is said.
    is_clear = ends_in_one or (not is_chinese and (is_duty or not phrase.start))
    is_alone = length_in_words(statement.text) <= (_SHORT_LINE if is_clear else len(words) + 2)
    return is_alone or phrase.is_name or is_compound


def _last_resort(sentence: str, phrases: list[Phrase], lexicon: Lexicon) -> Iterator[Asked]:
    """A line whose nouns any job has is about its verb: "Manage senior stakeholders" is stakeholder management."""
    for phrase in (phrase for phrase in phrases if phrase.slot == "object" and phrase.verb):
        noun, verb = sentence[phrase.start : phrase.end], lemma(sentence[phrase.verb.start : phrase.verb.stop])
        head, gerund = noun.split()[-1], inflect(verb, "gerund")
        is_staff = head == "team" or cue("role").fullmatch(head)
        names_people = is_staff or is_listed(head, "people")
        if deeds := lexicon.find(f"{inflect(verb, 'past')} {'staff' if is_staff else head}"):
            yield Asked(deeds[0].term.name, phrase.start, phrase.end, deeds[0].term.name, deeds[0].term.category)
        elif verb not in word_list("auxiliaries") | word_list("breaks") and not is_listed(head, "vague"):
            is_plain = names_people or is_listed(head, "general", "wrappers")
            printed = f"{gerund} {head}" if is_plain or is_trade_word(gerund) else noun
            if (names_people and noun.islower()) or is_trade_word(gerund) or not is_everyday(verb):
                yield Asked(printed, phrase.start, phrase.end, _key(printed), "skill", known=False)


def _are_neighbours(sentence: str, term: Asked, phrase: Phrase) -> bool:
    start, end = (term.end, phrase.start) if term.end <= phrase.start else (phrase.end, term.start)
    in_a_row = sentence[start:end] == " " and phrase.is_name
    return start < end and (in_a_row or bool(cue("list_gap").fullmatch(sentence, start, end)))
