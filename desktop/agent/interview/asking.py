"""Making a question from its entry in resources/prepare/questions-*.yaml."""

import hashlib
from collections.abc import Sequence

from desktop.agent.dossier import Dossier
from desktop.agent.phrasebook import book, fill
from desktop.domain.interview import InterviewQuestion
from desktop.domain.match import Evidence

_MOST_EVIDENCE = 3


def ask(dossier: Dossier, kind: str, subject: str, evidence: Sequence[Evidence], **values: str) -> InterviewQuestion:
    """`subject` tells this question from others of its kind. Its English entry also says how it is filed."""
    filing, wording = book("questions", "en")[kind], book("questions", dossier.language)[kind]
    values = {"company": dossier.company, "role": dossier.role, **values}
    return InterviewQuestion(
        id=question_id(kind, subject),
        text=fill(wording["text"], **values),
        level=filing["level"],
        origin=filing["origin"],
        why=fill(wording["why"], **values),
        advice=fill(wording["advice"], **values),
        evidence=tuple(evidence[:_MOST_EVIDENCE]),
        term=values.get("term", ""),
        wants_story=filing.get("story", True),
        expects=filing.get("expects", ["example"] if filing.get("story", True) and evidence else []),
    )


def question_id(kind: str, subject: str = "") -> str:
    """The same in every application, so that an answer can carry over."""
    return hashlib.blake2b(f"{kind}\0{subject}".encode(errors="replace"), digest_size=6).hexdigest()
