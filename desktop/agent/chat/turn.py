"""One turn of the chat: from a message to a reply and the plan that it starts."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from desktop.agent.chat.answers import answer, quoted
from desktop.agent.chat.calls import WHOLE_RESUME
from desktop.agent.chat.finding import position_named
from desktop.agent.chat.intents import WORDS
from desktop.agent.chat.routing import read_message
from desktop.agent.chat.scene import Scene
from desktop.agent.chat.spans import description
from desktop.agent.tools import describe
from desktop.agent.writer import Writer
from desktop.domain.match import MatchReport
from desktop.domain.run import ChatMessage, ToolCall
from desktop.domain.tree import Child, item_text, places
from desktop.runtime.i18n import captioned, series, tr
from desktop.text.tokens import length_in_words

_LONGEST_CHOICE = 4  # words; more than that is a new request
_ECHOED_CHARACTERS = 60


class Turn(NamedTuple):
    reply: ChatMessage
    plan: tuple[ToolCall, ...] = ()


def take_turn(
    text: str, scene: Scene, last: ChatMessage | None, writer: Writer, match: Callable[[], MatchReport | None]
) -> Turn:
    """`last` is the agent's message before this one."""
    if last and (plan := _agreed_to(text, last, scene)):
        return carry_out(plan, scene)
    reply, calls, lines = ChatMessage(role="agent", text="", item_id=scene.last_id), list[ToolCall](), []
    for step in read_message(text, scene, writer):
        if step.calls and (step.is_sure or step.intent not in WHOLE_RESUME):
            calls += step.calls
        elif step.calls:
            # A card can be rejected, but a run over the whole resume takes minutes, or writes a file.
            lines.append(tr("I am not sure what you mean. Is it this: {tool}?", tool=series(map(describe, step.calls))))
            reply = reply.replace(proposal=step.calls)
        elif step.choices:
            lines += [tr("Which one do you mean?"), *quoted(_subject(call, scene) for call in step.choices)]
            reply = reply.replace(choices=step.choices)
        elif step.problem:
            lines.append(step.problem)
        elif step.intent != "aside" or not calls:
            said = answer(step, scene, match)
            lines.append(said.text)
            reply = reply.replace(item_id=said.item_id or reply.item_id, proposal=said.offer or reply.proposal)
    done, plan = carry_out(list(dict.fromkeys(calls)), scene)
    text = "\n".join(filter(None, (done.text, *lines)))
    return Turn(reply.replace(text=text, item_id=done.item_id or reply.item_id), plan)


def carry_out(plan: Sequence[ToolCall], scene: Scene) -> Turn:
    """The reply says how the request was read, so that a misreading shows at once."""
    lines = (
        captioned(describe(call), _opening(about)) if (about := _subject(call, scene)) else describe(call)
        for call in plan
    )
    item_id = next((call.item_id for call in reversed(plan) if call.item_id), None)
    return Turn(ChatMessage(role="agent", text="\n".join(lines), item_id=item_id), tuple(plan))


def _opening(text: str) -> str:
    return text if len(text) <= _ECHOED_CHARACTERS else text[:_ECHOED_CHARACTERS].rsplit(" ", 1)[0] + "…"


def _subject(call: ToolCall, scene: Scene) -> str:
    place = places(scene.resume).get(call.item_id or "")
    return item_text(place.item) if place else call.text


def _agreed_to(text: str, last: ChatMessage, scene: Scene) -> tuple[ToolCall, ...]:
    """What "yes", "the second" or "the tills one" picks of what the agent has just asked."""
    if WORDS.pattern("yes_word").search(text):
        return last.proposal
    if not last.choices or length_in_words(text) > _LONGEST_CHOICE:
        return ()
    if (index := position_named(text)) is not None:
        return last.choices[index:][:1]
    tree = places(scene.resume)
    offered = {tree[call.item_id].item: call for call in last.choices if call.item_id in tree}
    ranked = scene.finder.ranked(description(text, "aside"), [item for item in offered if isinstance(item, Child)])
    return (offered[ranked[0].item],) if ranked and ranked[0].shared >= 1 else ()
