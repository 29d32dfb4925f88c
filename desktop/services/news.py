"""How a command tells an open window that it stored something: it touches an empty file, which the window watches."""

from contextlib import suppress
from pathlib import Path

from desktop.memory.folder import NEWS
from desktop.services.changes import Changed, Notifier, Topic

_STORED: tuple[Topic, ...] = ("drafts", "versions", "postings", "screening", "applications", "memory", "settings")


def send_news(folder: Path, change: Changed) -> None:
    if change.topic in (*_STORED, "draft"):
        with suppress(OSError):
            (folder / NEWS).touch(0o600)


class NewsReader:
    def __init__(self, folder: Path, notifier: Notifier) -> None:
        self._path = folder / NEWS
        self._notifier = notifier
        self._seen = self._stamp()

    def check(self, open_draft_id: str | None) -> None:
        """Publish every topic if there is news, since the file does not say what changed."""
        if (stamp := self._stamp()) != self._seen:
            self._seen = stamp
            for topic in _STORED:
                self._notifier.publish(Changed(topic, open_draft_id if topic == "drafts" else None))

    def _stamp(self) -> int:
        with suppress(OSError):
            return self._path.stat().st_mtime_ns
        return 0
