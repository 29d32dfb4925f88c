"""How well postings are read: terms found, required told from preferred, boilerplate left out, minimum years.

python -m benchmarks.postings [-v] [SET...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import yaml

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.parser import parse_posting
from desktop.analysis.term_index import spelling_key

SETS = Path(__file__).parent / "data" / "postings"


class Sample(NamedTuple):
    text: str
    required: str  # terms, separated by "|"
    preferred: str
    noise: str
    years: int | None
    title: str | None = None  # with company and salary, where they are labelled
    company: str = ""
    salary: str = ""


def read_samples(path: Path) -> Iterator[Sample]:
    return (Sample(**sample) for sample in yaml.safe_load(path.read_bytes()))


def measure(sample: Sample) -> tuple[dict[str, float], list[str]]:
    """The figures, and what went wrong."""
    posting = parse_posting(sample.text, load_lexicon())
    found = [(term, requirement.kind) for requirement in posting.requirements for term in requirement.terms]
    wanted = {term: kind for kind in ("required", "preferred") for term in getattr(sample, kind).split("|") if term}
    kinds = {term: {kind for other, kind in found if _holds(term, other) or _holds(other, term)} for term in wanted}
    missed = [term for term in wanted if not kinds[term]]
    misfiled = [term for term, kind in wanted.items() if kinds[term] and kind not in kinds[term]]
    noise = [term for term in sample.noise.split("|") if any(spelling_key(term) == spelling_key(t) for t, _ in found)]
    figures = {
        "recall": 1 - len(missed) / len(wanted),
        "kind": 1 - len(misfiled) / max(1, len(wanted) - len(missed)),
        "clean": 1 - len(noise) / len(sample.noise.split("|")),
        "years": float(posting.min_years == sample.years),
    }
    facts = {sample.title: posting.title, sample.company: posting.company, sample.salary: posting.salary}
    misread = [f"{read!r} for {label!r}" for label, read in facts.items() if sample.title and read != label]
    if sample.title:
        exact = {spelling_key(term) for term, _ in found}
        figures |= {"exact": mean(spelling_key(term) in exact for term in wanted), "facts": 1 - len(misread) / 3}
    years = [] if figures["years"] else [str(posting.min_years)]
    faults = {"missed": missed, "wrong kind": misfiled, "noise": noise, "years": years, "facts": misread}
    return figures, [f"{posting.title}: {fault}: {', '.join(terms)}" for fault, terms in faults.items() if terms]


def _holds(outer: str, inner: str) -> bool:
    """The same words, with little around them."""
    return f" {spelling_key(inner)} " in f" {spelling_key(outer)} " and len(outer) <= 2 * len(inner) + 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.yaml")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list each fault")
    arguments = parser.parse_args()
    for path in arguments.sets:
        results = [measure(sample) for sample in read_samples(path)]
        if arguments.verbose:
            print("".join(f"  {fault}\n" for _, faults in results for fault in faults), end="")
        means = (f"{name} {mean(figures[name] for figures, _ in results):.3f}" for name in results[0][0])
        print(f"{path.stem}, {len(results)} postings: {', '.join(means)}")


if __name__ == "__main__":
    main()
