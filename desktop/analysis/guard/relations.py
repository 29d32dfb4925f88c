"""Rewrites that use the original's words to say something else."""

from collections import Counter
from collections.abc import Iterator

from desktop.analysis.guard.reading import Reading, Token, is_verb
from desktop.analysis.guard.roles import enlarges_the_role
from desktop.analysis.guard.support import Comparison
from desktop.analysis.writing.verbs import is_past
from desktop.domain.text import has_han
from desktop.runtime.i18n import tr


def relation_faults(comparison: Comparison) -> Iterator[str]:
    for new in comparison.rewrite.tokens:
        if _spreads(comparison, new):
            yield tr("The original does not say “{words}”.", words=new.text)
        if _multiplies(comparison, new):
            yield tr("The original has only one of “{words}”.", words=new.text)
        if new.is_a("doing") and (replaced := _replaced_verb(comparison, new)):
            yield tr("The original says “{old}”, not “{new}”.", old=replaced.text, new=new.text)
        if new.is_a("doing") and _takes_the_whole(comparison, new):
            yield tr("In the original, “{words}” is said of something else.", words=new.text)
        if not (new.is_content and comparison.origins[new]):
            continue
        if part := _dropped_part(comparison, new):
            yield tr("It drops “{words}”, which limits the claim.", words=part)
        if (
            _takes_another_object(comparison, new)
            or _takes_the_whole(comparison, new)
            or _drops_the_duty(comparison, new)
        ):
            yield tr("In the original, “{words}” is said of something else.", words=new.text)
        elif enlarges_the_role(comparison, new):
            yield tr("“{words}” claims a bigger role than the original does.", words=new.text)
        elif _worsens(comparison, new):
            yield tr("It turns around what the original says about “{words}”.", words=new.text)


def _objects(reading: Reading, token: Token) -> list[Token]:
    following = [word for word in reading.after(token) if word.is_topic]
    preceding = [word for word in reading.before(token) if word.is_topic]
    # "Costs fell" and "成本降低" put the topic first.
    leads = token.is_a("up", "down") and preceding and (has_han(token.text) or not following)
    return (preceding if leads else following)[:3]


def _takes_another_object(comparison: Comparison, new: Token) -> bool:
    """ "Led meetings and tested the app" does not say "Led the app"."""
    if not new.is_a("leading", "managing", "making", "up", "down"):
        return False
    source, origins = comparison.source, comparison.origins[new]
    objects = [origin for word in _objects(comparison.rewrite, new) for origin in comparison.origins[word]]
    if not objects or not all(_objects(source, old) for old in origins):
        return False
    # A word of both clauses tells nothing: "cut spending on ads and raised spending on training".
    keys = Counter(thing.key for thing in set(objects))
    objects = [thing for thing in objects if keys[thing.key] == 1] or objects
    if any(old.clause == thing.clause for old in origins for thing in objects):
        return False
    rivals = [word for word in source.tokens if word.clause in {thing.clause for thing in objects}]
    if new.is_a("up", "down"):
        return any(word.is_a("down" if new.is_a("up") else "up") for word in rivals)
    return new.is_a("leading", "managing") or not any(word.is_a("making", "light") for word in rivals)


def _takes_the_whole(comparison: Comparison, new: Token) -> bool:
    """ "Built tests for the payment system" does not say "Built the payment system"."""
    if not is_past(new.text.partition(" ")[0]) or new.is_a("up", "down", "better", "helping", "together"):
        return False
    source, rewrite = comparison.source, comparison.rewrite
    now = [word for word in rewrite.noun_after(new) if word.is_topic and comparison.origins[word]]
    clause = [word for word in rewrite.tokens if word.clause == new.clause]
    verbs = comparison.origins[new]
    if new.is_a("doing"):  # it can stand for any verb, and for no noun
        verbs = [old for old in verbs or source.tokens[:1] if is_verb(old)]
        clause.remove(new)
        if any(word.quantity and word.quantity.unit for word in rewrite.after(new)[:1]):
            return False  # "maintained 98% accuracy"
    for old in verbs:
        was = [word for word in source.noun_after(old) if word.is_topic and word.text != "all"]
        if not was and " " in old.text and any(word.text in ("at", "during") for word in source.after(old)[:1]):
            was = [old]  # "took notes at meetings" holds its own object
        if not (now and was and is_verb(old)) or comparison.shares(clause, was):
            return False
        if any(origin.index < old.index or _is_an_act(source, origin) for origin in comparison.origins[now[-1]]):
            return False
    return bool(verbs)


def _is_an_act(reading: Reading, word: Token) -> bool:
    """The "billing" of "the billing system" is none."""
    describes = (
        word.text.endswith("ing")
        and reading.noun_after(word)
        and any(other.text in ("the", "a") for other in reading.before(word)[:2])
    )
    return is_verb(word) and not describes


