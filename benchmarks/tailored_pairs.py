"""What comes out of tailoring the fictional pairs, with every card accepted.

python -m benchmarks.tailored_pairs [MODEL] [SET ...]
"""

import sys
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import mean

from benchmarks.link_pairs import DATA, Pair, read_pairs
from desktop.agent.evidence import says
from desktop.domain.resume import Resume
from desktop.domain.suggestion import with_accepted
from desktop.runtime.tasks import no_progress
from desktop.services.startup import Services
from desktop.services.tailoring import Subject


def judge(pair: Pair, tailored: Resume) -> dict[str, list[bool]]:
    """Each bullet's id is its first text, by which it is found again."""
    now = {passage.bullet.id: passage.bullet.text for passage in tailored.achievements()}
    place = {bullet: number for number, bullet in enumerate(now)}
    page = [tailored.contact.headline, *(passage.bullet.text for passage in tailored.passages())]
    shown, relevant = {term for term, _ in pair.links}, {bullet for _, bullet in pair.links}
    idle = set(pair.bullets) - relevant - {bullet for _, bullet in pair.arguable}
    unsaid = {term for term in shown if not any(says(bullet, term) for bullet in pair.bullets)}
    written = [(t, b) for t in pair.lines for b, text in now.items() if says(text, t) and not says(b, t)]
    return {
        "worded": [any(link in pair.links for link in written if link[0] == term) for term in unsaid],
        "in the right bullet": [link in pair.links | pair.arguable for link in written],
        "truthful": [not any(says(line, term) for line in page) for term in pair.lines.keys() - shown],
        "ordered": [good in place and place[good] < place.get(bad, len(place)) for good in relevant for bad in idle],
    }


def main(model: str = "smollm3-3b", *sets: str) -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
        for name in sets or ("unseen-en", "unseen-zh"):
            verdicts: defaultdict[str, list[bool]] = defaultdict(list)
            for pair in read_pairs(DATA / f"{name}.txt"):
                outcome = services.runs.run_now(Subject(pair.resume, pair.posting), model, no_progress)
                for figure, found in judge(pair, with_accepted(pair.resume, outcome.suggestions).visible()).items():
                    verdicts[figure] += found
            figures = (f"{figure} {mean(found):.2f} of {len(found)}" for figure, found in verdicts.items() if found)
            print(name, *figures, sep="; ")


if __name__ == "__main__":
    main(*sys.argv[1:])
