from datetime import date

import pytest

from desktop.analysis.tracking import figures
from desktop.analysis.tracking.duplicates import duplicates
from desktop.analysis.tracking.figures import Group
from desktop.analysis.tracking.follow_ups import follow_ups
from tests.support.tracked import ago, application, appointment, sending


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (application("Northwind, Inc.", "Sr. Nurse"), application("northwind", "Nurse (Senior)"), True),
        (application("星河科技有限公司", "数据分析师"), application("星河科技", "数据分析师"), True),
        (
            application("A", "X", link="https://www.example.com/jobs/4471?utm_source=mail"),
            application("B", "Y", link="example.com/jobs/4471/"),
            True,
        ),
        (application("A", posting_text="Ward work. " * 30), application("B", posting_text="Ward work. " * 30), True),
        (application(role="Nurse", link="example.com/jobs"), application(role="Cook", link="example.com/jobs"), False),
        (application(role="C++ Developer"), application(role="C# Developer"), False),
        (application(role="Nurse I"), application(role="Nurse II"), False),
        (application("", "Nurse"), application("", "Nurse"), False),
    ],
)
def test_duplicates(one, other, same):
    assert duplicates(one, [one, other]) == ([other] if same else [])


@pytest.mark.parametrize(
    ("tracked", "days_ago"),
    [
        (application(applied=9), []),
        (application(applied=12), [2]),
        (application(applied=12, followed_up_on=ago(1)), []),
        (application(applied=30, followed_up_on=ago(10)), [0]),
        (application(applied=90), []),
        (application(saved=30), []),
        (application(applied=30, rejected=20), []),
        (application(interview=20, appointments=[appointment("interview", 2)]), [-2]),
        (application(interview=20, appointments=[appointment("interview", -3)]), []),
        (application(interview=20, appointments=[appointment("interview", -8)]), [1]),
        (application(withdrawn=1, appointments=[appointment("interview", 2)]), []),
        (application(saved=5, appointments=[appointment("reminder", -3)]), [3]),
        (application(saved=5, appointments=[appointment("reminder", -3, done=True)]), []),
    ],
)
def test_follow_ups(tracked, days_ago):
    assert [each.on for each in follow_ups([tracked], date.today())] == [ago(days) for days in days_ago]


def test_the_funnel_counts_the_furthest_stage():
    tracked = [
        application(saved=1),
        application(saved=2, withdrawn=1),
        application(rejected=1),
        application(applied=9, interview=5, rejected=1),
        application(offer=1),
    ]
    assert figures.funnel(tracked) == {"applied": 3, "assessment": 2, "interview": 2, "offer": 1}


def test_weeks_include_empty_ones_and_reach_back_after_a_pause():
    tracked = [application(applied=0), application(applied=0), application(applied=14)]
    assert list(figures.per_week(tracked, date.today()).values()) == [0] * 9 + [1, 0, 2]
    assert list(figures.per_week([application(applied=400)], date.today()).values())[-1] == 1


def test_responses_are_grouped_by_base_and_by_score():
    tracked = [
        application(applied=9, interview=1, sendings=[sending("Clinical", 80)]),
        application(applied=9, rejected=1, sendings=[sending("Clinical", 79)]),
        application(applied=9, sendings=[sending("Management", None)]),
        application(saved=9, sendings=[sending("Management", 10)]),
        application(applied=9),
    ]
    assert figures.by_base(tracked) == [Group("Clinical", 1, 2), Group("Management", 0, 1)]
    assert figures.by_score(tracked) == [Group("80–100", 1, 1), Group("60–79", 0, 1)]


def test_no_conclusion_is_drawn_from_a_handful_or_a_small_gap():
    assert Group("a", 9, 9).rate is None
    assert figures.clear_lead([Group("a", 9, 9), Group("b", 0, 40)]) is None
    assert figures.clear_lead([Group("a", 6, 20), Group("b", 2, 20)]) is None
    assert figures.clear_lead([Group("b", 2, 40), Group("a", 18, 40)]) == (Group("a", 18, 40), Group("b", 2, 40))
    assert Group("a", 5, 10).likely_range == pytest.approx((0.2366, 0.7634), abs=1e-4)
