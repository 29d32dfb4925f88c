import json

import pymupdf
import pytest

from desktop.runtime.paths import resource
from tests.support.real_model import tiny_model_path  # noqa: F401

RESUME, POSTING = resource("samples", "engineer.txt"), resource("samples", "backend-posting.txt")


def test_the_sample_is_tailored_to_a_pdf_without_a_model(cli, tmp_path):
    status, out, _ = cli(
        "tailor", RESUME, POSTING, "--model", "none", "--json", "--accept-all", "-o", tmp_path / "a.pdf"
    )
    result = json.loads(out)
    with pymupdf.open(tmp_path / "a.pdf") as document:
        text = document[0].get_text()

    assert status == 0
    assert len(result["suggestions"]) >= 8
    assert {"AWS", "Kafka", "Rust"} <= {question["term"] for question in result["questions"]}
    assert all(word in text for word in ("PostgreSQL", "Kubernetes"))
    assert not any(word in text for word in ("AWS", "Kafka", "Rust", "k8s", "maintainance", "Responsible for", "Led "))


def test_saving_twice_shares_one_base_version_and_not_saving_stores_no_resume(cli, services):
    cli("tailor", RESUME, POSTING, "--model", "none")
    assert not services.drafts.all()
    for _ in range(2):
        assert cli("tailor", RESUME, POSTING, "--model", "none", "--accept-all", "--save")[0] == 0

    (base,) = (version for version in services.versions.all() if version.parent_id is None)
    tailored = [services.versions.get(v.id) for v in services.versions.all() if v.parent_id == base.id]
    assert len(tailored) == 2
    assert all(step.why.reason for step in tailored[0].steps)


def test_an_unknown_model_is_one_line_and_saves_nothing(cli, services):
    status, out, err = cli("tailor", RESUME, POSTING, "--model", "nonesuch", "--save")
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert not services.drafts.all()


@pytest.mark.inference
def test_a_real_model_is_run_and_invents_nothing(cli, services, tiny_model_path):  # noqa: F811
    services.settings.set("token_budget", 450)
    result = json.loads(cli("tailor", RESUME, POSTING, "--model", tiny_model_path, "--json")[1])
    assert 0 < result["usage"]["output_tokens"] < result["usage"]["prompt_tokens"]
    assert not any("Kafka" in suggestion["after"] for suggestion in result["suggestions"])
