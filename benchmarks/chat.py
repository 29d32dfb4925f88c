"""How many typed requests are read as the right calls, with the right item and argument.

python -m benchmarks.chat [tuning|untouched] [--model M] [--words-only]
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from benchmarks.support import scratch_services
from desktop.agent.chat.routing import read_message
from desktop.agent.chat.scene import Scene, Step
from desktop.agent.writer import Writer
from desktop.domain.tree import item_text, places
from desktop.runtime.tasks import CancelToken, no_progress
from desktop.text.normalize import fold

_REQUESTS = Path(__file__).parent / "data" / "chat" / "requests.yaml"


def read(turns: str, scene: Scene, writer: Writer | None) -> list[tuple[str, str, str]]:
    """The intent, item and argument of each call of the last turn."""
    steps: list[Step] = []
    for turn in turns.split(" >> "):
        scene = scene.after(next((call.item_id for step in steps for call in step.calls), None))
        steps = read_message(turn, scene, writer)
    texts = {item_id: item_text(place.item) for item_id, place in places(scene.resume).items()}
    found = []
    for step in steps:
        found += [(step.intent, texts.get(call.item_id or "", ""), call.text) for call in step.calls]
        if not step.calls:
            found.append((f"{step.intent}?" if step.problem or step.choices else step.intent, "", step.argument))
    return found


def is_right(found: list[tuple[str, str, str]], label: str) -> bool:
    def agrees(call: tuple[str, str, str], expected: str) -> bool:
        expected, _, argument = expected.partition(" =")
        intents, _, item = expected.partition(" @")
        intent = "outside" if call[0] == "unclear" else call[0]
        return intent in intents.split("/") and item in call[1] and fold(argument) in ("", fold(call[2]))

    expected = label.split("; ")
    return len(found) == len(expected) and all(map(agrees, found, expected))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", default="tuning", choices=("tuning", "untouched"))
    parser.add_argument("--model", default="none")
    parser.add_argument("--words-only", action="store_true", help="without the reading models")
    options, marks, seconds = parser.parse_args(), [], []
    with scratch_services() as services, tempfile.TemporaryDirectory() as folder:
        reading = None if options.words_only else services.models.reading()
        for person in yaml.safe_load(_REQUESTS.read_bytes()):
            (path := Path(folder, "resume.txt")).write_text(person["resume"], "utf-8")
            resume = services.imports.read(path, CancelToken(), no_progress).resume
            scene = Scene(resume, services.postings.parse(person["posting"]), services.postings.lexicon(), reading)
            writer = services.tailoring.scratch_writer(resume, CancelToken(), options.model)
            for request, label in (line.split(" => ") for line in person[options.part].splitlines()):
                started = time.monotonic()
                marks.append(is_right(found := read(request, scene, writer), label))
                seconds.append(time.monotonic() - started)
                if not marks[-1] and options.part == "tuning":
                    print(f"{request}\n    {[(intent, item[:30], text) for intent, item, text in found]}")
    print(f"{sum(marks)} of {len(marks)} right: {sum(marks) / len(marks):.2f}; median {median(seconds):.2f} s")


if __name__ == "__main__":
    main()
