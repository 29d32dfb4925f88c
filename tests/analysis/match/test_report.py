import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.match.report import Matcher
from desktop.domain.posting import Requirement
from desktop.domain.resume import Entry
from tests.support.match_resumes import FILLER, TODAY, engineer, job, posting_of, resume_of


def match_resume(resume, posting, lexicon, **options):
    return Matcher(resume, lexicon, **options).match(posting)


def match(resume, posting, **options):
    return match_resume(resume, posting, load_lexicon(), today=TODAY, **options)


def condition(category, *terms, text=""):
    return Requirement(text=text, terms=terms, category=category)


def test_the_four_statuses():
    report = match(engineer(), posting_of("Engineer", "Python", "SQL", "Terraform", "Kafka"))
    assert [found.status for found in report.requirements] == ["shown", "implied", "listed", "missing"]
    assert "PostgreSQL" in report.requirements[1].evidence[0].text


@pytest.mark.parametrize(
    ("bullet", "term", "status"),
    [
        ("Taught a Java course to 30 students", "Java", "listed"),
        ("Taught evening classes and built a grading service in Java", "Java", "shown"),
        ("讲授Java课程", "Java", "listed"),
        ("使用Java开发订单模块", "Java", "shown"),
        ("No experience with Kafka so far", "Kafka", "missing"),
        ("Kafka, Redis, Docker, Python", "Kafka", "listed"),
        ("Built pages in JavaScript", "Java", "missing"),
        ("Administered oral medications on a ward", "medication administration", "shown"),
        ("Tuned harpsichords for a festival", "harpsichord tuning", "shown"),
    ],
)
def test_what_counts_as_evidence(bullet, term, status):
    assert match(resume_of(job("Clerk", bullet)), posting_of("Architect", term)).requirements[0].status == status


def test_teaching_counts_for_a_teaching_job():
    report = match(resume_of(job("Clerk", "Taught a Java course")), posting_of("Java Instructor", "Java"))
    assert report.requirements[0].status == "shown"


def test_a_language_alone_makes_no_match():
    teacher = resume_of(job("German Teacher", "Taught German to adults", FILLER))
    report = match(teacher, posting_of("Compliance Officer", "AML", condition("language", "German")))
    assert report.knock_outs[0].outcome == "met"
    assert report.score < 15


def test_repeating_a_keyword_raises_nothing():
    posting = posting_of("Engineer", "Python", "Kafka")
    once = resume_of(job("Engineer", "Built a Python service", FILLER))
    often = resume_of(job("Engineer", "Built a Python Python service", "Python Python", FILLER), skills=["Python"] * 9)
    assert match(often, posting).score == match(once, posting).score


def test_overlapping_jobs_count_once():
    jobs = job("Nurse", FILLER, start="2020-01", end="2021-12"), job("Nurse", start="2021-01", end="2022-12")
    report = match(resume_of(*jobs), posting_of("Nurse", min_years=4))
    assert (report.years, report.knock_outs[0].outcome) == (3, "unmet")


@pytest.mark.parametrize(("expires", "outcome"), [("2026-05", "unmet"), ("2026-06", "met"), ("", "met")])
def test_a_licence_must_be_valid(expires, outcome):
    nurse = resume_of(job("Registered Nurse", FILLER), certificates=[Entry(title="Registered Nurse", end=expires)])
    report = match(nurse, posting_of("Nurse", condition("licence", "RN license")))
    assert report.knock_outs[0].outcome == outcome
    assert (report.score <= 50) == (outcome == "unmet")


@pytest.mark.parametrize(
    ("degree", "end", "outcome"),
    [("BSN", "2019", "met"), ("会计学 硕士", "2019", "met"), ("大专", "2019", "unmet"), ("B.A.", "2028", "unclear")],
)
def test_degree(degree, end, outcome):
    resume = resume_of(education=[Entry(title=degree, end=end)])
    assert match(resume, posting_of("Clerk", degree="bachelor")).knock_outs[0].outcome == outcome


def test_a_thin_resume_gets_questions_and_no_number():
    report = match(resume_of(job("Cook"), skills=["Python"]), posting_of("Engineer", "Python"))
    assert report.score is None
    assert any("Cook" in question for question in report.questions)


@pytest.mark.parametrize(
    ("bullet", "term", "status"),
    [
        ("Titrated heparin drips for 4 patients", "titration", "implied"),
        ("Accounted for a fifth of the region's orders", "accounting", "missing"),
        ("完成了3次促销活动的效果评估", "评估活动效果", "shown"),
    ],
)
def test_a_skill_in_another_form(bullet, term, status):
    report = match_resume(resume_of(job("Worker", bullet, FILLER)), posting_of("Worker", term), load_lexicon())
    assert report.requirements[0].status == status


def test_what_only_a_duty_mentions_counts_less():
    def score(stated):
        kafka = Requirement(text="Kafka", terms=("Kafka",), stated=stated)
        return match_resume(engineer(), posting_of("Engineer", "Python", kafka), load_lexicon()).score

    assert score(stated=False) > score(stated=True)
