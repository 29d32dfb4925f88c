"""Words that limit a claim, and so must stay for as long as the claim does: "helped", "not", "projected"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.runtime.i18n import tr

_SCOPE_IN_WORDS = 4
_TAKING_PART = re.compile("attend|join|participat|took part|studi|enrol|learn")
_TAUGHT = re.compile("(?i)trained by|was trained")
_ENDING = re.compile("(?i)stop|prevent|eliminat|avoid|end")
_TAKING_A_SIDE = re.compile("(?i)advis|counsel|recommend|warn|caution|vot|argu|decid|rul|lobb|campaign|testif")
_LEARNING = re.compile("(?i)attend|receiv|接受")


def qualifier_faults(comparison: Comparison) -> Iterator[str]:
    source = comparison.source
    for old in source.tokens:
        if _is_done_by_others(source, old):
            continue
        if is_shared_work(source, old):
            if not _stays_shared(comparison, old):
                yield tr("It drops “{words}”, and so claims a bigger role.", words=old.text)
            elif task := _dropped_task(comparison, old):
                yield tr("It drops “{words}”, which limits the claim.", words=task)
        elif old.is_a("not") or _opposes(source, old):
            if _survivors(comparison, old) and not _stays_negated(comparison, old):
                yield tr("It drops “{words}”, which reverses the meaning.", words=old.text)
        elif old.meaning.families and _survivors(comparison, old) and not _stays_qualified(comparison, old):
            yield tr("It drops “{words}”, which limits the claim.", words=old.text)


def _opposes(reading: Reading, token: Token) -> bool:
    """ "Advised clients against it", unlike "checked it against the order"."""
    return token.text == "against" and any(_TAKING_A_SIDE.match(word.text) for word in reading.before(token))


def _is_done_by_others(reading: Reading, token: Token) -> bool:
    """ "A club that 15 children attended" and "people who were joining" put no limit on the writer's part."""
    before = [word.text for word in reading.before(token)[:4]]
    is_relative = "who" in before[:2] or ("that" in before[1:] and "I" not in before and "we" not in before)
    return is_relative and bool(_TAKING_PART.match(token.text))


def is_shared_work(reading: Reading, token: Token) -> bool:
    """Helping to run a shop is a share of the work. Helping customers is the work itself."""
    if token.text.lower() == "one of":  # "one of which", "one of the stores"
        return not token.index or reading.tokens[token.index - 1].text.lower() in ("as", "was", "am")
    if not token.is_a("helping"):
        return token.is_a("together")
    rest = [word for word in reading.after(token) if word.is_content]
    is_service = token.is_a("serving") and (not rest or any(word.is_a("served") for word in rest[:2]))
    is_service = is_service and not (rest and reading.after(token)[0].text in ("with", "in"))
    previous = reading.before(token)[:1]
    follows_a_word = any(word.is_content or word.is_a("light") for word in previous)
    is_noun = token.is_a("serving") and not is_verb(token) and token.text.isascii() and follows_a_word
    is_by_a_thing = previous and previous[0].text in ("to", "that") and token.is_a("serving")
    return not (is_service or is_noun or is_by_a_thing)


def _scope(reading: Reading, token: Token) -> list[Token]:
    # What "was never launched" limits the whole claim.
    undoes = token.is_a("not") and any(word.is_a("outcome") for word in reading.after(token)[:3])
    if undoes or token.is_a("condition", "together"):
        return [word for word in reading.tokens if word.sentence == token.sentence and word.is_content]
    following = [word for word in reading.after(token) if not word.is_a("free", "light")]
    preceding = [word for word in reversed(reading.tokens[: token.index]) if not word.is_a("free", "light")]
    if token.is_a("helping"):
        return following or preceding[:_SCOPE_IN_WORDS]
    return (following or preceding)[: 2 if token.is_a("not") else _SCOPE_IN_WORDS]


def _survivors(comparison: Comparison, old: Token) -> list[Token]:
    """What the rewrite keeps of the claim that the word limits."""
    return _kept(comparison, _scope(comparison.source, old))


def _consequences(reading: Reading, token: Token) -> list[Token]:
    """The rest of the sentence, up to the next thing that the writer did: "...which cut waste", "...and build it"."""
    rest = []
    for previous, word in pairwise(reading.tokens[token.index :]):
        if word.clause != previous.clause and previous.text != "which" and not word.text.endswith("ing"):
            break
        rest.append(word)
    return rest


def _kept(comparison: Comparison, scope: list[Token]) -> list[Token]:
    return [
        new
        for new, origins in comparison.origins.items()
        if origins and not new.is_a("free", "light") and all(origin in scope for origin in origins)
    ]


def _stays_shared(comparison: Comparison, old: Token) -> bool:
    rewrite = comparison.rewrite
    survivors = _survivors(comparison, old) or _kept(comparison, _consequences(comparison.source, old))
    if not survivors or any(new.is_a("together") for new in rewrite.tokens):
        return True
    helping = [new for new in rewrite.tokens if new.is_a("helping")]
    if old.is_a("together"):
        partners = [word for word in comparison.source.after(old) if word.is_topic][:2]
        # "Worked with nurses to plan care" may become "Planned care with nurses".
        with_partners = old.text.lower().endswith("with") and any(
            word.text.lower().endswith("with") and comparison.shares(rewrite.after(word), partners)
            for word in rewrite.tokens
        )
        return bool(helping) or with_partners
    return any(
        new.clause == survivor.clause or (new.index < survivors[0].index and not is_verb(survivors[0]))
        for new in helping
        for survivor in (survivors[:1] if is_verb(survivors[0]) else survivors)
    )


def _dropped_task(comparison: Comparison, old: Token) -> str:
    """ "Helped with the seating at a festival" is less than "Supported a festival"."""
    source = comparison.source
    rest = source.after(old)
    if not (old.is_a("helping") and rest and rest[0].text == "with"):
        return ""
    task = [word for word in source.noun_after(rest[0]) if word.is_topic]
    if not task or any(map(comparison.kept, task)) or not _survivors(comparison, old):
        return ""
    return source.text[task[0].start : task[-1].end]


def _stays_negated(comparison: Comparison, old: Token) -> bool:
    phrases = {survivor.phrase for survivor in _survivors(comparison, old)}
    denied = [word.text.lower() for word in comparison.source.after(old)[:2]]
    if any(new.text.lower() == f"un{word}" for new in comparison.rewrite.tokens for word in denied):
        return True
    negations = [new for new in comparison.rewrite.tokens if new.is_a("not") or new.text == "against"]
    return any(new.phrase in phrases for new in negations) or any(
        _ENDING.match(new.text) for new in comparison.kept(old)
    )


def _stays_qualified(comparison: Comparison, old: Token) -> bool:
    if (
        old.is_a("qualifier")
        and any(new.is_a("helping") for new in comparison.rewrite.tokens)
        and _LEARNING.match(old.text)
    ):
        return True  # "took part in training" says the same as "received training"
    if _TAUGHT.search(old.text) and comparison.rewrite.text.startswith(("Received", "Underwent", "Completed")):
        return True
    return any(new.meaning.families & old.meaning.families or new.key == old.key for new in comparison.rewrite.tokens)
