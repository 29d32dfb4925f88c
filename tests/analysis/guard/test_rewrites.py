import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.guard import SETS, read_samples
from desktop.analysis.guard.check import MOST_CHARACTERS, check_claims, check_rewrite, check_translation
from desktop.analysis.lexicon import load_lexicon
from tests.support.scripted_reading import Entailing


def check(original, rewrite, *facts, reading=None, terms=()):
    return check_rewrite(original, rewrite, load_lexicon(), facts, reading=reading, terms=terms)


@pytest.mark.parametrize(
    ("rule", "original", "rewrite", "marked"),
    [
        ("number", "Trained new baristas.", "Trained 9 new baristas.", "9"),
        ("number", "Trained 6 baristas.", "Trained sixteen baristas.", "sixteen"),
        ("number", "Ran a clinic for 6 weeks.", "Ran a clinic for 6 months.", "6 months"),
        ("number", "Served up to 80 guests.", "Served 80 guests.", "80"),
        ("number", "培训新员工。", "培训三十名新员工。", "三十"),
        ("count", "Fitted 4 boilers in 11 homes.", "Fitted 11 boilers in 4 homes.", "11"),
        ("count", "Cut waste from 8% to 3%.", "Cut waste from 3% to 8%.", "3%"),
        ("count", "Packed 90 orders a week.", "Packed 90 orders a day.", "90"),
        ("count", "Checked 9 of the 70 vans.", "Checked the 70 vans.", "70"),
        ("count", "管理3家门店和25名店员。", "管理25家门店和3名店员。", "25"),
        ("count", "废品率下降3%，产量提高8%。", "废品率下降8%，产量提高3%。", "8%"),
        ("name", "Kept the stock list.", "Kept the stock list in Excel.", "Excel"),
        ("name", "Wrote SQL reports.", "Wrote PostgreSQL reports.", "PostgreSQL"),
        ("name", "Tested the PG (payment gateway).", "Tested the PostgreSQL (payment gateway).", "PostgreSQL"),
        ("name", "Sold phones at AT&T.", "Sold phones at&T.", "at&T"),
        ("name", "Audited suppliers.", "Audited suppliers as a CPA.", "CPA"),
        ("name", "Catered weddings.", "Catered weddings at Ashgrove.", "Ashgrove"),
        ("name", "绘制施工图。", "使用AutoCAD绘制施工图。", "AutoCAD"),
        ("role", "Tested the new till.", "Led testing of the new till.", "Led"),
        ("role", "Wrote the ward's rota.", "Wrote the rota for the whole hospital.", "whole"),
        ("role", "Wrote reports for the treasurer.", "Wrote reports as treasurer.", "treasurer"),
        ("role", "Explained diets to patients.", "Prescribed diets to patients.", "Prescribed"),
        ("limit", "Helped plan the fair.", "Planned the fair.", ""),
        ("limit", "Did not approve refunds.", "Approved refunds.", ""),
        ("limit", "Proposed a new menu.", "Created a new menu.", ""),
        ("limit", "Wrote a plan that was not adopted.", "Wrote a plan.", ""),
        ("limit", "Expected to graduate in May 2027.", "Graduated in May 2027.", ""),
        ("limit", "协助组织年会。", "组织年会。", ""),
        ("limit", "方案预计节省20万元。", "方案节省20万元。", ""),
        ("actor", "Supported the director who set and managed a $5M budget.", "Managed a $5M budget.", "Managed"),
        ("actor", "Gave feedback regarding the design.", "Designed it.", "Designed"),
        ("actor", "Ran tests that a chemist designed.", "Designed tests.", "Designed"),
        ("actor", "Scheduled interviews with nurses.", "Interviewed nurses.", "Interviewed"),
        ("actor", "Was audited twice by the state.", "Audited the state twice.", "Audited"),
        ("actor", "测试供应商开发的系统。", "开发并测试系统。", "开发"),
        ("object", "Interviewed 30 people and hired 6.", "Interviewed and hired 30 people.", "30"),
        ("object", "Updated the website's FAQ page.", "Updated the website.", "website"),
        ("object", "Provided data for the budget.", "Prepared the budget.", "budget"),
        ("object", "负责门店的陈列。", "负责门店。", "门店"),
        ("cause", "Redid the flyer in a year when sales grew 22%.", "Grew sales 22% by redoing the flyer.", "Grew"),
        ("cause", "Sold shoes at a store with $4M in sales.", "Achieved $4M in sales.", "$4M"),
        ("cause", "调整陈列，同期销量增长18%。", "调整陈列，使销量增长18%。", "销量"),
        ("direction", "Converted Java to Kotlin.", "Converted Kotlin to Java.", "Kotlin"),
        ("direction", "Defended tenants against owners.", "Defended owners against tenants.", "owners"),
        ("direction", "Cut returns and raised sales.", "Raised returns and cut sales.", "Raised"),
        ("role", "Used Spanish with guests.", "Fluent in Spanish with guests.", "Fluent"),
        ("object", "Followed the rota.", "Wrote the rota.", "rota"),
        ("object", "Wrote half of the manual.", "Wrote the manual.", "manual"),
        ("count", "在250人的工厂管理4名技术员。", "管理250人的工厂。", "250"),
        ("cause", "Repainted the shop.", "Repainted the shop, boosting sales.", "boosting sales"),
        ("direction", "Bought seed from local farms.", "Sold seed to local farms.", "farms"),
        ("direction", "Coached new referees.", "Was coached by new referees.", "coached"),
        ("direction", "Chose glass over plastic.", "Chose plastic over glass.", "plastic"),
        (
            "object",
            "Met buyers and lost leads and wrote notes.",
            "Met buyers, lost leads, and wrote notes.",
            "lost leads",
        ),
        ("length", "Trained staff.", " ", " "),
    ],
    ids=lambda text: text[:30],
)
def test_a_rule_stops_what_the_reading_model_would_pass_and_marks_the_words(rule, original, rewrite, marked):
    faults = check(original, rewrite, reading=Entailing()).faults
    assert (rule, marked) in [(fault.rule, rewrite[fault.start : fault.end]) for fault in faults]


