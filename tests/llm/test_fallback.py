import pytest

from desktop.llm.errors import BadAnswer, ModelUnavailable
from desktop.llm.fallback import FallbackChain
from desktop.llm.provider import Message, Request
from desktop.runtime.errors import Cancelled
from desktop.runtime.tasks import CancelToken
from tests.support.scripted_model import ScriptedModel


def ask(chain, text="Ran the ward"):
    return chain.complete(Request((Message("user", text),)), CancelToken())


def test_a_model_that_is_down_is_tried_once_and_the_user_is_told():
    first = ScriptedModel([ModelUnavailable("Desk is off.")])
    chain = FallbackChain(first, ScriptedModel(["one", "two"], name="Spare"))
    assert [ask(chain).notice for _ in range(2)] == ["Desk is off. Spare answered instead."] * 2
    assert len(first.requests) == 1


def test_one_bad_answer_does_not_rule_a_model_out():
    chain = FallbackChain(ScriptedModel([BadAnswer("No."), "first"]), ScriptedModel(["spare"]))
    assert [ask(chain).text for _ in range(2)] == ["spare", "first"]


def test_a_model_without_the_language_is_passed_over_and_every_cause_is_told():
    english = ScriptedModel(["wrong"], name="Spare", languages=["en"])
    with pytest.raises(ModelUnavailable, match=r"Desk is off\. Spare does not know"):
        ask(FallbackChain(ScriptedModel([ModelUnavailable("Desk is off.")]), english), "负责病房管理")


def test_cancel_is_no_failure():
    with pytest.raises(Cancelled):
        ask(FallbackChain(ScriptedModel([Cancelled()]), ScriptedModel(["spare"])))
