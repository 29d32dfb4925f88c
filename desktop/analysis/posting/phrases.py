"""The noun phrases of an English sentence, and the place that each has in it."""

from collections.abc import Iterator
from itertools import dropwhile, groupby
from typing import Literal, NamedTuple

from desktop.analysis.lexicon import Mention
from desktop.analysis.posting.grammar import (
    NO_WORD,
    Word,
    is_everyday,
    names_people,
    tagged_words,
    usual_tag,
    verb_form,
)
from desktop.analysis.posting.phrasing import cue, is_listed, is_trade_word, trade_words, word_list
from desktop.text.inflection import is_known

# In "Lead audits for retail clients when needed", the audits are the object and the clients a circumstance.
Slot = Literal["object", "circumstance", "audience"]

_MOST_WORDS = 4


class Phrase(NamedTuple):
    start: int
    end: int
    slot: Slot
    is_specific: bool  # false for "reports" or "technical issues", which any job has
    is_name: bool = False  # written as a product or standard is: iManage, NFPA 70E
    verb: range = range(0)  # where the verb stands whose object it is
    is_called_a_skill: bool = False  # by wording such as "experience with"


def english_phrases(sentence: str, mentions: list[Mention], *, is_duty: bool) -> list[Phrase]:
    """No phrase starts or ends inside one of the mentions, and a tool is never part of one."""
    words = tagged_words(sentence, mentions, is_duty=is_duty)
    known = {at for m in mentions for at in range(m.start, m.end)}
    # A run of nouns is cut at a tool, and a long one, which is a list without commas, at every known term.
    tools = {at for m in mentions if m.term.category in ("tool", "language") for at in range(m.start, m.end)}
    leads = {found.end() for found in cue("leads_to_a_skill").finditer(sentence)}
    phrases: list[Phrase] = []
    last_end, verb, is_called = 0, NO_WORD, False
    slot: Slot = "object"
    for first, run in _runs(words, known):
        gap = [word for word in words[:first] if word.start >= last_end]
        was_specific = phrases and phrases[-1].end == last_end and phrases[-1].is_specific
        was_generic = not was_specific and not sentence.endswith("team", 0, last_end)
        slot, verb = _place(gap, leads, slot, verb, was_generic=was_generic, opens=not last_end, is_duty=is_duty)
        last_end = run[-1].end
        is_followed = bool(cue("follows_a_skill").match(sentence, last_end))
        is_next_in_list = is_called and bool(gap) and all(word.role == "conjunction" for word in gap)
        is_called = is_followed or is_next_in_list or any(word.end in leads for word in gap[-3:])
        own: Slot = "object" if is_followed else slot
        if own == "circumstance" and names_people(run[-1]) and (len(run) == 1 or run[-1].start not in known):
            own = "audience"
            _mark_as_audience(phrases, sentence, run[0].start)
        parts = _cut(run, known if len(run) > _MOST_WORDS else tools)
        plays_a_part = slot == "object" and any(word.lower == "as" for word in gap)  # "serve as a business partner"
        for core in (_trimmed(part, known) for part in parts):
            is_name = _is_name(core, sentence, is_called=is_called)
            is_specific = _is_specific(core, is_name=is_name, is_called=is_called, is_duty=is_duty)
            if len(core) > 1:
                is_specific = is_specific or (plays_a_part and core[-1].text.islower())
            elif parts != [run] and not is_name and is_everyday(core[0].text):
                is_specific = False  # it belongs to the tool beside it: "Excel reports"
            acts = range(verb.start, verb.end)
            phrases.append(Phrase(core[0].start, core[-1].end, own, is_specific, is_name, acts, is_called))
    return _with_of_joined(phrases, sentence)


