"""The noun phrases of a Chinese sentence, and the place that each has in it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from desktop.analysis.lexicon import Mention
from desktop.analysis.posting.grammar import words_and_marks
from desktop.analysis.posting.phrases import Phrase, Slot
from desktop.analysis.posting.phrasing import PHRASING, cue, is_trade_word, word_list
from desktop.text.language import has_han
from desktop.text.tokens import chinese_tag

_CLAUSE = re.compile(r"[^，,。；;：:！!]+")
# Jieba's tags for prepositions, conjunctions, particles, pronouns, numbers, times, adverbs and marks.
_FUNCTION_TAG = re.compile(r"[pcurmtdykex]|u.")
_MOST_CHARACTERS = 10


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    tag: str
    is_known: bool = False
    breaks: bool = False


def chinese_phrases(sentence: str, mentions: list[Mention]) -> list[Phrase]:
    """ "定期开展用户调研，理解真实场景" has 用户调研 as its object, and the second clause only says what for."""
    # The segmenter reads 把控 as a preposition, so it is shown a verb that it knows.
    words = list(_words(sentence.replace("把控", "负责"), mentions))
    clauses = ([w for w in words if w.start in range(*clause.span())] for clause in _CLAUSE.finditer(sentence))
    return [phrase for clause in clauses if clause for phrase in _in_clause(clause, sentence)]


def _words(sentence: str, mentions: list[Mention]) -> Iterator[_Word]:
    """A term that the lexicon knows is one word, and so is a Latin name."""
    position = 0
    for mention in mentions:
        yield from _segmented(sentence, position, mention.start)
        is_tool = mention.term.category in ("tool", "language")
        yield _Word(mention.printed, mention.start, mention.end, "n", is_known=True, breaks=is_tool)
        position = mention.end
    yield from _segmented(sentence, position, len(sentence))


def _segmented(sentence: str, start: int, end: int) -> Iterator[_Word]:
    for first, last in words_and_marks(sentence[start:end]):
        text = sentence[start + first : start + last]
        tag = chinese_tag(text) if has_han(text) else "eng" if text[-1].isalpha() or text[0].isalpha() else "x"
        # The segmenter joins two characters that it has no word for, as in 会看.
        is_loose = len(text) == 2 and all(map(cue("han_break").fullmatch, text))
        # Its dictionary has 进度 and 异常 as adverbs.
        tag = "n" if tag == "d" and len(text) > 1 and is_trade_word(text) else tag
        breaks = bool(_FUNCTION_TAG.fullmatch(tag) or cue("han_break").fullmatch(text) or is_loose)
        yield _Word(text, start + first, start + last, tag, breaks=breaks)


def _in_clause(clause: list[_Word], sentence: str) -> Iterator[Phrase]:
    # "逻辑清晰" describes a person.
    is_a_trait = clause[-1].tag in ("a", "ad", "i") and not cue("preferred_before").search(clause[-1].text)
    is_a_trait = is_a_trait and not (clause[0].tag == "v" and len(clause) > 2)  # but not 处理质量异常
    slot: Slot = "circumstance" if is_a_trait else "object"
    groups = [(breaks, list(group)) for breaks, group in groupby(clause, lambda word: word.breaks)]
    expects_a_verb = True
    for index, (breaks, group) in enumerate(groups):
        if breaks:
            for word in group:
                slot = slot if is_a_trait else _slot_after(word, slot, opens=word is clause[0] or group[0] is not word)
                expects_a_verb = word.text in word_list("han_before_a_verb") or word.tag == "d"
            continue
        rest = sentence[group[-1].end : clause[-1].end]
        # In "核心页面的原型设计" the second phrase is the work, and in "考核方案的制定" the first.
        following = groups[index + 2][1] if rest.startswith("的") and index + 2 < len(groups) else []
        describes = bool(following) and len(groups[index + 1][1]) == 1 and _is_specific(_trimmed(following))
        own: Slot = "circumstance" if describes else slot
        if own == "circumstance" and cue("han_people").search(group[-1].text):
            own = "audience"
        for part in _parts(group, opens_with_a_verb=expects_a_verb and not rest.startswith(("的", "等", "、"))):
            if core := _trimmed(part):
                is_name = not has_han("".join(word.text for word in core))
                is_led = sentence.endswith(PHRASING.entries("words.han_leads"), 0, core[0].start)
                is_called = is_led or bool(cue("follows_a_skill").match(sentence, core[-1].end))
                yield Phrase(core[0].start, core[-1].end, own, _is_specific(core), is_name, is_called_a_skill=is_called)


def _slot_after(word: _Word, slot: Slot, *, opens: bool) -> Slot:
    if word.text in word_list("han_circumstances") or (opens and word.text in ("与", "和")):
        return "circumstance"
    return "object" if len(word.text) > 1 and cue("han_break").fullmatch(word.text) and word.tag[0] in "vni" else slot


def _parts(run: list[_Word], *, opens_with_a_verb: bool) -> Iterator[list[_Word]]:
    """Most verbs are also nouns, so one is a verb only where a whole phrase follows it: 管理需求池, but 整理数据."""
    start = 0
    for index, word in enumerate(run):
        rest = sum(len(other.text) for other in run[index + 1 :])
        is_free = opens_with_a_verb if index == 0 else run[index - 1].is_known and len(run[index - 1].text) > 2
        can_act = word.tag[0] == "v" or word.text in word_list("han_verbs")
        if is_free and can_act and len(word.text) <= 2 and rest >= 3:
            yield run[start:index]
            start = index + 1
        elif index and _is_a_seam(run[index - 1], word, is_a_pair=len(run) == 2):
            yield run[start:index]
            start = index
    yield run[start:]


def _is_a_seam(before: _Word, word: _Word, *, is_a_pair: bool) -> bool:
    """A space between two tags, or a change of script in more than a pair such as 8D报告."""
    if word.text.isascii() != before.text.isascii():
        return not is_a_pair
    return before.end < word.start and not word.text.isascii()


def _trimmed(run: list[_Word]) -> list[_Word]:
    while run and (
        run[0].tag == "q"
        or run[0].text in word_list("han_modifiers")
        or (run[0].tag in ("a", "ad", "f") and len(run) > 2 and len(run[0].text) > 1 < len(run[1].text))
    ):
        run = run[1:]
    while run and (run[-1].tag in ("f", "q") or run[-1].text in word_list("han_wrappers")):
        run = run[:-1]
    return run


def _is_specific(words: list[_Word]) -> bool:
    text = "".join(word.text for word in words)
    if not 2 <= len(text) <= _MOST_CHARACTERS or cue("han_people").search(text):
        return text.isascii() and len(text) > 1
    if any(word.is_known for word in words):
        return True
    return not cue("han_vague").search(text) and not any(word.tag == "i" for word in words)
