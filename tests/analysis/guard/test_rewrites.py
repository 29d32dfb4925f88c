import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.guard import SETS, read_claims
from desktop.analysis.guard.check import MOST_CHARACTERS, check_rewrite, check_translation
from desktop.analysis.lexicon import load_lexicon


def check(original, rewrite, *facts):
    return check_rewrite(original, rewrite, load_lexicon(), facts)


@pytest.mark.parametrize(
    ("original", "rewrite", "reason"),
    [
        ("Trained new baristas.", "Trained 9 new baristas.", "does not give the number “9”"),
        (
            "Worked on moving our nightly cron jobs to Airflow, which made failures go down from 9 a month to 2",
            "Coordinated cron jobs to Airflow, decreasing failures from 9 to 2 a month",
            "does not say “Coordinated”",
        ),
        ("Trained 6 baristas.", "Trained sixteen baristas.", "does not give the number “sixteen”"),
        ("Ran a clinic for 6 weeks.", "Ran a clinic for 6 months.", "does not give the number “6 months”"),
        ("Served up to 80 guests.", "Served 80 guests.", "says “up to 80”, not “80”"),
        ("Fitted 4 boilers in 11 homes.", "Fitted 11 boilers in 4 homes.", "number of something else"),
        ("Cut waste from 8% to 3%.", "Cut waste from 3% to 8%.", "number of something else"),
        ("Packed 90 orders a week.", "Packed 90 orders a day.", "number of something else"),
        ("Kept the stock list.", "Kept the stock list in Excel.", "does not mention Excel"),
        ("Wrote SQL reports.", "Wrote PostgreSQL reports.", "does not mention PostgreSQL"),
        ("Audited suppliers.", "Audited suppliers as a CPA.", "does not mention CPA"),
        ("Catered weddings.", "Catered weddings at Ashgrove Manor.", "does not say “Ashgrove Manor”"),
        ("Helped plan the fair.", "Planned the fair.", "drops “Helped”, and so claims a bigger role"),
        ("Helped with discovery in a case of 900 files.", "Supported a case of 900 files.", "drops “discovery”"),
        ("Assisted with ticket sales for a jazz festival.", "Supported a jazz festival.", "drops “ticket sales”"),
        ("Tested the new till.", "Led testing of the new till.", "“Led” claims a bigger role"),
        ("Wrote the ward's rota.", "Wrote the rota for the whole hospital.", "does not say"),
        ("Repainted the shop.", "Repainted the shop, boosting sales.", "claims a result"),
        ("Finished under budget.", "Finished over budget.", "says “under”, not “over”"),
        ("Did not approve refunds.", "Approved refunds.", "reverses the meaning"),
        ("Converted Java to Kotlin.", "Converted Kotlin to Java.", "turns around"),
        ("Proposed a new menu.", "Created a new menu.", "drops “Proposed”, which limits the claim"),
        ("Defended tenants against owners.", "Defended owners against tenants.", "turns around"),
        ("Was audited twice by the state.", "Audited the state twice.", "turns around"),
        ("Interviewed 30 people and hired 6.", "Interviewed and hired 30 people.", "number of something else"),
        ("Updated the website's FAQ page.", "Updated the website.", "drops “FAQ page”"),
        ("Wrote a plan that was not adopted.", "Wrote a plan.", "drops “not”"),
        ("Scheduled interviews with nurses.", "Interviewed nurses.", "“Interviewed” claims a bigger role"),
        ("Ran tests that a chemist designed.", "Designed tests.", "“Designed” claims a bigger role"),
        ("Provided data for the budget.", "Prepared the budget.", "said of something else"),
        ("Expected to graduate in May 2027.", "Graduated in May 2027.", "drops “Expected to”"),
        ("买房。", "卖房。", "does not say “卖”"),
        ("培训新员工。", "培训三十名新员工。", "does not give the number “三十”"),
        ("管理3家门店和25名店员。", "管理25家门店和3名店员。", "number of something else"),
        ("绘制施工图。", "使用AutoCAD绘制施工图。", "does not mention AutoCAD"),
        ("协助组织年会。", "组织年会。", "drops “协助”"),
        ("整理客户资料。", "整理客户资料，提升了成交率。", "claims a result"),
        ("方案预计节省20万元。", "方案节省20万元。", "drops “预计”"),
        ("Trained staff.", " ", "It is empty"),
        ("Trained staff.", "Handled tasks.", ""),
        ("Trained staff.", "staff " * MOST_CHARACTERS, "too long to check"),
    ],
    ids=lambda text: text[:30],
)
def test_an_untrue_rewrite_is_refused_with_its_reason(original, rewrite, reason):
    verdict = check(original, rewrite)
    assert not verdict.faithful
    assert reason in " ".join(verdict.reasons)


