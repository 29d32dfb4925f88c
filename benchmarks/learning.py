"""Whether the app learns a taste, and how fast it recalls: `python -m benchmarks.learning [SEEDS]`.

Simulated users decide on the cards of real runs: rules, the guard, taste and storage are the app's own, and only the
model is a stand-in. After 30 decisions learning stops, and cards on new bullets are counted with and without memory.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from benchmarks.simulated_users import USERS, StandInModel, User, bullets
from desktop.domain.base import new_id
from desktop.domain.draft import Draft
from desktop.domain.memory import Decision, KeptFact, Memory
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.domain.suggestion import Suggestion
from desktop.memory.memories import MemoryRepository
from desktop.services.startup import Services
from desktop.text.language import Language

DECISIONS = 30
_COUNTED_RUNS = 3
_MEMORIES = 10_000
_POSTINGS = {
    "en": "Office analyst\nRequirements:\n- Experience with Excel\n- Experience with SQL",
    "zh": "数据专员\n任职要求：\n1. 熟练使用Excel\n2. 熟悉SQL",
}


@contextmanager
def _fresh_app() -> Iterator[Services]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Services(Path(folder))) as services,
        patch.object(services.models, "for_task", return_value=StandInModel()),
    ):
        yield services


def _application(services: Services, language: Language, texts: list[str]) -> Draft:
    # What the posting asks for comes last in each job, so that there is an order to improve.
    jobs = [sorted(texts[n : n + 3], key=lambda t: "Excel" in t or "SQL" in t) for n in range(0, len(texts), 3)]
    entries = [
        Entry(title="Clerk", organization=f"Firm {number}", bullets=[Bullet(text=text) for text in job])
        for number, job in enumerate(jobs)
    ]
    resume = Resume(language=language, sections=(Section(kind="work", entries=entries),))
    posting = services.postings.add(services.postings.parse(_POSTINGS[language]))
    return services.drafts.create(resume, "Application", kind="tailored", posting_id=posting.id)


def _cards(services: Services, language: Language, texts: list[str]) -> list[Suggestion]:
    draft = _application(services, language, texts)
    services.runs.start(draft.id)
    services.runs.wait()
    return [card for card in services.review.pending(draft.id) if card.kind in ("rewrite", "reorder")]


def _teach(services: Services, user: User, seed: int) -> None:
    chance, texts, made = random.Random(seed), cycle(bullets(user.language, seen=True, seed=seed)), 0
    while made < DECISIONS:
        for card in _cards(services, user.language, list(islice(texts, 6)))[: DECISIONS - made]:
            objects = user.at_first if user.at_first and made < DECISIONS // 2 else user.objects
            if objects(card) != (chance.random() < user.slips):
                services.review.reject(card, user.reason if made % 2 else "")
            else:
                services.review.accept(card)
            made += 1


def _cards_on_new_bullets(services: Services, language: Language, seed: int) -> list[Suggestion]:
    texts = bullets(language, seen=False, seed=seed)
    return [card for _ in range(_COUNTED_RUNS) for card in _cards(services, language, list(islice(texts, 9)))]


@cache
def _cards_without_memory(language: Language, seed: int) -> list[Suggestion]:
    with _fresh_app() as services:
        return _cards_on_new_bullets(services, language, seed)


def count(user: User, seed: int, *, memory: bool) -> Counter[str]:
    if memory:
        with _fresh_app() as services:
            _teach(services, user, seed)
            cards = _cards_on_new_bullets(services, user.language, seed)
    else:
        cards = _cards_without_memory(user.language, seed)
    return Counter("rejected" if user.objects(card) else "accepted" for card in cards)


def _report_learning(seeds: int) -> None:
    print(f"{'after 30 decisions':36}{'rejected off -> on':>20}{'accepted off -> on':>20}")
    totals: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    for user in USERS:
        off, on = (sum((count(user, s, memory=m) for s in range(seeds)), Counter[str]()) for m in (False, True))
        totals[0].update(off)
        totals[1].update(on)
        _print_row(f"{user.name} ({user.language})", off, on)
    _print_row("all", *totals)
    print("target: at most half as many rejected, and as many accepted")


def _print_row(name: str, off: Counter[str], on: Counter[str]) -> None:
    met = 2 * on["rejected"] <= off["rejected"] != 0 and on["accepted"] >= off["accepted"]
    cells = "".join(f"{f'{off[key]} -> {on[key]}':>20}" for key in ("rejected", "accepted"))
    print(f"{name:36}{cells}  {'met' if met else 'MISSED'}", flush=True)


def _fill(services: Services) -> None:
    postings = [
        services.postings.add(services.postings.parse(f"Role {number}\n{text}"))
        for number, text in zip(range(100), cycle(_POSTINGS.values()))
    ]
    texts = cycle([*bullets("en", seen=True, seed=0), *bullets("zh", seen=True, seed=0)])
    memories = []
    for number, text in zip(range(_MEMORIES), texts, strict=False):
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


def _report_recall() -> None:
    with _fresh_app() as services:
        _fill(services)
        started = time.perf_counter()
        services.memories.update_index()
        built = time.perf_counter() - started
        draft = _application(services, "en", list(islice(bullets("en", seen=False, seed=0), 12)))
        timings = []
        for number in range(21):
            posting = services.postings.parse(f"Analyst {number}\n{_POSTINGS['en']}")
            started = time.perf_counter()
            services.memories.recall(draft, posting)
            timings.append(1000 * (time.perf_counter() - started))
        route = "spelling and meaning" if services.models.embedder() else "spelling only"
    print(f"index of {_MEMORIES} memories ({route}): built in {built:.1f} s")
    print(f"recall: first {timings[0]:.0f} ms, warm median {statistics.median(timings[1:]):.0f} ms (target 50)")


def main(seeds: str = "3") -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RESUME_AGENT_HOME"] = folder
        _report_learning(int(seeds))
        _report_recall()


if __name__ == "__main__":
    main(*sys.argv[1:])
