"""Asking the reading models for links, once for each resume and posting."""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from desktop.analysis.match.estimates import Comparison, Estimates
from desktop.domain.reading_models import ReadingModels
from desktop.memory.links import LinkCache
from desktop.runtime.errors import UserError

_STORED = TypeAdapter(Estimates)
_log = logging.getLogger(__name__)


class LinkEstimates:
    def __init__(self, models: ReadingModels, data_folder: Path) -> None:
        self.models = models
        self.failure = ""  # why the models gave no answer when last asked
        self._cache = LinkCache(data_folder)

    def stored(self, comparison: Comparison) -> Estimates | None:
        with suppress(ValidationError):
            return _STORED.validate_json(self._cache.get(self._key(comparison)) or b"")
        return None

    def estimate(self, comparison: Comparison) -> Estimates | None:
        """None if the models fail, since words alone still give a match."""
        from desktop.analysis.match.meaning import by_meaning

        if stored := self.stored(comparison):
            return stored
        try:
            estimates = by_meaning(comparison, self.models)
        except UserError as error:
            _log.warning("The reading models failed: %s", type(error).__name__)
            self.failure = str(error)
            return None
        self.failure = ""
        self._cache.put(self._key(comparison), _STORED.dump_json(estimates))
        return estimates

    def _key(self, comparison: Comparison) -> str:
        from desktop.analysis.match.meaning import fitted

        return hashlib.sha256(repr((self.models.name, fitted(comparison.language), comparison)).encode()).hexdigest()
