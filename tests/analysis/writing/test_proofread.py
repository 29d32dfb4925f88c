import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.writing.proofread import proofread


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("Recieved and checked delivereis", "Received and checked deliveries"),
        ("Wrote scripts in Pyhton", "Wrote scripts in Python"),
        ("Trained the the new staff", "Trained the new staff"),
        ("Ran a audit of 4 sites", "Ran an audit of 4 sites"),
        ("Ordered stock ,paid suppliers", "Ordered stock, paid suppliers"),
        ("Wrote to to 40 donors", "Wrote to 40 donors"),
        ("按排3名新员工的培圳", "安排3名新员工的培训"),
        ("使用Excel,效率提升30%,金额1,200万", "使用Excel，效率提升30%，金额1,200万"),
        ("负责对帐,开票", "负责对账，开票"),
    ],
)
def test_a_slip_is_fixed_with_a_reason(wrong, right):
    revision = proofread(wrong, load_lexicon())
    assert revision.text == right
    assert revision.reasons


@pytest.mark.parametrize(
    "text",
    [
        "Deployed gRPC microservices with kubectl, Istio and nginx",
        "Wrote std::vector<int> wrappers, pytest fixtures and a SQL linter in Node.js",
        "Intubated and extubated patients, and titrated vasopressors per protocol",
        "Gave heparin, metoprolol and ondansetron through a PICC line",
        "Reconciled intercompany accruals and subledgers under ASC 606",
        "Deburred, reamed and anodized 6061-T6 parts to 0.005 in.",
        "Drafted interrogatories, subpoenas and motions in limine",
        "Ran qPCR, immunoblots and transfections in HEK293 cells",
        "Organised the colour catalogue for Okonkwo & Szabo in Walla Walla",
        "Published at example.com/recieve and answered 1,200 emails",
        "使用Vue.js和Spring Boot开发后台，QPS达3,000。",
    ],
)
def test_the_words_of_a_trade_raise_no_alarm(text):
    assert proofread(text, load_lexicon()) == (text, ())


@pytest.mark.parametrize(
    "text",
    [
        "Installed 30 routers at AT&T in one quarter",
        "Floated to the ICU or OR on nights",
        "Coordinated 4 Phase I trials, and taught in two Title I schools",
        "Titrated pressors for 2 patients",
        "Opened 3 stores in IN and Ohio",
        "Added 12 tasks to to-do lists for staff on on-call duty",
        "Checked in in person with 20 tenants, and managed managed services",
        "Assisted Dr Teh in 40 operations",
        'Fixed the "recieve" typo on 12 pages',
        "督促甲方按时付款，将文档按年份归档",
        "在全校率先按排班表轮岗，评估标的的价值",
    ],
)
def test_what_only_looks_like_a_slip_is_left_alone(text):
    assert proofread(text, load_lexicon()) == (text, ())
