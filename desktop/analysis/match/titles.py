"""What a job title says of the work."""

from functools import lru_cache

from desktop.analysis.match.reading import reading
from desktop.text.tokens import content_stems, words


@lru_cache(maxsize=4096)
def title_stems(title: str) -> frozenset[str]:
    """The same whatever the rank and the synonym: "Senior Developer" is like "Engineer"."""
    lists = reading()
    title = lists.han_rank_words.sub(" ", title)
    for synonym, name in lists.same_titles.items():
        if not synonym.isascii():
            title = title.replace(synonym, f" {name} ")
    kept = (lists.same_titles.get(word, word) for word in words(title) if word not in lists.rank_words)
    return frozenset(content_stems(" ".join(kept)))
