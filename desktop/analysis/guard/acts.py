"""Rewrites that make the writer the doer of something that the original only mentions."""

import re
from collections.abc import Iterator

from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.support import Comparison
from desktop.analysis.writing.verbs import is_past
from desktop.runtime.i18n import tr

_OWNING = ("light", "answerable", "managing", "leading", "making")
_SETTING = ("at", "for", "during")
_ABOUT = (*_SETTING, "on", "about")
_ASSURING = re.compile("(?i)ensuring|enabling|确保|保障|保证")
_HAVING = ("负责", "承担", "完成", "拥有", "具有", "具备", "取得", "实现", "推进", "落实")
_SOMEONE = re.compile(r"\w{3,}(?:[eo]r|ist|ian|ant|eon)s?")


def act_faults(comparison: Comparison) -> Iterator[str]:
    for new in comparison.rewrite.tokens:
        if _assures_a_result(comparison, new):
            yield tr("“{words}” claims a result that the original does not.", words=new.text)
        elif _doubles_a_verb(comparison, new):
            yield tr("The original does not say “{words}”.", words=new.text)
        elif _replaces_the_act(comparison, new) or (
            _opens_a_clause(comparison.rewrite, new)
            and (
                _takes_anothers_work(comparison, new)
                or _takes_a_mention(comparison, new)
                or _takes_the_setting(comparison, new)
            )
        ):
            yield tr("“{words}” claims a bigger role than the original does.", words=new.text)


def _opens_a_clause(reading: Reading, token: Token) -> bool:
    return is_past(token.text.partition(" ")[0]) and not any(word.is_content for word in reading.before(token))


def _takes_anothers_work(comparison: Comparison, new: Token) -> bool:
    """ "Ran tests that the chemist designed" does not say "Designed tests"."""
    origins = comparison.origins[new]
    is_passive = any(word.text == "by" for word in comparison.rewrite.after(new)[:1])
    verbs = [old for old in origins if is_verb(old) or old.key == new.key[:1]] or origins
    return bool(verbs) and not is_passive and all(_has_another_subject(comparison.source, old) for old in verbs)


def _has_another_subject(reading: Reading, verb: Token) -> bool:
    before = [word for word in reading.before(verb) if word.text != "had"]
    after = reading.after(verb)
    if not before or not before[0].is_content:
        return False
    if len(after) > 1 and after[0].text == "by" and not verb.is_a("up", "down", "better"):  # "code written by interns"
        return any(map(_is_someone, after[1:4])) and not after[1].text.endswith("ing")
    if verb.text.endswith("ing"):  # "for surgeons performing transplants"
        return _is_someone(before[0]) and before[0].text.endswith("s") and any(w.text == "for" for w in before[1:3])
    return is_past(verb.text) and any(word.text in ("that", "which") for word in before[1:5]) and _is_someone(before[0])


def _is_someone(word: Token) -> bool:
    return word.is_a("people", "served") or bool(_SOMEONE.fullmatch(word.text))


def _takes_a_mention(comparison: Comparison, new: Token) -> bool:
    """ "Gave feedback on the design" does not say "Designed"."""
    origins = comparison.origins[new]
    return bool(origins) and new.is_content and all(_is_only_mentioned(comparison, old) for old in origins)


def _is_only_mentioned(comparison: Comparison, noun: Token) -> bool:
    source = comparison.source
    before = source.before(noun)
    verb = next((word for word in before if _opens_a_clause(source, word)), None)
    if verb and verb.is_a("down") and not comparison.kept(verb) and noun in source.noun_after(verb):
        return not is_verb(noun)  # to reduce reliance is not to rely
    if verb and is_past(noun.text) and before[0] is verb and verb.is_topic and verb.key != ("write",):
        return True  # to appeal denied claims is not to deny them
    if verb and _only_describes(source, noun):
        return verb.is_a("making") or verb.key in (("write",), ("make",))
    if is_verb(noun) or not verb or before[0].text == "to" or not (noun.is_topic or noun.is_a("making")):
        return False
    direct = source.noun_after(verb)
    own = [word for word in (verb, *direct) if word.is_topic]
    is_about = any(word.text in _ABOUT for word in before[:4]) and not verb.is_a("answerable", "helping", "together")
    return noun not in direct and is_about and bool(own) and not any(map(comparison.kept, own))


def _only_describes(reading: Reading, word: Token) -> bool:
    """To make a training binder is not to train."""
    head = reading.noun_after(word)[-1:]
    is_a_thing = any(noun.is_topic and not noun.is_a("gathering") for noun in head)
    return (
        is_a_thing
        and word.text.endswith("ing")
        and any(other.is_a("making", "light") or other.text in ("a", "an") for other in reading.before(word)[:1])
    )


def _doubles_a_verb(comparison: Comparison, new: Token) -> bool:
    """ "Designed" may become "built", but not "designed and built"."""
    near = comparison.rewrite.tokens[max(0, new.index - 2) : new.index + 3]
    origins = comparison.origins[new]
    if len(origins) != 1 or origins[0].key == new.key or " " in origins[0].text or not is_past(new.text):
        return False
    return any(word.text == "and" for word in near) and any(
        is_past(word.text) and word.key == origins[0].key for word in near
    )


def _takes_the_setting(comparison: Comparison, new: Token) -> bool:
    """ "Took pulses at four fairs" does not say "Ran four fairs, taking pulses"."""
    source, rewrite = comparison.source, comparison.rewrite
    now = [word for word in rewrite.noun_after(new) if word.is_topic]
    is_owning = new.is_a(*_OWNING) or new.key == ("run",)
    if not (is_owning and now and new.text.split()[-1] not in ("on", "as", "with")) or now[-1].text.endswith("ing"):
        return False
    if any(not is_verb(old) or old.text.endswith("ing") for old in comparison.origins[new]):
        return False
    origins = [comparison.origins[word] for word in now]
    return all(origins) and all(_is_a_setting(source, old) for found in origins for old in found)


def _is_a_setting(reading: Reading, noun: Token) -> bool:
    """Whether it tells where or for what other work was done."""
    before = reading.before(noun)
    preposition = next((word for word in before if noun not in reading.noun_after(word) or word.text in _SETTING), None)
    if not preposition or preposition.text not in _SETTING:
        return False
    return any(word.is_topic and not is_verb(word) for word in reading.before(preposition))


def _replaces_the_act(comparison: Comparison, new: Token) -> bool:
    """为投标准备资料 does not say 负责投标, nor 申请专利 拥有专利."""
    if new.text not in _HAVING or comparison.origins[new]:
        return False
    tokens = comparison.source.tokens
    acts = [old for old in tokens if old.is_a("actions") and old.is_content and len(old.text) > 1][-1:]
    is_own = any(old.is_a("light") for old in tokens)
    return bool(acts) and not is_own and not any(map(comparison.kept, acts))


def _assures_a_result(comparison: Comparison, new: Token) -> bool:
    """ "..., ensuring service" is an outcome, though each of its words is harmless."""
    if not _ASSURING.fullmatch(new.text) or comparison.origins[new] or not new.phrase:
        return False
    rewrite = comparison.rewrite
    earlier = {old for word in rewrite.tokens[: new.index] for old in comparison.origins[word]}
    return all(earlier.issuperset(comparison.origins[word]) for word in rewrite.after(new))
