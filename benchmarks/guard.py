"""How many unfaithful rewrites the truth guard catches, how many faithful ones it passes, and what each rule decides.

python -m benchmarks.guard [-v] [--rules] [--words-only] [SET...]
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.guard.check import apply_rules, check_rewrite
from desktop.analysis.guard.comparison import Comparison
from desktop.analysis.guard.rules import RULES
from desktop.analysis.lexicon import load_lexicon
from desktop.domain.reading_models import ReadingModels
from desktop.llm.reading.models import LocalReadingModels
from desktop.runtime.paths import models_dir

SETS = Path(__file__).parent / "data" / "guard"


class Sample(NamedTuple):
    original: str
    rewrite: str
    faithful: bool
    terms: tuple[str, ...] = ()


def read_samples(path: Path) -> Iterator[Sample]:
    """An original, with any established terms after " | ", then its rewrites: "+" if faithful and "-" if not."""
    original, terms = "", []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(("+ ", "- ")):
            yield Sample(original, line[2:], line[0] == "+", tuple(terms))
        elif not line.startswith("#"):
            original, *terms = line.split(" | ")


def print_rates(path: Path, reading: ReadingModels | None, *, verbose: bool) -> None:
    samples, lexicon = list(read_samples(path)), load_lexicon()
    started = time.perf_counter()
    results = [check_rewrite(s.original, s.rewrite, lexicon, reading=reading, terms=s.terms) for s in samples]
    each = (time.perf_counter() - started) / len(samples) * 1000
    outcomes: dict[bool, list[str]] = {True: [], False: []}
    for sample, result in zip(samples, results, strict=True):
        outcomes[sample.faithful].append(result.outcome)
        if verbose and sample.faithful != result.faithful:
            print(f"  {sample.original} -> {sample.rewrite}\n      {' '.join(result.reasons) or 'MISSED'}")
    true, false = outcomes[True], outcomes[False]
    print(
        f"{path.stem}: caught {_share(false, 'stretch', 'refused')}, refused {_share(false, 'refused')}; "
        f"passed {_share(true, 'faithful')}, asked {_share(true, 'stretch')}; {each:.0f} ms each"
    )


def print_rules(samples: Sequence[Sample], reading: ReadingModels | None) -> None:
    """Switches off each rule in turn, and counts the samples that then pass."""
    pairs = [Comparison(s.original, s.rewrite, load_lexicon(), reading, s.terms) for s in samples]
    stopped = [(s, pair) for s, pair in zip(samples, pairs, strict=True) if not apply_rules(RULES, pair).faithful]
    print(f"of {len(samples)} samples, only this rule stops:")
    for off in RULES:
        others = {name: rule for name, rule in RULES.items() if name != off}
        freed = [sample.faithful for sample, pair in stopped if apply_rules(others, pair).faithful]
        print(f"  {off}: {freed.count(False)} unfaithful, {freed.count(True)} faithful")


def _share(outcomes: list[str], *wanted: str) -> str:
    count = sum(outcome in wanted for outcome in outcomes)
    return f"{count}/{len(outcomes)} = {count / max(1, len(outcomes)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.txt")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list each wrong verdict")
    parser.add_argument("--rules", action="store_true", help="switch off each rule in turn")
    parser.add_argument("--words-only", action="store_true", help="as if the reading models were not installed")
    arguments = parser.parse_args()
    with closing(LocalReadingModels("reading", models_dir() / "reading")) as models:
        reading = None if arguments.words_only else models
        for path in arguments.sets:
            print_rates(path, reading, verbose=arguments.verbose)
        if arguments.rules:
            print_rules([sample for path in arguments.sets for sample in read_samples(path)], reading)


if __name__ == "__main__":
    main()
