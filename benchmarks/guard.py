"""How many unfaithful rewrites the truth guard catches, how many faithful ones it passes, and what each rule decides.

python -m benchmarks.guard [-v] [--rules] [--words-only] [--fit] [SET...]
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from benchmarks.link_fitting import regression
from desktop.analysis.guard.check import check_claims, check_rewrite
from desktop.analysis.guard.doubt import WEIGHTS_FILE
from desktop.analysis.guard.result import GuardResult
from desktop.analysis.guard.rules import CLAIM_RULES, RULES, entailment
from desktop.analysis.lexicon import load_lexicon
from desktop.domain.reading_models import ReadingModels
from desktop.llm.reading.models import LocalReadingModels
from desktop.runtime.paths import models_dir

SETS = Path(__file__).parent / "data" / "guard"
_TUNED_ON = ("plain", "misleading", "bold", "structure", "vocabulary")


class Sample(NamedTuple):
    original: str
    rewrite: str
    faithful: bool
    terms: tuple[str, ...] = ()


def read_samples(path: Path) -> Iterator[Sample]:
    """An original, with any established terms after " | ", then its rewrites: "+" if faithful and "-" if not."""
    original = ""
    terms: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(("+ ", "- ")):
            yield Sample(original, line[2:], line[0] == "+", tuple(terms))
        elif not line.startswith("#"):
            original, *terms = line.split(" | ")


def judge(sample: Sample, reading: ReadingModels | None) -> GuardResult:
    """Several sources, with " // " between them, are those of a summary or a letter."""
    if len(sources := sample.original.split(" // ")) > 1:
        return check_claims(sample.rewrite, sources, load_lexicon(), reading=reading, terms=sample.terms)
    return check_rewrite(sample.original, sample.rewrite, load_lexicon(), reading=reading, terms=sample.terms)


def print_rates(path: Path, reading: ReadingModels | None, *, verbose: bool) -> None:
    samples = list(read_samples(path))
    started = time.perf_counter()
    results = [judge(sample, reading) for sample in samples]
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
    """Switches off each rule in turn, and counts the outcomes that change."""
    stopped = [(sample, outcome) for sample in samples if (outcome := judge(sample, reading).outcome) != "faithful"]
    print(f"of {len(samples)} samples, without the rule:")
    for name in CLAIM_RULES:
        with patch.dict(RULES), patch.dict(CLAIM_RULES):
            RULES.pop(name, None)
            del CLAIM_RULES[name]
            changes = Counter((s.faithful, before, judge(s, reading).outcome) for s, before in stopped)
        false, true = (
            sum(changes[label, old, "faithful"] for old in ("stretch", "refused")) for label in (False, True)
        )
        asked = changes[False, "refused", "stretch"]
        print(f"  {name}: {false} unfaithful pass, {asked} more are only asked about; {true} faithful pass")


def fit(reading: ReadingModels) -> dict[str, float]:
    """The weights of the regression, from the samples that nothing else stops."""
    rows: list[dict[str, float]] = []
    labels: list[bool] = []
    for sample in (sample for name in _TUNED_ON for sample in read_samples(SETS / f"{name}.txt")):
        with patch.object(entailment, "chance_of_truth", return_value=1) as asked:
            if judge(sample, reading).faithful and asked.called:
                rows.append(asked.call_args.args[0])
                labels.append(sample.faithful)
    weights = regression([(np.array([list(row.values()) for row in rows], float), np.array(labels, float))])
    return dict(zip((*rows[0], "intercept"), weights, strict=True))


def _share(outcomes: list[str], *wanted: str) -> str:
    count = sum(outcome in wanted for outcome in outcomes)
    return f"{count}/{len(outcomes)} = {count / max(1, len(outcomes)):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.txt")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list each wrong verdict")
    parser.add_argument("--rules", action="store_true", help="switch off each rule in turn")
    parser.add_argument("--words-only", action="store_true", help="as if the reading models were not installed")
    parser.add_argument("--fit", action="store_true", help="first fit the regression, and write its weights")
    arguments = parser.parse_args()
    with closing(LocalReadingModels("reading", models_dir() / "reading")) as models:
        if arguments.fit:
            WEIGHTS_FILE.write_text(json.dumps(fit(models), indent=2) + "\n", encoding="utf-8")
        reading = None if arguments.words_only else models
        for path in arguments.sets:
            print_rates(path, reading, verbose=arguments.verbose)
        if arguments.rules:
            print_rules([sample for path in arguments.sets for sample in read_samples(path)], reading)


if __name__ == "__main__":
    main()
