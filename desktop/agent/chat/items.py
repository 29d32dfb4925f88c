"""Reading a request that is about an item of the resume: which one, and for a move, where to."""

from typing import Literal

from desktop.agent.chat.finding import Finder, shares_a_word
from desktop.agent.chat.intents import WORDS
from desktop.agent.chat.scene import SOME_FIT, Scene, Step
from desktop.agent.chat.spans import description
from desktop.domain.resume import Bullet
from desktop.domain.run import ToolCall
from desktop.domain.tree import places
from desktop.runtime.i18n import tr
from desktop.text.tokens import words


def on_item(step: Step, scene: Scene, call: ToolCall, text: str) -> Step:
    """The call, on the item that the text describes or else refers back to."""
    finder = Finder(scene.resume, scene.reading) if call.tool == "show" else scene.finder
    opens_a_job = call.tool == "move" and WORDS.pattern("within_a_job").search(text) and finder.job(text)
    described = description(text, step.intent)
    items = finder.find(text, described, bullets_only=call.tool not in ("hide", "show", "move") or bool(opens_a_job))
    is_vague = bool(described) and all(isinstance(item, Bullet) and not shares_a_word(text, item) for item in items)
    points = WORDS.pattern("pointing").search(text) and not WORDS.pattern("question").search(text)
    step = step._replace(is_vague=is_vague, fit=SOME_FIT * (1 if not is_vague else -0.3 if points else -1.2))
    says_it = WORDS.pattern("pronoun").search(text) and len(words(described)) < 2
    if (not (items or described) or (is_vague and says_it)) and (in_hand := _in_hand(text, scene)):
        return step._replace(calls=(call.replace(item_id=in_hand),), is_vague=True)
    if items:
        return step.meaning([call.replace(item_id=item.id) for item in items])
    if described:
        return step._replace(problem=tr("I cannot find that in the resume. Use a few of its own words, or click it."))
    return step._replace(problem=tr("Which bullet? Describe it, or click it in the editor."))


def on_each_item(step: Step, scene: Scene) -> Step:
    """“Drop the chalkboard and the contest” names two items, and “the sets and lighting one” names one."""
    call = ToolCall(tool="condense" if step.intent == "shorten" else step.intent)
    bullets = [passage.bullet for passage in scene.resume.visible().achievements()]
    named: dict[str, str] = {}
    for part in WORDS.pattern("item_joint").split(step.text) if WORDS.pattern("item_list").search(step.text) else ():
        described = description(part, step.intent)
        nearest = scene.finder.ranked(described, bullets)[:1]
        is_new = not any(shares_a_word(described, bullet) for bullet in bullets if bullet.id in named)
        if nearest and nearest[0].shared >= 1 and is_new and not WORDS.pattern("reason").search(part):
            named[nearest[0].item.id] = part
    if len(named) > 1:
        return step._replace(calls=tuple(call.replace(item_id=item_id) for item_id in named), fit=SOME_FIT)
    return on_item(step, scene, call, step.text)


def shorten(step: Step, scene: Scene) -> Step:
    """Asked again, it goes on from the wording that is waiting."""
    step = on_each_item(step, scene)
    waiting = {card.item_id: card.after for card in scene.cards if card.kind == "shorten"}
    return step._replace(calls=tuple(call.replace(text=waiting.get(call.item_id or "", "")) for call in step.calls))


def move(step: Step, scene: Scene) -> Step:
    text = without_contrast(step.text, "move")
    if beside := _move_beside(step, scene, text, "before") or _move_beside(step, scene, text, "after"):
        return beside
    # "It is buried at the bottom, so move it up": the last word on the matter counts.
    ends = ((found.end(), end) for end in ("first", "last") for found in WORDS.pattern(f"places.{end}").finditer(text))
    is_last = max(ends, default=(0, "first"))[1] == "last"
    is_refusal = text == step.text and WORDS.pattern("contrast").search(text) is not None
    return on_item(step, scene, ToolCall(tool="move", place="last" if is_last != is_refusal else "first"), text)


def without_contrast(text: str, intent: str) -> str:
    """“Don't open with the tills, lead with hiring” is about hiring."""

    def wanted_of(clause: str) -> str:
        found = WORDS.pattern("contrast").search(clause)
        return clause if not found else clause[: found.start()] if found["rest"] else ""

    clauses = WORDS.pattern("clause_end").split(text)
    wanted = [wanted_of(clause) for clause in clauses]
    return ", ".join(wanted) if wanted != clauses and description(", ".join(wanted), intent) else text


def _move_beside(step: Step, scene: Scene, text: str, place: Literal["before", "after"]) -> Step | None:
    """English says "A above B", and Chinese "把A放到B前面"."""
    if (mark := WORDS.pattern(f"places.{place}").search(text)) is None:
        return None
    verb = WORDS.pattern("moving_to").search(text)
    sides = (text[: verb.start()], text[verb.end() :]) if verb else (text[: mark.start()], text[mark.end() :])
    moved, anchor = (on_item(step, scene, ToolCall(tool="move", place=place), side) for side in sides)
    ids = {call.item_id or "" for call in (*moved.calls, *anchor.calls)}
    if len(ids) != 2 or len({places(scene.resume)[item_id].parent_id for item_id in ids}) != 1:
        return None
    return moved._replace(calls=(moved.calls[0].replace(anchor_id=anchor.calls[0].item_id),))


def _in_hand(text: str, scene: Scene) -> str | None:
    """“This” is first of all the selected item, and “it” that of the last turn."""
    ids = (
        [scene.selected_id, scene.last_id] if WORDS.pattern("this").search(text) else [scene.last_id, scene.selected_id]
    )
    return next((item_id for item_id in ids if item_id in places(scene.resume)), None)
