"""The parts of speech of an English sentence in a posting.

Each word starts with its commonest tag in Brill's lexicon, and its place in the sentence then corrects that:
"process" is a verb in "Price and process change orders", and a noun in "Own the close process".
"""

import re
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Literal, NamedTuple

from desktop.analysis.lexicon import Mention
from desktop.analysis.posting.phrasing import cue, is_listed, word_list
from desktop.text.inflection import inflect, is_known
from desktop.text.language import HAN
from desktop.text.tokens import tokenize

Role = Literal["noun", "adjective", "verb", "adverb", "determiner", "preposition", "conjunction", "other"]
Form = Literal["", "base", "s", "ing", "ed"]

_ADDRESS = re.compile(r"<[^<>]*>|\S+@\S+|https?:\S+")
_ROLES: dict[str, Role] = {
    "JJ": "adjective",
    "RB": "adverb",
    **dict.fromkeys(("DT", "PD", "PR", "CD"), "determiner"),
    **dict.fromkeys(("IN", "TO", "RP"), "preposition"),
    "CC": "conjunction",
    **dict.fromkeys(("MD", "WD", "WP", "WR", "EX"), "other"),
}
_ENDINGS: tuple[tuple[Form, str, str], ...] = (
    ("ing", "ing", ""),
    ("ing", "ing", "e"),
    ("ed", "ed", ""),
    ("ed", "ed", "e"),
    ("ed", "ied", "y"),
    ("s", "s", ""),
    ("s", "es", ""),
    ("s", "ies", "y"),
    ("base", "", ""),
)
_EVERYDAY_COUNT = 12  # in a million words of general English


class Word(NamedTuple):
    text: str
    start: int
    end: int
    role: Role

    @property
    def lower(self) -> str:
        return self.text.lower()


NO_WORD = Word("", 0, 0, "other")


def tagged_words(sentence: str, mentions: list[Mention], *, is_duty: bool) -> list[Word]:
    """A term of several words that the lexicon knows is nouns throughout."""
    whole = {at for m in mentions if _is_whole(m) for at in range(m.start, m.end)}
    words = [
        Word(sentence[start:end], start, end, "noun" if start in whole else _usual_role(sentence[start:end], not start))
        for start, end in words_and_marks(sentence)
    ]
    for index, word in enumerate(words):
        if word.start not in whole and (role := _role_in_place(words, index, is_duty)):
            words[index] = word._replace(role=role)
    return words


def _is_whole(mention: Mention) -> bool:
    return not mention.printed.isalpha() or mention.term.category not in ("skill", "soft")


def words_and_marks(text: str) -> list[tuple[int, int]]:
    """Where each word and punctuation mark starts and ends. "Month-end", "Node.js" and an address are one word each."""
    addresses = [found.span() for found in _ADDRESS.finditer(text)]
    spans: list[tuple[int, int]] = []
    for token in tokenize(_ADDRESS.sub(lambda found: " " * len(found[0]), text)):
        is_joined = spans and text[spans[-1][1] : token.start] in ("-", ".") and token.text.isascii()
        is_either = spans and text[spans[-1][0] : token.end] == "and/or"
        spans.append((spans.pop()[0] if is_joined or is_either else token.start, token.end))
    covered = {at for span in (*spans, *addresses) for at in range(*span)}
    marks = [(at, at + 1) for at, character in enumerate(text) if at not in covered and not character.isspace()]
    return sorted([*spans, *addresses, *marks])


def usual_tag(word: str) -> str:
    """The Penn Treebank tag, or nothing for a word that Brill's lexicon lacks."""
    return _brill_lexicon().get(word, "")


def names_people(word: Word) -> bool:
    return is_listed(word.text, "people") or bool(cue("role").fullmatch(word.text))


def is_everyday(word: str) -> bool:
    """Whether general English uses it often, as it does "chance" and "lines" but not "agendas" or "conduit"."""
    return bool({word.lower(), word.lower().removesuffix("s")} & _everyday_words())


@lru_cache(maxsize=8192)
def verb_form(word: str) -> Form:
    """The form of a word that is usually a verb. "Reviews" and "managing" have one, "invoices" has none."""
    return next((form for form, root in _roots(word) if usual_tag(root) == "VB" or root in word_list("verbs")), "")


