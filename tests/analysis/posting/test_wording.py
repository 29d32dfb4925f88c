"""The many ways in which employers word the same demand."""

import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.parser import parse_posting


def parse(text):
    return parse_posting(text, load_lexicon())


def kinds(text):
    return {term: r.kind for r in parse(text).requirements for term in r.terms}


@pytest.mark.parametrize(
    ("line", "years"),
    [
        ("3+ years programming in Java", 3),
        ("5+ years running kitchens", 5),
        ("2 years contract management experience", 2),
        ("2 years of customer service", 2),
        ("This is a 2 year contract", None),
        ("2+ years of people management and 7+ years of engineering experience", 7),
        ("Between 2 and 4 years of retail experience", 2),
        ("Minimum (3) years in a similar role", 3),
        ("Years of experience: 5", 5),
        ("A decade of experience in finance", 10),
        ("You have been welding for over 5 years", 5),
        ("Ideally 5 years, but at least 3 years of experience", 3),
        ("3 years of experience (5 years preferred)", 3),
        ("A clean driving record for 3 years", None),
        ("Our team has served the coast for 25 years", None),
        ("公司成立于2009年，拥有15年行业经验。", None),
        ("年龄25-35岁，3年以上经验", 3),
        ("3~5年制造业采购经验", 3),
        ("A degree and 4 years of experience; more experience may be accepted in lieu of a degree", 4),
        ("能长期稳定工作2年以上", None),
    ],
)
def test_only_years_of_the_candidates_work_count(line, years):
    assert parse(f"Requirements\n- {line}").min_years == years


@pytest.mark.parametrize(
    "text",
    [
        "- Excel. Tableau is encouraged.",
        "- Excel. Pluses: Tableau",
        "- Excel. If you know Tableau, even better.",
        "- Must know Excel, and Tableau is a plus",
        "- Excel\n- Nice to have\n- Tableau",
        "- Excel\n- Experience with the following is a plus:\n  - Tableau",
        "Knowledge of Excel\nWould be a plus\nKnowledge of Tableau",
        "Knowledge of Excel\nPreferred qualifications, capabilities, and skills\nTableau",
        "Excel\nYou don't need to have these, but we'd love to hear if you do: Tableau.",
        "Nice to have\n- Excel required\n- Tableau",
        "1、熟悉Excel 有Tableau经验者优先",
        "1、熟悉Excel。具备以下条件者优先考虑：1、Tableau",
    ],
)
def test_a_wish_is_told_from_a_demand(text):
    assert kinds(f"Requirements\n{text}") == {"Excel": "required", "Tableau": "preferred"}


def test_duties_may_follow_the_perks_without_bullets():
    assert "payroll" in kinds("Benefits\nFree lunch\nA day in the life\nRun payroll\nPrepare invoices")


def test_a_phrase_is_not_cut_off_from_its_adverb():
    assert "ill patients" not in kinds("Duties\n- Assess and monitor critically ill patients")


def test_a_speciality_after_the_title_is_asked_for():
    assert "ICU" in kinds("Registered Nurse - ICU (Nights)\nRequirements\n- BLS")


def test_a_title_may_name_a_year():
    posting = parse("数据分析师（2026校招）\n任职要求：\n1、熟悉SQL")
    assert posting.title == "数据分析师"
    assert [r.terms for r in posting.requirements] == [("SQL",), ("数据分析",)]


def asked(line):
    return [(r.category, r.kind, *r.terms) for r in parse(f"Analyst\nStripe\nRequirements\n- {line}").requirements]


@pytest.mark.parametrize(
    "line",
    [
        "A PMP certification is not necessary",
        "A nursing license isn't a requirement for this position",
        "We do not require a bachelor's degree or security clearance",
        "Neither a CPA nor an MBA is required",
        "You won't need Java, Scala or Go",
        "5 years of experience is not required",
        "No CPA? No problem",
        "It is not necessary to have a PMP",
        "Certification (CPA, CMA) is not required",
        "英语六级不作要求",
        "没有驾照也可以",
        "Passion for Stripe's mission",
        "Excited to grow your career at Stripe",
        "Embody our values: Customer Obsession, Ownership and Frugality",
    ],
)
def test_what_is_waived_and_what_is_the_employers_own_is_not_asked_for(line):
    assert asked(line) == []


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("A degree is not required, but SQL is", ("skill", "required", "SQL")),
        ("CPA preferred but not required", ("licence", "preferred", "CPA")),
        ("No less than 3 years of experience required", ("experience", "required")),
        ("Experience with Stripe or Adyen", ("skill", "required", "Stripe", "Adyen")),
        ("2025-2027届毕业生", ("graduation", "required", "2025", "2026", "2027")),
        ("27届，往届亦可", ("graduation", "preferred", "2027")),
        ("Graduating between December 2026 and June 2027", ("graduation", "required", "2026", "2027")),
        ("政治面貌：中共党员（含预备党员）", ("detail", "required", "中共党员", "预备党员")),
        ("党员优先", ("detail", "preferred", "党员")),
    ],
)
def test_a_condition_is_read_with_its_force(line, expected):
    assert asked(line) == [expected]


@pytest.mark.parametrize(
    "nested",
    [
        "At least one of:\n  - Xero\n  - Sage",
        "One of the following:\n◦ Xero\n◦ Sage",
        "Any of these\n\t- Xero\n\t- Sage",
        "Experience with either:\n  a) Xero\n  b) Sage",
    ],
)
def test_a_nested_list_ends_with_its_level(nested):
    assert [terms for _, _, *terms in asked(f"{nested}\n- Excel")] == [["Xero", "Sage"], ["Excel"]]