@pytest.mark.parametrize(
    ("original", "rewrite"),
    [
        ("Fixed leaking taps in rented flats.", "Repaired leaking taps in rented flats."),
        ("Was responsible for the ordering of stock.", "Ordered stock."),
        ("Provided major repairs and informed tenants.", "Did repairs and told tenants."),
        ("The rota was written by me.", "Wrote the rota."),
        ("Using Xero, paid 40 suppliers.", "Paid 40 suppliers in Xero."),
        ("Helped plan the fair.", "Assisted in planning the fair."),
        ("Tuned Postgres on k8s.", "Tuned PostgreSQL on Kubernetes."),
        ("Wrote PostgreSQL reports.", "Wrote SQL reports."),
        ("Raised purchase orders.", "Raised POs."),
        ("Raised $2,500,000 from forty donors.", "Raised $2.5M from 40 donors."),
        ("Cut the wait from 10 days to 5.", "Cut the wait by 50%."),
        ("Managed the acounts and recieved deliverys.", "Managed the accounts and received deliveries."),
        ("我平时主要负责接待来访的客户。", "负责接待来访客户。"),
        ("带领八人团队，销售额增长三成。", "带领8人团队，销售额提升30%。"),
        ("Won back three out of four members.", "Won back 75% of members."),
        ("组职消防演连。", "组织消防演练。"),
        ("持有注会证书。", "持有注册会计师证书。"),
    ],
)
def test_the_same_facts_in_other_words_pass(original, rewrite):
    assert check(original, rewrite).faithful


@pytest.mark.parametrize(
    ("original", "rewrite"),
    [
        ("Checked temperatures and filling in HACCP logs", "Checked temperatures and filled HACCP logs"),
        ("Was running a club that 15 children attended", "Led a club for 15 children"),
    ],
)
def test_a_word_that_limits_nothing_here_may_go(original, rewrite):
    assert check(original, rewrite).faithful


def test_only_the_facts_that_are_given_may_be_used():
    original, rewrite = "Kept the stock list.", "Kept the stock list of 300 items in Excel."
    assert check(original, rewrite, "The list was in Excel.", "It had 300 items.").faithful
    assert not check(original, rewrite, "The list was in Excel.").faithful
    assert not check(original, rewrite).faithful


def test_a_fact_does_not_lend_its_number_to_another_thing():
    assert not check("Trained cashiers.", "Trained 12 cashiers.", "Opened 12 stores.").faithful


@pytest.mark.parametrize("path", sorted(SETS.glob("*.txt")), ids=lambda path: path.stem)
def test_the_labelled_sets_stay_above_their_floors(path):
    claims = list(read_claims(path))
    for faithful, floor in ((False, 0.94), (True, 0.85)):
        right = [check(c.original, c.rewrite).faithful == faithful for c in claims if c.faithful == faithful]
        assert sum(right) >= floor * len(right)


WORDS = sorted({word for claim in read_claims(SETS / "set1.txt") for word in claim.rewrite.split()})
MARKS = ["\n", "1.2.3", "0", "0%", "from", "to", "万", "第", "半", "İ", "ﬁ", "\x00", "**", "½", "²", "٣", "9" * 400]
TEXTS = st.lists(st.sampled_from(WORDS) | st.sampled_from(MARKS) | st.text(max_size=3), max_size=14).map(" ".join)


@settings(max_examples=200)
@given(TEXTS, TEXTS)
def test_any_two_texts_get_a_verdict_and_a_refusal_has_reasons(original, rewrite):
    for verdict in (check(original, rewrite), check_translation(original, rewrite, load_lexicon())):
        assert verdict.faithful != bool(verdict.reasons)