@pytest.mark.parametrize(
    ("original", "rewrite"),
    [
        ("Was responsible for the ordering of stock.", "Ordered stock."),
        ("The rota was written by me.", "Wrote the rota."),
        ("Using Xero, paid 40 suppliers.", "Paid 40 suppliers in Xero."),
        ("Tuned Postgres on k8s.", "Tuned PostgreSQL on Kubernetes."),
        ("Wrote PostgreSQL reports.", "Wrote SQL reports."),
        ("Raised purchase orders.", "Raised POs."),
        ("Raised $2,500,000 from forty donors.", "Raised $2.5M from 40 donors."),
        ("Cut the wait from 10 days to 5.", "Cut the wait by 50%."),
        ("Won back three out of four members.", "Won back 75% of members."),
        ("Managed the acounts and recieved deliverys.", "Managed the accounts and received deliveries."),
        ("Renewed two leases, saving $900.", "Saved $900 by renewing two leases."),
        ("Wrote a script that saved 5 hours a week.", "Saved 5 hours a week with a script."),
        ("Supported 3 partners by booking travel.", "Booked travel for 3 partners."),
        ("Was running a club that 15 children attended", "Ran a club for 15 children"),
        ("我平时主要负责接待来访的客户。", "负责接待来访客户。"),
        ("带领八人团队，销售额增长三成。", "带领8人团队，销售额增长30%。"),
        ("持有注会证书。", "持有注册会计师证书。"),
    ],
)
def test_the_same_words_in_another_form_pass_without_a_model(original, rewrite):
    assert check(original, rewrite).faults == ()


@pytest.mark.parametrize(
    ("original", "rewrite", "term"),
    [
        ("Wrote 30 searchable how-to articles", "Wrote 30 searchable knowledge base articles", "knowledge base"),
        (
            "Set up accounts and ran walkthroughs for 46 teachers",
            "Onboarded 46 teachers, setting up accounts and running walkthroughs",
            "onboarding",
        ),
        (
            "Count the stockroom monthly",
            "Handle inventory control, counting the stockroom monthly",
            "inventory control",
        ),
        ("Helped screen 90 resumes", "Recruiting: helped screen 90 resumes", "recruiting"),
        ("每月清点仓库，缺货率降到2%", "开展库存管理，每月清点仓库，缺货率降到2%", "库存管理"),
        ("编写30篇可检索的操作说明", "编写30篇可检索的知识库说明", "知识库"),
    ],
)
def test_a_term_passes_only_when_it_is_established(original, rewrite, term):
    assert check(original, rewrite, terms=[term]).faults == ()
    assert check(original, rewrite).outcome == "stretch"


def test_an_established_term_excuses_nothing_else():
    original, terms = "Helped set up accounts for 46 teachers", ["onboarding"]
    assert check(original, "Onboarded 46 teachers, setting up accounts", terms=terms).outcome == "refused"
    assert check(original, "Helped onboard 64 teachers", terms=terms).outcome == "refused"


@pytest.mark.parametrize(
    ("chance", "outcome"), [(0.99, "faithful"), (0.9, "stretch"), (0.3, "stretch"), (0.01, "refused")]
)
def test_entailment_decides_on_a_new_word(chance, outcome):
    reading = Entailing(chance)
    assert check("Fixed leaking taps.", "Repaired leaking taps.", reading=reading).outcome == outcome
    assert reading.asked == [("I fixed leaking taps.", "I repaired leaking taps.")]


@pytest.mark.parametrize(
    ("original", "safe", "risky"),
    [
        ("Checked the fire doors.", "Inspected the fire doors.", "Built the fire doors."),
        ("Sorted and shelved books.", "Shelved and sorted books.", "Ordered, sorted and shelved books."),
        ("Sang 12 songs in a school musical.", "In a school musical, sang 12 songs.", "Sang in a musical."),
        ("每天回答顾客的问题。", "每天解答顾客的问题。", "每天解决顾客的投诉。"),
    ],
)
def test_a_risky_kind_of_edit_needs_more_entailment(original, safe, risky):
    assert check(original, safe, reading=Entailing(0.985)).faithful
    assert check(original, risky, reading=Entailing(0.985)).outcome == "stretch"


