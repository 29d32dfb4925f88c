"""What models need of the computer, in the words that the offer, the cards and `doctor` share."""

from collections.abc import Sequence

import psutil

from desktop.llm.catalogue import Entry, size_text
from desktop.runtime.i18n import tr

_APP_AND_SYSTEM_MB = 2000


def needs_text(entries: Sequence[Entry]) -> str:
    """Such as "24 MB download  ·  24 MB on disk  ·  150 MB of memory"."""
    usual, most = sum(entry.download_mb for entry in entries), sum(entry.sources_mb for entry in entries)
    download = tr("{size} download", size=size_text(usual))
    if most > usual:
        download = tr(
            "{size} download ({most} if no ready file can be had)", size=size_text(usual), most=size_text(most)
        )
    disk = tr("{size} on disk", size=size_text(sum(entry.installed_mb for entry in entries)))
    memory = tr("{size} of memory", size=size_text(sum(entry.memory_mb for entry in entries)))
    return f"{download}  ·  {disk}  ·  {memory}"


def memory_warning(entries: Sequence[Entry]) -> str:
    """Empty if this computer can hold them all at once."""
    needed = sum(entry.memory_mb for entry in entries) + _APP_AND_SYSTEM_MB
    present = psutil.virtual_memory().total // 1_000_000
    if present >= needed:
        return ""
    return tr(
        "This computer has {present} of memory. With the app and the system, about {needed} is needed, "
        "so it may be very slow or fail.",
        present=size_text(present),
        needed=size_text(needed),
    )
