import pytest

from tests.support.tailoring import draft_for, id_of, resume_with, run_tool, use_model

BULLET = "Was checking bank accounts"


@pytest.mark.parametrize(
    ("reply", "is_offered"), [("Checked the bank accounts", True), ("Checked 14 bank accounts each month", False)]
)
def test_a_rewrite_cannot_borrow_from_another_job(services, reply, is_offered):
    """The earlier job says "Reconciled 14 bank accounts each month"."""
    use_model(services, {BULLET: reply})
    draft = draft_for(services, resume_with(BULLET), posting=None)
    outcome = run_tool(services, draft, "rewrite", item_id=id_of(draft, BULLET))
    assert [card.after for card in outcome.suggestions] == [reply] * is_offered
