"""How fast 10,000 memories are indexed and recalled: `python -m benchmarks.recall`."""

import statistics
import time
from itertools import cycle

from benchmarks.learning import CASES
from benchmarks.support import scratch_services
from desktop.domain.base import new_id
from desktop.domain.memory import Decision, KeptFact, Memory
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.memory.memories import MemoryRepository
from desktop.services.startup import Services

_MEMORIES = 10_000
_POSTING = "Requirements:\n- Experience with Excel\n- Experience with SQL"
_BULLETS = [text for case in CASES.values() for wordings in case["bullets"] for text in wordings if text]


def _fill(services: Services) -> None:
    postings = [services.postings.add(services.postings.parse(f"Role {number}\n{_POSTING}")) for number in range(100)]
    memories = []
    for number, text in zip(range(_MEMORIES), cycle(_BULLETS)):
        if number % 20 == 0:
            memories.append(Memory(content=KeptFact(fact=Fact(term=f"Tool {number}", text=text))))
            continue
        accepted, offered = number % 4 != 1, f"{text[len(text) // 4 :]} {number}"
        decision = Decision(
            id=new_id(),
            kind="rewrite",
            accepted=accepted,
            before=text,
            offered=offered,
            final=offered if accepted else "",
            posting_id=postings[number // 100].id,
        )
        memories.append(Memory(id=decision.id, content=decision))
    MemoryRepository(services.database).put(*memories)


def main() -> None:
    with scratch_services() as services:
        _fill(services)
        started = time.perf_counter()
        services.memories.update_index()
        built = time.perf_counter() - started
        job = Entry(bullets=tuple(Bullet(text=text) for text in _BULLETS[:12]))
        draft = services.drafts.create(Resume(sections=(Section(kind="work", entries=(job,)),)), "Main")
        timings = []
        for number in range(21):
            posting = services.postings.parse(f"Analyst {number}\n{_POSTING}")
            started = time.perf_counter()
            services.memories.recall(draft, posting)
            timings.append(1000 * (time.perf_counter() - started))
        route = "spelling and meaning" if services.models.embedder() else "spelling only"
    print(f"index of {_MEMORIES} memories ({route}): built in {built:.1f} s")
    print(f"recall: first {timings[0]:.0f} ms, warm median {statistics.median(timings[1:]):.0f} ms (target 50)")


if __name__ == "__main__":
    main()
