"""Fits the classifier that tells a request's intent from its embedding, and writes resources/chat/*.npy.

Run it after changing the example requests. It needs the reading models, and about a minute.
"""

import random
from pathlib import Path

import numpy as np
import yaml

from benchmarks.support import scratch_services
from desktop.agent.chat.intents import SLOT, examples, ridge
from desktop.domain.reading_models import ReadingModels
from desktop.runtime.paths import resource
from desktop.text.language import Language
from desktop.text.normalize import fold

_FILLERS = Path(__file__).parent / "data" / "chat" / "fillers.yaml"
_COPIES = 3
_RIDGE = 0.5


def filled(example: str, fillers: dict[str, str], space: str) -> list[str]:
    """The example with its slots filled in several ways, some with small talk around them."""
    chance = random.Random(example)

    def any_of(slot: str) -> str:
        return chance.choice(fillers[slot].split("|")).strip()

    texts = [SLOT.sub(lambda slot: any_of(slot[1]), example) for _ in range(_COPIES if "{" in example else 2)]
    texts[-1] = space.join((any_of("before"), texts[-1]) if chance.random() < 0.6 else (texts[-1], any_of("after")))
    return [fold(text) for text in texts]


def fit(reading: ReadingModels, language: Language) -> None:
    fillers = yaml.safe_load(_FILLERS.read_bytes())[language]
    labelled = [
        (text, label)
        for label, texts in enumerate(examples(language).values())
        for example in texts
        for text in filled(example, fillers, " " if language == "en" else "")
    ]
    rows = reading.embed([text for text, _ in labelled], language)
    weights = ridge(np.hstack((rows, np.ones((len(rows), 1), np.float32))), [label for _, label in labelled], _RIDGE)
    np.save(resource("chat", f"{language}.npy"), weights.astype(np.float16))


if __name__ == "__main__":
    with scratch_services() as services:
        if (models := services.models.reading()) is None:
            raise SystemExit("Install the reading models first: resume-agent models get reading")
        fit(models, "en")
        fit(models, "zh")
