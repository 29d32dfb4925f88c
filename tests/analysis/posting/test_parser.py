from pathlib import Path
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.postings import SETS, measure, read_samples
from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.inference import with_inferred
from desktop.analysis.posting.parser import parse_posting

TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("postings/*.txt"))}


def parse(text):
    return parse_posting(text, load_lexicon())


def asking(*lines):
    return parse("\n- ".join(("Requirements", *lines)))


def terms(posting, kind=None):
    return {term for r in posting.requirements if kind in (None, r.kind) for term in r.terms}


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("nurse_from_a_job_site", ("Registered Nurse", "St. Brendan Medical Center", "Tucson, AZ", None, 2, None)),
        ("joiner_in_prose", ("Bench joiner", "Harlow & Finch", "Leeds", None, 3, None)),
        (
            "accountant_in_markdown",
            ("Senior Accountant", "Pellam Foods, Inc.", "Columbus, OH (Hybrid)", "senior", 4, "bachelor"),
        ),
        ("accountant_zh", ("财务会计（总账）", "杭州云栖食品有限公司", "杭州", None, 3, "bachelor")),
        ("warehouse_without_bullets", ("Warehouse Team Leader", "Ostrava Parcel Ltd", "Daventry", None, 1, None)),
        ("electrician_zh_in_one_line", ("电工", "", "东莞长安", None, 2, None)),
        ("graduate_zh", ("机械设计工程师", "苏州恒拓自动化设备有限公司", "苏州", None, None, "bachelor")),
        ("attorney_in_prose", ("ASSOCIATE ATTORNEY", "Mercer & Okafor LLP", "Chicago", None, 3, "doctorate")),
    ],
)
def test_facts(name, facts):
    p = parse(TEXTS[name])
    assert (p.title, p.company, p.location, p.seniority, p.min_years, p.degree) == facts


@pytest.mark.parametrize(
    ("name", "required", "preferred", "left_out"),
    [
        ("nurse_from_a_job_site", "RN license|BLS|acute care", "BSN|ICU|Epic|Spanish", "CPR|mental health|Arizona"),
        ("joiner_in_prose", "spindle moulder|NVQ Level 2|driving licence", "CNC", "Leeds|company pension"),
        ("accountant_in_markdown", "CPA|US GAAP|month-end close", "FloQast|Master's", "Spanish|logistics|Marketing"),
        ("accountant_zh", "中级会计职称|金蝶|纳税申报", "CPA|硕士", "英语|五险一金"),
        ("warehouse_without_bullets", "forklift licence|voice picking", "First aid|Polish", "Cycle"),
        ("electrician_zh_in_one_line", "低压电工证|PLC|电气图纸", "注塑机维修", "包吃包住"),
        ("marketer_with_wrapped_lines", "sales enablement|English|HubSpot", "German|SQL", "AI|coaching|contracts"),
        ("graduate_zh", "SolidWorks|CET-4", "CET-6|ANSYS", "项目管理|校园招聘"),
    ],
)
def test_requirements_are_sorted_and_boilerplate_left_out(name, required, preferred, left_out):
    posting = parse(TEXTS[name])
    assert terms(posting, "required") >= set(required.split("|"))
    assert terms(posting, "preferred") >= set(preferred.split("|"))
    assert not terms(posting) & set(left_out.split("|"))


@pytest.mark.parametrize(
    ("line", "groups"),
    [
        ("Python, with Django, Flask or FastAPI", ["Python", "Django|Flask|FastAPI"]),
        ("Docker, Terraform and Redis", ["Docker", "Terraform", "Redis"]),
        ("At least one of Xero, Sage, QuickBooks", ["Xero|Sage|QuickBooks"]),
        ("Java or Kotlin and SQL", ["Java|Kotlin", "SQL"]),
        ("One of the following:\n- Revit\n- ArchiCAD", ["Revit|ArchiCAD"]),
        ("至少掌握Java、Go、Rust中的一种，熟悉MySQL和Redis", ["Java|Go|Rust", "MySQL", "Redis"]),
        ("Experience with dry stone walling or hedge laying", ["dry stone walling|hedge laying"]),
        ("有古籍修复经验", ["古籍修复"]),
    ],
)
def test_alternatives_are_one_requirement(line, groups):
    assert ["|".join(r.terms) for r in asking(line).requirements] == groups


@pytest.mark.parametrize(
    ("line", "preferred"),
    [
        ("Excel, SAP or Oracle preferred", {"Excel", "SAP", "Oracle"}),
        ("Excel required, SAP preferred", {"SAP"}),
        ("SQL, ideally PostgreSQL", {"PostgreSQL"}),
        ("English, French, German (nice to have)", {"German"}),
        ("English is a must while German and French are an advantage", {"German", "French"}),
        ("熟悉MySQL，有Redis经验者优先", {"Redis"}),
    ],
)
def test_a_preference_covers_its_own_clause(line, preferred):
    assert terms(asking(line), "preferred") == preferred


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("Requirements\n- 3-5 years of experience", 3),
        ("Requirements\n- 6+ yrs in sales\n- 2 years of Salesforce experience", 6),
        ("Requirements\n- Five years of experience, or three years with a master's degree", 3),
        ("Requirements\n- 1. Four years as a clerk; or\n- 2. Two years as a senior clerk", 2),
        ("Requirements\n- Two years on a help desk", 2),
        ("Requirements\n- A BS and 8+ years, or MS and 6+ years", 6),
        ("Requirements\n- A diploma or GED and three (3) years in maintenance", 3),
        ("Requirements\n- Travel twice a year", None),
        ("Requirements\n- A degree or 4 years of experience", None),
        ("Requirements\n- 2 years of experience preferred", None),
        ("Requirements\n- No accident in the last 3 years of driving", None),
        ("Requirements\n- Must be 18 years of age", None),
        ("Acme has over 25 years of experience in roofing. You need 2 years of experience.", 2),
        ("任职要求：1.两年以上销售经验2.2026年毕业", 2),
        ("任职要求：\n1.３－５年工作经验", 3),
    ],
)
def test_minimum_years(text, years):
    assert parse(text).min_years == years


