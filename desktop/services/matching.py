"""Matching resumes to postings, ranking them, and keeping the user's overrules."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.match.meaning import RememberingEmbedder
from desktop.analysis.match.ranking import Entrant, best_first, rank, recurring_gaps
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
from desktop.services.models import ModelService
from desktop.services.postings import PostingService

# Embedding every saved posting would take seconds. It only ever raises a score, so the leaders stay ahead.
_LEADERS_READ_BY_MEANING = 10


class PostingRanking(NamedTuple):
    placings: list[Placing]
    gaps: list[RecurringGap]


def resume_files(folder: Path) -> list[Path]:
    """Without hidden files and the lock files that Word leaves beside an open document."""
    return sorted(path for path in folder.glob("[!.~]*") if path.is_file())


class MatchService:
    def __init__(self, database: Database, notifier: Notifier, postings: PostingService, models: ModelService) -> None:
        self._repository = ScreeningRepository(database)
        self._notifier = notifier
        self._postings = postings
        self._models = models
        self._embedder: RememberingEmbedder | None = None

    def match(self, resume: Resume, posting: Posting) -> MatchReport:
        return self._matcher(resume).match(posting)

    def rank_resumes(self, posting: Posting, resumes: Iterable[tuple[str, str, Resume]]) -> list[Placing]:
        """Each resume comes after its id and its name."""
        return rank(Entrant(key, name, self.match(resume, posting)) for key, name, resume in resumes)

    def rank_postings(self, resume: Resume, cancel: CancelToken) -> PostingRanking:
        lexicon = self._postings.lexicon()
        postings = {posting.id: posting for posting in self._postings.all()}
        by_terms, by_meaning = Matcher(resume, lexicon, overrules=self.overrules()), self._matcher(resume)
        entrants = []
        for posting in postings.values():
            cancel.check()
            entrants.append(Entrant(posting.id, posting.label or tr("Untitled posting"), by_terms.match(posting)))
        entrants = best_first(entrants)
        for place, leader in enumerate(entrants[:_LEADERS_READ_BY_MEANING]):
            entrants[place] = leader._replace(report=by_meaning.match(postings[leader.id]))
        return PostingRanking(rank(entrants), recurring_gaps(entrants, lexicon))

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
        for overrule in self.overrules():
            if overrule.dimension == dimension:
                self._repository.put_overrule(overrule.replace(shifts_weight=False))
        self._notifier.publish(Changed("screening"))

    def _matcher(self, resume: Resume) -> Matcher:
        embedder = self._models.embedder()
        if embedder is None:
            self._embedder = None
        elif self._embedder is None or self._embedder.name != embedder.name:
            self._embedder = RememberingEmbedder(embedder)
        return Matcher(resume, self._postings.lexicon(), embedder=self._embedder, overrules=self.overrules())
