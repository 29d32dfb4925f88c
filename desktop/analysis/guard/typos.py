"""Whether a word of the rewrite only mends a slip of the original."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from desktop.analysis.guard.reading import Reading, Token
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.words import american, is_known
from desktop.domain.text import has_han


def is_typo(old: Token, new: Token, lexicon: Lexicon) -> bool:
    wrong, right = old.text.lower(), new.text.lower().partition(" ")[0]
    if len(wrong) < 4 or not (wrong.isascii() and wrong.isalpha()) or old.text.isupper():
        return False
    if lexicon.lookup(old.text):
        return False
    if is_known(american(wrong)):
        # The dictionary holds many rare words, such as "ordred", that a resume only has by a slip.
        is_rare = not old.meaning.classes and bool(new.meaning.classes) and len(wrong) > 4
        return is_rare and wrong[0] == right[0] and len(right) > len(wrong) and OSA.distance(wrong, right) == 1
    # One letter makes another name, unless the new one is a known term or word.
    if new.start > 0 and new.text.istitle() and not (lexicon.lookup(new.text) or is_known(right)):
        return False
    if _consonants(wrong) == _consonants(right) and wrong[0] == right[0] and abs(len(wrong) - len(right)) < 2:
        return True  # spelled by ear: "crain"
    slips = 1 if len(wrong) < 6 else 2 if len(wrong) < 11 else 3
    return min(OSA.distance(wrong, right), OSA.distance(old.key[0], new.key[0])) <= slips and wrong[0] == right[0]


def _consonants(word: str) -> str:
    return re.sub("[aeiouy]", "", word)


def mistyped_as(new: Token, rewrite: Reading, source: Reading) -> list[Token]:
    """Chinese is typed by sound, so its slips are homophones: 审合 for 审核."""
    # A single character is placed by one of its neighbours.
    spans = [(new.start, new.end)] if len(new.text) > 1 else [(new.start - 1, new.end), (new.start, new.end + 1)]
    for start, end in spans:
        right = rewrite.text[max(0, start) : end]
        for at in range(len(source.text) if len(right) > 1 else 0):
            wrong = source.text[at : at + len(right)]
            if sum(a != b for a, b in zip(wrong, right, strict=False)) == 1 and _sound_alike(wrong, right):
                old = source.between(at + new.start - start, at + new.end - start)
                # 买 and 卖 sound alike too, but each is a word.
                if not (len(old) == 1 and old[0].meaning.groups and new.meaning.groups):
                    return old
    return []


def _sound_alike(one: str, other: str) -> bool:
    pairs = zip(one, other, strict=True)
    return len(one) == len(other) and all(a == b or (has_han(a + b) and _sounds(a) & _sounds(b)) for a, b in pairs)


@lru_cache(maxsize=4096)
def _sounds(character: str) -> frozenset[str]:
    from pypinyin import Style, pinyin

    return frozenset(pinyin(character, style=Style.NORMAL, heteronym=True)[0])
