"""The one table from which the menus, the shortcuts and the command palette are made."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from desktop.agent.tools import TOOLS
from desktop.runtime.i18n import mark
from desktop.ui.shell.draft_commands import DraftCommands
from desktop.ui.shell.intake import Intake
from desktop.ui.shell.item_commands import ItemCommands
from desktop.ui.shell.pages import PAGES
from desktop.ui.workspace import Workspace

Need = Literal["draft", "editor", "item", "bullet", "undo", "redo"]


class Window(Protocol):
    """What an action may use of the main window."""

    workspace: Workspace
    intake: Intake
    draft_commands: DraftCommands
    item_commands: ItemCommands

    def undo(self) -> None: ...
    def show_palette(self) -> None: ...
    def show_about(self) -> None: ...
    def close(self) -> bool: ...


class Action(NamedTuple):
    key: str
    title: str
    run: Callable[[Window], object]
    shortcuts: str = ""  # several are separated by "; "
    needs: Need | None = None


def _tools(need: Need) -> list[Action]:
    def action(name: str) -> Action:
        return Action(name, TOOLS[name].title, lambda w: w.draft_commands.use_tool(name), TOOLS[name].shortcut, need)

    shown = (name for name, tool in TOOLS.items() if tool.shown != "nowhere")
    return [action(name) for name in shown if (TOOLS[name].needs == "bullet") == (need == "bullet")]


def _page(key: str, number: int) -> Action:
    return Action(f"show_{key}", PAGES[key].title, lambda w: w.workspace.go(key), f"Ctrl+{number}")


def _tab(page: str, tab: str, title: str, shortcuts: str = "") -> Action:
    needs: Need | None = "draft" if page == "tailor" else None
    return Action(f"show_{tab}", title, lambda w: w.workspace.go(page, tab=tab), shortcuts, needs)


# Each menu is a list of groups, with a line between them.
MENUS: dict[str, list[list[Action]]] = {
    mark("&File"): [
        [
            Action("open", mark("Import a resume…"), lambda w: w.intake.browse(), "Ctrl+O"),
            Action("paste", mark("Paste a resume…"), lambda w: w.intake.ask_for_text(), "Ctrl+Shift+O"),
            Action("blank", mark("Write a first resume…"), lambda w: w.intake.start_interview(), "Ctrl+N"),
            Action("sample", mark("Open the sample"), lambda w: w.intake.open_sample()),
        ],
        [
            Action(
                "posting",
                mark("Add a posting"),
                lambda w: w.workspace.go("tailor", tab="posting", paths=()),
                "Ctrl+J",
                "draft",
            ),
            Action("save", mark("Save version"), lambda w: w.draft_commands.save_version(), "Ctrl+S", "draft"),
            Action(
                "note",
                mark("Save version with a note…"),
                lambda w: w.draft_commands.ask_for_note(),
                "Ctrl+Shift+S",
                "draft",
            ),
            Action("export", mark("Export…"), lambda w: w.draft_commands.export(), "Ctrl+E", "draft"),
        ],
        [Action("quit", mark("Quit"), lambda w: w.close(), "Ctrl+Q")],
    ],
    mark("&Edit"): [
        [
            Action("undo", mark("Undo"), lambda w: w.undo(), "Ctrl+Z", "undo"),
            Action("redo", mark("Redo"), lambda w: w.draft_commands.redo(), "Ctrl+Shift+Z; Ctrl+Y", "redo"),
        ],
        [
            Action("up", mark("Move up"), lambda w: w.item_commands.move(-1), "Alt+Up", "item"),
            Action("down", mark("Move down"), lambda w: w.item_commands.move(1), "Alt+Down", "item"),
            Action("hide", mark("Hide or show"), lambda w: w.item_commands.toggle_hidden(), "Ctrl+Shift+H", "item"),
            Action("remove", mark("Remove"), lambda w: w.item_commands.remove(), "Ctrl+Shift+D", "item"),
            Action("history", mark("Show its history"), lambda w: w.draft_commands.show_history(), "", "item"),
        ],
    ],
    mark("&Tools"): [
        _tools("draft"),
        _tools("bullet"),
        [
            _tab("settings", "models", mark("Get a model")),
            _tab("settings", "data", mark("Data and backups")),
        ],
    ],
    mark("&View"): [
        [_page(key, number) for number, key in enumerate(PAGES, 1)],
        [
            _tab("tailor", "sections", mark("Sections"), "Alt+1"),
            _tab("tailor", "posting", mark("Posting"), "Alt+2"),
            _tab("tailor", "design", mark("Design"), "Alt+3"),
            _tab("tailor", "suggestions", mark("Suggestions"), "Alt+4"),
            _tab("tailor", "match", mark("Match"), "Alt+5"),
            _tab("tailor", "chat", mark("Chat"), "Alt+6"),
        ],
        [
            Action("zoom_in", mark("Zoom in"), lambda w: w.workspace.go("tailor", zoom=1), "Ctrl++; Ctrl+=", "editor"),
            Action("zoom_out", mark("Zoom out"), lambda w: w.workspace.go("tailor", zoom=-1), "Ctrl+-", "editor"),
            Action(
                "zoom_fit", mark("Fit the page's width"), lambda w: w.workspace.go("tailor", zoom=0), "Ctrl+0", "editor"
            ),
        ],
    ],
    mark("&Help"): [
        [
            Action("palette", mark("Find a command…"), lambda w: w.show_palette(), "Ctrl+K; Ctrl+Shift+P"),
            Action("about", mark("About Resume Agent"), lambda w: w.show_about()),
        ]
    ],
}

ACTIONS = {action.key: action for groups in MENUS.values() for group in groups for action in group}
