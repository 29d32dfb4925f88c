"""The work behind each node of the graph: run a task, have the model write, verify, merge and store.

The graph keeps only ids. All text stays here, and is worked out again from the reply cache after a restart.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from desktop.agent.context import TailoringContext
from desktop.agent.journal import Actions, Journal
from desktop.agent.prompts import phrase
from desktop.agent.proposal import Notice, Proposal, Result
from desktop.agent.tools import TOOLS, Tool
from desktop.agent.validation import Validated, score_change, validate
from desktop.agent.writer import Reply, Writer
from desktop.domain.run import Event, ToolCall
from desktop.domain.suggestion import Question
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import CancelToken


class Attempt(NamedTuple):
    """One call of the model for one proposal."""

    step: int  # in the plan
    key: str  # the proposal's
    is_retry: bool = False


class Runner:
    def __init__(
        self,
        plan: Sequence[ToolCall],
        context_for: Callable[[ToolCall], TailoringContext],
        writer: Writer,
        journal: Journal,
        cancel: CancelToken,
        actions: Actions | None = None,
    ) -> None:
        """Without `actions`, the plan may only propose."""
        self.steps = len(plan)
        self.journal = journal
        self._plan = plan
        self._writer = writer
        self._cancel = cancel
        self._actions = actions
        self._context = cache(lambda step: context_for(plan[step]))
        self._proposals: dict[int, dict[str, Proposal]] = {}
        self._reply = cache(self._ask_the_model)
        self._verdict = cache(self._judge)

    def link(self, step: int) -> None:
        """Join the posting's requirements to the bullets that show them."""
        self._reach(step, tr("Reading the resume"))
        if self._tool(step).task:
            _ = self._context(step).evidence

    def plan(self, step: int) -> list[str]:
        """Store all that needs no model, and return the keys of the proposals that do."""
        self._reach(step, tr(self._tool(step).title))
        results = []
        for result in self._run_task(step):
            results.append(result)
            match result:
                case Notice():
                    self.journal.notify(result.text)
                case Question():
                    self.journal.ask(result)
                case Proposal(wording=None):
                    self._store(step, result, self._logged(validate(self._context(step), result.card, result.grounds)))
        if self._tool(step).renews_questions:
            asked = (result.question if isinstance(result, Proposal) else result for result in results)
            self.journal.withdraw_questions(keep={q.term for q in asked if isinstance(q, Question)})
        return list(self._for_the_model(step, results))

    def write(self, attempt: Attempt, waiting: int) -> None:
        total = max(waiting, len(self._for_the_model(attempt.step)))
        self._reach(attempt.step, tr("Writing"), total - waiting, total)
        self._reply(attempt)

    def needs_retry(self, attempt: Attempt) -> bool:
        verdict = self._verdict(attempt)
        if verdict is None or verdict.outcome == "faithful" or attempt.is_retry:
            return False
        wording = self._for_the_model(attempt.step)[attempt.key].wording
        # With its first words given, the model would only write the same again.
        return bool(wording and (wording.second_order or (verdict.outcome != "unwanted" and not wording.order.prefill)))

    def propose(self, step: int, key: str) -> None:
        if (best := self._best(step, key)) and not self._tool(step).act:
            self._store(step, self._for_the_model(step)[key], best)

    def finish(self, step: int) -> None:
        tool = self._tool(step)
        if tool.act and self._actions:
            written = [self._best(step, key) for key in self._for_the_model(step)]
            cards = [best.card if best and best.outcome == "faithful" else None for best in written]
            tool.act(self._actions, self._context(step), cards)
        elif not self.journal.has_results(step):
            self.journal.notify(tr(tool.if_nothing))

    def waits_for_review(self, step: int) -> bool:
        """Whether the cards of the step before must be decided first."""
        return not self._tool(step).is_spelled_out and self.journal.awaits_review(step - 1)

    def _tool(self, step: int) -> Tool:
        return TOOLS[self._plan[step].tool]

    def _reach(self, step: int, doing: str, done: int = 0, total: int = 0) -> None:
        self._cancel.check()
        self.journal.reach(step, doing, done, total)

    def _run_task(self, step: int) -> Iterator[Result]:
        """A bullet that is to be hidden needs no better wording."""
        task, hidden = self._tool(step).task, set()
        for result in task(self._context(step)) if task else ():
            self._cancel.check()
            card = result.card if isinstance(result, Proposal) else None
            if card and card.kind == "hide":
                hidden.add(card.item_id)
            if not (card and card.is_wording and card.item_id in hidden):
                yield result

    def _for_the_model(self, step: int, results: Iterable[Result] | None = None) -> dict[str, Proposal]:
        """A runner that takes over from a checkpoint repeats the task to find them."""
        if step not in self._proposals:
            found = self._run_task(step) if results is None else results
            self._proposals[step] = {
                p.key: p for p in found if isinstance(p, Proposal) and p.wording and self._writer.can(p.wording.order)
            }
        return self._proposals[step]

    def _ask_the_model(self, attempt: Attempt) -> Reply | None:
        # After a restart, the proposal is gone if the user has changed its bullet meanwhile.
        proposal = self._for_the_model(attempt.step).get(attempt.key)
        if proposal is None or proposal.wording is None:
            return None
        if self.journal.is_decided(proposal.card.target_id) or self.journal.is_skipped(attempt.step):
            return None
        order = proposal.wording.order
        if attempt.is_retry:
            first = self._verdict(attempt._replace(is_retry=False))
            again = phrase("retry", order.language, passage=order.passage, reason=first.reason if first else "")
            order = replace(proposal.wording.second_order or replace(order, passage=again), retry=True)
        return self._writer.write(order)

    def _judge(self, attempt: Attempt) -> Validated | None:
        reply, proposal = self._reply(attempt), self._for_the_model(attempt.step).get(attempt.key)
        if reply is None or proposal is None or proposal.wording is None:
            return None
        card = proposal.card.replace(
            after=proposal.wording.polish(reply.text),
            source="model",
            model=reply.model,
            memories=(*proposal.card.memories, *(example.label for example in reply.remembered if example.label)),
        )
        return self._logged(validate(self._context(attempt.step), card, proposal.grounds, proposal.wording.objection))

    def _best(self, step: int, key: str) -> Validated | None:
        first = Attempt(step, key)
        attempts = (first, Attempt(step, key, is_retry=True)) if self.needs_retry(first) else (first,)
        verdicts = [verdict for attempt in attempts if (verdict := self._verdict(attempt))]
        return next((v for outcome in ("faithful", "stretch") for v in verdicts if v.outcome == outcome), None)

    def _logged(self, verdict: Validated) -> Validated:
        card = verdict.card
        if verdict.outcome != "faithful":
            event = Event(kind="dropped", input=card.before, output=card.after, reason=verdict.reason)
            self.journal.log(event if verdict.outcome == "unwanted" else event.replace(kind="refused"))
        return verdict

    def _store(self, step: int, proposal: Proposal, verdict: Validated) -> None:
        card = verdict.card
        if verdict.outcome == "faithful" and proposal.question:
            self.journal.ask(proposal.question.replace(offer=card))
        elif verdict.outcome == "faithful":
            card = card.replace(score_change=score_change(self._context(step), card))
            earlier = self.journal.offered(card.target_id) if card.is_wording else None
            self.journal.offer(card.merged_over(earlier) if earlier else card)
        elif verdict.outcome == "stretch" and not (proposal.question or self.journal.offered(card.target_id)):
            asked = tr("Is this true? It says a little more than your own words do.")
            self.journal.ask(Question(kind="stretch", term=card.after, text=asked, item_id=card.target_id, offer=card))