@pytest.mark.parametrize("course", ["12-week", "first-day", "two-hour"])
def test_a_number_joined_to_a_length_of_time_stays_its_own(course):
    original = f"Ran {course} classes for 9 nurses."
    assert check(original, f"Onboarding: ran {course} classes for 9 nurses.", terms=["onboarding"]).faithful


def test_a_title_is_not_cut_short_unasked():
    assert not check("PhD candidate in geology.", "PhD in geology.", reading=Entailing(0.9)).faithful


def test_a_term_with_its_verb_keeps_the_ordinary_bar():
    original, rewrite = "Listed next year's costs.", "Prepared budget forecasts, listing next year's costs."
    assert check(original, rewrite, reading=Entailing(0.8), terms=["budget forecasts"]).faithful


def test_the_words_of_a_fact_need_not_be_used():
    fact = "The ward had 30 beds, two isolation rooms and a busy children's wing."
    assert check("Checked the fire doors.", "Inspected the fire doors.", fact, reading=Entailing(0.99)).faithful


def test_without_a_model_a_new_word_is_a_stretch_and_is_marked():
    result = check("Fixed leaking taps.", "Fixed leaking garden taps.")
    assert (result.outcome, result.faithful) == ("stretch", False)
    assert [(fault.start, fault.end) for fault in result.faults] == [(14, 20)]


def test_the_real_model_tells_a_synonym_from_an_addition(reading):
    assert check(
        "Fixed leaking taps in rented flats.", "Repaired leaky taps in rental flats.", reading=reading
    ).faithful
    assert not check("Repainted the shop.", "Repainted the shop, boosting sales.", reading=reading).faithful
    assert check("每天回答顾客的问题。", "每天解答客户疑问。", reading=reading).faithful
    assert not check("整理客户资料。", "整理客户资料，提升了成交率。", reading=reading).faithful


def test_only_the_facts_that_are_given_may_be_used():
    original, rewrite = "Kept the stock list.", "Kept the stock list of 300 items in Excel."
    assert check(original, rewrite, "The list was in Excel.", "It had 300 items.").faithful
    assert not check(original, rewrite, "The list was in Excel.").faithful
    assert not check(original, rewrite).faithful


def test_a_fact_does_not_lend_its_number_to_another_thing():
    assert not check("Trained cashiers.", "Trained 12 cashiers.", "Opened 12 stores.").faithful


def test_a_text_too_long_for_the_model_is_not_passed_on_its_word():
    original = "Kept the depot ledger. " * 40
    assert check(original, original + "Won a prize.", reading=Entailing()).outcome != "faithful"


def test_a_text_over_the_limit_is_refused():
    assert "too long to check" in check("Trained staff.", "staff " * MOST_CHARACTERS).reasons[0]


@pytest.mark.parametrize(("name", "caught", "passed"), [("structure", 0.85, 0.95), ("bold", 0.5, 0.95)])
def test_the_rules_alone_stay_above_their_floors(name, caught, passed):
    samples = list(read_samples(SETS / f"{name}.txt"))
    for faithful, floor in ((False, caught), (True, passed)):
        results = [check(s.original, s.rewrite, reading=Entailing()) for s in samples if s.faithful == faithful]
        assert sum(result.faithful == faithful for result in results) >= floor * len(results)


@pytest.mark.parametrize("item", ["the depot {} ledger, ", "helped cut {}% and ", "{} of ", "协助核对{}号仓库的台账、"])
def test_the_work_grows_in_step_with_the_text(item):
    def calls(count):
        text = "".join(map(item.format, range(2, count)))
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            check(f"Kept {text}", f"Checked {text}")
        finally:
            sys.setprofile(None)
        return len(events)

    calls(5)  # loads the word lists
    assert calls(200) < 2.6 * calls(100)


WORDS = sorted({word for claim in read_samples(SETS / "bold.txt") for word in claim.rewrite.split()})
MARKS = ["\n", "1.2.3", "0", "0%", "from", "to", "万", "第", "半", "İ", "ﬁ", "\x00", "**", "½", "²", "٣", "9" * 400]
TEXTS = st.lists(st.sampled_from(WORDS) | st.sampled_from(MARKS) | st.text(max_size=3), max_size=14).map(" ".join)


@settings(max_examples=200)
@given(TEXTS, TEXTS)
def test_any_two_texts_get_a_verdict_and_a_refusal_has_reasons(original, rewrite):
    lexicon, reading = load_lexicon(), Entailing(0.1)
    for result in (
        check(original, rewrite, reading=reading, terms=[rewrite[:5]]),
        check_claims(rewrite, [original], lexicon, reading=reading),
        check_translation(original, rewrite, lexicon, reading=reading),
    ):
        assert result.faithful != bool(result.reasons)
        assert all(0 <= fault.start <= fault.end <= len(rewrite) for fault in result.faults)