def _runs(words: list[Word], known: set[int]) -> Iterator[tuple[int, list[Word]]]:
    """Adjectives and nouns up to the last noun, with the index of the first."""
    first, padded = 0, [*words, NO_WORD, NO_WORD]
    for index, (before, word, after) in enumerate(zip([NO_WORD, *words], padded, padded[1:], strict=False)):
        is_nominal = word.role in ("noun", "adjective")
        if not is_nominal or (word.start - 1 not in known and _is_a_seam(before, word, after)):
            if run := list(dropwhile(lambda word: word.role == "adjective", reversed(words[first:index]))):
                yield first, run[::-1]
            first = index + (not is_nominal)


def _cut(run: list[Word], cuts: set[int]) -> list[list[Word]]:
    return [list(part) for is_cut, part in groupby(run, lambda word: word.start in cuts) if not is_cut]


def _is_a_seam(before: Word, word: Word, after: Word) -> bool:
    """Where a list lost its commas or line breaks: "journals technical reports", "tools Perform tests"."""
    if before.role != "noun" or not before.text.islower():
        return False
    is_plural = usual_tag(before.text) == "NNS" and before.text not in trade_words() and after.role == "noun"
    return is_plural or (word.text.istitle() and bool(usual_tag(word.lower)))


def _place(
    gap: list[Word], leads: set[int], slot: Slot, verb: Word, *, was_generic: bool, opens: bool, is_duty: bool
) -> tuple[Slot, Word]:
    """The slot and verb of a phrase, from the words between it and the phrase before, which had `slot` and `verb`."""
    if opens and is_duty and gap and gap[0].role == "determiner":
        slot = "circumstance"  # the subject
    in_an_aside = False
    for before, word in zip([NO_WORD, *gap], gap, strict=False):
        if word.lower == "like" and before.role == "verb":
            slot, in_an_aside = "audience", True  # "think like an owner"
        elif word.lower == "including" and slot == "circumstance":
            in_an_aside = True
        elif word.text == ":" and in_an_aside:
            continue
        elif word.end in leads or word.text in (";", ":"):
            slot, verb, in_an_aside = "object", NO_WORD, False
        elif word.lower in word_list("opens_an_aside"):
            slot, in_an_aside = "circumstance", True
        elif word.lower in ("a", "an") and before.lower in ("are", "be", "is"):
            slot = "circumstance"  # "you are a rockstar"
        elif word.role == "verb" and not in_an_aside:
            slot, verb = "object", word
        elif word.role == "preposition":
            # "Assist with audits" and "the preparation of audits" are about the audits.
            passes_on = before.role == "verb" or (was_generic and word.lower in ("of", "on", "in", "as"))
            slot, verb = slot if passes_on else "circumstance", NO_WORD
    return slot, verb


def _mark_as_audience(phrases: list[Phrase], sentence: str, start: int) -> None:
    """All of "engineering, finance and field crews" are people."""
    for index in reversed(range(len(phrases))):
        if phrases[index].slot == "object" or not cue("list_gap").fullmatch(sentence, phrases[index].end, start):
            return
        phrases[index], start = phrases[index]._replace(slot="audience"), phrases[index].start


def _trimmed(run: list[Word], known: set[int]) -> list[Word]:
    """From "safe preventive maintenance program" to "preventive maintenance". A name in capitals stays whole."""
    if run[0].start and len(run) <= _MOST_WORDS and not any(word.text.islower() for word in run):
        return run
    while len(run) > 1 and run[0].start not in known and (len(run) > _MOST_WORDS or _is_spare(run, known)):
        run = run[1:]
    if len(run) == 2 and run[0].text.isupper() and is_listed(run[1].text, "vague", "general"):
        return run[:1]  # "EMDR training"
    while len(run) > 1 and run[-1].start not in known and is_listed(run[-1].text, "vague", "wrappers"):
        if run[-2].role != "noun" or not (run[-2].start in known or len(run) > 2):
            break
        run = run[:-1]
    return run


