"""How much a user must still type, with memory and without: `python -m benchmarks.learning [LANGUAGE...]`.

Each simulated user wants one wording for every bullet, which the app is never told. For each of ten postings they press
Tailor, accept all cards, and type over each visible bullet that differs. The figure is the edit distance of that typing
in characters. The installed models do the reading and the writing.
"""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz.distance import Levenshtein

from benchmarks.support import scratch_services
from desktop.domain.base import new_id
from desktop.domain.edit import Insert, SetField
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.memory.memories import MemoryRepository
from desktop.services.startup import Services

CASES = yaml.safe_load((Path(__file__).parent / "data" / "learning.yaml").read_text(encoding="utf-8"))
_LATER_FROM = 7
_HEADINGS = {"en": "Requirements:", "zh": "任职要求："}


def targets_of(case: Mapping[str, Any], user: int) -> dict[str, str]:
    """By the bullet's first wording."""
    rows = (*case["bullets"], *case["later"])
    return {first: "".join(wanted[user : user + 1]) or first for first, *wanted in rows}


def campaign(services: Services, language: str, targets: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """For each posting, what each visible bullet says once all cards are accepted, by its first wording."""
    case = CASES[language]
    job = Entry(title=case["title"], organization=case["employer"], start="2021-03", end="2025-06")
    skills = Section(kind="skills", entries=(Entry(bullets=tuple(Bullet(text=name) for name in case["skills"])),))
    resume = Resume(language=language, sections=(Section(kind="work", entries=(job,)), skills))
    base = services.drafts.create(resume, new_id())
    for number, (title, needs) in enumerate(case["postings"].items(), 1):
        for first, *_ in {1: case["bullets"], _LATER_FROM: case["later"]}.get(number, ()):
            services.drafts.apply(base.id, [Insert.of(Bullet(text=first), job.id)], "Add")
        text = "\n".join((title, _HEADINGS[language], *(f"- {need}" for need in needs)))
        draft = services.drafts.for_posting(base.id, services.postings.add(services.postings.parse(text)))
        firsts = {passage.bullet.id: passage.bullet.text for passage in draft.resume.achievements()}
        services.runs.start(draft.id)
        services.runs.wait()
        services.review.accept_all(services.review.pending(draft.id))
        shown = [passage.bullet for passage in services.drafts.get(draft.id).resume.visible().achievements()]
        yield {firsts[bullet.id]: bullet.text for bullet in shown}
        for bullet in shown:
            typing = SetField(item_id=bullet.id, field="text", value=targets[firsts[bullet.id]])
            services.drafts.apply(draft.id, [typing], "Edit", typing=True)


def still_to_type(accepted: Mapping[str, str], targets: Mapping[str, str]) -> int:
    return sum(Levenshtein.distance(text, targets[first]) for first, text in accepted.items())


def _report(services: Services, language: str) -> None:
    """The users share one data folder, so that the model writes each passage once. Each starts with no memory."""
    case, stored = CASES[language], MemoryRepository(services.database)
    stored.remove(stored.on("wording", "feedback"))
    services.settings.set("learning", False)
    # Without memory, what a user types changes no later card.
    without = list(campaign(services, language, targets_of(case, 0)))
    services.settings.set("learning", True)
    for number, user in enumerate(case["users"]):
        stored.remove(stored.on("wording", "feedback"))
        targets = targets_of(case, number)
        on = [still_to_type(accepted, targets) for accepted in campaign(services, language, targets)]
        off = [still_to_type(accepted, targets) for accepted in without]
        is_met = 5 * on[4] <= on[0] and all(ours <= theirs for ours, theirs in zip(on, off, strict=True))
        print(f"{language} {user}: {'met' if is_met else 'MISSED'}")
        for name, counts in (("off", off), ("on", on)):
            print(f"  memory {name:4}{''.join(f'{count:5}' for count in counts)}  total {sum(counts)}", flush=True)


def main(*languages: str) -> None:
    with scratch_services() as services:
        model = services.models.for_task("rewrite")
        print(f"model: {model.name if model else 'none'}; reading models: {services.models.reading() is not None}")
        for language in languages or CASES:
            _report(services, language)
        print("target: the fifth at most a fifth of the first, and never more with memory than without")
        print(services.runs.totals())


if __name__ == "__main__":
    main(*sys.argv[1:])
