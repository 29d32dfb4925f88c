"""Prompt templates: an instruction, then example turns as `Input:` and `Output:` lines."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import cast

from desktop.domain.settings import Settings
from desktop.llm.provider import Message
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.paths import resource
from desktop.text.language import Language

_EXAMPLE = re.compile(r"(?ims)^Input[:：] *((?:(?!^Input[:：]).)+?)\s*^Output[:：] *(\S[^\n]*)")
_TURN = re.compile(r"(?im)^(Input|Output)[:：]")
_SAMPLE_CHARACTERS = 300


@dataclass(frozen=True)
class Prompt:
    instruction: str
    examples: tuple[tuple[str, str], ...] = ()

    def messages(self, passage: str) -> tuple[Message, ...]:
        turns = (m for shown, reply in self.examples for m in (Message("user", shown), Message("assistant", reply)))
        return (Message("system", self.instruction), *turns, Message("user", passage))


def default_prompts() -> dict[str, str]:
    return {path.stem: path.read_text("utf-8") for path in sorted(resource("prompts").glob("*.txt"))}


def check_prompt(name: str, text: str) -> None:
    if name not in default_prompts():
        known = ", ".join(default_prompts())
        raise UserError(tr("There is no prompt template “{name}”. Choose one of {known}.", name=name, known=known))
    instruction = _EXAMPLE.sub("", "\n".join(text.splitlines()))
    if not instruction.strip():
        raise UserError(tr("The template has no instruction. Say first what the model is to do."))
    if _TURN.search(instruction):
        raise UserError(tr("An example is incomplete. Each needs an “Input:” line and then an “Output:” line."))


def load_prompt(name: str, language: Language, settings: Settings) -> Prompt:
    """The user's own template if there is one, with `{style}` filled in."""
    key = f"{name}-{language}"
    template = settings.prompts.get(key, "").strip() or default_prompts()[key]
    template = "\n".join(template.splitlines())
    instruction = _EXAMPLE.sub("", template).replace("{style}", _style(language, settings))
    return Prompt(instruction.strip(), tuple(_EXAMPLE.findall(template)))


def phrase(name: str, language: Language, **values: str) -> str:
    """A fixed piece of a prompt or of a resume. It follows the resume's language, not the window's."""
    return _phrases()[language][name].format(**values)


def _style(language: Language, settings: Settings) -> str:
    sample = " ".join(settings.style_sample.split())[:_SAMPLE_CHARACTERS]
    style = "professional" if settings.style == "sample" and not sample else settings.style
    parts = (phrase(f"style.{style}", language, sample=sample), phrase(f"detail.{settings.detail}", language))
    return " ".join(filter(None, parts))


@cache
def _phrases() -> dict[str, dict[str, str]]:
    return cast(dict[str, dict[str, str]], json.loads(resource("prompts", "phrases.json").read_text("utf-8")))
