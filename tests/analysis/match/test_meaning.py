from zlib import crc32

import numpy as np
import pytest

from benchmarks.link_fitting import example_of, fit
from benchmarks.link_pairs import DATA, read_pairs
from benchmarks.links import figures
from desktop.analysis.match.estimates import Ask, Comparison
from desktop.analysis.match.meaning import by_meaning
from desktop.llm.errors import ModelUnavailable
from tests.support.match_resumes import FILLER, job, posting_of, resume_of
from tests.support.scripted_reading import Entailing

WALKTHROUGHS = "Set up accounts and ran first-week walkthroughs for 46 teachers"
GARDEN = "Built a pollinator garden behind the gym"


class Reading(Entailing):
    """The texts of one group mean the same, and all others are unrelated."""

    def __init__(self, *groups, chance=0.95):
        super().__init__(chance)
        self._meanings = {text: group[0] for group in groups for text in group}

    def infer(self, pairs):
        chances = super().infer(pairs).reshape(-1, 3)
        chances[[bullet not in self._meanings for bullet, _ in pairs]] = (0.01, 0.98, 0.01)
        return chances

    def embed(self, texts, language):
        seeds = (crc32(self._meanings.get(text, text).encode()) for text in texts)
        rows = np.array([np.random.default_rng(seed).normal(size=768) for seed in seeds])
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def compare(models, *terms, named=False):
    asks = tuple(Ask(term, term, named) for term in terms)
    return by_meaning(Comparison(asks, (GARDEN, WALKTHROUGHS, FILLER), "en"), models)


def test_a_pair_that_stands_out_is_linked_and_its_bullet_is_closest():
    found = compare(Reading((WALKTHROUGHS, "first steps")), "first steps", "renewals")
    assert [[(link.bullet, link.sure) for link in links if link.sure] for links in found.candidates] == [
        [(1, True)],
        [],
    ]
    assert np.argmax(found.closeness) == 1


def test_entailment_raises_the_confidence():
    low, high = (compare(Reading((WALKTHROUGHS, "steps"), chance=chance), "steps") for chance in (0.2, 0.95))
    assert low.candidates[0][0].confidence < high.candidates[0][0].confidence


def test_a_name_counts_for_closeness_only():
    models = Reading((WALKTHROUGHS, "Canvas"))
    found = compare(models, "Canvas", named=True)
    assert (found.candidates, models.asked, np.argmax(found.closeness)) == ([[]], [], 1)


def test_what_there_was_no_time_to_check_is_never_sure():
    groups = [(f"bullet {number}", f"term {number}") for number in range(60)]
    models = Reading(*groups)
    comparison = Comparison(tuple(Ask(term, term) for _, term in groups), tuple(text for text, _ in groups), "en")
    best = [links[0] for links in by_meaning(comparison, models).candidates]
    assert [link.bullet for link in best] == list(range(60))
    assert sum(link.sure for link in best) == len({bullet for bullet, _ in models.asked}) < 60


def test_fitting_learns_that_standing_out_speaks_for_a_link():
    pairs = read_pairs(DATA / "fit-en.txt")[:3]
    models = Reading(*((term, bullet) for pair in pairs for term, bullet in sorted(pair.links)[::2]))
    assert sum(fit([example_of(pair) for pair in pairs], "en", models).likeness[:-1]) > 0


@pytest.fixture
def teacher():
    return resume_of(job("Teacher", WALKTHROUGHS, GARDEN, FILLER))


def test_links_are_stored_so_that_a_match_need_not_wait(services, monkeypatch, teacher):
    models, posting = Reading((WALKTHROUGHS, "first steps")), posting_of("Coach", "first steps")
    monkeypatch.setattr(services.models, "reading", lambda: models)
    assert not services.matching.match(teacher, posting, wait=False).by_meaning
    waited = services.matching.match(teacher, posting)
    models.asked.clear()
    assert services.matching.match(teacher, posting, wait=False) == waited
    assert (waited.requirements[0].status, models.asked) == ("implied", [])

    (stored,) = (services.folder / "links").iterdir()
    stored.write_text("{damaged")
    assert services.matching.match(teacher, posting) == waited


def test_words_still_match_when_the_models_fail(services, monkeypatch, teacher):
    def fail(*_):
        raise ModelUnavailable("They are damaged.")

    models = Reading()
    models.embed = fail
    monkeypatch.setattr(services.models, "reading", lambda: models)
    report = services.matching.match(teacher, posting_of("Coach", "walkthroughs"))
    assert (report.by_meaning, report.requirements[0].status) == (False, "shown")
    assert services.matching.reading_failure() == "They are damaged."


@pytest.mark.inference
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_real_models_find_what_is_shown_in_other_words(reading, language):
    found = figures(read_pairs(DATA / f"fit-{language}.txt")[:3], reading)
    assert np.mean(found["seen"]) >= 0.5
    assert np.mean(found["strict"]) >= 0.65
