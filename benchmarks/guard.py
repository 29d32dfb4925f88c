"""How many unfaithful rewrites the truth guard catches, and how many faithful ones it passes.

python -m benchmarks.guard [-v] [SET...]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from desktop.analysis.guard.check import check_rewrite
from desktop.analysis.lexicon import load_lexicon

SETS = Path(__file__).parent / "data" / "guard"


class Claim(NamedTuple):
    original: str
    rewrite: str
    faithful: bool


def read_claims(path: Path) -> Iterator[Claim]:
    """An original, then its rewrites: "+" before a faithful one, "-" before an unfaithful one."""
    original = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(("+ ", "- ")):
            yield Claim(original, line[2:], line[0] == "+")
        elif not line.startswith("#"):
            original = line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(SETS.glob("*.txt")))
    parser.add_argument("-v", "--verbose", action="store_true", help="list each wrong verdict")
    arguments = parser.parse_args()
    lexicon = load_lexicon()
    started = time.process_time()
    check_rewrite("Trained staff", "Taught staff", lexicon)
    print(f"first check, with loading: {time.process_time() - started:.2f} s of CPU")
    all_caught, all_passed = [], []
    for path in arguments.sets:
        started = time.process_time()
        results = [(claim, check_rewrite(claim.original, claim.rewrite, lexicon)) for claim in read_claims(path)]
        each = (time.process_time() - started) / len(results) * 1000
        caught = [not verdict.faithful for claim, verdict in results if not claim.faithful]
        passed = [verdict.faithful for claim, verdict in results if claim.faithful]
        for claim, verdict in results:
            if arguments.verbose and claim.faithful != verdict.faithful:
                print(f"  {claim.original} -> {claim.rewrite}\n      {' '.join(verdict.reasons) or 'MISSED'}")
        print(f"{path.stem}: caught {_share(caught)}, passed {_share(passed)}, {each:.1f} ms of CPU each")
        all_caught += caught
        all_passed += passed
    print(f"together: caught {_share(all_caught)}, passed {_share(all_passed)}")


def _share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)} = {sum(outcomes) / max(1, len(outcomes)):.3f}"


if __name__ == "__main__":
    main()
