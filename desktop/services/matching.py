"""Matching resumes to postings, ranking them, and keeping the user's overrules."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.match.decisions import link_decision
from desktop.analysis.match.estimates import Estimator, as_in
from desktop.analysis.match.ranking import Entrant, rank, recurring_gaps
from desktop.analysis.match.report import Matcher
from desktop.domain.match import MatchReport, Overrule, Placing, RecurringGap
from desktop.domain.posting import Posting
from desktop.domain.resume import Resume
from desktop.memory.database import Database
from desktop.memory.screening import ScreeningRepository
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken
from desktop.services.changes import Changed, Notifier
from desktop.services.link_estimates import LinkEstimates
from desktop.services.models import ModelService
from desktop.services.postings import PostingService
from desktop.text.emphasis import plain


class PostingRanking(NamedTuple):
    placings: list[Placing]
    gaps: list[RecurringGap]


def resume_files(folder: Path) -> list[Path]:
    """Without hidden files and the lock files that Word leaves beside an open document."""
    return sorted(path for path in folder.glob("[!.~]*") if path.is_file())


class MatchService:
    def __init__(self, database: Database, notifier: Notifier, postings: PostingService, models: ModelService) -> None:
        self._database = database
        self._repository = ScreeningRepository(database)
        self._notifier = notifier
        self._postings = postings
        self._models = models
        self._folder = database.folder
        self._estimates: LinkEstimates | None = None
        self._loading = threading.Lock()

    def match(self, resume: Resume, posting: Posting, *, wait: bool = True) -> MatchReport:
        """Reading a new posting takes seconds. Without `wait`, one that has not been read is matched by its words."""
        return self._matcher(resume, self._estimator(wait)).match(posting)

    def match_edited(self, resume: Resume, posting: Posting, before: MatchReport) -> MatchReport:
        """Without asking the reading models again: each bullet keeps the links that it had `before`."""
        return self._matcher(resume, as_in(before, resume)).match(posting)

    def reads_meaning(self) -> bool:
        """Whether the reading models are installed."""
        return self._link_estimates() is not None

    def reading_failure(self) -> str:
        """Why the reading models gave no answer when last asked, or nothing."""
        return self._estimates.failure if self._estimates else ""

    def decide_link(self, resume: Resume, item_id: str, term: str, shows: bool) -> Overrule:
        """Keeps the user's yes or no to "does this bullet show this term?". `withdraw` takes it back."""
        text = next((plain(p.bullet.text) for p in resume.passages() if p.bullet.id == item_id), "")
        if not text.strip():
            raise UserError(tr("That bullet is no longer in the resume."))
        decision = link_decision(resume.contact.name, text, term, shows)
        self.overrule(decision)
        return decision

    def rank_resumes(self, posting: Posting, resumes: Iterable[tuple[str, str, Resume]]) -> list[Placing]:
        """Each resume comes after its id and its name."""
        return rank(Entrant(key, name, self.match(resume, posting)) for key, name, resume in resumes)

    def rank_postings(self, resume: Resume, cancel: CancelToken) -> PostingRanking:
        """It does not wait for the reading models: `match` a posting, and it is ranked by meaning from then on."""
        matcher, entrants = self._matcher(resume, self._estimator(wait=False)), []
        for posting in self._postings.all():
            cancel.check()
            entrants.append(Entrant(posting.id, posting.label or tr("Untitled posting"), matcher.match(posting)))
        return PostingRanking(rank(entrants), recurring_gaps(entrants, self._postings.lexicon()))

    def overrules(self) -> list[Overrule]:
        return self._repository.overrules()

    def overrule(self, overrule: Overrule) -> None:
        if not overrule.reason.strip():
            raise UserError(tr("An overrule needs a reason. Say in a few words why the verdict is wrong."))
        self._repository.put_overrule(overrule)
        self._notifier.publish(Changed("screening"))

    def withdraw(self, overrule: Overrule) -> None:
        self._repository.remove_overrule(overrule)
        self._notifier.publish(Changed("screening"))

    def reset_weight(self, dimension: str) -> None:
        """The overrules stay in force, and stop counting against the dimension."""
        with self._database.transaction():
            for overrule in self.overrules():
                if overrule.dimension == dimension:
                    self._repository.put_overrule(overrule.replace(shifts_weight=False))
        self._notifier.publish(Changed("screening"))

    def _estimator(self, wait: bool) -> Estimator | None:
        estimates = self._link_estimates()
        return (estimates.estimate if wait else estimates.stored) if estimates else None

    def _matcher(self, resume: Resume, estimator: Estimator | None) -> Matcher:
        return Matcher(resume, self._postings.lexicon(), estimator=estimator, overrules=self.overrules())

    def _link_estimates(self) -> LinkEstimates | None:
        models = self._models.reading()
        with self._loading:
            if models is None:
                self._estimates = None
            elif self._estimates is None or self._estimates.models.name != models.name:
                self._estimates = LinkEstimates(models, self._folder)
            return self._estimates
