"""A copy of the resume in the other language. Contact details, employers, schools and dates never reach the model."""

from dataclasses import replace

from desktop.agent.desk import Desk
from desktop.agent.prompts import phrase
from desktop.agent.tasks.rewrite import unwrapped
from desktop.agent.writer import Order
from desktop.analysis.guard.check import check_translation
from desktop.domain.edit import SetField, apply_edits
from desktop.domain.resume import DEFAULT_TITLES
from desktop.domain.run import Event
from desktop.domain.text import Language, has_han, plain
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr


def lines(desk: Desk) -> list[str]:
    """What is to be translated, each as `item id/field`."""
    _check_model(desk)
    return list(_texts(desk))


def translate_line(desk: Desk, line: str) -> None:
    """The reply stays in the cache, where `assemble` finds it."""
    _translated(desk, _texts(desk)[line])


def assemble(desk: Desk) -> None:
    _check_model(desk)
    target, texts = _target(desk), _texts(desk)
    done = {line: new for line, text in texts.items() if (new := _translated(desk, text, log=False))}
    if not done:
        raise UserError(tr("No line could be translated faithfully, so no copy was made. Try another model."))
    titles = {f"{s.id}/title": DEFAULT_TITLES[target][s.kind] for s in desk.resume.sections if s.kind != "custom"}
    edits = [
        SetField(item_id=line.rpartition("/")[0], field=line.rpartition("/")[2], value=text)
        for line, text in (titles | done).items()
    ]
    desk.actions.adopt_translation(apply_edits(desk.resume, edits).replace(language=target))
    if left := len(texts) - len(done):
        desk.journal.notify(tr("Lines left as they were, for you to translate: {count}.", count=left))


def _target(desk: Desk) -> Language:
    return "en" if desk.resume.language == "zh" else "zh"


def _check_model(desk: Desk) -> None:
    model = desk.writer.model("translate")
    if model is None or not {"en", "zh"} <= model.languages:
        raise UserError(
            tr("Translating needs a model that knows Chinese too, such as Qwen3 4B. Get it under Settings › Models.")
        )


def _texts(desk: Desk) -> dict[str, str]:
    texts = {"contact/headline": desk.resume.contact.headline}
    for section in desk.visible.sections:
        if section.kind == "custom":
            texts[f"{section.id}/title"] = section.title
        for entry in section.entries:
            # A project's or a certificate's title is a name.
            if section.kind not in ("projects", "certificates"):
                texts[f"{entry.id}/title"] = entry.title
            texts[f"{entry.id}/detail"] = entry.detail
            texts |= {f"{bullet.id}/text": plain(bullet.text) for bullet in entry.bullets}
    return {line: text for line, text in texts.items() if _needs_translating(desk, text)}


def _needs_translating(desk: Desk, text: str) -> bool:
    if _target(desk) == "en":
        return has_han(text)
    term = desk.lexicon.lookup(text)
    return any(map(str.isalpha, text)) and not has_han(text) and not (term and term.category == "tool")


def _translated(desk: Desk, text: str, *, log: bool = True) -> str | None:
    order = Order("translate", "translate", _target(desk), " ".join(text.split()))
    while reply := desk.writer.write(order):
        translation = unwrapped(reply.text)
        verdict = check_translation(text, translation, desk.lexicon)
        if verdict.faithful:
            return translation
        reason = " ".join(verdict.reasons)
        if log:
            desk.journal.log(Event(kind="refused", input=text, output=translation, reason=reason))
        if order.retry:
            break
        order = replace(order, passage=phrase("retry", order.language, passage=text, reason=reason), retry=True)
    return None
