from contextlib import closing

import pytest

from desktop.domain.edit import Remove, SetField
from desktop.runtime.errors import UserError
from desktop.services.startup import Services
from tests.support.tailoring import STRONG, WEAK, draft_for, id_of, texts_of


@pytest.fixture
def draft(services):
    return draft_for(services, posting=None)


def retext(draft, old, new):
    return [SetField(item_id=id_of(draft, old), field="text", value=new)]


def test_undo_and_redo_are_named_steps(services, draft):
    services.drafts.apply(draft.id, [Remove(item_id=id_of(draft, WEAK))], "Remove")
    assert services.drafts.undo_label(draft.id) == "Remove"
    assert services.drafts.undo(draft.id).resume == draft.resume
    assert (services.drafts.get(draft.id).steps, services.drafts.redo_label(draft.id)) == ((), "Remove")
    services.drafts.redo(draft.id)
    assert WEAK not in texts_of(services, draft)


def test_a_burst_of_typing_in_one_field_is_one_step(services, draft):
    for old, new in ((WEAK, "W"), (WEAK, "Wr"), (STRONG, "C")):
        services.drafts.apply(draft.id, retext(draft, old, new), "Edit", typing=True)
    assert len(services.drafts.get(draft.id).steps) == 2


def test_undo_keeps_what_another_process_stored(services, draft, home):
    services.drafts.apply(draft.id, retext(draft, WEAK, "Mine"), "Edit")
    with closing(Services(home)) as other:
        other.drafts.apply(draft.id, retext(draft, STRONG, "Theirs"), "Edit")
    services.drafts.undo(draft.id)
    assert {WEAK, "Theirs"} <= set(texts_of(services, draft))


def test_edits_are_applied_all_or_not_at_all(services, draft):
    with pytest.raises(UserError, match="no longer there"):
        services.drafts.apply(draft.id, [*retext(draft, WEAK, "New"), Remove(item_id="gone")], "Edit")
    assert services.drafts.get(draft.id).resume == draft.resume


def test_a_posting_gets_one_copy_and_it_comes_from_the_base(services):
    first = draft_for(services)
    services.drafts.apply(first.id, retext(first, WEAK, "Tailored"), "Edit")
    assert services.drafts.for_posting(first.source_id, services.postings.get(first.posting_id)).id == first.id
    other = services.postings.add(services.postings.parse("Clerk\nRequirements\n- Payroll"))
    second = services.drafts.for_posting(first.id, other)
    assert (second.source_id, WEAK in texts_of(services, second)) == (first.source_id, True)
