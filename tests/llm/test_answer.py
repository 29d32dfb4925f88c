import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.llm.answer import Answer
from desktop.llm.errors import BadAnswer, NoText
from desktop.llm.provider import Request


def answer_to(text, size=3, **request):
    shown = []
    answer = Answer(Request((), **request), shown.append)
    for at in range(0, len(text), size):
        if not answer.ended:
            answer.add(text[at : at + size])
    return answer.complete("M", 0, 0, model_ended=True), "".join(shown)


@given(st.integers(1, 12))
def test_a_stop_is_never_shown_however_the_text_is_cut(size):
    completion, shown = answer_to("\nRan the ward.\n\nNote: more", size, stop=("\n\nNote",))
    assert completion.text == shown == "Ran the ward."
    assert completion.finished


@pytest.mark.parametrize(
    "unit", ["and the budget ", "!", "负责管理", "Trained the new staff in every one of the stores. "]
)
def test_a_loop_is_stopped(unit):
    completion, _ = answer_to("Led " + unit * 100)
    assert not completion.finished
    assert len(completion.text) <= 8 + 2 * len(unit)


@pytest.mark.parametrize("items", [["required"] * 30, [0] * 60, [True] * 30, [{"a": 1}] * 20])
def test_equal_items_in_json_are_no_loop(items):
    completion, _ = answer_to(json.dumps(items), schema={"type": "array"})
    assert json.loads(completion.text) == items


def test_a_loop_inside_a_json_string_is_stopped():
    assert not answer_to('{"text": "' + "on time, " * 40, schema={"type": "object"})[0].finished


def test_json_is_unwrapped_and_validated():
    assert answer_to("```json\n[1]\n```", schema={"type": "array"})[0].text == "[1]"
    for text in ("Sure!", "{}"):
        with pytest.raises(BadAnswer):
            answer_to(text, schema={"type": "array"})


def test_an_answer_goes_on_from_its_first_words_until_the_caller_has_enough():
    shown = []
    answer = Answer(Request((), until=lambda text: text.endswith("articles")), shown.append, "Wrote 30")
    answer.add(" help")
    assert not answer.ended
    answer.add(" articles")
    assert answer.ended
    completion = answer.complete("M", 0, 0, model_ended=False)
    assert completion.text == "".join(shown) == "Wrote 30 help articles"
    assert completion.finished


@given(st.integers(1, 12))
def test_a_thought_is_no_part_of_the_answer(size):
    completion, shown = answer_to("<think>\nFirst,\nthe verb.\n</think>\n\nRan the ward.\nMore", size, stop=("\n",))
    assert completion.text == shown == "Ran the ward."
    with pytest.raises(NoText):
        answer_to("<think>\nFirst, the verb", size)
