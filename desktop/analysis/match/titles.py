"""What a job title says of the work."""

from functools import lru_cache

from desktop.analysis.match.cues import CUES
from desktop.text.tokens import content_stems, words


@lru_cache(maxsize=4096)
def title_stems(title: str) -> frozenset[str]:
    """The same whatever the rank and the synonym: "Senior Developer" is like "Engineer"."""
    same = {synonym: row[0] for row in CUES["same_titles"] for synonym in row}
    title = CUES.pattern("han_rank_words").sub(" ", title)
    for synonym, name in same.items():
        if not synonym.isascii():
            title = title.replace(synonym, f" {name} ")
    kept = (same.get(word, word) for word in words(title) if word not in CUES.words("rank_words"))
    return frozenset(content_stems(" ".join(kept)))
