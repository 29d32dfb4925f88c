"""How many links the reading models find, and how many are wrong: `python -m benchmarks.links [--fit]`.

With `--fit`, the weights are first fitted again on the `fit` pairs. The `unseen` pairs are never fitted on.
"""

import sys
from functools import partial
from statistics import mean

from benchmarks.link_fitting import example_of, fit
from benchmarks.link_pairs import DATA, Pair, read_pairs
from benchmarks.support import scratch_services
from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.match.meaning import WEIGHTS, WEIGHTS_FILE, by_meaning
from desktop.analysis.match.report import Matcher
from desktop.domain.reading_models import ReadingModels
from desktop.text.language import Language

_LANGUAGES: tuple[Language, ...] = ("en", "zh")


def figures(pairs: list[Pair], models: ReadingModels) -> dict[str, list[bool]]:
    found: dict[str, list[bool]] = {name: [] for name in ("seen", "seen or asked", "strict", "right", "ordered")}
    for pair in pairs:
        matcher = Matcher(pair.resume, load_lexicon(), estimator=partial(by_meaning, models=models))
        report = matcher.match(pair.posting)
        for term, match in zip(pair.lines, report.requirements, strict=True):
            if any(term == shown for shown, _ in pair.links):
                found["seen"].append(any((term, quote.text) in pair.links for quote in match.evidence[:2]))
                found["seen or asked"].append(any((term, link.text) in pair.links for link in match.links[:1]))
            else:
                found["strict"].append(not match.is_met)
            sure = {(term, link.text) for link in match.links if link.sure}
            found["right"] += [link in pair.links for link in sure - pair.arguable]
        relevant = {bullet for _, bullet in pair.links}
        idle = set(pair.bullets) - relevant - {bullet for _, bullet in pair.arguable}
        found["ordered"] += [report.closeness[good] > report.closeness[bad] for good in relevant for bad in idle]
    return found


def main() -> None:
    with scratch_services() as services:
        models = services.models.reading() or sys.exit("Run `resume-agent models get reading` first.")
        if "--fit" in sys.argv:
            examples = [example_of(pair) for path in sorted(DATA.glob("fit-*")) for pair in read_pairs(path)]
            weights = {language: fit(examples, language, models) for language in _LANGUAGES}
            WEIGHTS_FILE.write_bytes(WEIGHTS.dump_json(weights, indent=2) + b"\n")
        for path in sorted(DATA.glob("*.txt")):
            found = figures(read_pairs(path), models)
            print(f"{path.stem:10}", "; ".join(f"{name} {mean(of):.2f} of {len(of)}" for name, of in found.items()))


if __name__ == "__main__":
    main()
