"""From decisions to the few preferences that explain them.

A rejection has many possible causes. The best supported one is taken first, and the rejections that it explains
then count for no other.
"""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from desktop.analysis.learning.signals import Guess, Signal, lesson_of
from desktop.analysis.learning.vocabulary import LEARNING, key_of
from desktop.domain.memory import Decision, Preference
from desktop.domain.recall import Taste

WINDOW = 400  # decisions
_HALF_LIFE = 200  # decisions, so that a break from job hunting forgets nothing
_OVERRULED = 0.6  # what a signal keeps each time a later one contradicts it
_MOST_DOUBT = 4.0  # however long a habit was, a handful of decisions can end it
_SHORTEST_LIMIT = 6
_SHORT_AND_REJECTED = -0.5  # whoever turns down short cards too may not mind length at all
# An avoided word is only reworded. Any other preference hides cards, after which nothing can correct it,
# so doubt about those is slower to fade.
_DOUBT_KEPT = {"avoid": 0.35, "favour": 0.95, "length": 0.9, "kind": 0.9}
_DOUBT_KEPT_IF_TOLD = 0.35

# About two decisions for a word and three for the rest. Rewrites are most of what is offered, and need more.
_NEEDED = {"avoid": 1.15, "favour": 1.4, "length": 2.2, "kind": 2.2}
_NEEDED_TO_STOP_REWRITES = 6.0


class _Vote(NamedTuple):
    decision: Decision
    signal: Signal
    weight: float


def learn(decisions: Sequence[Decision]) -> list[Preference]:
    """The decisions come oldest first, and the preferences strongest first."""
    decisions = decisions[-WINDOW:]
    votes = _votes(decisions)
    explained: set[str] = set()
    found = []
    while scores := {guess: score for guess, cast in votes.items() if (score := _score(guess, cast, explained))}:
        guess = max(scores, key=lambda c: (round(scores[c], 6), *_tie_break(c)))
        support = [vote for vote in votes.pop(guess) if vote.weight > 0 and vote.decision.id not in explained]
        preference = _preference(guess, support, scores[guess])
        found.append(_with_margin(preference, decisions) if guess.kind == "length" else preference)
        explained |= {vote.decision.id for vote in support if not vote.decision.accepted}
        # Only a length can gain from what was just explained, and one length is enough.
        votes = {
            c: cast for c, cast in votes.items() if (guess.kind != "length" if c.kind == "length" else c in scores)
        }
    typed_instead = {key_of(preference.instead) for preference in found if preference.instead}
    return [p for p in found if p.kind != "favour" or key_of(p.subject) not in typed_instead]


def taste_of(preferences: Iterable[Preference], rejected: frozenset[str] = frozenset()) -> Taste:
    """Of two preferences about one word, or about length, the earlier wins."""
    chosen: dict[str, Preference] = {}
    for preference in preferences:
        topic = f"kind {preference.subject}" if preference.kind == "kind" else key_of(preference.subject or "-")
        chosen.setdefault(topic, preference)

    def of(*kinds: str) -> list[Preference]:
        return [preference for preference in chosen.values() if preference.kind in kinds]

    return Taste(
        avoided_words=tuple(p.subject for p in of("avoid", "replace", "drop")),
        replacements=tuple((p.subject, p.instead) for p in of("replace", "drop")),
        favoured_words=tuple(p.subject for p in of("favour")),
        max_words=next((p.limit for p in of("length")), None),
        unwanted_kinds=tuple(p.subject for p in of("kind")),
        rejected=rejected,
    )


def id_of(guess: Guess) -> str:
    about = guess.kind if guess.kind == "length" else f"{guess.kind} {guess.key}"
    return hashlib.blake2b(about.encode(), digest_size=8).hexdigest()


def without_lesson(decision: Decision, preference: Preference) -> Decision:
    """The decision, which goes on teaching all but this preference."""
    # Whoever writes one word for another also seems to like that other, which would show once the habit is gone.
    shadow = (id_of(Guess("favour", key_of(preference.instead))),) if preference.instead else ()
    return decision.replace(forgotten=tuple(dict.fromkeys((*decision.forgotten, preference.id, *shadow))))


