import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.match.profile import Profile
from desktop.analysis.screening.engine import check_rule, screen
from desktop.analysis.screening.expression import check_condition, holds
from desktop.analysis.screening.shipped import shipped_rules
from desktop.domain.resume import Entry
from desktop.domain.screening import RuleSet
from desktop.runtime.errors import UserError
from tests.support.match_resumes import TODAY, job, resume_of

VALUES = {"months": 3, "text": "Led a ward", "current": False}
SYMBOLS = '0 9 1e308 "a" ( ) [ ] + - * / ** < == . , and or not in if lambda : None 年'
PIECES = [*VALUES, *SYMBOLS.split()]


def test_shipped_rules_are_valid_and_find_what_they_should():
    for rule in shipped_rules():
        check_rule(rule)
    resume = resume_of(
        job("Clerk", "Responsible for filing", start="2018-01", end="2018-05"),
        job("Nurse", "Led a ward of 20 beds", start="2020-01"),
        skills=["Excel"],
        certificates=[Entry(title="BLS", end="2024")],
    )
    result = screen(Profile(resume, load_lexicon(), TODAY), None, RuleSet(rules=shipped_rules()))
    assert {flag.rule.id for flag in result.flags} == {"expired", "gap", "short-stint", "skill-unused", "weak-verb"}
    assert {score.dimension: score.value for score in result.scores}["Ownership"] == 10


@pytest.mark.parametrize("condition", ["", "age > 40", "len(text)", "text.a", "9**9", "text*9", "current and text<1"])
def test_a_faulty_condition_is_refused(condition):
    with pytest.raises(UserError):
        check_condition(condition, VALUES)


def test_a_condition_as_typed():
    assert holds(" “LED” in text and months / 0 == 0\n", VALUES)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join) | st.text(max_size=20))
def test_any_condition_gives_a_verdict_or_a_message(condition):
    with contextlib.suppress(UserError):
        check_condition(condition, VALUES)
        assert holds(condition, VALUES) in (True, False)
