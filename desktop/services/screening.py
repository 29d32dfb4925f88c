"""The screening rules with their history, and the report that they give."""

import threading
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from desktop.analysis.match.profile import Profile
from desktop.analysis.screening.engine import check_rule, findings, screen
from desktop.analysis.screening.shipped import shipped_rules
from desktop.domain.base import now
from desktop.domain.match import MatchReport
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.domain.screening import Finding, Rule, RuleSet, Screening
from desktop.memory.database import Database
from desktop.memory.screening import ScreeningRepository
from desktop.runtime.files import write_atomically
from desktop.runtime.i18n import tr
from desktop.services.changes import Changed, Notifier
from desktop.services.postings import PostingService


class ScreeningService:
    def __init__(self, database: Database, notifier: Notifier, postings: PostingService) -> None:
        self._repository = ScreeningRepository(database)
        self._notifier = notifier
        self._postings = postings
        self._saving = threading.Lock()

    def history(self) -> list[RuleSet]:
        """The rules in force first, the shipped ones last."""
        return [*self._repository.rule_sets(), RuleSet(rules=shipped_rules())]

    def current(self) -> RuleSet:
        return self.history()[0]

    def save(self, rules: Sequence[Rule], note: str) -> None:
        for rule in rules:
            check_rule(rule)
        with self._saving:
            version = self.current().version + 1
            self._repository.add_rule_set(RuleSet(version=version, note=note, saved_at=now(), rules=tuple(rules)))
        self._notifier.publish(Changed("screening"))

    def try_rule(self, rule: Rule, resume: Resume) -> Finding | None:
        check_rule(rule)
        return next(findings(self._profile(resume), [rule]), None)

    def screen(self, resume: Resume, posting: Posting | None) -> Screening:
        return screen(self._profile(resume), posting, self.current(), self._repository.overrules())

    def export_report(self, resume: Resume, posting: Posting, match: MatchReport, path: Path) -> None:
        from desktop.exporters.document import render_document
        from desktop.exporters.screening_report import screening_document

        label = posting.label or tr("Untitled posting")
        document = screening_document(resume.contact.name, label, match, self.screen(resume, posting), date.today())
        write_atomically(path, render_document(document, "pdf", resume))

    def _profile(self, resume: Resume) -> Profile:
        return Profile(resume, self._postings.lexicon(), date.today())
