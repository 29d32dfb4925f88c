"""Reading a message as steps: where one request ends, what each asks for, and when the model has to say."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from desktop.agent.chat.calls import WHOLE_RESUME, contact_details, named_terms, read_step
from desktop.agent.chat.intents import WORDS, rank, request_language
from desktop.agent.chat.scene import SOME_FIT, Scene, Step
from desktop.agent.chat.spans import quotation
from desktop.agent.writer import Order, Writer
from desktop.llm.gateway import one_of
from desktop.text.normalize import normalize
from desktop.text.tokens import contains_phrase, tokenize

_LEAST_SCORE = 0.16  # below it, the request is like none of the examples
_CLOSE = 0.05  # to the best score
_STANDS_ALONE = 0.35
_MOST_JOINTS = 12
_CALL_TOKENS = 40
_TAKE_A_NAME = ("headline", "location", "name", "skill", "term")
_CHANGE_ONE_ITEM = ("hide", "shorten", "correct", "skill")
_MOST_READINGS = 7
_DOUBT = 0.2
_RUN_ON = ("summary", "stress", "fact", "untrue", "term")  # their own words may have commas and "and"
_NOT_A_REQUEST = ("aside", "outside", "thanks", "help")


class _Reading(NamedTuple):
    score: float
    step: Step


def read_message(text: str, scene: Scene, writer: Writer | None = None) -> list[Step]:
    """Each step sees the item of the one before it, as in "shorten the audit bullet and move it up"."""
    steps = []
    for part in _parts(" ".join(_plain(text).split()), scene):
        steps.append(step := _step(part, scene, writer))
        scene = scene.after(step.calls[-1].item_id if step.calls else None)
    return steps


def _plain(text: str) -> str:
    """Plain letters, digits and apostrophes. Chinese punctuation stays, since it may enter the resume."""
    return "".join(
        character if character in "，；：！？（）" else normalize(character) for character in text.replace("\n", "; ")
    )


def _readings(text: str, scene: Scene) -> list[_Reading]:
    """The likeliest intents with their calls, the best first. The resume and the posting adjust each score."""
    if any(contact_details(text)):
        return [_Reading(1.0, read_step("contact", text, scene))]
    readings, is_open = [], WORDS.pattern("open_question").search(text)
    for intent, score in rank([text], request_language(text), scene.reading)[0][:_MOST_READINGS]:
        step, cue = read_step(intent, text, scene), WORDS.patterns("cues").get(intent)
        doubts = bool(cue and not cue.search(text)) + bool(
            is_open and (step.calls or step.choices or step.problem or intent == "untrue")
        )
        readings.append(_Reading(score + (-_DOUBT / 2 if step.problem else step.fit) - _DOUBT * doubts, step))
    return sorted(readings, key=lambda reading: -reading.score)


def _step(text: str, scene: Scene, writer: Writer | None) -> Step:
    readings = _readings(text, scene)
    if not WORDS.pattern("forbidding").search(text):
        readings = [reading for reading in readings if reading.step.intent != "aside"]
    best = readings[0].score
    close = [step for score, step in readings if score > best - _CLOSE]
    possible = list({step.intent: step for step in close if not step.problem}.values()) or close[:1]
    if best < _LEAST_SCORE:
        return Step("unclear", text)
    if not possible[0].calls:
        return possible[0]
    is_sure = len(possible) == 1
    if writer and not (is_sure and _has_sure_argument(possible[0], scene)):
        possible[0] = _by_model(possible, scene, writer) or possible[0]
    return possible[0]._replace(is_sure=is_sure)


def _has_sure_argument(step: Step, scene: Scene) -> bool:
    """A name that the user did not mark, with quotation marks or capitals, may have been cut in the wrong place."""
    name = step.argument
    is_marked = name == quotation(step.text) or name[:1].isupper() or name in named_terms(step.text, scene)
    return step.intent not in _TAKE_A_NAME or is_marked


def _by_model(steps: Sequence[Step], scene: Scene, writer: Writer) -> Step | None:
    """The grammar holds it to the intents that code has found possible, and its text may only trim the argument."""
    text, by_intent = steps[0].text, {step.intent: step for step in steps}
    schema = one_of("tool", list(by_intent))
    schema["properties"]["text"] = {"type": "string"}
    schema["required"].append("text")
    reply = writer.write(Order("chat", "route", request_language(text), text, schema=schema, max_tokens=_CALL_TOKENS))
    call = json.loads(reply.text) if reply else {}
    step, name = by_intent.get(call.get("tool", "")), str(call.get("text", "")).strip()
    if step and name and contains_phrase(step.argument, name) and not _has_sure_argument(step, scene):
        return read_step(step.intent, text, scene, name)
    return step


def _parts(text: str, scene: Scene) -> list[str]:
    """Cut at the joint where both sides are most clearly requests of their own, and so on within each."""
    joints = [
        (found, name == "new_request")
        for name in ("new_request", "joint")
        for found in WORDS.pattern(name).finditer(text)
    ]
    quotes = [range(*found.span()) for found in WORDS.pattern("quoted").finditer(text)]
    cuts = []
    for joint, is_marked in joints[:_MOST_JOINTS]:
        left, right = text[: joint.start()].strip(" ,，;；"), text[joint.end() :].strip(" ,，;；")
        if tokenize(left) and tokenize(right) and not any(joint.start() in quote for quote in quotes):
            is_joined = is_marked or joint[0].isalpha()
            cuts.append((_worth_cutting(text, left, right, scene, is_marked, is_joined), left, right))
    worth, left, right = max(cuts, default=(0.0, "", ""))
    return [*_parts(left, scene), *_parts(right, scene)] if worth else [text]


def _worth_cutting(text: str, left: str, right: str, scene: Scene, is_marked: bool, is_joined: bool) -> float:
    (whole_score, whole), (left_score, one) = _readings(text, scene)[0], _readings(left, scene)[0]
    right_score, other = _readings(right, scene.after(one.calls[-1].item_id if one.calls else None))[0]
    weaker = min(left_score, right_score)
    if one.intent in WHOLE_RESUME and other.intent == "aside" and WORDS.pattern("forbidding").search(right):
        return 1
    if any(step.intent in _NOT_A_REQUEST or step.problem for step in (one, other)):
        return 0
    if weaker < _STANDS_ALONE - 0.1 * is_marked or (one.intent, one.calls) == (other.intent, other.calls):
        return 0
    is_one_thought = (
        (one.intent == other.intent and not _are_two_of_a_kind(one, other, is_joined))
        or WORDS.pattern("only_contrast").search(right) is not None
        or (not other.calls and not other.choices and whole.intent == other.intent)
        or "untrue" in (whole.intent, one.intent, other.intent)
        or (
            not is_joined
            and (one.is_vague or other.is_vague or _same_item(one, other) or not other.calls or weaker < 0.45)
        )
        or ((one.intent in _RUN_ON or other.intent == "fact" or not one.calls) and weaker < min(0.6, whole_score))
    )
    return 0 if is_one_thought and not is_marked else weaker + 0.2 * is_marked + 0.05 * is_joined


def _are_two_of_a_kind(one: Step, other: Step, is_joined: bool) -> bool:
    """“12, not 9, and 40, not 30” is two corrections. “It is 12, 9 was last year” is one."""
    least = SOME_FIT * (2 if one.intent == "correct" else 0 if is_joined else 1)
    return one.intent in _CHANGE_ONE_ITEM and min(one.fit, other.fit) >= least


def _same_item(one: Step, other: Step) -> bool:
    return bool({call.item_id for call in one.calls} & {call.item_id for call in other.calls} - {None})
