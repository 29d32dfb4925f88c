"""Drafting a whole letter, or one of its paragraphs again."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from desktop.agent.letters.argument import Point, plan, points_of
from desktop.agent.letters.composer import Composer
from desktop.domain.application import Application
from desktop.domain.letter import Length, Letter, Paragraph
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.dates import MONTHS
from desktop.text.language import language_of

_SHAPES: dict[Length, tuple[int, int]] = {"short": (2, 1), "standard": (2, 2), "long": (3, 2)}  # paragraphs, stories
_BLOCK = re.compile(r"\S(?:.|\n(?!\s*\n))*")
_LEAST_LIKENESS = 0.5


def draft_letter(blank: Letter, application: Application, composer: Composer) -> Letter:
    """`blank` gives the user's choices. If it has a text, the new one differs."""
    letter = blank.replace(take=blank.take + bool(blank.paragraphs and blank.text.strip()))
    shape = _SHAPES[letter.length] if letter.kind == "cover" else (1, 1)
    groups = plan(points_of(composer.dossier), *shape, letter.take)
    leads = [*(group[0] for group in groups), *(point for group in groups for point in group[1:])]
    outline = [("opening", leads), *(("examples", group) for group in groups), ("move", leads), ("closing", [])]
    planned = [
        Paragraph(text="", topic=topic, stories=tuple(point.story.text for point in points), take=letter.take)
        for topic, points in outline
        if topic != "move" or letter.kind == "cover"
    ]
    letter = letter.replace(paragraphs=tuple(planned))
    written = [part.replace(text=_write(part, letter, application, composer)) for part in planned]
    body = [part.text for part in written]
    if letter.kind == "greeting":
        text = composer.join(*body)
    else:
        prefix = "" if letter.kind == "cover" else "short_"
        salutation = composer.say(f"{prefix}salutation", recipient=letter.recipient.strip())
        text = "\n\n".join(filter(None, (salutation, *body, composer.say(f"{prefix}signature"))))
    subject = composer.say(f"{letter.kind}.subject")
    return letter.replace(subject=subject, text=text, claims=tuple(composer.claims), paragraphs=tuple(written))


def redraft_paragraph(letter: Letter, position: int, application: Application, composer: Composer) -> Letter:
    """Another wording of the paragraph at that place in the text. The user's edits to the others stay."""
    if letter.kind == "greeting":
        return draft_letter(letter, application, composer)
    block = next((block for block in _BLOCK.finditer(letter.text) if block.start() <= position <= block.end()), None)
    drafted = {part.text: part for part in letter.paragraphs}
    alike = get_close_matches(block[0], drafted, 1, _LEAST_LIKENESS) if block else []
    if not (block and alike):
        raise UserError(tr("Click in one of the drafted paragraphs first."))
    old = drafted[alike[0]]
    if not {story.text for story in composer.dossier.stories}.issuperset(old.stories):
        raise UserError(tr("The resume has changed since this letter was drafted. Choose Draft again."))
    new = old.replace(take=old.take + 1)
    letter = letter.replace(paragraphs=tuple(new if part is old else part for part in letter.paragraphs))
    written = new.replace(text=_write(new, letter, application, composer))
    return letter.replace(
        text=letter.text[: block.start()] + written.text + letter.text[block.end() :],
        claims=(*(claim for claim in letter.claims if claim.text not in old.text), *composer.claims),
        paragraphs=tuple(written if part == new else part for part in letter.paragraphs),
    )


def _write(part: Paragraph, letter: Letter, application: Application, composer: Composer) -> str:
    composer.take, composer.tone = part.take, letter.tone
    known = {point.story.text: point for point in points_of(composer.dossier)}
    points, is_cover = [known[story] for story in part.stories], letter.kind == "cover"
    if part.topic == "opening":
        return _opening(letter, application, points, composer)
    if part.topic == "move":
        return composer.join(composer.move(points), _as_sentence(letter.personal))
    if part.topic == "closing":
        return composer.join(composer.credentials() if is_cover else "", composer.say(f"{letter.kind}.closing"))
    if letter.kind == "greeting":
        return composer.example("greeting.example", points[0], by_model=False)
    if not is_cover:
        return composer.example("brief_example", points[0], is_introduced=letter.kind == "outreach")
    examples = [other for other in letter.paragraphs if other.topic == "examples"]
    number = examples.index(part)
    above = known.get(examples[number - 1].stories[0]) if number else None
    return composer.examples(points, number, above.story.entry if above else None)


def _opening(letter: Letter, application: Application, leads: Sequence[Point], composer: Composer) -> str:
    kind, personal = letter.kind, _as_sentence(letter.personal)
    if kind == "cover":
        return composer.join(composer.say("cover.opening"), composer.needs(leads))
    if kind == "greeting":
        return composer.join(composer.say("greeting.opening", standing=composer.standing()), personal)
    day = application.applied_on
    applied = day and composer.say("day", day=str(day.day), month=str(day.month), month_name=MONTHS[day.month - 1])
    frame = "after_interview" if kind == "follow_up" and application.reached("interview") else "opening"
    standing = composer.say("sentence", standing=composer.standing()) if kind == "outreach" else ""
    return composer.join(composer.say(f"{kind}.{frame}", applied=applied or ""), standing, personal)


def _as_sentence(text: str) -> str:
    text = " ".join(text.split())
    if not text or text[-1] in '.!?。！？”"':
        return text
    return text + "。" if language_of(text) == "zh" else f"{text[0].upper()}{text[1:]}."
