import json

from desktop.runtime.paths import resource

FILES = resource("samples", "engineer.txt"), resource("samples", "backend-posting.txt")


def test_the_resume_is_printed_as_if_accepted_and_nothing_is_saved(cli, services):
    status, out, _ = cli("ask", *FILES, "set my headline to Platform Engineer", "--json", "--model", "none")
    result = json.loads(out)
    assert (status, result["resume"]["basics"]["label"]) == (0, "Platform Engineer")
    assert [card["kind"] for card in result["suggestions"]] == ["headline"]
    assert (services.drafts.all(), services.versions.all()) == ([], [])


def test_a_question_is_answered_in_words(cli):
    assert "Kafka" in cli("ask", *FILES, "what is missing?")[1]


def test_it_writes_no_file_and_refuses_an_empty_request(cli, home):
    assert "only suggests" in cli("ask", *FILES, "export a PDF")[1]
    assert not (home / "exports").exists()
    status, _, error = cli("ask", *FILES, " ")
    assert (status, "empty" in error) == (1, True)
