import psutil
import pytest

from desktop.llm.local.model import LocalModel
from tests.support.tailoring import draft_for, run_tool

pytestmark = pytest.mark.inference


def test_a_model_that_crashes_in_a_run_costs_a_message_and_the_next_run_works(services, tiny_model_path, monkeypatch):
    services.models.choose(str(tiny_model_path))
    draft, complete, others = draft_for(services), LocalModel.complete, set(psutil.Process().children())

    def crash(_text):
        for child in set(psutil.Process().children()) - others:
            if any("llama" in mapped.path for mapped in child.memory_maps()):
                child.kill()

    with monkeypatch.context() as patch:
        patch.setattr(
            LocalModel, "complete", lambda self, request, cancel, *_, **__: complete(self, request, cancel, crash)
        )
        crashed = run_tool(services, draft)
    assert any("stopped unexpectedly" in notice for notice in crashed.run.notices)
    assert crashed.suggestions
    assert services.drafts.get(draft.id) == draft
    assert run_tool(services, draft).run.usage.output_tokens


def test_a_truncated_model_costs_a_message_and_rules_do_the_wording(services, tiny_model_path, tmp_path):
    cut = tmp_path / "cut.gguf"
    with tiny_model_path.open("rb") as whole:
        cut.write_bytes(whole.read(8_000_000))
    services.models.choose(str(cut))
    draft = draft_for(services)
    outcome = run_tool(services, draft)
    assert any("cut" in notice for notice in outcome.run.notices)
    assert {suggestion.source for suggestion in outcome.suggestions} == {"rule"}
    assert services.drafts.get(draft.id) == draft
