"""A fictional resume for each seed."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section, SectionKind
from desktop.text.language import Language


@cache
def material(language: Language) -> dict[str, Any]:
    text = (Path(__file__).parent.parent / "data" / "layout_people.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text)[language])


def make_resume(random: Random, language: Language, jobs: int = 0) -> Resume:
    pool = material(language)
    stop = random.choice(["", "." if language == "en" else "；"])
    located = random.random() < (0.65 if language == "en" else 0.15)
    months = random.random() < 0.8

    def pick(name: str) -> str:
        return str(random.choice(pool[name]))

    def listed(name: str, least: int, most: int, end: str = "") -> tuple[Bullet, ...]:
        return tuple(Bullet(text=text + end) for text in random.sample(pool[name], random.randint(least, most)))

    def dated(index: int, **fields: Any) -> Entry:
        year = 2023 - 2 * (index % 25)
        start, end = (f"{y}-{random.randint(1, 12):02}" if months else str(y) for y in (year, year + 2))
        place = pick("places") if located else ""
        return Entry(start=start, end=end if index else "", current=not index, location=place, **fields)

    work: list[Entry] = []
    for index in range(jobs or random.randint(2, 5)):
        employer = work[-1].organization if work and random.random() < 0.2 else pick("employers")
        work.append(dated(index, title=pick("titles"), organization=employer, bullets=listed("bullets", 1, 4, stop)))
    schools = random.sample(pool["schools"], random.randint(1, 2))
    projects = random.sample(pool["projects"], random.choice([0, 0, 2]))
    skills = listed("skills", 6, 10)
    labels = random.sample(pool["skill_groups"], 2) if random.random() < 0.35 else [""]
    entries: dict[SectionKind, list[Entry]] = {
        "summary": [Entry(bullets=listed("summaries", 1, 1))] * (random.random() < 0.7),
        "work": work,
        "education": [dated(6 + i, title=pick("degrees"), organization=name) for i, name in enumerate(schools)],
        "projects": [Entry(title=name, bullets=listed("bullets", 1, 2, stop)) for name in projects],
        "skills": [Entry(title=label, bullets=skills[i :: len(labels)]) for i, label in enumerate(labels)],
        "certificates": [Entry(title=one.text) for one in listed("certificates", 0, 2)],
        "custom": [Entry(bullets=listed("interests", 2, 3))] * (random.random() < 0.4),
    }
    kinds = [kind for kind, found in entries.items() if found]
    if random.random() < 0.4:
        kinds.insert(kinds.index("work"), kinds.pop(kinds.index(random.choice(["education", "skills"]))))
    contact = Contact(
        name=pick("names"),
        headline=pick("titles") if random.random() < 0.6 else "",
        email=f"{random.choice(['hello', 'a.writer', 'me1987'])}@example.com",
        phone=pick("phones"),
        location=pick("places"),
        links=("linkedin.com/in/example-person",) * (language == "en" and random.random() < 0.5),
    )
    sections = (Section(kind=k, title=random.choice(pool["headings"][k]), entries=tuple(entries[k])) for k in kinds)
    return Resume(language=language, contact=contact, sections=tuple(sections))