def _drops_the_duty(comparison: Comparison, new: Token) -> bool:
    """ "In charge of collecting rent for a building" is not in charge of the building."""
    now = [word for word in comparison.rewrite.noun_after(new) if word.is_topic]
    if not (now and new.is_a("managing", "answerable", "leading")):
        return False
    source = comparison.source
    duties = [[word for word in source.after(old) if word.is_topic][:2] for old in comparison.origins[new]]
    return all(duty and duty[0].text.endswith("ing") and not any(map(comparison.kept, duty)) for duty in duties)


def _dropped_part(comparison: Comparison, new: Token) -> str:
    """ "Updated the website's FAQ page" does not say "Updated the website", nor 负责门店的陈列 负责门店."""
    source, origins = comparison.source, comparison.origins[new]
    if len(origins) > 1 or not new.is_topic or any(word.is_content for word in comparison.rewrite.noun_after(new)):
        return ""
    rest = [word for word in source.noun_after(origins[0]) if not is_verb(word)]
    if not rest or is_verb(origins[0]) or any(comparison.kept(word) for word in rest if word.text != "的"):
        return ""
    is_owned = any(word.text == "的" for word in rest[:2]) and rest[-1].is_topic
    return source.text[rest[0].start : rest[-1].end] if is_owned or rest[-1].is_a("part") else ""


def _replaced_verb(comparison: Comparison, new: Token) -> Token | None:
    """ "Prepared" is a harmless word for "did the reports", but not for "read the reports"."""
    rest = [word for word in comparison.rewrite.noun_after(new) if not word.is_a("free")]
    if comparison.origins[new] or not rest or not is_verb(new) or rest[0].is_a("up", "down", "not"):
        return None
    if rest[0].quantity and rest[0].quantity.unit:
        return None
    things = [origin for word in rest if word.is_topic for origin in comparison.origins[word]]
    if not things or any(_is_an_act(comparison.source, thing) for thing in things):
        return None
    verb = next((word for word in comparison.source.before(things[-1]) if _is_an_act(comparison.source, word)), None)
    direct = comparison.source.noun_after(verb) if verb else []
    if verb and verb.is_a("making") and any(word.is_topic for word in direct) and things[-1] not in direct:
        return None if any(map(comparison.kept, direct)) else verb
    if verb and new.key == ("hold",) and things[-1] not in direct:
        return verb
    if verb is None or verb.is_a("light", "making", "leading", "managing", "answerable", "helping"):
        return None
    return None if comparison.kept(verb) or (verb.is_a("free") and verb.key != ("use",)) else verb


def _worsens(comparison: Comparison, new: Token) -> bool:
    """ "Improved wait times" does not say "increased wait times"."""
    if not new.is_a("up") or any(old.is_a("up") for old in comparison.origins[new]):
        return False
    nouns = [word for word in comparison.rewrite.noun_after(new) if not word.quantity and word.key != ("rate",)]
    return bool(nouns) and nouns[-1].is_a("unwanted")


def _spreads(comparison: Comparison, new: Token) -> bool:
    """ "Eight deals worth $200K" are not worth "$200K each", nor is what was organized "across the organization"."""
    if [word.text for word in comparison.rewrite.before(new)[:2]] in (["the", "across"], ["the", "throughout"]):
        return bool(comparison.origins[new]) and all(map(is_verb, comparison.origins[new]))
    if new.text != "each" or any(
        old.text.lower() in ("each", "every", "per", "all") for old in comparison.source.tokens
    ):
        return False
    following = comparison.rewrite.after(new)
    return not following or following[0].text == "of"


def _multiplies(comparison: Comparison, new: Token) -> bool:
    """ "Built a dashboard" and "at one store" do not become "dashboards" and "stores"."""
    origins = comparison.origins[new]
    if not (new.is_topic and origins and all(new.text.lower() == old.text.lower() + "s" for old in origins)):
        return False
    recurs = any(word.is_a("period") for word in comparison.source.tokens)
    return (new.is_a("unit") or not recurs) and all(_is_single(comparison.source, old) for old in origins)


def _is_single(reading: Reading, noun: Token) -> bool:
    if any(word.is_topic for word in reading.noun_after(noun)[:1]):
        return False
    before = reading.before(noun)
    if noun.is_a("unit") and any(word.text in ("the", "a", "an", "our") for word in before[:3]):
        return True
    for word, earlier in zip(before[:4], [*before[1:], None], strict=False):
        if word.text in ("a", "an", "the") and earlier and earlier.text == "at":
            return True
        if word.text in ("A", "An"):
            return True
        if word.text in ("a", "an"):
            is_made = earlier and (earlier.is_a("making", "leading") or earlier.key == ("write",))
            return bool(is_made or (earlier and earlier.text in ("for", "in")))
        if not word.is_topic or word.text == "single":
            return word.text in ("one", "single")
    return False