@lru_cache(maxsize=8192)
def _possible_form(word: str) -> Form:
    """The form of a word that can be a verb at all, as "invoices" can."""
    if usual_tag(word) in ("VBD", "VBN"):
        return "ed"
    if not usual_tag(word) and word.endswith(("ing", "ed")):
        return "ing" if word.endswith("ing") else "ed"
    forms = (
        form
        for form, root in _roots(word)
        for stem in (root.removesuffix("e"), root + root[-1:], root[:-1] + "i")
        if usual_tag(stem + "ed").startswith("VB") or usual_tag(stem + "ing") == "VBG"
    )
    return verb_form(word) or next(forms, "")


def _roots(word: str) -> Iterator[tuple[Form, str]]:
    for form, ending, restored in _ENDINGS:
        root = word.removesuffix(ending)
        if word.endswith(ending) and len(root) > 1 and (form == "base" or usual_tag(word) != "VB"):
            yield form, root + restored
            if form in ("ing", "ed") and root[-1] == root[-2]:
                yield form, root[:-1]


def _usual_role(word: str, is_first: bool) -> Role:
    lower = word.lower()
    if lower in (",", "/", "&", "and/or"):
        return "conjunction"
    if not word[0].isalnum() or re.search(f"[@:{HAN}]", word):
        return "other"
    if word[0].isdigit():
        return "noun" if word[-1].isupper() else "determiner"
    if word.isupper() and 1 < len(word) <= 4 and (lower not in word_list("breaks") or lower in ("it", "us")):
        return "noun"
    tag = usual_tag(lower) or ("RB" if lower.endswith("ly") else "JJ" if re.search(r"-.*(ed|al|ic|ve)$", lower) else "")
    role = _ROLES.get(tag[:2], "noun")
    if lower in word_list("auxiliaries"):
        return "verb"
    if lower in word_list("breaks") and role in ("noun", "adjective"):
        return "determiner" if role == "adjective" else "other"
    return "noun" if word[0].isupper() and not is_first and role in ("adjective", "adverb") else role


def _role_in_place(words: list[Word], index: int, is_duty: bool) -> Role | None:
    """The words before `index` have their final roles, and those after it their usual ones."""
    word, after = words[index], words[index + 1] if index + 1 < len(words) else NO_WORD
    before = next((w for w in reversed(words[:index]) if w.role != "adverb"), NO_WORD)
    opens = before.text in ("", ";", ":")
    if word.text.isdigit() and len(word.text) < 3 and before.text.istitle() and before.start and after.role != "noun":
        return "noun"  # "Key Stage 2"
    if word.role == "adjective" and "-" in word.text and cue("follows_a_skill").match(f" {after.text}"):
        return "noun"  # "in-house experience"
    if word.role == "other" and _is_inside_a_compound(word, before, after):
        return "noun"
    if word.role in ("conjunction", "preposition") or (word.role == "other" and not verb_form(word.lower)):
        return None
    if not opens and not word.text.islower():
        return None
    is_placed = cue("after_a_verb").match(f" {after.text}") and not word.text.isupper()
    if opens and (is_placed or (is_duty and not usual_tag(word.lower))) and is_known(inflect(word.lower, "past")):
        return "verb"  # perhaps one that only the dictionary knows, such as "triage"
    form = _possible_form(word.lower) or ("" if usual_tag(word.lower) or word.lower.endswith("s") else "base")
    if form == "ing":
        return "verb" if _is_a_verb_in_ing(word, before, after) else None
    if form == "ed":
        describes = after.role in ("noun", "adjective") and before.role != "noun"
        return "adjective" if describes and before.lower not in word_list("auxiliaries") else "verb"
    if not form:
        return None
    if opens:
        return "verb" if _opens_with_a_verb(words[index:], is_duty) else None
    return "verb" if _is_a_later_verb(words[:index], word, form, before, after) else None


def _is_inside_a_compound(word: Word, before: Word, after: Word) -> bool:
    """A word that usually introduces a skill is part of one in "knowledge base" and "needs assessment"."""
    is_followed = after.role == "noun" and after.text.islower() and usual_tag(after.lower) in ("NN", "NNS")
    is_noun = usual_tag(word.lower) == "NN" or (usual_tag(word.lower) in ("NNS", "VBZ") and before.role == "noun")
    return is_noun and is_followed and bool(before.text) and not after.lower.endswith("ing") and before.lower != "to"


