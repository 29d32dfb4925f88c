"""Evidence by embeddings, for abilities that a resume describes in other words than the posting's."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from desktop.analysis.match.evidence import Verdict, terms_in
from desktop.analysis.match.profile import Profile
from desktop.analysis.match.reading import reading
from desktop.domain.embedding import Embedder
from desktop.runtime.i18n import tr
from desktop.text.language import has_han

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_CLOSE = 0.5  # cosine
_MOST_REMEMBERED = 20_000
_PROPER_NAME = re.compile(r"(?<!^)[A-Z]|\d|^[A-Z]\S*$")


class RememberingEmbedder:
    """Embeds each text once, so that a re-match after an edit costs one sentence."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._rows: dict[str, NDArray[np.float32]] = {}

    @property
    def name(self) -> str:
        return self._embedder.name

    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32]":
        import numpy as np

        if len(self._rows) > _MOST_REMEMBERED:
            self._rows = {}
        rows = self._rows
        # One at a time: a quantized model's output depends on the rest of its batch.
        for text in texts:
            if text not in rows:
                rows[text] = self._embedder.embed([text])[0]
        return np.stack([rows[text] for text in texts])


def find_by_meaning(profile: Profile, phrase: str, embedder: Embedder) -> Verdict | None:
    """A named tool is never found this way: Kafka and RabbitMQ are close in meaning and still not the same."""
    if has_han(phrase) or _PROPER_NAME.search(phrase) or _names_a_tool(profile, phrase):
        return None
    lines = [
        line
        for line in profile.lines
        if line.practised
        and not has_han(line.evidence.text)
        and not any(setting.before.search(line.text.folded) for setting in reading().settings)
    ]
    if not lines:
        return None
    closeness = embedder.embed([line.evidence.text for line in lines]) @ embedder.embed([phrase])[0]
    if closeness.max() < _CLOSE:
        return None
    return Verdict("implied", tr("Close in meaning. Check that you agree."), (lines[int(closeness.argmax())],))


def _names_a_tool(profile: Profile, phrase: str) -> bool:
    return any(term.category not in ("skill", "soft") for term in terms_in(phrase, profile.lexicon))
