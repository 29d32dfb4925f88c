"""The LangGraph graph: a node for each stage, a checkpoint after each unit, and a pause for review.

Its state is only a place in the agenda. Results go to the journal, so checkpoints hold no resume text.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict

import langsmith
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

from desktop.agent.desk import Desk
from desktop.agent.stage import Job, advance
from desktop.agent.tools import AWAIT_REVIEW

# Tracing would send the run to a server if the user's environment asked for it.
langsmith.configure(enabled=False)

_MAX_UNITS = 5000


class Place(TypedDict):
    position: int
    done: list[str]


def run_graph(desk: Desk, agenda: Sequence[Job], position: int, checkpoints: Path) -> bool:
    """Go on from the run's checkpoint, or from `position` if it has none. False if it paused for review."""
    config = RunnableConfig(configurable={"thread_id": checkpoints.stem}, recursion_limit=_MAX_UNITS)
    with SqliteSaver.from_conn_string(str(checkpoints)) as saver:
        graph = _build(desk, agenda).compile(checkpointer=saver)
        saved = graph.get_state(config)
        start: Place | Command[Any] | None = None
        if saved.interrupts:
            start = Command(resume=True)
        elif not saved.values:
            start = Place(position=position, done=[])
        graph.invoke(start, config, durability="sync")
        return not graph.get_state(config).interrupts


def _build(desk: Desk, agenda: Sequence[Job]) -> StateGraph[Place]:
    def work(state: Place) -> Place:
        position, done = state["position"], state["done"]
        if unit := advance(desk, agenda[position], position, done):
            return Place(position=position, done=[*done, unit])
        return Place(position=position + 1, done=[])

    def await_review(state: Place) -> Place:
        position = state["position"]
        if desk.journal.awaits_review(position) and not desk.journal.is_skipped(position):
            desk.journal.reach(position, 0, 0)
            interrupt(position)
        return Place(position=position + 1, done=[])

    def next_stage(state: Place) -> str:
        return agenda[state["position"]].stage.name if state["position"] < len(agenda) else END

    graph = StateGraph(Place)
    names = list(dict.fromkeys(job.stage.name for job in agenda))
    for name in names:
        graph.add_node(name, await_review if name == AWAIT_REVIEW.name else work)
    for name in (START, *names):
        graph.add_conditional_edges(name, next_stage, [*names, END])
    return graph
