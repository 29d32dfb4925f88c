"""Fictional postings and resumes with model-labelled links, from `data/links/`.

A pair opens with `# Title`. Each line of the posting has its term in brackets, and under it the bullets that show it:

    Keep [food cost] within target
    - Weighed portions and tracked spoilage. | waste

After the bar stand other terms that the bullet arguably shows, which count neither way. A line without bullets is a
requirement that the resume lacks, and the bullets under `(nothing)` have nothing to do with the posting.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from desktop.domain.posting import Posting, Requirement
from desktop.domain.resume import Bullet, Entry, Resume, Section
from desktop.text.language import Language, language_of

DATA = Path(__file__).parent / "data" / "links"
_TERM = re.compile(r"\[(.+)\]")


@dataclass
class Pair:
    title: str
    lines: dict[str, str] = field(default_factory=dict)  # by term
    bullets: list[str] = field(default_factory=list)
    links: set[tuple[str, str]] = field(default_factory=set)  # term and bullet
    arguable: set[tuple[str, str]] = field(default_factory=set)

    @property
    def language(self) -> Language:
        return language_of(" ".join(self.bullets))

    @property
    def posting(self) -> Posting:
        requirements = tuple(Requirement(text=line, terms=(term,)) for term, line in self.lines.items())
        return Posting(text="", language=self.language, title=self.title, requirements=requirements)

    @property
    def resume(self) -> Resume:
        """Each bullet's id is its text."""
        job = Entry(bullets=tuple(Bullet(id=text, text=text) for text in sorted(self.bullets)))
        return Resume(language=self.language, sections=(Section(kind="work", entries=(job,)),))


def read_pairs(path: Path) -> list[Pair]:
    pairs: list[Pair] = []
    term = ""
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("# "):
            pairs.append(Pair(line[2:]))
        elif line.startswith("- "):
            bullet, *others = line[2:].split(" | ")
            pairs[-1].bullets.append(bullet)
            pairs[-1].arguable |= {(other, bullet) for other in others}
            if term:
                pairs[-1].links.add((term, bullet))
        elif term := found[1] if (found := _TERM.search(line)) else "":
            pairs[-1].lines[term] = _TERM.sub(r"\1", line)
    return pairs
