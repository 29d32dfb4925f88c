"""How dates and whys are put in words."""

from datetime import datetime

from desktop.domain.comparison import Cell
from desktop.domain.history import Reason
from desktop.runtime.i18n import series, tr


def when(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def why_text(reason: Reason, heading: str = "") -> str:
    """The posting is left out if the heading above names it."""
    step, why = reason.step, reason.step.why
    # A version with no note of the user's is described by its posting or by its steps' labels.
    is_own_note = step.label not in reason.note and not (reason.posting and reason.posting in reason.note)
    settings = ", ".join(f"{key} {value}" for key, value in why.settings.items() if value not in (None, "", []))
    author = {
        "user": "" if why.reason else tr("By hand"),
        "rule": tr("Suggested by a rule"),
        "model": tr("Worded by {model}", model=why.model or tr("a model")) + (f" ({settings})" if settings else ""),
    }[why.source]
    parts = (
        why.reason or step.label,
        reason.note if is_own_note else "",
        tr("For {posting}", posting=reason.posting) if reason.posting not in heading else "",
        author,
    )
    return " · ".join(dict.fromkeys(filter(None, parts)))


def marks_text(cell: Cell, has_base: bool) -> str:
    """What happened to an item. New words speak for themselves. Without a base, nothing was added or removed."""
    if not (cell.marks or cell.hidden):
        return ""
    before, after = cell.positions
    if cell.moved_from:
        moved = tr("Moved from {place}", place=cell.moved_from)
    else:
        arrow = "↑" if after < before else "↓" if after > before else "↕"
        moved = f"{arrow} " + tr("Moved from place {before} to {after}", before=before, after=after)
    names = {"added": tr("Added"), "removed": tr("Removed"), "shown": tr("Shown again"), "moved": moved}
    if not has_base:
        names = {"removed": tr("Not in this version"), "moved": moved}
    if not any(kind == "added" for kind, _ in cell.pieces):
        dropped = [f"“{text.strip()}”" for kind, text in cell.pieces if kind == "removed"]
        names |= {"changed": tr("Without {words}", words=series(dropped))} if dropped else {}
    return " · ".join([*[tr("Hidden")] * cell.hidden, *(names[mark] for mark in cell.marks if mark in names)])