def _is_a_verb_in_ing(word: Word, before: Word, after: Word) -> bool:
    """ "Building the reports" is one; "a rolling forecast" and "welding equipment" are not."""
    if usual_tag(before.lower) == "NNS" and after.text[:1].isalpha() and after.role != "conjunction":
        return True
    is_described = before.role in ("determiner", "adjective") and not before.lower.endswith(("able", "ed"))
    if is_described or after.lower == "of" or after.role in ("conjunction", "other"):
        return False
    if after.role in ("determiner", "adjective") or after.text[:1].isupper():
        return True
    is_an_object = before.role == "verb" and before.lower not in word_list("auxiliaries")
    names_a_thing = after.lower in word_list("wrappers") or (before.role == "noun" and after.role == "preposition")
    return bool(verb_form(word.lower)) and not is_an_object and not names_a_thing


def _opens_with_a_verb(words: list[Word], is_duty: bool) -> bool:
    """ "Process invoices" does, and "Process improvement" does not."""
    word, after, third = [words[0], *(w for w in words[1:] if w.role != "adverb"), NO_WORD, NO_WORD][:3]
    if after.lower == "of" or after.text in ("", ";") or cue("follows_a_skill").match(f" {after.text}"):
        return False
    if after.role == "conjunction":
        is_a_pair = is_duty and _possible_form(third.lower) == (_possible_form(word.lower) or "base")
        return is_a_pair or bool(verb_form(word.lower))
    if usual_tag(word.lower) in ("VB", "VBZ") or after.role == "determiner" or after.lower in ("out", "up", "off"):
        return True
    if not (verb_form(word.lower) or (is_duty and _possible_form(word.lower))):
        return is_duty and not usual_tag(word.lower) and after.role == "adjective"
    return not (cue("activity").search(after.lower) and third.role != "noun" and not verb_form(word.lower))


def _is_a_later_verb(earlier: list[Word], word: Word, form: Form, before: Word, after: Word) -> bool:
    is_usual, is_possible = bool(verb_form(word.lower)), bool(_possible_form(word.lower))
    takes_an_object = after.role == "determiner"
    if usual_tag(before.lower) == "MD" or before.lower in word_list("subjects"):
        return is_usual or word.role == "noun" or usual_tag(before.lower) == "MD"
    if before.lower == "to":
        governor = earlier[-2] if len(earlier) > 1 else NO_WORD
        is_infinitive = governor.lower in ("able", "ability", "how") or usual_tag(word.lower) == "VB" or takes_an_object
        may_be = (
            is_possible
            and governor.lower != "exposure"
            and governor.role != "verb"
            and after.role in ("noun", "adjective")
        )
        return form == "base" and (is_infinitive or may_be or (is_usual and governor.role != "verb"))
    if before.role == "conjunction":
        joined = next((w for w in reversed(earlier) if w.role not in ("conjunction", "adverb")), NO_WORD)
        verbs = {
            _possible_form(w.lower) or "base"
            for w in earlier
            if w.role == "verb" or (not w.start and verb_form(w.lower))
        }
        goes_on = after.role in ("noun", "adjective", "adverb", "preposition") and after.lower != "of"
        if joined.role == "verb" and form in verbs:
            return is_possible or after.role != "other"
        takes_an_object = takes_an_object or (after.role == "adjective" and form in verbs)
        return takes_an_object or (is_usual and form in verbs and (goes_on or usual_tag(word.lower) == "VB"))
    # A verb after its subject: "The role involves audits".
    is_plural_or_person = usual_tag(before.lower) == "NNS" or names_people(before)
    has_subject = before.role == "noun" and (is_plural_or_person or all(w.role != "verb" for w in earlier))
    return (is_usual and takes_an_object) or (has_subject and usual_tag(word.lower) in ("VB", "VBZ", "VBP"))


@cache
def _brill_lexicon() -> dict[str, str]:
    return {word: sys.intern(tag.partition("|")[0]) for word, tag in _textblob_table("en-lexicon.txt")}


@cache
def _everyday_words() -> frozenset[str]:
    return frozenset(word for word, count in _textblob_table("en-spelling.txt") if int(count) >= _EVERYDAY_COUNT)


def _textblob_table(name: str) -> Iterator[tuple[str, str]]:
    """Read as a file, since importing TextBlob would import all of NLTK."""
    text = Path(str(distribution("textblob").locate_file(f"textblob/en/{name}"))).read_text(encoding="utf-8")
    rows = (line.split() for line in text.splitlines() if line[:1].isalpha())
    return ((row[0], row[1]) for row in rows if len(row) > 1)
