import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.analysis.taste import adapt
from desktop.analysis.writing.banned import banned_in
from desktop.domain.edit import Insert
from desktop.domain.memory import fingerprint
from desktop.domain.recall import Taste
from desktop.domain.resume import Bullet
from desktop.domain.settings import Settings
from tests.support.decisions import card


def fitted(before, after, taste=None, **settings):
    adapted = adapt(card(before, after), taste or Taste(), Settings(**settings))
    return adapted and adapted.after


@pytest.mark.parametrize(
    ("banned", "after", "expected"),
    [
        ("leverage", "Leveraged Excel for budgets", "Used Excel for budgets"),
        ("Leveraging", "Cut costs by leveraging Excel", "Cut costs by using Excel"),
        ("innovative", "Built an innovative rota", "Built a rota"),
        ("successfully", "Successfully closed the books", "Closed the books"),
        ("赋能", "赋能门店盘点", "支持门店盘点"),
        ("synergy", "Built synergies between wards", None),
        ("team player", "Acted as a Team Player", None),
        ("lead", "Was the lead on audits", None),
    ],
)
def test_a_banned_word_gives_way_or_takes_the_card_with_it(banned, after, expected):
    assert fitted("-", after, banned_words=[banned]) == expected


def test_an_alternative_steps_in_for_a_wording_that_cannot_be_mended():
    suggestion = card("-", "Built synergy", alternatives=("Drove synergies", "Joined two teams"))
    adapted = adapt(suggestion, Taste(), Settings(banned_words=["synergy"]))
    assert (adapted.after, adapted.alternatives) == ("Joined two teams", ())


def test_an_insertion_is_reworded_in_what_it_inserts_too():
    insert = Insert.of(Bullet(text="Leveraged Excel"), "job")
    adapted = adapt(card("", "Leveraged Excel", "add", structure=(insert,)), Taste(), Settings(banned_words="leverage"))
    assert adapted.structure[0].item.text == adapted.after == "Used Excel"


def test_a_preferred_word_replaces_verbs_but_not_nouns_or_names():
    assert fitted("-", "Built a rota", preferred_words=["develop"]) == "Developed a rota"
    assert (
        fitted("-", "Fixed the build for Created Ltd", preferred_words=["develop"]) == "Fixed the build for Created Ltd"
    )
    assert fitted("-", "使用率达九成", preferred_words=["采用"]) == "使用率达九成"


def test_the_card_says_what_shaped_it():
    adapted = adapt(card("-", "Spearheaded audits"), Taste(avoided_words=("spearheaded",)), Settings())
    assert (adapted.after, adapted.memories) == ("Led audits", ("You avoid “spearheaded”.",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Spearheaded all audits", "Led all audits"),
        ("负责搭建会员体系", "搭建会员体系"),
        ("负责门店日常运营", "承担门店日常运营"),
        ("通过培训赋能40名导购", "通过培训支持40名导购"),
        ("担任项目负责人，为门店赋能", None),
    ],
)
def test_an_avoided_word_goes_wherever_grammar_allows(text, expected):
    assert fitted(text, text, Taste(avoided_words=("spearheaded", "负责", "赋能"))) == expected


def test_a_card_is_judged_against_the_text_that_it_replaces():
    taste, long = Taste(max_words=4), "Was responsible for running audits at 3 busy sites"
    assert fitted(long, "Ran audits at 3 busy sites", taste) == "Ran audits at 3 busy sites"
    assert fitted("Ran audits at 3 sites", "Ran stock audits at 3 sites", taste) is None


def test_a_banned_word_costs_no_reorder_and_only_its_own_part_of_a_summary_or_list():
    settings = Settings(banned_words=["synergy"])
    reorder = card("A\nBuilt synergy", "Built synergy\nA", "reorder")
    assert adapt(reorder, Taste(), settings) == reorder
    summary = card("", "Clerk for 6 years. Built synergy. Knows Xero.", "summary")
    assert adapt(summary, Taste(), settings).after == "Clerk for 6 years. Knows Xero."
    assert adapt(card("", "Synergy, Xero", "skills"), Taste(), settings).after == "Xero"


def test_settings_come_before_what_was_learned():
    taste = Taste(avoided_words=("spearheaded",), max_words=2)
    assert fitted("-", "Spearheaded two audits", taste) is None
    assert fitted("-", "Spearheaded two audits", taste, preferred_words="spearhead", detail="full")


def test_a_habit_makes_a_card_where_rules_had_none():
    taste = Taste(replacements=(("clients", "customers"),))
    assert fitted("Met 9 clients", "Met 9 clients", taste) == "Met 9 customers"
    assert fitted("Met 9 nurses", "Met 9 nurses", taste) is None


def test_a_favoured_word_is_put_back():
    taste = Taste(favoured_words=("handled",))
    assert fitted("Handled all of the calls", "Took all calls", taste) == "Handled all calls"


def test_a_rejected_suggestion_stays_away_whatever_its_spacing():
    taste = Taste(rejected=frozenset({fingerprint("Did audits", "Ran audits")}))
    assert fitted("Did  audits.", "Ran **audits**.", taste) is None


words = st.sampled_from(
    ["Led", "leading", "used", "and", "an", "very", "robust", "提升", "赋能", "，", "**cut**", "rota"]
)


@given(
    st.lists(words, max_size=7), st.lists(words, max_size=7), st.lists(words, max_size=3), st.lists(words, max_size=2)
)
def test_no_mix_of_preferences_brings_a_banned_word_in(before, after, banned, liked):
    settings = Settings(banned_words=banned, preferred_words=liked)
    taste = Taste(favoured_words=liked, replacements=[("rota", word) for word in liked])
    adapted = adapt(card(" ".join(before), " ".join(after)), taste, settings)
    assert adapted is None or set(banned_in(adapted.after, banned)) <= set(banned_in(adapted.before, banned))
