"""What the app remembers of the user, as the agent receives it."""

from typing import Literal

from pydantic import Field

from desktop.domain.base import Frozen, new_id


class Fact(Frozen):
    """Something that the user confirmed, or denied, in answer to a question."""

    id: str = Field(default_factory=new_id)
    term: str
    text: str = ""
    entry_id: str | None = None  # the job or project that it is true of
    confirmed: bool = True
    person: str = ""  # whose it is, by `Contact.person`; empty if that is not known


class OwnBullet(Frozen):
    """A bullet of another of the user's resumes, which shows something that the posting asks for."""

    text: str
    terms: tuple[str, ...]  # of the posting, as printed
    bullet_id: str
    entry_id: str | None  # the same job or project in this draft, if it has it
    label: str  # in plain words, for the card


class OwnWording(Frozen):
    """What the user made of one of this draft's bullets, here or in another version."""

    before: str  # the bullet as it now stands
    text: str
    typed: bool  # or chosen over the first wording of a card, as opposed to accepted as it was offered
    offered: str = ""  # what they typed over


class Example(Frozen):
    """Wording that the user accepted. It lends its style, never its facts."""

    before: str
    after: str
    label: str = ""


class InterviewNote(Frozen):
    term: str
    kind: Literal["strength", "gap"]
    text: str = ""
    label: str = ""


class Strategy(Frozen):
    """What the user's role types and lists of employers say about one posting."""

    names: tuple[str, ...] = ()  # of the role types and favoured employers that apply
    skills: tuple[str, ...] = ()
    projects: tuple[str, ...] = ()
    scenario: str = ""
    template: str = ""
    warnings: tuple[str, ...] = ()


class Taste(Frozen):
    """What was learned from the user's decisions."""

    avoided_words: tuple[str, ...] = ()
    replacements: tuple[tuple[str, str], ...] = ()  # an empty second word means that the first is dropped
    favoured_words: tuple[str, ...] = ()
    max_words: int | None = None  # two Chinese characters count as a word
    unwanted_kinds: tuple[str, ...] = ()
    rejected: frozenset[str] = frozenset()  # fingerprints of suggestions


class Recall(Frozen):
    facts: tuple[Fact, ...] = ()
    evidence: tuple[OwnBullet, ...] = ()
    wordings: tuple[OwnWording, ...] = ()  # newest first
    examples: tuple[Example, ...] = ()
    notes: tuple[InterviewNote, ...] = ()
    taste: Taste = Taste()
    strategy: Strategy = Strategy()

    def wordings_of(self, bullet: str) -> list[OwnWording]:
        return [own for own in self.wordings if own.before == bullet]
