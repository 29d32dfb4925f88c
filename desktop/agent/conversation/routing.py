"""Reading a typed request as a plan, as a question about the results, or as unclear."""

import json
import re
from typing import NamedTuple, cast

from desktop.agent.tools import TOOLS
from desktop.agent.writer import Order, Writer
from desktop.domain.run import MAX_PAGES, ToolCall
from desktop.llm.gateway import one_of
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.language import Language, language_of
from desktop.text.normalize import fold
from desktop.text.numbers import CHINESE, ENGLISH, ORDINALS, value_of
from desktop.text.word_lists import WordLists

_INTENTS = WordLists("prompts/intents")
_LAST = -1


class ParsedRequest(NamedTuple):
    plan: tuple[ToolCall, ...] = ()
    topic: str = ""
    unread: tuple[str, ...] = ()  # clauses that name no tool


def read_request(text: str, selected_id: str | None) -> ParsedRequest:
    text = fold(text).strip()
    if topic := _first_match("topics", text):
        return ParsedRequest(topic=topic)
    plan: list[ToolCall] = []
    unread = []
    for clause in _INTENTS.pattern("clause_break").split(text):
        if _has("negation", clause) and _first_match("tools", clause):
            continue
        if calls := _calls(clause, selected_id):
            plan += [call for call in calls if call not in plan[-1:]]
        elif _INTENTS.pattern("courtesy").sub("", clause):
            unread.append(clause.strip())
    return ParsedRequest(tuple(plan), unread=tuple(unread))


def guess_tool(text: str, selected_id: str | None, writer: Writer) -> ToolCall | None:
    """The model's reading of an unclear request, held to the list of tools. It is only ever put as a question."""
    names = list(_INTENTS["tools"])
    schema = one_of("tool", [*names, "none"])
    reply = writer.write(Order("chat", "route", language_of(text), " ".join(text.split()), schema=schema))
    name = json.loads(reply.text)["tool"] if reply else None
    return _call(name, fold(text).strip(), selected_id) if name in names else None


def position_named(text: str) -> int | None:
    """The index of the card that “the second one”, “#2”, “第二条” or “the last” means."""
    text = fold(text).strip()
    for index, word in enumerate(ORDINALS.split("|")):
        if re.search(rf"\b{word}\b", text):
            return index
    if named := re.search(
        rf"第 ?(\d{{1,3}}|{CHINESE})|(?<![a-z\d])(\d{{1,3}})(?:st|nd|rd|th)?\b|\bnumber ({ENGLISH})", text
    ):
        number = int(value_of(named[named.lastindex or 0]))
        return number - 1 if number else None
    return _LAST if re.search(r"\blast\b|最后", text) else None


def _calls(clause: str, selected_id: str | None) -> list[ToolCall]:
    name = _first_match("tools", clause)
    if name == "shorten" and _has("whole_resume", clause):
        name = "fit"
    if name is None:
        return []
    # "Export a one-page PDF" asks for two things in one breath.
    implied: list[str] = ["fit"] if name == "export" and _pages(clause) else []
    return [_call(tool, clause, selected_id) for tool in (*implied, name)]


def _call(tool: str, clause: str, selected_id: str | None) -> ToolCall:
    return ToolCall(
        tool=tool,
        item_id=selected_id if TOOLS[tool].needs == "bullet" else None,
        pages=_pages(clause) if tool == "fit" else None,
        format="docx" if tool == "export" and _has("word_format", clause) else "pdf",
        language=cast(Language | None, _first_match("into", clause)) if tool == "translate" else None,
    )


def _pages(clause: str) -> int | None:
    named = re.search(rf"(\d{{1,9}}|{ENGLISH}|{CHINESE})[ -]?(?:page|页)", clause.replace("single", "one"))
    if not named:
        return None
    pages = int(value_of(named[1]))
    if not 1 <= pages <= MAX_PAGES:
        raise UserError(tr("Ask for between 1 and {limit} pages.", limit=MAX_PAGES))
    return pages


def _has(name: str, text: str) -> bool:
    return _INTENTS.pattern(name).search(text) is not None


def _first_match(group: str, text: str) -> str | None:
    return next((name for name, pattern in _INTENTS.patterns(group).items() if pattern.search(text)), None)
