import pytest

from desktop.memory.applications import ApplicationRepository
from desktop.runtime.errors import UserError
from desktop.services.exports import Order
from tests.support.tailoring import draft_for


def test_an_export_keeps_the_file_and_a_version_with_the_application(services, tmp_path):
    draft = draft_for(services)
    application = services.submissions.export(draft.id, tmp_path / "cv.txt").application
    assert services.applications.files(application.sendings[0]) == {"cv.txt": (tmp_path / "cv.txt").read_bytes()}
    assert (application.status, services.versions.get(application.version_id).resume) == ("applied", draft.resume)


def test_without_a_file_the_job_is_saved_and_not_applied_for(services):
    assert services.submissions.export(draft_for(services).id, None).application.status == "saved"


def test_a_masked_copy_is_written_and_not_recorded(services, tmp_path):
    draft = draft_for(services)
    masked = services.submissions.export_order(draft.id, Order(draft.resume, ("txt",), mask=True), tmp_path, "cv")
    assert masked.files[0].path.is_file()
    assert (services.versions.all(), services.applications.all()) == ([], [])


def test_if_the_application_cannot_be_stored_no_version_is_saved_or_announced(services, tmp_path, monkeypatch):
    def full_disk(*_):
        raise UserError("The disk is full.")

    draft, heard = draft_for(services), []
    services.notifier.subscribe(heard.append)
    monkeypatch.setattr(ApplicationRepository, "add_sending", full_disk)
    with pytest.raises(UserError):
        services.submissions.export(draft.id, tmp_path / "cv.txt")
    assert (services.versions.all(), services.drafts.get(draft.id).version_id, heard) == ([], None, [])
