"""How long a re-match after an edit takes, and ranking 500 saved postings."""

import random
import statistics
import time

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


def main() -> None:
    with scratch_services() as services:
        text = resource("samples", "backend-posting.txt").read_text(encoding="utf-8")
        resume, posting = sample_resume(), services.postings.parse(text)
        services.matching.match(resume, posting)
        bullet, times = next(resume.passages()).bullet, []
        for count in range(30):
            edited = apply_edits(resume, [SetField(item_id=bullet.id, field="text", value=f"{bullet.text} {count}")])
            started = time.perf_counter()
            services.matching.match(edited, posting)
            times.append(time.perf_counter() - started)
        print(f"Embeddings: {'on' if services.models.embedder() else 'off'}")
        print(f"Warm re-match: {statistics.median(times) * 1000:.1f} ms (target 50 ms)")

        chance, names = random.Random(0), [term.name for term in services.postings.lexicon().terms]
        for number in range(500):
            wanted = tuple(Requirement(text=name, terms=(name,)) for name in chance.sample(names, 25))
            services.postings.add(Posting(text=text, title=f"Role {number}", min_years=3, requirements=wanted))
        started = time.perf_counter()
        services.matching.rank_postings(resume, CancelToken())
        print(f"Ranking 500 postings of 25 requirements: {time.perf_counter() - started:.2f} s (target 2 s)")


if __name__ == "__main__":
    main()
