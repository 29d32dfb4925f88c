"""Which of the proven terms go in the headline, the summary and the skills.

A term that is written everywhere reads as stuffing, so each gets one of these places beside its bullet.
"""

import re
from typing import NamedTuple

from desktop.agent.context import TailoringContext
from desktop.agent.evidence import Proof, says
from desktop.text.language import has_han
from desktop.text.stems import singular

_IN_THE_SUMMARY = 3
_IN_THE_HEADLINE = 3
_IN_THE_SKILLS = 4


class Highlights(NamedTuple):
    summary: list[Proof]
    headline: list[Proof]
    skills: list[Proof]


def highlights(context: TailoringContext) -> Highlights:
    proofs = [proof for proof in context.evidence.skills_shown if _reads_as_a_skill(context, proof)]
    tools = [proof for proof in proofs if _is_tool(context, proof)]
    abilities = [proof for proof in proofs if proof not in tools]
    # A Chinese headline names the job that is sought, and takes no terms.
    room = 0 if context.resume.language == "zh" else min(_IN_THE_HEADLINE, len(proofs) // 2)
    leading = [*abilities, *tools][: _IN_THE_SUMMARY + room]
    headline = leading[1::2][:room]
    listed = [passage.bullet.text for passage in context.visible.passages("skills")]
    spare = [*tools, *(proof for proof in abilities if proof not in leading)]
    return Highlights(
        summary=[proof for proof in leading if proof not in headline],
        headline=headline,
        skills=[p for p in spare if not any(says(skill, p.link.term) for skill in listed)][:_IN_THE_SKILLS],
    )


def _is_tool(context: TailoringContext, proof: Proof) -> bool:
    term = context.lexicon.lookup(proof.link.term)
    return term.category == "tool" if term else proof.requirement.named


def _reads_as_a_skill(context: TailoringContext, proof: Proof) -> bool:
    """ "Experience in budget tracking" is English, and "experience in risk register" is not."""
    term = proof.link.term
    if has_han(term) or context.resume.language == "zh":
        return has_han(term) == (context.resume.language == "zh") or _is_tool(context, proof)
    is_one_thing = re.search(
        rf"(?i)\b(?:an?|the|our|your) (?:[\w-]+ )?{re.escape(term)}(?! \w+s\b)", proof.requirement.text
    )
    last = term.split()[-1].lower()
    return not is_one_thing or singular(last) != last or context.lexicon.lookup(term) is not None
