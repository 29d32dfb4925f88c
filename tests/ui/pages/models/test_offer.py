import pytest

from desktop.llm.install import installer
from desktop.ui.pages.models.offer import ModelOffer
from tests.support.window import WAIT, labels_of


@pytest.fixture
def offer(qtbot, workspace, services):
    shown = ModelOffer(workspace, services.models)
    qtbot.addWidget(shown)
    shown.show()
    return shown


def test_one_press_gets_both_after_their_size_and_memory_were_stated(qtbot, offer, notices, monkeypatch):
    fetched = []

    def install(entry, *_):
        fetched.append(entry.id)
        entry.path.mkdir(parents=True)

    monkeypatch.setattr(installer, "install", install)
    assert "3.9 GB download" in labels_of(offer)
    assert "GB of memory" in labels_of(offer)
    offer.get.click()
    qtbot.waitUntil(lambda: bool(notices), **WAIT)
    assert fetched == ["reading", "smollm3-3b"]
    assert offer.card.isHidden()


def test_a_failed_download_says_why_and_can_be_tried_again(qtbot, offer, hub):
    offer.get.click()
    qtbot.waitUntil(offer.problem.isVisible, **WAIT)
    assert "download mirror" in offer.problem.text()
    assert offer.get.isVisible()


def test_someone_who_chose_a_model_is_offered_only_the_reading_models(qtbot, offer, services):
    services.models.choose("none")
    qtbot.waitUntil(lambda: "With the reading models" in labels_of(offer))
    assert "2.1 GB download" in labels_of(offer)


def test_not_now_is_remembered(qtbot, offer, services):
    offer.decline.click()
    qtbot.waitUntil(offer.card.isHidden)
    assert not services.settings.current().offer_models
