import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.analysis.learning.describe import describe
from desktop.analysis.learning.preferences import learn
from desktop.domain.memory import Decision
from desktop.domain.recall import Taste
from tests.support.decisions import accepted, rejected, taste_after

THINGS = ("the rota", "stock counts", "an audit", "fire drills", "open days", "site visits")


def against(verb, times):
    return [rejected(f"Ran {thing}", f"{verb} {thing}") for thing in THINGS[:times]]


def test_hiding_a_bullet_is_not_described_as_accepting_its_wording():
    hidden = Decision(id="a", kind="hide", accepted=True, before="Watered the ferns", offered="", structural=True)
    assert describe(hidden) == "Accepted: [Hide] Watered the ferns"


def test_one_rejection_teaches_nothing_and_two_teach_the_word():
    assert taste_after(*against("Orchestrated", 1)) == Taste()
    assert taste_after(*against("Orchestrated", 2)) == Taste(avoided_words=("orchestrated",))


def test_one_rejection_is_enough_when_it_names_the_wording_and_one_word_is_new():
    assert taste_after(rejected("Ran audits", "Orchestrated audits", reason="wording")).avoided_words
    assert not taste_after(rejected("Ran audits", "Orchestrated complex audits", reason="wording")).avoided_words


def test_the_verb_that_a_card_moved_to_the_front_is_a_suspect():
    decisions = [
        rejected(f"{opener} building {thing}", f"Built {thing}") for opener, thing in [("Did", "a"), ("On", "b")]
    ]
    assert taste_after(*decisions).avoided_words == ("built",)


def test_a_rejection_counts_for_one_cause_only():
    assert [preference.kind for preference in learn(against("Orchestrated", 6))] == ["avoid"]


def test_untrue_says_nothing_about_taste():
    assert not learn([decision.replace(reason="untrue") for decision in against("Orchestrated", 6)])


def test_a_word_that_every_rejected_card_removed_is_kept():
    decisions = [rejected("Handled calls", "Took calls"), rejected("Handled returns", "Processed returns")]
    assert taste_after(*decisions).favoured_words == ("handled",)


def test_a_weak_opener_that_rejected_cards_cut_does_not_become_a_favourite():
    verbs = [("running", "Ran"), ("planning", "Planned"), ("booking", "Booked"), ("leading", "Led")]
    decisions = [rejected(f"Was responsible for {doing} visits", f"{did} visits") for doing, did in verbs]
    assert not taste_after(*decisions).favoured_words


def test_length_is_not_blamed_when_short_cards_are_rejected_too():
    long = "for the northern region, its branches and the head office"
    kept = [accepted(f"Did {thing}", f"Ran {thing}") for thing in THINGS[:2]]
    verbs = ("Held", "Led", "Made", "Booked", "Planned", "Hosted", "Kept", "Set")
    texts = [f"{thing} {long}" for thing in THINGS[:3]] + list(THINGS[:5])
    turned_down = [rejected(f"Did {text}", f"{verb} {text}") for verb, text in zip(verbs, texts, strict=True)]
    assert taste_after(*kept, *turned_down[:3]).max_words
    assert not taste_after(*kept, *turned_down).max_words


def test_recent_decisions_overrule_a_long_habit_in_both_directions():
    liked = [accepted(f"Ran {thing}", f"Orchestrated {thing}") for thing in THINGS] * 5
    assert not taste_after(*liked, *against("Orchestrated", 1)).avoided_words
    assert taste_after(*liked, *against("Orchestrated", 4)).avoided_words == ("orchestrated",)
    assert not taste_after(*against("Orchestrated", 6), *liked[:2]).avoided_words


@pytest.mark.parametrize(
    ("offered", "final", "habit"),
    [
        ("Met clients at {} sites", "Met customers at {} sites", ("clients", "customers")),
        ("Successfully closed {} audits", "Closed {} audits", ("successfully", "")),
        ("每天护理{}名病人并记录", "每天护理{}名患者并记录", ("病人", "患者")),
        ("每天接待客人{}名", "每天接待客户{}名", ("客人", "客户")),
        ("提高{}项指标", "提升{}项指标", ("提高", "提升")),
    ],
)
def test_the_same_edit_twice_becomes_a_habit(offered, final, habit):
    edits = [accepted("-", offered.format(number), final.format(number)) for number in (3, 8)]
    assert taste_after(*edits).replacements == (habit,)


def test_a_corrected_name_or_number_is_no_habit():
    edits = [accepted("-", f"Moved 20 {thing} to Excel", f"Moved 30 {thing} to Tableau") for thing in THINGS]
    assert not taste_after(*edits).replacements


def test_length_is_learned_from_what_was_rejected_and_what_was_not():
    long = "for the northern region and its twelve branches and the head office"
    decisions = [accepted(f"Did {thing}", f"Ran {thing}") for thing in THINGS]
    decisions += [rejected(f"Did {thing} {long}", f"Ran {thing} {long}") for thing in THINGS[:3]]
    assert taste_after(*decisions) == Taste(max_words=10)


def test_a_kind_needs_fewer_rejections_when_the_user_names_it():
    silent = [rejected(thing, "", "reorder", structural=True) for thing in THINGS]
    assert not taste_after(*silent[:2]).unwanted_kinds
    assert taste_after(*silent[:3]).unwanted_kinds == ("reorder",)
    assert taste_after(*(d.replace(reason="kind") for d in silent[:2])).unwanted_kinds == ("reorder",)


def test_accepting_all_does_not_overrule_a_preference():
    swept = [accepted(f"Ran {thing}", f"Orchestrated {thing}", sweep=True) for thing in THINGS]
    assert taste_after(*against("Orchestrated", 2), *swept).avoided_words == ("orchestrated",)


texts = st.text(alphabet="ab 负责客人提高，*{}'1İ", max_size=14)


@given(st.lists(st.tuples(st.booleans(), texts, texts, texts), max_size=4))
def test_any_text_gives_preferences_that_rest_on_decisions(rows):
    decisions = [accepted(a, b, c) if yes else rejected(a, b) for yes, a, b, c in rows * 2]
    for preference in learn(decisions):
        assert describe(preference)
        assert {decision.id for decision in decisions} >= set(preference.decision_ids) != set()
