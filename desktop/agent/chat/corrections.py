"""Reading a correction: which number or words of the resume are wrong, and what is right."""

import re
from collections.abc import Iterator
from typing import cast

from desktop.agent.chat.intents import WORDS
from desktop.agent.chat.scene import SOME_FIT, Scene, Step
from desktop.agent.chat.spans import description, quotation
from desktop.domain.resume import Bullet
from desktop.domain.run import ToolCall
from desktop.domain.tree import Child, item_text, places
from desktop.runtime.i18n import tr
from desktop.text.normalize import fold
from desktop.text.numbers import Number, find_numbers, value_of
from desktop.text.tokens import contains_phrase, content_stems


def correct(step: Step, scene: Scene) -> Step:
    bullets = [passage.bullet for passage in scene.resume.visible().passages()]
    ranked = scene.finder.ranked(description(step.text, "correct"), bullets)
    nearness = {found.item.id: min(found.score, 0.4) + 0.3 * found.score for found in ranked}
    scored = [
        (fit + nearness.get(bullet.id, 0) + 0.1 * (bullet.id == scene.last_id), call)
        for bullet in bullets
        for fit, call in _corrections(step.text, bullet)
    ]
    scored.sort(key=lambda pair: -pair[0])
    likely = tuple(call for score, call in scored if score >= max(0.5, scored[0][0] - 0.03))
    if likely:
        step = step._replace(fit=min(3 * SOME_FIT, 0.4 * (scored[0][0] - 0.5)))
        return step.meaning(likely)
    return replace_words(step, scene)


def _corrections(text: str, bullet: Bullet) -> Iterator[tuple[float, ToolCall]]:
    """Each way in which a number of the text could replace one of the bullet, with how well it fits."""
    said = [number for number in find_numbers(text) if fold(number.text) != "one" and number.text != "一"]
    had = find_numbers(bullet.text)
    for new in (number for number in said if number.value not in {old.value for old in had}):
        if WORDS.pattern("wrong_number").search(text[: new.start]):
            continue
        for old in had:
            named = [number for number in said if _is_same(number, old)]
            is_wrong = any(WORDS.pattern("wrong_number").search(text[: number.start]) for number in named)
            alike = min(old.value, new.value) / max(old.value, new.value) + (old.unit == new.unit)
            counts_the_same = bool(_next_word(text, new) & _next_word(bullet.text, old))
            if named or old.unit == new.unit or not new.unit:
                fit = 0.5 * bool(named) + 0.2 * is_wrong + 0.15 * counts_the_same + 0.1 * alike
                yield fit, ToolCall(tool="correct", item_id=bullet.id, old=old.text, text=_written_like(new, old))


def _is_same(said: Number, written: Number) -> bool:
    """“38” may stand for “$38M”."""
    return said.value == written.value or said.text in (
        digits := re.sub(r"[^\d.,]", "", written.text),
        digits.removesuffix(",000"),
    )


def _next_word(text: str, number: Number) -> set[str]:
    return {*content_stems(text[number.end :])[:2]}


def _written_like(new: Number, old: Number) -> str:
    """A bare number takes the old one's unit: 88 for 82% gives 88%, and 42 for $38M gives $42M."""
    digits = re.search(r"\d(?:[\d,.]*\d)?", old.text)
    if not (digits and re.fullmatch(r"[\d,.]+", new.text)):
        if digits and "," in digits[0] and new.value.is_integer() and not re.search("[A-Za-z]", old.text):
            return old.text.replace(digits[0], f"{new.value:,.0f}")
        return new.text if new.unit or not old.unit or old.unit == "%" else old.unit + new.text
    is_in_full = new.value > 100 * value_of(digits[0]) and old.value > value_of(digits[0])
    return old.unit + new.text if is_in_full else old.text.replace(digits[0], new.text)


def replace_words(step: Step, scene: Scene) -> Step:
    """“Change X to Y”, where the resume has X in those very words."""
    if found := WORDS.pattern("replacement").search(step.text):
        parts = {name[:3]: quotation(part) or part.strip() for name, part in found.groupdict().items() if part}
        items = [cast(Child, place.item) for place in places(scene.resume.visible()).values() if place.parent_id]
        holders = [item for item in items if contains_phrase(item_text(item), parts["old"])]
        calls = tuple(
            ToolCall(tool="correct", item_id=item.id, old=parts["old"], text=parts["new"]) for item in holders
        )
        if calls:
            return step.meaning(calls)._replace(fit=2 * SOME_FIT)
    return step._replace(problem=tr("What does it say now, and what should it say? For example: “it was 12, not 9”."))
