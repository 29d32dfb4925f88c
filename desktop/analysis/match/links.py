"""Linking each skill that a posting asks for to the bullets that show it, in its own words or in others."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from desktop.analysis.lexicon import Lexicon
from desktop.analysis.match.decisions import Decisions, is_about
from desktop.analysis.match.estimates import Ask, Candidate, Comparison, Estimator, ask_for, by_words
from desktop.analysis.match.evidence import STRENGTH, Mentions, Support, find_mentions, terms_in
from desktop.analysis.match.profile import Line, Profile
from desktop.analysis.match.settings import own_settings, setting_of
from desktop.domain.match import Link, Overrule, RequirementMatch
from desktop.domain.posting import Posting, Requirement
from desktop.runtime.i18n import tr
from desktop.text.language import Language, has_han

_MOST_QUOTES = 3
_MOST_ASKS = 80  # more than a long posting has; it bounds the time that a pasted book would take
_CERTAIN_CLOSENESS = 0.8
_ONE_NAME = re.compile(r"[A-Z][a-z]+(?:[A-Z]\w*)+|\S*\d\S*")  # HealthStream, S3


class Linked(NamedTuple):
    matches: dict[str, RequirementMatch]  # by the requirement's id
    closeness: dict[str, float]  # by the bullet's id
    by_meaning: bool


class _Proof(NamedTuple):
    """One line's bearing on one term."""

    term: str
    support: Support
    confidence: float = 1
    decision: Overrule | None = None
    is_incidental: bool = False

    @property
    def is_sure(self) -> bool:
        return self.support.status != "missing"

    @property
    def is_link(self) -> bool:
        return self.support.line.is_deed and self.support.status != "listed"


class Linker:
    """Keeps what it found for one resume, since postings ask for much the same things."""

    def __init__(self, profile: Profile, estimator: Estimator | None, overrules: Mapping[str, Overrule]) -> None:
        self._profile = profile
        self._estimator = estimator
        self._decisions = Decisions(overrules.values(), profile.lexicon)
        self._mentions: dict[tuple[str, frozenset[str]], Mentions] = {}
        self._deeds = {line.evidence.item_id: line for line in profile.lines if line.is_deed}
        self._ids, self._bullets = tuple(profile.bullets), tuple(profile.bullets.values())

    def link(self, posting: Posting, skills: Sequence[Requirement]) -> Linked:
        asks = {(skill.id, ask.term): ask for skill in skills for ask in self._asks(skill)}
        distinct = tuple(dict.fromkeys(asks.values()))[:_MOST_ASKS]
        language: Language = "zh" if "zh" in (posting.language, self._profile.resume.language) else "en"
        comparison = Comparison(distinct, self._bullets, language)
        by_meaning = self._estimator(comparison) if self._estimator else None
        estimates = by_meaning or by_words(comparison)
        candidates = dict(zip(distinct, estimates.candidates, strict=True))
        allowed, matches = own_settings(posting.title), {}
        for skill in skills:
            proofs: list[_Proof] = []
            for term in skill.terms or (skill.text,):
                ask = asks.get((skill.id, term))
                found = candidates.get(ask, []) if ask and not ask.named else []
                # Almost any bullet might show a soft skill, so that is not worth a question.
                proofs += self._proofs(term, [c for c in found if c.sure or skill.kind != "soft"], allowed)
            matches[skill.id] = _match(skill, proofs)
        closeness = dict(zip(self._ids, estimates.closeness, strict=True))
        for link in (link for match in matches.values() for link in match.links if link.confidence == 1):
            closeness[link.item_id] = max(closeness[link.item_id], _CERTAIN_CLOSENESS)
        return Linked(matches, closeness, by_meaning is not None)

    def _asks(self, skill: Requirement) -> list[Ask]:
        """Of a choice between names, one stands for all."""
        if skill.inferred:
            return []
        terms, lexicon = skill.terms or (skill.text,), self._profile.lexicon
        inferable = [ask_for(term, skill.text, lexicon) for term in terms if _may_infer(skill, term, lexicon)]
        return inferable or [ask_for(terms[0], skill.text, lexicon, named=True)]

    def _proofs(self, term: str, candidates: list[Candidate], allowed: frozenset[str]) -> Iterator[_Proof]:
        if (term, allowed) not in self._mentions:
            self._mentions[term, allowed] = find_mentions(self._profile, term, allowed)
        mentions = self._mentions[term, allowed]
        meant = {self._ids[candidate.bullet] for candidate in candidates if candidate.sure}
        # A line that names the term has been judged by its words, even if that was to say that it is no evidence.
        proofs = {
            line: _Proof(
                term, support, is_incidental=support.status == "implied" and line.evidence.item_id not in meant
            )
            for line, support in mentions.items()
            if support
        }
        # One who names the term only as another's field, or to deny it, would have named it as their own.
        is_disowned = bool(mentions) and not proofs
        for candidate in candidates:
            line = self._deeds.get(self._ids[candidate.bullet])
            if line and line not in mentions and setting_of(line.text.folded) not in ("denied", "learning"):
                support = Support("implied", tr("Shown in other words."), line)
                is_sure = candidate.sure and not is_disowned
                proofs[line] = _Proof(term, support if is_sure else Support("missing", "", line), candidate.confidence)
        for decision in reversed(self._decisions.on_term(term)):
            for line in (line for line in self._deeds.values() if is_about(decision, line.evidence.text)):
                named = mentions.get(line)
                if decision.verdict == "missing":
                    proofs.pop(line, None)
                elif not (named and named.status == "shown"):
                    proofs[line] = _Proof(term, Support("implied", tr("You confirmed this."), line), 1, decision)
        yield from proofs.values()


def _may_infer(skill: Requirement, term: str, lexicon: Lexicon) -> bool:
    """Kafka and RabbitMQ are close in meaning and still not the same, so a term with a tool in it is never inferred."""
    is_name = skill.named or (not has_han(term) and _ONE_NAME.fullmatch(term))
    return not is_name and all(found.category in ("skill", "soft") for found in terms_in(term, lexicon))


def _match(skill: Requirement, proofs: list[_Proof]) -> RequirementMatch:
    if not proofs:
        return RequirementMatch(requirement=skill, status="missing", reason=tr("Not found in the resume."))
    best_for_line: dict[Line, _Proof] = {}
    for proof in sorted(proofs, key=lambda proof: (STRENGTH[proof.support.status], proof.confidence), reverse=True):
        best_for_line.setdefault(proof.support.line, proof)
    ranked = list(best_for_line.values())
    best, links = ranked[0], [proof for proof in ranked if proof.is_link]
    quoted = [proof for proof in links if proof.is_sure]
    if not quoted and STRENGTH[best.support.status] >= STRENGTH["implied"]:
        quoted = links[:1]  # a title has settled it, and what was done says more than the title
    quoted += [p for p in ranked if p.is_sure and not p.is_link and p.support.status == best.support.status]
    return RequirementMatch(
        requirement=skill,
        status=best.support.status,
        evidence=tuple(proof.support.line.evidence for proof in quoted[:_MOST_QUOTES]),
        links=tuple(map(_link, links)),
        term=best.term if best.is_sure and skill.terms else "",
        reason=best.support.reason or tr("A bullet may show this. Only you can say."),
    )


def _link(proof: _Proof) -> Link:
    evidence = proof.support.line.evidence
    return Link(
        item_id=evidence.item_id,
        term=proof.term,
        confidence=round(proof.confidence, 3),
        sure=proof.is_sure,
        text=evidence.text,
        is_incidental=proof.is_incidental,
        decision=proof.decision,
    )
