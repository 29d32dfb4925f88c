import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.match.decisions import link_decision
from desktop.analysis.match.estimates import Candidate, Estimates, ask_for
from desktop.analysis.match.report import Matcher
from desktop.analysis.match.verdict import verdict_of
from desktop.domain.posting import Requirement
from desktop.domain.resume import Bullet, Detail, Entry
from tests.support.match_resumes import FILLER, TODAY, job, posting_of, resume_of

WALKTHROUGHS = "Set up accounts and ran first-week walkthroughs for 46 teachers"


def first_bullet(sure):
    """An estimator that links everything to the first bullet."""
    return lambda comparison: Estimates(
        [[Candidate(0, 0.9 if sure else 0.4, sure)] for _ in comparison.asks], [0.1 for _ in comparison.bullets]
    )


def match(resume, *wanted, title="Clerk", min_years=None, **options):
    posting = posting_of(title, *wanted, min_years=min_years)
    return Matcher(resume, load_lexicon(), today=TODAY, **options).match(posting)


def one(bullet, term, **options):
    return match(resume_of(job("Worker", bullet, FILLER)), term, **options).requirements[0]


def test_a_sure_link_is_implied_and_a_likely_one_stays_missing():
    sure, likely = (one(WALKTHROUGHS, "user onboarding", estimator=first_bullet(sure)) for sure in (True, False))
    assert (sure.status, sure.evidence[0].text, sure.links[0].term) == ("implied", WALKTHROUGHS, "user onboarding")
    assert (likely.status, likely.evidence, likely.links[0].sure) == ("missing", (), False)


def test_a_field_that_is_named_only_as_the_audience_is_not_inferred_from_another_bullet():
    resume = resume_of(job("Analyst", "Wrote 14 invoice reports", "Built a dashboard used by sales and finance"))
    (found,) = match(resume, "finance", estimator=first_bullet(sure=True)).requirements
    assert (found.status, [link.sure for link in found.links]) == ("missing", [False])


@pytest.mark.parametrize(
    "wanted", ["Kafka", "Kafka administration", "HealthStream", Requirement(text="Zorbo", terms=("Zorbo",), named=True)]
)
def test_a_name_is_never_inferred(wanted):
    found = one("Ran a RabbitMQ cluster", wanted, estimator=first_bullet(sure=True))
    assert (found.status, found.links) == ("missing", ())


def test_a_bullet_is_cited_before_a_title():
    resume = resume_of(job("Payroll Clerk", "Paid 300 employees every two weeks", FILLER))
    found = match(resume, "payroll", estimator=first_bullet(sure=True)).requirements[0]
    assert [evidence.text for evidence in found.evidence] == ["Paid 300 employees every two weeks", "Payroll Clerk"]


def test_a_hidden_bullet_has_closeness_but_is_no_evidence():
    hidden, idle = Bullet(text="Reconciled vendor statements", hidden=True), Bullet(text=FILLER)
    report = match(resume_of(Entry(title="Worker", bullets=(hidden, idle))), "vendor statements")
    assert (report.requirements[0].status, report.requirements[0].links) == ("missing", ())
    assert report.closeness[hidden.id] > 0.5 > report.closeness[idle.id]


@pytest.mark.parametrize(
    ("bullet", "term", "status"),
    [
        ("Built a dashboard used by sales and finance", "finance", "missing"),
        ("Built a dashboard used daily by sales, marketing and finance", "marketing", "missing"),
        ("Wrote reports for the billing team", "billing", "missing"),
        ("Prepared weekly figures for marketing and legal", "marketing", "missing"),
        ("Partnered with procurement to cut waste", "procurement", "missing"),
        ("搭建周报看板，供销售和财务部门使用", "财务", "missing"),
        ("Built a tool used by 40 analysts and wrote SQL for it", "SQL", "shown"),
        ("Ran payroll for the sales team", "payroll", "shown"),
        ("Responsible for marketing in three states", "marketing", "shown"),
        ("Led the finance team", "finance", "shown"),
        ("为销售部门提供数据分析", "数据分析", "shown"),
    ],
)
def test_being_the_audience_is_no_evidence(bullet, term, status):
    assert one(bullet, term, estimator=first_bullet(sure=True)).status == status


