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


def test_an_avoided_word_that_the_user_wrote_stays():
    taste = Taste(avoided_words=("spearheaded",))
    assert fitted("Spearheaded all of the audits", "Spearheaded all audits", taste) == "Spearheaded all audits"
    assert fitted("Was spearheading audits", "Spearheaded audits", taste) == "Led audits"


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
def test_no_mix_of_preferences_lets_a_banned_word_through(before, after, banned, liked):
    settings = Settings(banned_words=banned, preferred_words=liked)
    taste = Taste(favoured_words=liked, replacements=[("rota", word) for word in liked])
    adapted = adapt(card(" ".join(before), " ".join(after)), taste, settings)
    assert adapted is None or not banned_in(adapted.after, settings.banned_words)