def _is_spare(run: list[Word], known: set[int]) -> bool:
    """Whether the first word only praises the thing or says whose it is, where "clinical" says which kind it is."""
    word = run[0]
    if word.lower in word_list("modifiers") or word.lower.endswith("'s"):
        return True
    if "-" in word.text:
        return len(run) > 2 and not is_trade_word(word.text)
    if word.role == "adjective":
        describes_the_next = len(run) > 2 and usual_tag(run[1].lower) == "NNS"  # "spare parts inventory"
        praises = is_everyday(word.text) or word.lower.endswith(
            ("ing", "ed", "ous", "able", "ible", "ful", "ive", "st")
        )
        return praises and not (is_trade_word(word.text) or word.lower.endswith(("al", "ic")) or describes_the_next)
    return is_listed(word.text, "people") and all(other.start in known for other in run[1:])


def _is_specific(words: list[Word], *, is_name: bool, is_called: bool, is_duty: bool) -> bool:
    head = words[-1]
    if (
        any(map(names_people, words[1:] or words))
        or head.lower.endswith("'s")
        or (len(words) == 1 and len(head.text) < 3)
    ):
        return False
    # Brill's lexicon is from 1993, so its proper names are places, people and months, and not tools.
    if all(usual_tag(word.text) == "NNP" and word.text.istitle() for word in words) and not usual_tag(head.lower):
        return False
    if len(words) > 1 and words[0].start and all(word.text.istitle() for word in words):
        return is_called or (is_trade_word(head.text) and not is_duty)  # or else a department or a programme
    if is_name and (len(words) > 1 or not usual_tag(head.lower) or (is_called and head.text.isupper())):
        return True
    if is_listed(head.text, "vague", "modifiers"):
        kind = words[-2] if len(words) > 1 else NO_WORD  # "messaging frameworks", but not "business goals"
        is_a_thing = kind.role == "noun" and not (kind.text.endswith("ing") and "-" in kind.text)  # "client-facing"
        return is_a_thing and bool(cue("activity").search(kind.text) or not is_everyday(kind.text))
    if len(words) > 1:
        return any(is_trade_word(word.text) or not is_everyday(word.text) for word in words)
    if is_called and (cue("activity").search(head.text) or verb_form(head.lower) == "base"):
        return is_trade_word(head.text) or not is_everyday(head.text)  # "experience in maintenance"
    is_plain = is_everyday(head.text) or verb_form(head.lower) == "ing"
    return not is_listed(head.text, "general", "wrappers") and (
        not is_plain or (is_called and is_trade_word(head.text))
    )


def _is_name(words: list[Word], sentence: str, *, is_called: bool) -> bool:
    """Postings capitalise ordinary words at will, so those are a name only after wording such as "experience with"."""
    if sentence.isupper() and " " in sentence:
        return False
    is_coined = any(
        any(map(str.isupper, word.text.partition("-")[0][1:])) or not (usual_tag(word.lower) or "-" in word.text)
        for word in words
    )
    opens_plainly = words[0].start == 0 and words[0].text[1:].islower() and is_known(words[0].lower)
    is_capitalised = all(not word.text.islower() for word in words) and not opens_plainly
    return is_capitalised and (is_coined or (is_called and words[0].start > 0 and len(words) < 3))


def _with_of_joined(phrases: list[Phrase], sentence: str) -> list[Phrase]:
    """ "Voice of the customer" and "plan of care" are one phrase each."""
    joined: list[Phrase] = []
    for phrase in phrases:
        last = joined[-1] if joined else None
        pair = sentence[last.start : phrase.end].split() if last else []
        is_set = pair[1:-1] in (["of"], ["of", "the"]) and usual_tag(pair[-1].lower()) == "NN"
        is_set = is_set and not cue("list_gap").match(sentence, phrase.end)
        if last and is_set and last.slot == "object" and not is_listed(pair[0], "vague", "people", "wrappers"):
            joined[-1] = last._replace(end=phrase.end, is_specific=True)
        else:
            joined.append(phrase)
    return joined
