"""A copy of the resume in the other language. Contact details, employers, schools and dates never reach the model."""

from collections.abc import Iterator, Sequence

from desktop.agent.context import TailoringContext
from desktop.agent.journal import Actions
from desktop.agent.proposal import Grounds, ModelWording, Proposal
from desktop.agent.tasks.manner import unwrapped
from desktop.agent.writer import Order
from desktop.analysis.lexicon import Lexicon
from desktop.analysis.writing.tighten import tighten
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.resume import DEFAULT_TITLES
from desktop.domain.suggestion import Suggestion
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.text.emphasis import plain
from desktop.text.language import Language, has_han
from desktop.text.numbers import with_numbers_in


def translate_lines(context: TailoringContext) -> Iterator[Proposal]:
    if not {"en", "zh"} <= context.languages_written("translate"):
        raise UserError(
            tr("Translating needs a model that knows Chinese too, such as SmolLM3. Get it under Settings › Models.")
        )
    target = _target(context)
    for item_id, field, text in _lines(context):
        if needs_translating(text, target, context.lexicon):
            edit = SetField(item_id=item_id, field=field, value=text)
            card = Suggestion(kind="rewrite", item_id=item_id, before=text, after="", structure=(edit,), why="")
            # Padding such as 主要负责 would be translated word for word.
            lean = tighten(text).text if field == "text" else text
            order = translation_order(lean, target)
            yield Proposal(card, Grounds("translation", original=lean), ModelWording(order, unwrapped))


def make_copy(actions: Actions, context: TailoringContext, lines: Sequence[Suggestion | None]) -> None:
    target, edits = _target(context), [edit for line in lines if line for edit in line.edits]
    if not edits:
        raise UserError(tr("No line could be translated faithfully, so no copy was made. Try another model."))
    sections = (section for section in context.resume.sections if section.kind != "custom")
    titles = [SetField(item_id=s.id, field="title", value=DEFAULT_TITLES[target][s.kind]) for s in sections]
    copy = apply_edits(context.resume, (*titles, *edits)).replace(language=target)
    actions.adopt_translation(copy, untranslated=len(lines) - len(edits))


def translation_order(text: str, target: Language) -> Order:
    return Order("translate", "translate", target, with_numbers_in(target, " ".join(text.split())))


def _target(context: TailoringContext) -> Language:
    return "en" if context.resume.language == "zh" else "zh"


def _lines(context: TailoringContext) -> Iterator[tuple[str, str, str]]:
    """Each as its item's id, its field and its text."""
    yield "contact", "headline", context.resume.contact.headline
    for section in context.visible.sections:
        if section.kind == "custom":
            yield section.id, "title", section.title
        for entry in section.entries:
            # A project's or a certificate's title is a name.
            if section.kind not in ("projects", "certificates"):
                yield entry.id, "title", entry.title
            yield entry.id, "detail", entry.detail
            yield from ((bullet.id, "text", plain(bullet.text)) for bullet in entry.bullets)


def needs_translating(text: str, target: Language, lexicon: Lexicon) -> bool:
    if target == "en":
        return has_han(text)
    term = lexicon.lookup(text)
    return any(map(str.isalpha, text)) and not has_han(text) and not (term and term.category == "tool")