def _votes(decisions: Sequence[Decision]) -> dict[Guess, list[_Vote]]:
    lessons = [lesson_of(decision) for decision in decisions]
    limits = _possible_limits(decisions)
    suspected = {signal.guess for lesson in lessons for signal in lesson.signals if signal.weight > 0}
    votes: dict[Guess, list[_Vote]] = defaultdict(list)
    for position, (decision, lesson) in enumerate(zip(decisions, lessons, strict=True)):
        freshness = 0.5 ** ((len(decisions) - 1 - position) / _HALF_LIFE)
        signals = [signal for signal in lesson.signals if signal.guess in suspected]
        for limit, guess in limits.items():
            if lesson.fitting and lesson.fitting > limit:
                signals.append(Signal(guess, -1.0))
            elif lesson.too_long and lesson.too_long[0] > limit:
                signals.append(Signal(guess, lesson.too_long[1]))
            elif lesson.too_long and not (decision.accepted or decision.reason):
                signals.append(Signal(guess, _SHORT_AND_REJECTED))
        for signal in signals:
            if not (decision.forgotten and signal.weight > 0 and id_of(signal.guess) in decision.forgotten):
                votes[signal.guess].append(_Vote(decision, signal, signal.weight * freshness))
    return votes


def _possible_limits(decisions: Sequence[Decision]) -> dict[int, Guess]:
    """Unless the user said "too long", a limit is believable only if most of what they accept is within it."""
    fitting = sorted(length for decision in decisions if (length := lesson_of(decision).fitting))
    usual = fitting[len(fitting) // 2] if len(fitting) >= 2 else math.inf
    limits = {
        too_long[0] - 1
        for decision in decisions
        if (too_long := lesson_of(decision).too_long) and (decision.reason or too_long[0] > usual)
    }
    return {limit: Guess("length", str(limit)) for limit in limits if limit >= _SHORTEST_LIMIT}


def _score(guess: Guess, votes: Iterable[_Vote], explained: set[str]) -> float:
    """Zero if the support is not enough."""
    support = doubt = 0.0
    for decision, _, weight in votes:
        if decision.id in explained:
            continue
        if weight < 0:
            support, doubt = support * _OVERRULED**-weight, min(doubt - weight, _MOST_DOUBT)
        else:
            kept = _DOUBT_KEPT_IF_TOLD if decision.reason else _DOUBT_KEPT[guess.kind]
            support, doubt = support + weight, doubt * kept**weight
    needed = _NEEDED_TO_STOP_REWRITES if guess == ("kind", "rewrite") else _NEEDED[guess.kind]
    return support - doubt if support - doubt >= needed else 0.0


def _tie_break(guess: Guess) -> tuple[int, int, str]:
    """Of equally supported guesses, the narrowest wins: a word before a length, a length before a kind of card."""
    narrowness = ["kind", "length", "favour", "avoid"].index(guess.kind)
    return narrowness, int(guess.key) if guess.kind == "length" else 0, guess.key


def _preference(guess: Guess, support: Sequence[_Vote], score: float) -> Preference:
    preference = Preference(
        id=id_of(guess),
        kind=guess.kind,
        subject="" if guess.kind == "length" else support[-1].signal.word or guess.key,
        limit=int(guess.key) if guess.kind == "length" else 0,
        strength=1 - 0.75**score,
        decision_ids=tuple(vote.decision.id for vote in support),
    )
    return _with_habit(preference, [vote.signal for vote in support]) if guess.kind == "avoid" else preference


def _with_margin(preference: Preference, decisions: Sequence[Decision]) -> Preference:
    """The true limit lies between what was accepted and what was not. Too low a guess would hide good cards."""
    limit = preference.limit
    longest = max((n for decision in decisions if (n := lesson_of(decision).fitting) and n <= limit), default=limit)
    return preference.replace(limit=limit - math.ceil((limit - longest) / 3))


def _with_habit(preference: Preference, signals: Sequence[Signal]) -> Preference:
    """If the user mended the word in the same way twice lately, that can be done for them."""
    mended = [(signal.word, signal.instead) for signal in reversed(signals) if signal.instead is not None][:3]
    counts = Counter(instead and key_of(instead) for _, instead in mended)
    spare = LEARNING.words("droppable") | LEARNING.words("light_verbs")
    for word, instead in mended:
        if counts[instead and key_of(instead)] >= 2 and (instead or word in spare):
            return preference.replace(kind="replace" if instead else "drop", subject=word, instead=instead)
    return preference
