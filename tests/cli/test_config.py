import json

import pytest


@pytest.mark.parametrize("typed", ['["leverage", "赋能"]', "leverage, 赋能"])
def test_what_is_set_is_got(cli, typed):
    assert cli("config", "set", "banned_words", typed)[0] == 0
    assert json.loads(cli("config", "get", "banned_words")[1]) == ["leverage", "赋能"]


def test_a_scenario_applies_once_it_is_in_use(cli):
    cli("config", "set", "style", "results", "--scenario", "2027")
    assert json.loads(cli("config", "get", "style")[1]) == "professional"
    cli("config", "set", "scenario", "2027")
    assert json.loads(cli("config", "get", "style", "--source")[1]) == {"value": "results", "source": "scenario"}
    cli("config", "reset", "style", "--scenario", "2027")
    assert json.loads(cli("config", "get")[1])["style"] == "professional"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("set", "page_target", "-1"), "page_target"),
        (("set", "page_target", "true"), "page_target"),
        (("set", "banned_words", "[leverage]"), "banned_words"),
        (("set", "theme", "dark", "--task", "rewrite"), "theme"),
        (("set", "style", "results", "--task", "juggle"), "juggle"),
        (("get", "colour"), "colour"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(cli, arguments, named):
    status, out, error = cli("config", *arguments)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert named in error
