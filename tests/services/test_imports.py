import os
import time
from contextlib import closing

import pymupdf
import pytest

from desktop.importers.import_check import ImportCheck
from desktop.importers.isolated import IsolatedReader
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken
from tests.support.import_files import DOUBTFUL, NURSE, NURSE_JOBS, jobs, one_job, read
from tests.support.tailoring import use_model


def test_a_file_is_recognised_by_its_content_while_its_draft_exists(services, tmp_path):
    for name in ("cv.txt", "copy.txt"):
        (tmp_path / name).write_text(NURSE)
    first = services.imports.read(tmp_path / "cv.txt")
    assert (first.earlier_draft_id, services.drafts.all()) == (None, [])
    draft = services.imports.adopt(first)
    assert services.imports.read(tmp_path / "copy.txt").earlier_draft_id == draft.id
    assert services.imports.read_pasted(NURSE + "Chess").earlier_draft_id is None
    services.drafts.set_trashed(draft.id, True)
    assert services.imports.read(tmp_path / "cv.txt").earlier_draft_id is None


def test_a_bad_file_costs_only_a_message(services, tmp_path):
    (path := tmp_path / "cv.pdf").write_bytes(b"%PDF-1.7 and no more")
    with pytest.raises(UserError, match="damaged"):
        services.imports.read(path)
    imported = services.imports.read_pasted(NURSE)
    assert jobs(imported) == NURSE_JOBS
    with pymupdf.open(stream=services.imports.original(imported)) as original:
        assert "Fernhill Hospital" in original[0].get_text()


def test_files_are_read_in_a_process_that_ends_when_idle(tmp_path):
    (path := tmp_path / "posting.pdf").write_bytes(one_job().data())
    with closing(IsolatedReader(idle_seconds=0.3)) as reader:
        assert "- Led a night team of twelve nurses" in reader.plain_text(path)
        assert reader.pid not in {None, os.getpid()}
        deadline = time.monotonic() + 20
        while reader.pid and time.monotonic() < deadline:
            time.sleep(0.05)
        assert reader.pid is None


def test_a_model_may_only_pick_among_labels(services):
    check = ImportCheck.of(read(DOUBTFUL))
    lines = list(check.doubtful_lines())
    with pytest.raises(UserError, match="No model"):
        services.imports.label_lines(lines, check.resume, CancelToken())
    model = use_model(services, ['{"label": "employer"}', '{"label": "skill"}'])
    labels = services.imports.label_lines(lines, check.resume, CancelToken())
    assert {line.text: label for line, label in labels.items()} == {
        "Quillfeather": "employer",
        "Spreadsheet wrangling": "skill",
    }
    assert model.requests[0].schema["properties"]["label"]["enum"] == ["job title", "employer"]
