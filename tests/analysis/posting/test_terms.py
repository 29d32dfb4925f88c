"""A term is the whole phrase that a recruiter would search for, and stands once."""

import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.parser import parse_posting


def requirements(heading, *lines):
    return parse_posting("\n- ".join((heading, *lines)), load_lexicon()).requirements


def terms(heading, *lines):
    return [term for requirement in requirements(heading, *lines) for term in requirement.terms]


@pytest.mark.parametrize(
    ("duty", "expected"),
    [
        ("Handle escalations from other shifts", ["escalations"]),
        ("Keep our customer-facing knowledge base up to date", ["knowledge base"]),
        ("Run client onboarding in the first month", ["onboarding"]),
        ("Manage senior stakeholders", ["stakeholder management"]),
        ("Supervise a team of 12 pickers", ["staff supervision"]),
        ("Write compelling grant reports for our funders", ["grant reports"]),
        ("Prepare balance sheet reconciliations", ["balance sheet reconciliations"]),
        ("Fill the pipeline through information sessions", ["pipeline", "information sessions"]),
        ("Log punch lists in Fieldwire", ["punch lists", "Fieldwire"]),
        ("负责用户运营，定期开展活动复盘，提升整体活跃度", ["用户运营", "活动复盘"]),
    ],
)
def test_a_duty_gives_its_whole_phrase(duty, expected):
    assert terms("Responsibilities", duty) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Comfort troubleshooting everyday technical problems", ["troubleshooting"]),
        ("You act like an owner", []),
        ("You are a rockstar who loves a challenge", []),
        ("3+ years in a customer-facing role", []),
        ("P&L ownership", ["P&L"]),
        ("Excel at building trust", []),
        ("Experience with Cloudbeds, Excel or Opera", ["Cloudbeds", "Excel", "Opera"]),
        ("熟悉MySQL数据库", ["MySQL"]),
        ("持有PMP证书", ["PMP"]),
    ],
)
def test_a_qualification_gives_nothing_but_its_terms(line, expected):
    assert terms("Requirements", line) == expected


def test_an_idea_stands_once_however_it_is_worded():
    assert terms("Duties", "Own the tracking budgets", "Handle budget tracking") == ["tracking budgets"]


def test_tools_licences_and_languages_are_named_and_skills_are_not():
    found = requirements("Requirements", "Experience with Zorvex", "CPA", "Fluent French", "Vendor negotiation")
    assert [requirement.named for requirement in found] == [True, True, True, False]


def test_each_duty_of_a_long_chinese_line_has_its_own_clause():
    line = "负责用户运营，定期开展竞品分析，协助完成预算编制"
    found = requirements("岗位职责", line)
    assert [r.clause for r in found] == ["负责用户运营", "定期开展竞品分析", "协助完成预算编制"]
    assert {r.text for r in found} == {line}


def test_a_pay_grade_is_no_tool():
    lines = ("One year of experience equivalent to the GS-12", "Experience with Guidewire")
    assert terms("Analyst\nSalary: GS-13, $94,000 to $120,000\nRequirements", *lines) == ["Guidewire"]
