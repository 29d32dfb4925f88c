import pytest

from desktop.analysis.strategy import strategy_for
from desktop.domain.posting import Posting
from desktop.domain.settings import Settings
from desktop.domain.settings.layers import DEFAULT, GLOBAL, LEARNED, Layer
from desktop.memory.settings import SettingsRepository
from desktop.runtime.errors import UserError
from tests.support import settings_table

MANAGEMENT = Layer("scenario", "Management")


@pytest.fixture
def settings(services):
    return services.settings


def test_each_layer_overrides_the_one_below(settings):
    def in_force():
        resolved = settings.resolve("rewrite")
        return resolved.settings.detail, resolved.sources["detail"]

    assert in_force() == ("standard", DEFAULT)
    settings.update({}, layer=MANAGEMENT)
    settings.set("scenario", "Management")
    layers = [(LEARNED, "brief"), (GLOBAL, "full"), (Layer("task", "rewrite"), "standard"), (MANAGEMENT, "brief")]
    for layer, value in layers:
        settings.set("detail", value, layer=layer)
        assert in_force() == (value, layer)
    settings.reset("detail", layer=MANAGEMENT)
    assert (in_force()[0], settings.current("summary").detail) == ("standard", "full")


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("page_target", 0, "page_target"),
        ("style", "loud", "style"),
        ("baned_words", [], "banned_words"),
        ("scenario", "Nowhere", "Nowhere"),
        ("prompts", {"rewrite-xx": "Do it."}, "rewrite-xx"),
        ("employers", [{"name": " "}], "employers.0.name"),
        ("employers", [{"name": "Acme", "template": "neon"}], "neon"),
    ],
)
def test_an_invalid_value_is_refused_by_name_and_nothing_is_stored(settings, key, value, named):
    with pytest.raises(UserError, match=named):
        settings.update({"detail": "full", key: value})
    assert settings.current() == Settings()


def test_words_are_taken_as_people_type_them(settings):
    settings.set("banned_words", " leverage,\r\nteam  player；赋能、Leverage,")
    assert settings.get("banned_words") == ("leverage", "team player", "赋能")


def test_values_from_another_release_are_ignored(services, settings):
    SettingsRepository(services.database).put(GLOBAL, {"gone": 1, "style": "baroque", "detail": "full"})
    assert settings.current() == Settings(detail="full")


def test_a_posting_picks_its_scenario_and_deleting_that_can_be_undone(settings):
    settings.set("style", "results", layer=MANAGEMENT)
    settings.set("role_types", [{"name": "manager", "titles": ["经理"], "scenario": "Management"}])
    titles = ("Ward Manager", "门店经理", "Managerial accountant")

    def styles():
        return [settings.current(posting=Posting(text="", title=title)).style for title in titles]

    assert styles() == ["results", "results", "professional"]
    restore = settings.remove_scenario("Management")
    assert (set(styles()), settings.get("role_types")[0].scenario) == ({"professional"}, "")
    restore()
    assert styles()[0] == "results"


def test_a_company_is_matched_by_the_employer_and_an_industry_by_the_text():
    settings = Settings(
        employers=[
            {"name": "Gambling", "kind": "industry", "stance": "avoid", "words": "casino"},
            {"name": "Nestle", "template": "classic"},
            {"name": "Oracle", "stance": "avoid"},
        ]
    )
    strategy = strategy_for(Posting(text="Run Oracle for our casinos", company="NESTLÉ S.A."), settings)
    assert strategy.template == "classic"
    assert ["Gambling" in warning for warning in strategy.warnings] == [True]


def test_the_documented_table_is_current():
    assert settings_table.PAGE.read_text("utf-8") == settings_table.current_page(), settings_table.__doc__
