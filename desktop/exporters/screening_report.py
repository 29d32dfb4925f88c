"""The screening report, filled from `resources/screening/report.yaml`."""

from collections.abc import Sequence
from datetime import date

import yaml

from desktop.domain.match import OUTCOME_NAMES, STATUS_NAMES, Evidence, MatchReport, Overrule, Score
from desktop.domain.screening import Screening
from desktop.exporters.document import Block, Bullets, Document, Heading, Paragraph, Table
from desktop.runtime.i18n import sentences, tr
from desktop.runtime.paths import resource


def screening_document(name: str, posting: str, match: MatchReport, screening: Screening, today: date) -> Document:
    template = yaml.safe_load(resource("screening", "report.yaml").read_bytes())
    parts = _parts(match, screening)
    blocks: list[Block] = [
        Paragraph(tr(template["opening"], posting=posting, date=today, rules=screening.rules_version))
    ]
    for section in template["sections"]:
        if content := parts[section["part"]]:
            blocks += [Heading(tr(section["heading"])), *content]
    return Document(tr(template["title"], name=name), tuple(blocks))


def _parts(match: MatchReport, screening: Screening) -> dict[str, list[Block]]:
    knock_outs = [
        (k.label, tr(OUTCOME_NAMES[k.outcome]), _grounds(k.reason, k.evidence, k.overrule)) for k in match.knock_outs
    ]
    requirements = [
        (r.label, tr(STATUS_NAMES[r.status]), _grounds(r.reason, r.evidence[:1], r.overrule))
        for r in match.requirements
        if not r.requirement.inferred
    ]
    flags = [(tr(f.rule.dimension), tr("Flag"), _grounds(f.text, f.evidence, f.overrule)) for f in screening.flags]
    total = "" if match.score is None else tr("{score} of 100.", score=match.score)
    return {
        "knock_outs": _table(knock_outs),
        "match": [Paragraph(f"{total} {match.explanation}"), Bullets(match.questions), *_scores(match.scores)],
        "requirements": _table(requirements),
        "screening": [] if match.questions else _scores(screening.scores),
        "flags": _table(flags),
    }


def _scores(scores: Sequence[Score]) -> list[Block]:
    return _table([(s.label, f"{s.value:g} / 10", _grounds(s.reason, s.evidence[:1], s.overrule)) for s in scores])


def _table(rows: Sequence[tuple[str, str, str]]) -> list[Block]:
    return [Table((tr("What"), tr("Verdict"), tr("Evidence")), tuple(rows))] if rows else []


def _grounds(reason: str, evidence: Sequence[Evidence], overrule: Overrule | None) -> str:
    own = [tr("Overruled: {reason}", reason=overrule.reason)] if overrule else []
    return sentences((reason, *(f"“{quote.text}”" for quote in evidence), *own))
