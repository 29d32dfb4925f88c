"""Words that a rewrite adds. Whatever the original does not support is refused, unless it is known to be harmless."""

import re
from collections.abc import Iterator
from itertools import groupby

from desktop.analysis.guard.arithmetic import changes
from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.runtime.i18n import tr

_IN_TITLE_CASE = re.compile(r"(?:[A-Z]\S* ){3}")


def addition_faults(comparison: Comparison) -> Iterator[str]:
    rewrite = comparison.rewrite
    named = [token for mention in comparison.new_terms for token in rewrite.between(mention.start, mention.end)]
    for mention in comparison.new_terms:
        yield tr("The original does not mention {name}.", name=mention.printed)
    for new in rewrite.tokens:
        if old := _replaced_opposite(comparison, new):
            yield tr("The original says “{old}”, not “{new}”.", old=old.text, new=new.text)
    for is_new, group in groupby(rewrite.tokens, lambda token: token not in named and _is_new(comparison, token)):
        run = list(group)
        if not is_new:
            continue
        words = rewrite.text[run[0].start : run[-1].end]
        if run[0].is_a("leading", "managing"):
            yield tr("“{words}” claims a bigger role than the original does.", words=words)
        elif run[0].is_a("up", "down", "better"):
            yield tr("“{words}” claims a result that the original does not.", words=words)
        else:
            yield tr("The original does not say “{words}”.", words=words)


def _replaced_opposite(comparison: Comparison, new: Token) -> Token | None:
    """ "Under budget" and "over budget" differ by a word that is harmless anywhere else."""
    if comparison.origins[new]:
        return None
    beside = _neighbours(comparison.rewrite, new)
    for old in comparison.source.tokens:
        is_opposite = old.meaning.opposites & new.meaning.opposites and not comparison.kept(old)
        if is_opposite and comparison.shares(beside, _neighbours(comparison.source, old)):
            return old
    return None


def _neighbours(reading: Reading, token: Token) -> list[Token]:
    return [word for word in (*reading.after(token), *reading.before(token)) if word.is_content][:1]


def _stands_alone(comparison: Comparison, token: Token) -> bool:
    """Whether an empty word makes a claim of its own: "and operations", "tested and maintained"."""
    rewrite = comparison.rewrite
    phrase = [*rewrite.before(token), *rewrite.after(token)]
    if token.is_a("vague"):
        return not any(comparison.origins[word] and (word.is_a("vague") or not word.is_a("free")) for word in phrase)
    near = rewrite.tokens[max(0, token.index - 2) : token.index + 3]
    pairs = (near[: near.index(token)][::-1], near[near.index(token) + 1 :])
    is_paired = any(len(pair) == 2 and pair[0].text == "and" and is_verb(pair[1]) for pair in pairs)
    has_spare = any(old.is_a("light") and not comparison.kept(old) for old in comparison.source.tokens)
    return is_verb(token) and is_paired and not has_spare


def _is_new(comparison: Comparison, token: Token) -> bool:
    if _is_written_as_a_name(comparison.rewrite, token) and not comparison.origins[token]:
        return True
    if token.is_a("vague", "doing") and not comparison.origins[token]:
        return _stands_alone(comparison, token)
    if comparison.origins[token] or not token.is_content or (token.is_a("helping") and not token.is_a("belonging")):
        return False
    if token.key == ("receiv",) and any(old.text == "by" for old in comparison.source.tokens) and not token.index:
        return not any(word.text == "from" for word in comparison.rewrite.tokens)  # "was coached by", "received from"
    if token.is_a("completing") and _rounds_out_a_word(comparison, token):
        return False
    if token.is_a("modest") and _replaces_a_vague_verb(comparison, token):
        return False
    return not any(token.is_a(direction) for direction in _directions_in_numbers(comparison))


def _rounds_out_a_word(comparison: Comparison, token: Token) -> bool:
    beside = comparison.rewrite.between(token.start - 1, token.end + 1)
    return any(len(word.text) == 1 and word.is_content and comparison.origins[word] for word in beside)


def _is_written_as_a_name(reading: Reading, token: Token) -> bool:
    """ "Go" and "Make" are tools, though "go" and "make" say nothing."""
    if not (token.index and token.key and re.fullmatch("[A-Z][a-z]+", token.text)) or _IN_TITLE_CASE.match(
        reading.text
    ):
        return False
    previous = reading.tokens[token.index - 1]
    return previous.phrase == token.phrase or previous.text == "and"


def _replaces_a_vague_verb(comparison: Comparison, token: Token) -> bool:
    source, rewrite = comparison.source, comparison.rewrite
    if not is_verb(token) and token.index > 0:
        return False
    # One vague verb pays for one new verb, or "did payroll" could become a list of duties.
    if sum(word.is_a("modest") and not comparison.origins[word] for word in rewrite.tokens) > 1:
        return False
    objects = [word for word in rewrite.tokens[token.index + 1 :] if word.clause <= token.clause + 1 and word.is_topic]
    objects = [word for word in objects if word.clause == objects[0].clause]
    return any(_is_spare(comparison, old) and comparison.shares(objects, source.after(old)) for old in source.tokens)


def _is_spare(comparison: Comparison, old: Token) -> bool:
    """In "worked on moving the jobs" the act is named, and no other verb may stand for it."""
    act = [word for word in comparison.source.after(old)[:1] if word.is_content and word.text.endswith("ing")]
    return old.is_a("light", "answerable") and not comparison.kept(old) and all(map(comparison.kept, act))


def _directions_in_numbers(comparison: Comparison) -> Iterator[str]:
    """ "From 9 days to 6" and "halved" say "reduced" without the word."""
    for start, end in changes(comparison.source):
        yield from ("up" if end > start else "down", "better")
    for token, quantity in comparison.source.amounts:
        if token.text.lower().startswith("halv"):
            yield "down"
        elif quantity.unit == "times" and not token.text[-1].isdigit():
            yield "up"
