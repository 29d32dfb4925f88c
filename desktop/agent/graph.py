"""The agent's loop as a LangGraph graph. Each step of a plan goes once around it.

    link -> plan -> take_turn -> write -> verify -> propose -> finish -> review -> link ...
                                   ^--- retry once ---'  |
                                   '--- next passage ----'

The state holds only ids, so no resume text enters a checkpoint.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypedDict

import langsmith
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt

from desktop.agent.runner import Attempt, Runner
from desktop.domain.run import Event

# Tracing would send the run to a server if the user's environment asked for it.
langsmith.configure(enabled=False)

_CONFIG = RunnableConfig(configurable={"thread_id": "loop"}, recursion_limit=20_000)

Stop = Literal["done", "paused", "queued"]  # at the end, for review, or to wait for the model


class State(TypedDict):
    step: int  # in the plan
    waiting: list[str]  # the keys of the proposals that the model has yet to write
    is_retry: bool


def run_graph(runner: Runner, step: int, checkpoints: Path | None, *, has_model_turn: bool = True) -> Stop:
    """Go on from the checkpoint, or from `step` if there is none."""
    with _saver(checkpoints) as saver:
        graph = _Loop(runner, has_model_turn).build().compile(checkpointer=saver)
        saved = graph.get_state(_CONFIG)
        start: State | Command[Any] | None = None
        if saved.interrupts:
            start = Command(resume=True)
        elif not saved.values:
            start = State(step=step, waiting=[], is_retry=False)
        graph.invoke(start, _CONFIG, durability="sync")
        stop: Stop = next((pause.value for pause in graph.get_state(_CONFIG).interrupts), "done")
        return stop


@contextmanager
def _saver(path: Path | None) -> Iterator[BaseCheckpointSaver[str]]:
    if path is None:
        yield InMemorySaver()
    else:
        with SqliteSaver.from_conn_string(str(path)) as saver:
            yield saver


class _Loop:
    def __init__(self, runner: Runner, has_model_turn: bool) -> None:
        self._runner = runner
        self._journal = runner.journal
        self._has_model_turn = has_model_turn

    def build(self) -> StateGraph[State]:
        graph = StateGraph(State)
        for node in (self.link, self.plan, self.write, self.verify, self.propose, self.finish):
            graph.add_node(node.__name__, self._timed(node))
        graph.add_node(self.take_turn)
        graph.add_node(self.review)
        graph.add_conditional_edges(START, self._next_step, ["link", "review", END])
        graph.add_edge("link", "plan")
        graph.add_conditional_edges("plan", lambda state: "take_turn" if state["waiting"] else "finish")
        graph.add_conditional_edges("take_turn", self._next_passage, ["write", "finish", "review"])
        graph.add_edge("write", "verify")
        graph.add_conditional_edges("verify", lambda state: "write" if state["is_retry"] else "propose")
        graph.add_conditional_edges("propose", self._next_passage, ["write", "finish", "review"])
        graph.add_edge("finish", "review")
        graph.add_conditional_edges("review", self._next_step, ["link", "review", END])
        return graph

    def link(self, state: State) -> State:
        self._runner.link(state["step"])
        return state

    def plan(self, state: State) -> State:
        return state | {"waiting": self._runner.plan(state["step"])}

    def take_turn(self, state: State) -> State:
        """Runs share one model. This one has shown what rules can do, and now waits for its turn."""
        if not self._has_model_turn:
            interrupt("queued")
        return state

    def write(self, state: State) -> State:
        self._runner.write(_attempt(state), len(state["waiting"]))
        return state

    def verify(self, state: State) -> State:
        return state | {"is_retry": self._runner.needs_retry(_attempt(state))}

    def propose(self, state: State) -> State:
        self._runner.propose(state["step"], state["waiting"][0])
        return state | {"waiting": state["waiting"][1:]}

    def finish(self, state: State) -> State:
        self._runner.finish(state["step"])
        return state

    def review(self, state: State) -> State:
        step = state["step"]
        if step + 1 < self._runner.steps and self._runner.waits_for_review(step + 1):
            self._journal.reach(step + 1)
            interrupt("paused")
        return State(step=step + 1, waiting=[], is_retry=False)

    def _next_step(self, state: State) -> str:
        if state["step"] >= self._runner.steps:
            return END
        return "review" if self._journal.is_skipped(state["step"]) else "link"

    def _next_passage(self, state: State) -> str:
        if self._journal.is_skipped(state["step"]):
            return "review"
        return "write" if state["waiting"] else "finish"

    def _timed(self, node: Callable[[State], State]) -> Any:
        def timed(state: State) -> State:
            started = time.monotonic()
            after = node(state)
            self._journal.log(Event(kind="stage", seconds=time.monotonic() - started))
            return after

        return timed


def _attempt(state: State) -> Attempt:
    return Attempt(state["step"], state["waiting"][0], state["is_retry"])
