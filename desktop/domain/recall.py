"""What the app remembers of the user, as the agent receives it."""

from pydantic import Field

from desktop.domain.base import Frozen, new_id


class Fact(Frozen):
    """Something that the user confirmed, or denied, in answer to a question."""

    id: str = Field(default_factory=new_id)
    term: str
    text: str = ""
    entry_id: str | None = None  # the job or project that it is true of
    confirmed: bool = True


class Example(Frozen):
    """Wording that the user accepted. It lends its style, never its facts."""

    before: str
    after: str
    label: str = ""


class Taste(Frozen):
    """What was learned from the user's decisions."""

    avoided_words: tuple[str, ...] = ()
    replacements: tuple[tuple[str, str], ...] = ()
    max_words: int | None = None
    unwanted_kinds: tuple[str, ...] = ()
    rejected: frozenset[str] = frozenset()  # fingerprints of suggestions


class Recall(Frozen):
    facts: tuple[Fact, ...] = ()
    examples: tuple[Example, ...] = ()
    taste: Taste = Taste()
