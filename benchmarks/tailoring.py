"""What one tailoring costs, beside a one-prompt baseline: `python -m benchmarks.tailoring [MODEL] [hotel|engineer]`.

Each measurement is a new process, timed from adding the posting, so it includes loading the models and linking.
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
from desktop.exporters.pdf import render_pdf
from desktop.llm.provider import Message, ModelError, Request
from desktop.runtime.paths import resource
from desktop.runtime.tasks import CancelToken
from desktop.services.startup import Services

_BASELINE_TOKENS = 900
_SIMILAR_SUPPORT = """Guest Support Supervisor
Tallow Rail

Responsibilities
- Handle escalations by phone
- Own staff scheduling for two shifts
- Run onboarding for new agents
- Maintain the knowledge base
- Improve customer satisfaction
- Manage refund approvals

Requirements
- Zendesk or Freshdesk
"""
_SIMILAR_BACKEND = """Backend Engineer, Payments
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
# A resume, a posting and a similar one. The first resume is well written, and the second has weak bullets.
_WORKLOADS = {
    "hotel": ("hotel-supervisor.txt", "support-lead-posting.txt", _SIMILAR_SUPPORT),
    "engineer": ("engineer.txt", "backend-posting.txt", _SIMILAR_BACKEND),
}
_BASELINE = "Rewrite this resume for the job posting. Do not invent facts. Reply with the whole resume."


class Cost(NamedTuple):
    seconds: float
    prompt_tokens: int
    output_tokens: int
    linking: float = 0
    first_card: float = 0  # after that, when Tailor is pressed
    rule_cards: float = 0
    worded_by_model: int = 0


def _tailor(folder: Path, model: str, resume_text: str, posting_text: str) -> Cost:
    with closing(Services(folder)) as services:
        services.settings.set("model", model)
        base = services.drafts.create(services.imports.read_pasted(resume_text).resume, "Sample")
        posting = services.postings.add(services.postings.parse(posting_text))
        draft = services.drafts.for_posting(base.id, posting)
        services.runs.warm_up()  # as the window does while the user pastes
        render_pdf(draft.resume)  # the page is on screen before Tailor can be pressed
        arrivals: dict[str, float] = {}
        review = services.review

        def note_cards(_change: object) -> None:
            for card in review.pending(draft.id):
                if card.source == "rule":
                    arrivals.setdefault(card.id, time.perf_counter() - started)

        services.notifier.subscribe(note_cards)
        added = time.perf_counter()
        services.matching.match(draft.resume, posting)  # as the window does, for the score at its top
        started = time.perf_counter()
        run = services.runs.start(draft.id)
        services.runs.wait()
        seconds, outcome = time.perf_counter() - added, services.tailoring.outcome(run.id)
    usage, worded = outcome.run.usage, sum(card.source == "model" for card in outcome.suggestions)
    first, last = min(arrivals.values()), max(arrivals.values())
    return Cost(seconds, usage.prompt_tokens, usage.output_tokens, started - added, first, last, worded)


def _baseline(folder: Path, model: str, resume_text: str, posting_text: str) -> Cost:
    with closing(Services(folder)) as services:
        chosen = services.models.for_task("rewrite", choice=model)
        if chosen is None:
            raise ModelError("Name a model.")
        prompt = f"Job posting:\n{posting_text}\nResume:\n{resume_text}\n{_BASELINE}"
        started = time.perf_counter()
        done = chosen.complete(Request((Message("user", prompt),), max_tokens=_BASELINE_TOKENS), CancelToken())
        return Cost(time.perf_counter() - started, done.prompt_tokens, done.output_tokens)


def _in_new_process(measure: Callable[..., Cost], folder: Path, *arguments: str) -> Cost:
    os.environ["RESUME_AGENT_HOME"] = str(folder)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, folder, *arguments).result()


def _report(name: str, cost: Cost) -> None:
    print(f"{name}: {cost.seconds:.1f} s, {cost.prompt_tokens} tokens read and {cost.output_tokens} written")
    if cost.first_card:
        print(f"  linked in {cost.linking:.1f} s")
        print(f"  then the first card after {cost.first_card:.1f} s, all by rule after {cost.rule_cards:.1f} s")
        print(f"  cards worded by the model: {cost.worded_by_model}")


def main(model: str = "smollm3-3b", workload: str = "hotel") -> None:
    *files, similar = _WORKLOADS[workload]
    resume, posting = (resource("samples", name).read_text("utf-8") for name in files)
    samples = watch_memory(with_this_process=False)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first = _in_new_process(_tailor, folder / "agent", model, resume, posting)
        _report("first posting", first)
        _report("a similar one, after a restart", _in_new_process(_tailor, folder / "agent", model, resume, similar))
        print(f"peak memory of all processes, without the window: {max(samples) / 1e9:.2f} GB")
        baseline = _in_new_process(_baseline, folder / "baseline", model, resume, posting)
        _report("the first posting in one prompt", baseline)
    print(f"tailoring is {baseline.seconds / first.seconds:.1f} times as fast")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ModelError as error:
        print(f"skipped the model: {error}")
