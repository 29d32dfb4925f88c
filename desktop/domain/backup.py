"""A copy of the database as it once was."""

from datetime import datetime
from pathlib import Path
from typing import Literal

from desktop.domain.base import Frozen
from desktop.runtime.i18n import mark, tr

Reason = Literal["automatic", "manual", "upgrade", "restore"]
REASONS: dict[Reason, str] = {
    "automatic": mark("Automatic"),
    "manual": mark("Made by you"),
    "upgrade": mark("Before an upgrade"),
    "restore": mark("Before a restore"),
}


class Backup(Frozen):
    path: Path
    at: datetime
    reason: Reason
    size: int

    @property
    def when(self) -> str:
        return f"{self.at.astimezone():%Y-%m-%d %H:%M}"

    @property
    def why(self) -> str:
        return tr(REASONS[self.reason])
