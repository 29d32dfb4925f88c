"""What one tailoring costs, beside a one-prompt baseline: `python -m benchmarks.tailoring [MODEL]`.

Each measurement is a new process, timed from pressing Tailor, so it includes loading the model.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.support import watch_memory
from desktop.llm.provider import Message, ModelError, Request
from desktop.runtime.paths import resource
from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services

_RESUME = resource("samples", "engineer.txt").read_text("utf-8")
_POSTING = resource("samples", "backend-posting.txt").read_text("utf-8")
_SIMILAR_POSTING = """Backend Engineer, Payments
Saltmarsh Bank

Requirements
- 4+ years of backend development in Python
- Django or Flask, and REST APIs
- PostgreSQL, Docker and Kubernetes
- Airflow or another workflow scheduler
- Google Cloud

Nice to have
- Go
- Redis
"""
_BASELINE = "Rewrite this resume for the job posting. Do not invent facts. Reply with the whole resume."


class Cost(NamedTuple):
    seconds: float
    prompt_tokens: int
    output_tokens: int
    first_card: float = 0
    rule_cards: float = 0
    worded_by_model: int = 0


def _tailor(folder: Path, model: str, posting_text: str) -> Cost:
    with closing(Services(folder)) as services:
        services.settings.set("model", model)
        base = services.drafts.create(services.imports.read_pasted(_RESUME).resume, "Sample")
        posting = services.postings.add(services.postings.parse(posting_text))
        draft = services.drafts.for_posting(base.id, posting)
        # The Tailor page shows the match before its button can be pressed.
        services.matching.match(draft.resume, posting)
        arrivals: dict[str, float] = {}
        review = services.review

        def note_cards(_change: object) -> None:
            for card in review.pending(draft.id):
                if card.source == "rule":
                    arrivals.setdefault(card.id, time.perf_counter() - started)

        services.notifier.subscribe(note_cards)
        started = time.perf_counter()
        run = services.runs.start(draft.id)
        services.runs.wait()
        seconds, outcome = time.perf_counter() - started, services.tailoring.outcome(run.id)
    usage, worded = outcome.run.usage, sum(card.source == "model" for card in outcome.suggestions)
    return Cost(
        seconds, usage.prompt_tokens, usage.output_tokens, min(arrivals.values()), max(arrivals.values()), worded
    )


def _baseline(folder: Path, model: str, posting_text: str) -> Cost:
    with closing(Services(folder)) as services:
        chosen = services.models.for_task("rewrite", choice=model)
        if chosen is None:
            raise ModelError("Name a model.")
        prompt = f"Job posting:\n{posting_text}\nResume:\n{_RESUME}\n{_BASELINE}"
        started = time.perf_counter()
        done = chosen.complete(Request((Message("user", prompt),), max_tokens=900), CancelToken())
        return Cost(time.perf_counter() - started, done.prompt_tokens, done.output_tokens)


def _in_new_process(measure: Callable[[Path, str, str], Cost], folder: Path, model: str, posting: str) -> Cost:
    os.environ["RESUME_AGENT_HOME"] = str(folder)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, folder, model, posting).result()


def _report(name: str, cost: Cost, baseline: Cost, share: int, speed_up: int) -> None:
    print(f"{name}: {cost.seconds:.1f} s, {cost.worded_by_model} cards worded by the model")
    print(f"  prompt tokens evaluated: {cost.prompt_tokens} (target: at most {1500 // share})")
    print(f"  output tokens: {cost.output_tokens} (target: at most {500 // share})")
    print(f"  baseline: {baseline.seconds:.1f} s, {baseline.prompt_tokens} + {baseline.output_tokens} tokens")
    print(f"  {baseline.seconds / cost.seconds:.1f} times faster (target: at least {speed_up})")


def main(model: str = "smollm2-1.7b") -> None:
    samples = watch_memory(with_this_process=False)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rules = _in_new_process(_tailor, folder / "rules", "none", _POSTING)
        print(f"rule cards: the first after {rules.first_card:.2f} s, all after {rules.rule_cards:.2f} s (target: 1 s)")
        first = _in_new_process(_tailor, folder / "agent", model, _POSTING)
        second = _in_new_process(_tailor, folder / "agent", model, _SIMILAR_POSTING)
        peak = max(samples)
        _report("first posting", first, _in_new_process(_baseline, folder / "first", model, _POSTING), 1, 2)
        baseline = _in_new_process(_baseline, folder / "second", model, _SIMILAR_POSTING)
        _report("second posting, after a restart", second, baseline, 3, 5)
    print(f"peak memory while tailoring, without the window: {peak / 1e9:.2f} GB (target: under 2.5)")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ModelError as error:
        print(f"skipped the model: {error}")
