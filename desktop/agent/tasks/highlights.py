"""Which of the proven terms go in the headline, the summary and the skills.

A term that is written everywhere reads as stuffing, so each gets one of these places beside its bullet.
"""

from typing import NamedTuple

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.agent.tasks.openings import is_activity, is_counted
from desktop.text.language import has_han
from desktop.text.stems import singular
from desktop.text.tokens import length_in_words, words

_IN_THE_SUMMARY = 3
_IN_THE_HEADLINE = 3
_IN_THE_SKILLS = 4
_ROOT = 4  # letters


class Highlights(NamedTuple):
    summary: list[Proof]
    headline: list[Proof]
    skills: list[Proof]


def highlights(context: TailoringContext) -> Highlights:
    proofs = [proof for proof in context.evidence.skills_shown if _reads_as_a_skill(context, proof)]
    proofs.sort(key=lambda proof: proof.weight * _telling(context, proof), reverse=True)
    tools = [proof for proof in proofs if _is_tool(context, proof)]
    abilities = [proof for proof in proofs if proof not in tools]
    # A Chinese headline names the job that is sought, and takes no terms. One term alone would look thin.
    has_terms = context.resume.language != "zh" and len(proofs) > 2
    room = min(_IN_THE_HEADLINE, max(2, len(proofs) // 2)) if has_terms else 0
    leading = [*abilities, *tools][: _IN_THE_SUMMARY + room]
    headline = [*leading[1::2], *leading[2::2]][:room]
    spare = [*tools, *(proof for proof in abilities if proof not in leading)]
    return Highlights(
        summary=[proof for proof in leading if proof not in headline],
        headline=headline,
        skills=[p for p in spare if not _is_listed(context, p.link.term)][:_IN_THE_SKILLS],
    )


def _is_listed(context: TailoringContext, term: str) -> bool:
    known = context.lexicon.lookup(term)
    skills = (passage.bullet.text for passage in context.visible.passages("skills"))
    return any(says(skill, term) or (known and known == context.lexicon.lookup(skill)) for skill in skills)


def _telling(context: TailoringContext, proof: Proof) -> float:
    """ "Variance analysis" says more of a person than "spreadsheets" does."""
    term = proof.link.term
    return 1 + sum((length_in_words(term) > 1, context.lexicon.lookup(term) is not None, is_activity(proof))) / 2


def _is_tool(context: TailoringContext, proof: Proof) -> bool:
    term = context.lexicon.lookup(proof.link.term)
    return term.category == "tool" if term else proof.requirement.named


def _reads_as_a_skill(context: TailoringContext, proof: Proof) -> bool:
    """One has experience in budget tracking, in status reports or in Excel, but not in "risk register" or "toil"."""
    term = proof.link.term
    if _is_tool(context, proof):
        return True
    if has_han(term) != (context.resume.language == "zh") and not term.isupper():
        return False
    if is_counted(proof) and not is_activity(proof):
        return False
    last = term.split()[-1].lower()
    titles = (word.lower() for job in context.visible.entries("work") for word in words(job.title))
    if " " not in term and term.isascii() and any(title.startswith(last[:_ROOT]) for title in titles):
        return False  # "accounting" says nothing new of an accountant
    is_a_phrase = length_in_words(term) > 1 and (is_activity(proof) or singular(last) != last)
    return is_a_phrase or context.lexicon.lookup(term) is not None
