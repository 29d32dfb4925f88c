import pytest

from desktop.analysis.guard.check import check_rewrite
from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.writing.banned import banned_in
from desktop.analysis.writing.tighten import shorten, tighten
from desktop.analysis.writing.weakness import weaknesses


@pytest.mark.parametrize(
    ("weak", "tight"),
    [
        ("Responsible for writing reports and filing them", "Wrote reports and filed them"),
        ("Responsible for the maintenance of 12 vans", "Maintained 12 vans"),
        ("Responsible for the marketing budget", "Managed the marketing budget"),
        ("Responsible for 6 patients per shift", "Cared for 6 patients per shift"),
        ("Responsible for training clerks", "Trained clerks"),
        ("Responsible for training welders", "Trained welders"),
        ("Responsible for training materials", "Handled training materials"),
        ("My job was to greet visitors", "Greeted visitors"),
        ("Was involved in planning the annual fair", "Helped plan the annual fair"),
        ("Assisted with payroll", "Supported payroll"),
        ("Worked on moving 14 services", "Helped move 14 services"),
        ("Was able to successfully reach 112% of quota", "Reached 112% of quota"),
        ("Had to quickly restock shelves", "Quickly restocked shelves"),
        ("Had to supply parts", "Supplied parts"),
        ("Was involved in the training of new nurses on Epic", "Helped train new nurses on Epic"),
        ("Was a member of a team that tested 8 pumps", "As part of a team, tested 8 pumps"),
        ("Did troubleshooting of lighting circuits", "Troubleshot lighting circuits"),
        ("负责了公众号的日常运营工作", "负责公众号的日常运营"),
        ("协助主管进行了年度审计资料的准备", "协助主管准备年度审计资料"),
        ("Responsible for collecting bids, and working out totals", "Collected bids, and worked out totals"),
        ("Worked on fixing bugs", "Fixed bugs"),
        ("Worked on the billing service", "Contributed to the billing service"),
        ("Weekly reports were written by me", "Wrote weekly reports"),
        ("I utilized Excel in order to track stock on a daily basis", "Used Excel to track stock daily"),
        ("本人主要负责对客户资料进行整理。", "负责整理客户资料。"),
        ("帮忙组织了校园招聘。", "协助组织校园招聘。"),
    ],
)
def test_a_weak_bullet_is_tightened_and_stays_true(weak, tight):
    revision = tighten(weak)
    assert revision.text == tight
    assert revision.reasons
    assert check_rewrite(weak, tight, load_lexicon()).faithful


def test_a_current_duty_stays_in_the_present():
    assert tighten("Responsible for training new staff", current=True).text == "Train new staff"


@pytest.mark.parametrize(
    "text",
    [
        "Cut scrap by 12% on two lines",
        "Worked on the night shift",
        "Responsible for daily consultation management",
        "搭建了报表系统，节省了人力",
        "Took part in meetings with parents",
        "Participated in a leadership course",
        "Responsible for the safety of 30 children",
        "Responsible for payroll and training the staff",
        "负责人由我担任。",
        "",
    ],
)
def test_a_good_or_doubtful_bullet_is_left_alone(text):
    assert tighten(text) == (text, ())


def test_shortening_drops_small_words_and_no_fact():
    assert shorten("Checked approximately 40 pumps every day").text == "Checked about 40 pumps daily"
    assert shorten("Checked 40 pumps") == ("Checked 40 pumps", ())


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Cut scrap by 12%", []),
        ("Responsible for stock", ["weak_opener", "no_result"]),
        ("I trained 4 cooks in order to cover leave", ["first_person", "wordy"]),
        ("Reports were filed for 3 sites", ["passive"]),
        ("Team player who recieved 2 awards", ["cliche", "spelling"]),
        ("Sold 3 " + "very " * 40 + "big sheds", ["too_long"]),
        ("本人吃苦耐劳", ["first_person", "cliche", "no_result"]),
    ],
)
def test_weaknesses_are_named(text, codes):
    assert [weakness.code for weakness in weaknesses(text)] == codes


def test_a_banned_word_is_found_in_any_form_but_not_inside_another():
    banned = ["leverage", "utilize", "led", "赋能", "art"]
    assert banned_in("Leveraging and utilised charts to lead; 赋能团队", banned) == banned[:4]


@pytest.mark.parametrize(
    "text",
    [
        "Kept 300 files in order to speed up audits",
        "Provided support to reduce churn",
        "Spoke in the event that raised $5K",
        "Taught 40 patients with the use of inhalers",
        "Wrote “Prior to Takeoff” and “10 rules in order to fly”",
        "Served no more than 6 tables on every day shift",
        "Performed as well as senior staff",
        "Kept beds 95% utilized",
        "使异常可以及时发现",
        "对接供应商进行管理",
        "客户成功完成率提升20%",
        "负责组织架构调整",
    ],
)
def test_words_that_belong_to_their_neighbours_stay(text):
    assert shorten(text) == (text, ())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Replaced a very old server", "Replaced an old server"),
        ("Agreed on an end result", "Agreed on a result"),
        ("Provided support to 12 teachers", "Supported 12 teachers"),
        ("Provided training to staff", "Trained staff"),
    ],
)
def test_the_sentence_around_an_edit_stays_grammatical(before, after):
    assert shorten(before).text == after


@pytest.mark.parametrize(
    "text",
    [
        "Worked on Wall Street as a junior trader",
        "Worked on average 50 hours a week",
        "Participated in a clinical trial as a subject",
        "Involved in a dispute with a vendor",
        "Able to lift 50 lbs",
        "Responsible for zero accidents in 3 years",
        "Made an application for a $50K grant",
        "Made a database change that cut load by 30%",
        "Interviewed 35 customers and lost prospects",
        "做了3年护士",
    ],
)
def test_an_opener_stays_where_another_would_change_the_meaning(text):
    assert tighten(text) == (text, ())
