"""Tailor 20 fictional pairs and report on the suggestions: `python -m benchmarks.regression [--model ID] [--show]`.

A weak bullet counts as improved if it gets a rewrite that passed the guard and has no mendable weakness left.
Which bullets are weak is model-labelled in the data, and not decided by the app's own detector.
"""

import argparse
import time
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.support import scratch_services
from desktop.agent.tasks.rewrite import faults
from desktop.domain.base import Frozen
from desktop.domain.run import Outcome
from desktop.domain.suggestion import with_accepted
from desktop.runtime.tasks import no_progress
from desktop.services.startup import Services
from desktop.services.tailoring import Subject
from desktop.text.language import has_han

_PAIRS = Path(__file__).parent / "data" / "regression_pairs.yaml"
_WEAK = "!"
_HEADINGS = {False: ("EXPERIENCE", "SKILLS", "Requirements"), True: ("工作经历", "专业技能", "任职要求")}


class Pair(Frozen):
    person: str
    title: str
    employer: str
    bullets: tuple[str, ...]
    skills: str
    role: str
    needs: tuple[str, ...]

    @property
    def weak(self) -> set[str]:
        return {bullet.removeprefix(_WEAK) for bullet in self.bullets if bullet.startswith(_WEAK)}

    def subject(self, services: Services) -> Subject:
        work, skills, requirements = _HEADINGS[has_han(self.person)]
        job = (f"{self.title} | {self.employer}    2021.03 - 2024.06", *(f"- {b.lstrip(_WEAK)}" for b in self.bullets))
        resume = "\n".join((self.person, "someone@example.com", "", work, *job, "", skills, self.skills))
        posting = "\n".join((self.role, "", requirements, *(f"- {need}" for need in self.needs)))
        return Subject(services.imports.read_pasted(resume).resume, services.postings.parse(posting))


def _measure(services: Services, pair: Pair, model: str | None, show: bool) -> Counter[str]:
    subject, started = pair.subject(services), time.perf_counter()
    outcome = services.runs.run_now(subject, model, no_progress)
    milliseconds = round(1000 * (time.perf_counter() - started))
    tailored = subject._replace(resume=with_accepted(subject.resume, outcome.suggestions))
    before, after = ((r.score or 0) if (r := services.tailoring.report(s)) else 0 for s in (subject, tailored))
    rewrites = [card for card in outcome.suggestions if card.is_wording and card.before in pair.weak]
    improved = [card for card in rewrites if not faults(card.after)]
    events = services.runs.timeline(outcome.run.id)
    print(f"{pair.title}: {len(improved)} of {len(pair.weak)} improved, score {before} -> {after}, {milliseconds} ms")
    if show:
        _show(outcome)
        for event in events:
            if event.kind in ("refused", "dropped"):
                print(f"    {event.kind}: {event.output} ({event.reason})")
    return Counter(
        pairs=1,
        weak=len(pair.weak),
        improved=len(improved),
        by_model=sum(card.source == "model" for card in improved),
        refusals=sum(event.kind == "refused" for event in events),
        score=after - before,
        milliseconds=milliseconds,
        **outcome.run.usage.model_dump(),
    )


def _show(outcome: Outcome) -> None:
    for card in outcome.suggestions:
        print(f"    {card.kind}, {card.source}: {card.before!r}\n      -> {card.after!r}")
    print(f"    asked: {', '.join(question.term for question in outcome.questions)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="as for the tailor command; by default the best one installed")
    parser.add_argument("--show", action="store_true", help="print every suggestion and refusal")
    arguments = parser.parse_args()
    totals: dict[str, Counter[str]] = {"English": Counter(), "Chinese": Counter(), "all": Counter()}
    with scratch_services() as services:
        for pair in map(Pair.model_validate, yaml.safe_load(_PAIRS.read_text("utf-8"))):
            measured = _measure(services, pair, arguments.model, arguments.show)
            totals["Chinese" if has_han(pair.person) else "English"].update(measured)
            totals["all"].update(measured)
    for name, total in totals.items():
        print(
            f"{name}: {total['improved']} of {total['weak']} weak bullets improved "
            f"({total['improved'] / total['weak']:.0%}), {total['by_model']} in the model's words; "
            f"{total['refusals']} guard refusals; score {total['score'] / total['pairs']:+.1f} a pair; "
            f"{total['prompt_tokens']} + {total['output_tokens']} tokens; {total['milliseconds'] / 1000:.0f} s"
        )


if __name__ == "__main__":
    main()
