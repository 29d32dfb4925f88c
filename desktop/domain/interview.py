"""Questions that an interviewer may ask, the user's answers, and what an interview showed."""

from typing import Literal, NamedTuple

from desktop.domain.base import Frozen
from desktop.domain.match import Evidence
from desktop.runtime.i18n import mark

Level = Literal["basic", "deep", "challenge"]
Origin = Literal["general", "bullet", "requirement", "gap", "own", "form"]  # "form": asked in an application form
Substance = Literal["example", "job", "figure", "future"]
Part = Literal["situation", "task", "action", "result"]

LEVEL_TITLES: dict[Level, str] = {"basic": mark("Basic"), "deep": mark("In depth"), "challenge": mark("Challenge")}
PART_TITLES: dict[Part, str] = {
    "situation": mark("Situation"),
    "task": mark("Task"),
    "action": mark("Action"),
    "result": mark("Result"),
}


class InterviewQuestion(Frozen):
    id: str  # the same whenever the same thing is asked, so that an answer finds its question again
    text: str
    level: Level
    origin: Origin
    why: str = ""
    advice: str = ""
    evidence: tuple[Evidence, ...] = ()
    term: str = ""  # the requirement that it tests
    wants_story: bool = True  # False if a few plain sentences answer it better than the four parts
    expects: tuple[Substance, ...] = ()  # what a good answer holds
    model: str = ""  # empty if a rule or the user wrote it


class Answer(Frozen):
    situation: str = ""
    task: str = ""
    action: str = ""
    result: str = ""

    @property
    def parts(self) -> dict[Part, str]:
        return {part: getattr(self, part).strip() for part in PART_TITLES}

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self.parts.values()))


class Practice(Frozen):
    question: InterviewQuestion
    answer: Answer = Answer()
    carried_from: str = ""  # the application that the answer was first written for
    limit: int = 0  # of a form: words, or characters in Chinese


class PastAnswer(NamedTuple):
    practice: Practice
    company: str
    label: str  # of the application


class Remark(NamedTuple):
    """One point of feedback on an answer."""

    good: bool
    text: str


class Debrief(Frozen):
    """The user's notes on an application's interviews, and the memories that were made from them."""

    text: str = ""
    memory_ids: tuple[str, ...] = ()