@pytest.mark.parametrize(
    ("line", "categories"),
    [
        ("Valid asbestos removal licence", {"licence"}),
        ("持有潜水员证", {"licence"}),
        ("Must be authorized to work in Canada", {"permit"}),
        ("Fluent Spanish", {"language"}),
        ("Experience supervising CNAs and LPNs", set()),
        ("Experience in a CPA firm", set()),
        ("Knowledge of customs clearance", set()),
        ("Experience processing a credit card", set()),
        ("熟悉芯片验证", set()),
        ("Work permit support is provided", set()),
        ("Certified Scrum Master who can master MS Office", {"licence"}),
    ],
)
def test_only_what_the_candidate_must_hold_can_knock_out(line, categories):
    assert {r.category for r in asking(line).requirements} - {"skill"} <= categories
    assert categories <= {r.category for r in asking(line).requirements}


def test_a_duty_is_marked_and_yields_to_what_is_stated():
    posting = parse("Duties\n- Run payroll in Workday\nNice to have\n- Workday")
    assert [(r.terms, r.kind, r.stated) for r in posting.requirements] == [
        (("Workday",), "preferred", True),
        (("payroll",), "required", False),
    ]


def test_a_company_blurb_may_run_into_the_job():
    posting = parse("About us\nWe sell Java courses.\nWe are looking for a bookkeeper who knows Xero.")
    assert "Xero" in terms(posting)
    assert "Java" not in terms(posting)


@pytest.mark.parametrize(
    ("rest", "preferred"),
    [
        ("We'll be extra happy if\n- Rust\nBeing one of us\n- Free lunch\n- Spanish lessons", {"Rust"}),
        ("如果你还有这些就更棒了\n1. 用过Docker\n在这里你可以\n1. 六险一金\n2. 免费英语课", {"Docker"}),
        ("Acme has sold Java courses to schools all over the country for decades.", set()),
        ("- Dental insurance and a gym membership", set()),
    ],
)
def test_a_section_is_known_by_its_items_when_its_heading_is_new(rest, preferred):
    posting = parse(f"Requirements\n- Excel\n{rest}")
    assert (terms(posting, "required"), terms(posting, "preferred")) == ({"Excel"}, preferred)


def test_an_item_that_lost_its_bullet_is_no_heading():
    assert terms(parse("Requirements\nYou have used Xero\nMust have Excel\nSAP experience")) == {"Xero", "Excel", "SAP"}


@pytest.mark.parametrize("path", sorted(SETS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_labelled_sets_stay_above_their_floors(path):
    results = [measure(sample)[0] for sample in read_samples(path)]
    assert min(mean(figures[name] for figures in results) for name in ("recall", "kind", "clean", "years")) >= 0.85


def test_a_page_without_a_job_yields_nothing():
    assert parse("Thank you for visiting. This job is no longer available.").requirements == ()


def test_a_terse_posting_gets_marked_guesses():
    lexicon = load_lexicon()
    similar = [asking("Spring Cloud Alibaba", "MySQL", "RocketMQ").replace(text=text) for text in "ab"]
    posting = with_inferred(asking("Spring Cloud Alibaba", "MySQL"), lexicon, similar)
    assert {r.terms[0] for r in posting.requirements if r.inferred} >= {"RocketMQ", "Nacos", "Sentinel"}


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n  "),
        lambda text: text.replace("\n* ", "\n•\t").replace("'", "’"),
        lambda text: text.replace("\n* ", "\n"),
        lambda text: text.replace("\n* ", "\n•\n"),
        lambda text: text.replace(" ", "\u00a0"),
    ],
)
def test_the_way_it_was_typed_changes_nothing(retype):
    def read(text):
        posting = parse(text)
        return posting.title, posting.min_years, [(r.terms, r.kind) for r in posting.requirements]

    text = TEXTS["accountant_in_markdown"]
    assert read(retype(text)) == read(text)


PIECES = sorted({piece for text in TEXTS.values() for piece in text.replace("，", " ").split(" ")})
MARKS = ["\n", "\n- ", ":", "：", "(", ")", ", ", " or ", ". ", "\x00", "【", "1.", "İ", "ﬁ"]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(MARKS) | st.text(max_size=4), max_size=40).map(" ".join))
def test_any_text_gives_a_sound_posting(text):
    posting = parse(text)
    assert posting.text == text
    assert posting.min_years is None or 1 <= posting.min_years <= 30
    for requirement in posting.requirements:
        assert requirement.text.strip()
        assert all(term.strip() for term in requirement.terms)
        assert requirement.terms or requirement.category in ("experience", "permit")
