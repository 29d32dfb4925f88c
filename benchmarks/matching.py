"""How long it takes to link a new posting, to match again after an edit, and to rank 500 saved postings."""

import random
import statistics
import time
from collections.abc import Callable

from benchmarks.link_pairs import DATA, Pair, read_pairs
from benchmarks.support import scratch_services
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.posting import Posting, Requirement
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.runtime.paths import resource
from desktop.runtime.tasks import CancelToken


def sample_resume() -> Resume:
    lines = resource("samples", "engineer.txt").read_text(encoding="utf-8").splitlines()
    bullets = tuple(Bullet(text=line[2:]) for line in lines if line.startswith("- "))
    job = Entry(title="Software Engineer", start="2019-07", current=True, bullets=bullets)
    return Resume(sections=(Section(kind="work", entries=(job,)),))


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def main() -> None:
    with scratch_services() as services:
        match, pairs = services.matching.match, read_pairs(DATA / "fit-en.txt")
        print(f"Reading models: {'on' if services.matching.reads_meaning() else 'off'}")
        print(f"First match, which loads them: {seconds(match, pairs[0].resume, pairs[0].posting):.1f} s")

        text = resource("samples", "backend-posting.txt").read_text(encoding="utf-8")
        resume, posting = sample_resume(), services.postings.parse(text)
        print(f"The sample resume and posting, both new: {seconds(match, resume, posting):.1f} s")
        long_resume, long_posting = _joined(pairs[1:4])
        size = f"{len(long_posting.requirements)} requirements and {len(list(long_resume.passages()))} bullets"
        print(f"{size}, all new: {seconds(match, long_resume, long_posting):.1f} s")

        edits = (
            SetField(item_id=p.bullet.id, field="text", value=f"{p.bullet.text} Twice.") for p in resume.passages()
        )
        times = [seconds(match, apply_edits(resume, [edit]), posting) * 1000 for edit in edits]
        print(f"Re-match after an edit: median {statistics.median(times):.0f} ms, most {max(times):.0f}")

        chance, names = random.Random(0), [term.name for term in services.postings.lexicon().terms]
        for number in range(500):
            wanted = tuple(Requirement(text=name, terms=(name,)) for name in chance.sample(names, 25))
            services.postings.add(Posting(text=text, title=f"Role {number}", min_years=3, requirements=wanted))
        ranking = seconds(services.matching.rank_postings, resume, CancelToken())
        print(f"Ranking 500 postings of 25 requirements: {ranking:.2f} s")


def _joined(pairs: list[Pair]) -> tuple[Resume, Posting]:
    lines = {term: line for pair in pairs for term, line in pair.lines.items()}
    whole = Pair("", lines, [bullet for pair in pairs for bullet in pair.bullets])
    return whole.resume, whole.posting


if __name__ == "__main__":
    main()
