import pytest

from desktop.text.inflection import article_for, inflect, is_past, lemma, repair_articles, verb_of_gerund
from desktop.text.stems import singular, stem


@pytest.mark.parametrize(
    "forms",
    [
        "colour colors Coloured",
        "managed management managing",
        "reconciled reconciliations",
        "analyse analyzed analysis",
        "organisation organize",
        "supervise supervision",
        "verify verification",
        "wrote written writing",
        "administered administration",
        "centre centers",
        "KPIs KPI",
        "nurse's nurses",
    ],
)
def test_forms_of_one_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize(
    "pair",
    [
        "manager managed",
        "engineer engine",
        "accountant account",
        "ATS at",
        "C++ C",
        "police policy",
        "experiments experience",
    ],
)
def test_other_words_do_not(pair):
    assert len(set(map(stem, pair.split()))) == 2


@pytest.mark.parametrize(
    "pair", ["process processes", "tax taxes", "cache caches", "cookie cookies", "analysis analyses", "policy policies"]
)
def test_a_noun_and_its_plural_share_a_key(pair):
    assert len(set(map(singular, pair.split()))) == 1


def test_a_name_keeps_all_but_its_number_and_spelling():
    assert singular("Licences") == singular("license")
    assert singular("marketing") != singular("markets")


@pytest.mark.parametrize(
    "forms",
    [
        "plan plans planning planned",
        "write writes writing wrote",
        "study studies studying studied",
        "fix fixes fixing fixed",
        "agree agrees agreeing agreed",
        "refer refers referring referred",
        "visit visits visiting visited",
    ],
)
def test_a_verb_is_inflected_and_traced_back(forms):
    base, _, gerund, past = forms.split()
    assert [inflect(base, form) for form in ("base", "third_person", "gerund", "past")] == forms.split()
    assert lemma(past) == verb_of_gerund(gerund) == base
    assert is_past(past)
    assert not is_past(base)


def test_only_the_verb_of_a_phrase_is_inflected():
    assert inflect("care for", "gerund") == "caring for"
    assert inflect("co-lead", "past") == "co-led"


def test_not_every_ing_word_is_a_gerund():
    assert [verb_of_gerund(word) for word in ("morning", "spring", "during")] == [None] * 3


@pytest.mark.parametrize("phrase", ["an hour", "a user", "an MRI", "a CPA", "a UX role", "an update", "an 8-bed unit"])
def test_the_article_follows_the_sound(phrase):
    article, noun = phrase.split(" ", 1)
    assert article_for(noun) == article


def test_only_an_article_before_a_changed_word_is_repaired():
    assert repair_articles("A very old host for a SQL job", "A old host for a SQL job") == "An old host for a SQL job"
