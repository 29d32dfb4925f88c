import pytest

from desktop.agent.first_person import act_and_result, clause
from desktop.agent.interview.debrief import findings_in
from desktop.agent.interview.first_resume import Experience, bullets_of
from desktop.agent.interview.follow_ups import is_grounded
from desktop.agent.phrasebook import book, fill, with_article
from desktop.analysis.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("bullet", "expected"),
    [
        ("Reconciled 14 accounts.", "reconciled 14 accounts"),
        ("Manages payroll and prepares tax filings", "manage payroll and prepare tax filings"),
        ("Managing a team of 6", "managed a team of 6"),
        ("Responsible for writing reports", "wrote reports"),
        ("Responsible for patient safety", "was responsible for patient safety"),
        ("Promoted to shift lead in 2021", "was promoted to shift lead in 2021"),
        ("Promoted 12 events on social media", "promoted 12 events on social media"),
        ("Led team of 5; cut overtime by 10%", "led a team of 5, and cut overtime by 10%"),
        ("Built Excel dashboard for sales", "built an Excel dashboard for sales"),
        ("Led project and product reviews", "led project and product reviews"),
        ("Billing: rebuilt the invoice run", "rebuilt the invoice run"),
        ("Co-founded a food bank. It fed 200 families.", "co-founded a food bank"),
        ("Sold to Acme Inc. Europe and 4 others", "sold to Acme Inc. Europe and 4 others"),
        ("Design lead for the spring range", None),
        ("Experienced in payroll", None),
        ("Marketing budget of $2M", None),
        ("本人负责门店排班。", "负责门店排班"),
        ("工作内容：整理客户资料", "整理客户资料"),
        ("用户增长30%", None),
    ],
)
def test_a_bullet_follows_i(bullet, expected):
    assert clause(bullet) == expected


@pytest.mark.parametrize(
    ("said", "result"),
    [
        ("ran weekly drills for the night shift, cutting errors by 9%", "cut errors by 9%"),
        ("ran weekly drills for the night shift, using a manikin", ""),
        ("ran weekly drills for the night shift, cutting errors and saving time", ""),
        ("run weekly drills for the night shift, cutting errors by 9%", ""),
    ],
)
def test_only_a_plain_result_gets_its_own_sentence(said, result):
    assert act_and_result(said)[1] == result


@pytest.mark.parametrize(
    ("answer", "bullets"),
    [
        ("Um, I mostly served about 80 customers a day.", ["Served about 80 customers a day"]),
        ("I made a checklist. It saved 20 minutes!", ["Made a checklist, which saved 20 minutes"]),
        ("- I was trusted with the keys\r\n\r\n- iPad repairs", ["Trusted with the keys", "iPad repairs"]),
        ("We built a booking app", ["With a team, built a booking app"]),
        ("Not really.", []),
        ("嗯，我平时就是接待顾客。我还设计排班表。后来全店都在用。", ["接待顾客", "设计排班表，后来全店都在用"]),
    ],
)
def test_a_spoken_answer_becomes_bullets(answer, bullets):
    assert bullets_of(Experience("work", did=answer)) == bullets


@pytest.mark.parametrize("phrase", ["an RN", "a UX Designer", "an Accountant", "a Unit Clerk", "an HR Manager"])
def test_articles_go_by_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


def test_braces_in_a_users_text_stay_text():
    assert fill(["At {employer}, {quote}", "{quote}!"], employer="", quote="{employer} {0}") == "{employer} {0}!"


@pytest.mark.parametrize("name", ["questions", "letters"])
def test_both_languages_have_every_entry(name):
    assert set(book(name, "en")) == set(book(name, "zh"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_case_and_theme_can_be_reached(language):
    lexicon, cases = load_lexicon(), book("cases", language)
    assert [name for name in cases["terms"] if lexicon.lookup(name) is None] == []
    assert {term.field for term in lexicon.terms} >= cases["fields"].keys()
    assert {len(case) for group in cases for case in cases[group].values()} == {2}
    themes = book("words", language)["themes"]
    assert {*themes, *(f"{theme}.hard" for theme in themes)} <= set(book("questions", language))


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("They liked my Python, SQL and Docker work.", {"Python": "strength", "SQL": "strength", "Docker": "strength"}),
        ("Python went well but I struggled with Kafka", {"Python": "strength", "Kafka": "gap"}),
        ("Nailed the SQL task, asked about Tableau, and I froze", {"SQL": "strength", "Tableau": "gap"}),
        ("The wound care question did not go well.", {"wound care": "gap"}),
        ("Had no trouble with payroll", {"payroll": "strength"}),
        ("WENT WELL:\r\n• triage\r\n\r\nGaps:\r\n1) Cerner", {"triage": "strength", "Cerner": "gap"}),
        ("+ budgeting\nAsked about QuickBooks", {"budgeting": "strength", "QuickBooks": None}),
        ("The salary talk went badly.", {"": "gap"}),
        ("数据分析答得不错，但是SQL没答上来。", {"数据分析": "strength", "SQL": "gap"}),
        ("问了Redis，我讲得不太清楚", {"Redis": "gap"}),
        ("Parking was at the back.", {}),
    ],
)
def test_notes_are_read_as_strengths_and_gaps(notes, expected):
    assert {finding.term: finding.kind for finding in findings_in(notes, load_lexicon())} == expected


def test_a_postings_own_term_counts_in_notes():
    assert findings_in("Shaky on zorbing", load_lexicon(), ["zorbing"])[0][:2] == ("zorbing", "gap")


@pytest.mark.parametrize(
    ("question", "grounded"),
    [
        ("Which of the 4 reports was the slowest, and why?", True),
        ("How did you tune the reports in Tableau?", False),
        ("How did you get the reports to 40 managers?", False),
        ("What did Google think of the reports you wrote?", False),
        ("What is your greatest weakness as a person?", False),
        ("The reports were very useful to the managers.", False),
    ],
)
def test_a_models_question_may_assume_nothing(question, grounded):
    assert is_grounded(question, "Wrote 4 reports in SQL for managers", load_lexicon()) is grounded
