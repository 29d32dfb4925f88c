"""Trying settings or a prompt template on a few bullets."""

from desktop.agent.desk import Desk
from desktop.agent.tasks import passage, rewrite, summary, wording
from desktop.domain.run import ToolCall
from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr
from desktop.runtime.tasks import Progress


def try_template(desk: Desk, template: str, progress: Progress) -> None:
    """`template` is a name with or without its language: "rewrite" or "rewrite-en"."""
    match template.partition("-")[0]:
        case "rewrite":
            wording.revise_all(desk)
            weak = rewrite.candidates(desk)
            for done, bullet_id in enumerate(weak):
                progress(tr("Rewriting"), done, len(weak))
                rewrite.rewrite_bullet(desk, bullet_id)
        case "shorten":
            for done, bullet_id in enumerate(desk.passages):
                progress(tr("Shortening"), done, len(desk.passages))
                passage.shorten_bullet(desk, ToolCall(tool="shorten", item_id=bullet_id))
        case "summary":
            summary.outline(desk)
            summary.write(desk)
        case _:
            raise UserError(tr("This template needs more than a bullet. Save it, then use its tool."))