@pytest.mark.parametrize(
    ("bullet", "term", "status"),
    [
        ("Connected 3 PG (payment gateway) companies", "PostgreSQL", "missing"),
        ("Connected a payment gateway (PG) and tuned PG retries", "PostgreSQL", "missing"),
        ("Halved CPA (cost per acquisition)", "Certified Public Accountant", "missing"),
        ("Ran AWS (Amazon Web Services) accounts", "AWS", "shown"),
        ("Wrote SQL (Structured Query Language) reports", "SQL", "shown"),
        ("Ran services on AWS (Lambda, S3)", "AWS", "shown"),
    ],
)
def test_an_abbreviation_means_what_the_text_says(bullet, term, status):
    assert one(bullet, term).status == status


@pytest.mark.parametrize(
    ("bullet", "term", "status"),
    [
        (WALKTHROUGHS, "customer onboarding", "implied"),
        (WALKTHROUGHS, "onboarding", "implied"),
        (WALKTHROUGHS + " in Ohio", "customer onboarding", "implied"),
        (WALKTHROUGHS, "customer", "missing"),
        ("Set up chairs for 46 teachers", "customer onboarding", "missing"),
    ],
)
def test_a_yes_follows_the_bullet_and_the_term(bullet, term, status):
    yes = link_decision("Ada Quill", WALKTHROUGHS, "customer onboarding", shows=True)
    assert one(bullet, term, overrules=[yes]).status == status


@pytest.mark.parametrize(("name", "status"), [("Ada Quill", "missing"), ("Somebody Else", "implied")])
def test_a_no_removes_the_link_for_that_person(name, status):
    no = link_decision(name, WALKTHROUGHS, "onboarding", shows=False)
    assert one(WALKTHROUGHS, "user onboarding", overrules=[no], estimator=first_bullet(sure=True)).status == status


def test_related_years_follow_from_links():
    teacher = resume_of(job("Teacher", WALKTHROUGHS, FILLER))

    def outcome(**options):
        return match(teacher, "first steps", "getting going", min_years=3, **options).knock_outs[0].outcome

    assert (outcome(), outcome(estimator=first_bullet(sure=True))) == ("unclear", "met")


@pytest.mark.parametrize(
    ("title", "years"),
    [("Career break", 0), ("Parental leave (twins)", 0), ("全职妈妈", 0), ("Parental Leave Specialist", 2)],
)
def test_a_career_break_is_not_work(title, years):
    assert match(resume_of(job(title, FILLER, start="2020-01", end="2021-12")), "Python").years == years


@pytest.mark.parametrize(("end", "outcome"), [("2021-06", "unmet"), ("2027-06", "met"), ("", "unclear")])
def test_graduation_year(end, outcome):
    resume = resume_of(education=[Entry(title="本科", end=end)])
    wanted = Requirement(text="2026-2027届", terms=("2026", "2027"), category="graduation")
    assert match(resume, wanted).knock_outs[0].outcome == outcome


@pytest.mark.parametrize(("value", "outcome"), [("党员", "met"), ("共青团员", "unmet"), ("", "unclear")])
def test_a_personal_detail_answers_a_condition(value, outcome):
    resume = resume_of(job("文员", FILLER))
    resume = resume.replace(contact=resume.contact.replace(details=(Detail(label="政治面貌", value=value),)))
    assert match(resume, Requirement(text="", terms=("中共党员",), category="detail")).knock_outs[0].outcome == outcome


@pytest.mark.parametrize(
    ("term", "line", "clause"),
    [
        ("onboarding", "Travel, and lead onboarding, with care.", "lead onboarding"),
        ("解决方案", "配合销售做好售前技术咨询，了解客户应用需求，提供解决方案；", "提供解决方案"),
    ],
)
def test_a_long_line_is_cut_to_the_clause(term, line, clause):
    assert ask_for(term, line, load_lexicon()).clause == clause


def test_the_verdict_names_strengths_gaps_and_three_steps():
    resume = resume_of(job("Engineer", "Built a Python service", FILLER), skills=["Terraform"])
    wanted = "Python", "Terraform", "Kafka", "Redis", "backend work"
    verdict = verdict_of(match(resume, *wanted, estimator=first_bullet(sure=False)))
    assert "Python" in verdict.strengths
    assert "Nothing shows Kafka, Redis." in verdict.gaps
    for step, term in zip(verdict.steps, ("backend work", "Terraform", "Kafka"), strict=True):
        assert term in step
