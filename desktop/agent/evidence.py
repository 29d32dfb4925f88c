"""What each bullet is worth to one posting. Order, cuts, wording, headline and summary all read this."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.weakness import tells_an_outcome, weaknesses
from desktop.domain.match import Link, MatchReport
from desktop.domain.posting import Requirement
from desktop.domain.recall import Recall
from desktop.domain.resume import Bullet, Resume
from desktop.runtime.i18n import series, tr
from desktop.text.normalize import fold
from desktop.text.tokens import contains_phrase, content_stems

_WEIGHTS = {"required": 3.0, "preferred": 2.0, "soft": 1.0}
_DUTY_WEIGHT = 2.5
_CERTAIN = {"en": 0.7, "zh": 0.8}
WORTH_ASKING = 0.3  # below this confidence, a link is mostly noise
_FURTHER_PROOF = 0.5  # of the proof before it
_EACH_OLDER_ENTRY = 0.85
_CLOSENESS_WEIGHT = 3.0
_RESULT_WEIGHT = 0.25
_FAVOURED_WEIGHT = 2.0


class Proof(NamedTuple):
    """A link, with the requirement at its other end."""

    requirement: Requirement
    link: Link

    @property
    def weight(self) -> float:
        kind, stated = self.requirement.kind, self.requirement.stated
        return (_DUTY_WEIGHT if kind == "required" and not stated else _WEIGHTS[kind]) * self.link.confidence

    @property
    def is_of_a_skill(self) -> bool:
        return self.requirement.category == "skill" and self.requirement.kind != "soft" and bool(self.requirement.terms)

    @property
    def asked(self) -> str:
        return tr("The posting asks: {requirement}", requirement=self.requirement.text)


class Evidence:
    def __init__(self, resume: Resume, report: MatchReport, recall: Recall, lexicon: Lexicon) -> None:
        self.report = report
        self._resume = resume
        self._recall = recall
        self._lexicon = lexicon
        self._bullets = {passage.bullet.id: passage.bullet for passage in resume.achievements()}
        self._proofs: defaultdict[str, list[Proof]] = defaultdict(list)
        weak_spots = {fold(note.term) for note in recall.notes if note.kind == "gap"}
        for match in report.requirements:
            for link in match.links:
                if not match.requirement.inferred and fold(link.term) not in weak_spots:
                    self._proofs[link.item_id].append(self.as_proof(match.requirement, link))

    def as_proof(self, requirement: Requirement, link: Link) -> Proof:
        """With the term as it is written in a sentence."""
        term = link.term if requirement.named else self._lexicon.in_running_text(link.term)
        return Proof(requirement, link.replace(term=term))

    def proofs(self, bullet_id: str) -> list[Proof]:
        return sorted(self._proofs.get(bullet_id, ()), key=lambda proof: -proof.weight)

    def asked_of(self, bullet_id: str) -> tuple[str, ...]:
        """In plain words, the requirements that a bullet surely shows."""
        return tuple(dict.fromkeys(proof.asked for proof in self.proofs(bullet_id) if proof.link.sure))[:2]

    def closeness(self, bullet: Bullet) -> float:
        return self.report.closeness.get(bullet.id, 0.0)

    def is_certain(self, link: Link) -> bool:
        """Writing a term down takes more than counting it: a bullet must show it clearly, and no other term better."""
        guessed = (proof.link.confidence for proof in self._proofs.get(link.item_id, ()) if proof.link.confidence < 1)
        return link.sure and link.confidence >= max((_CERTAIN[self._resume.language], *guessed))

    @cached_property
    def skills_shown(self) -> list[Proof]:
        """The surest proof of each skill that may be written into the resume, weightiest first."""
        best: dict[tuple[str, ...], Proof] = {}
        for proof in sorted((p for bullet in self._bullets for p in self._proofs[bullet]), key=lambda p: -p.weight):
            if proof.is_of_a_skill and self.is_certain(proof.link):
                best.setdefault(content_stems(proof.link.term), proof)
        return list(best.values())

    def value(self, bullet: Bullet) -> float:
        """How much the resume would lose without the bullet."""
        return (
            self._proof_values.get(bullet.id, 0.0)
            + _CLOSENESS_WEIGHT * self.closeness(bullet)
            + _RESULT_WEIGHT * (has_result(bullet.text) + 2 * tells_an_outcome(bullet.text))
            + _FAVOURED_WEIGHT * len(self.favours([bullet]))
        ) * self._recency.get(bullet.id, 1.0)

    def favours(self, bullets: Iterable[Bullet]) -> list[str]:
        """In plain words, the memories that speak for these bullets."""
        text, strategy = "\n".join(bullet.text for bullet in bullets), self._recall.strategy
        stressed = (skill for skill in strategy.skills if contains_phrase(text, skill))
        names = series(strategy.names)
        return [
            *self.notes_on(text, "strength"),
            *(tr("Your strategy for {names} stresses {skill}.", names=names, skill=skill) for skill in stressed),
        ]

    def notes_on(self, text: str, kind: str) -> list[str]:
        """Interview notes on what a text shows, under any of its names."""
        notes = [note for note in self._recall.notes if note.kind == kind]
        named = {mention.term for mention in self._lexicon.find(text)} if notes else set()
        shown = named | {implied for term in named for implied in self._lexicon.implied(term)}
        about = (n for n in notes if contains_phrase(text, n.term) or self._lexicon.lookup(n.term) in shown)
        return [note.label or note.term for note in about]

    @cached_property
    def _proof_values(self) -> dict[str, float]:
        """Bullets are taken best first, and each counts for less where another has proved the same thing."""
        proved: Counter[str] = Counter()

        def gain(bullet_id: str) -> float:
            return sum(p.weight * _FURTHER_PROOF ** proved[p.requirement.id] for p in self._proofs[bullet_id])

        values: dict[str, float] = {}
        waiting = [bullet_id for bullet_id in self._bullets if self._proofs.get(bullet_id)]
        while waiting:
            best = max(waiting, key=lambda bullet_id: gain(bullet_id) * self._recency[bullet_id])
            values[best] = gain(best)
            proved.update(proof.requirement.id for proof in self._proofs[best] if proof.link.sure)
            waiting.remove(best)
        return values

    @cached_property
    def _recency(self) -> dict[str, float]:
        entries = {passage.entry.id: passage.entry for passage in self._resume.achievements()}
        newest_first = sorted(entries.values(), key=lambda e: (e.current, e.end or e.start), reverse=True)
        return {b.id: _EACH_OLDER_ENTRY**age for age, entry in enumerate(newest_first) for b in entry.bullets}


def has_result(text: str) -> bool:
    return all(weakness.code != "no_result" for weakness in weaknesses(text))


def says(text: str, term: str) -> bool:
    """Whether a reader finds the term, in any form and order: "Managed contractors" says "contractor management"."""
    stems = set(content_stems(term))
    return contains_phrase(text, term) or (term.isascii() and bool(stems) and stems <= set(content_stems(text)))
