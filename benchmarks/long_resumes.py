"""Processor time of tailoring by rules, for ever longer resumes: `python -m benchmarks.long_resumes`."""

import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.runtime.paths import resource
from desktop.runtime.tasks import no_progress
from desktop.services.startup import Services
from desktop.services.tailoring import Subject

_IN_A_JOB = 5


def long_resume(sample: Resume, length: int) -> Resume:
    """The sample's bullets again and again, each made different so that no cache helps."""
    texts = cycle(passage.bullet.text for passage in sample.achievements())
    bullets = [Bullet(text=f"{next(texts)} at site {length + number}") for number in range(length)]
    jobs = (Entry(title="Engineer", bullets=bullets[n : n + _IN_A_JOB]) for n in range(0, length, _IN_A_JOB))
    return sample.replace(sections=(Section(kind="work", entries=tuple(jobs)),))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
        sample = services.imports.read_pasted(resource("samples", "engineer.txt").read_text("utf-8")).resume
        posting = services.postings.parse(resource("samples", "backend-posting.txt").read_text("utf-8"))
        services.runs.run_now(Subject(sample, posting), "none", no_progress)  # loads the libraries
        for length in (15, 150, 300):
            started = time.process_time()
            outcome = services.runs.run_now(Subject(long_resume(sample, length), posting), "none", no_progress)
            print(f"{length} bullets: {time.process_time() - started:.1f} s, {len(outcome.suggestions)} cards")


if __name__ == "__main__":
    main()
