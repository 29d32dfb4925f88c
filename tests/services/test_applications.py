import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy.exc import DBAPIError

from desktop.domain.application import Person
from desktop.runtime.errors import UserError
from desktop.services.application_files import import_tracker
from desktop.services.applications import ApplicationService
from desktop.services.startup import Services
from tests.support.applicants import NURSE_POSTING, resume_of
from tests.support.stored_data import files_holding
from tests.support.tracked import application, send_as_nurse

PDF = {"resume.pdf": b"%PDF first \x00\xff"}


@pytest.fixture
def applications(services):
    return services.applications


def test_recording_keeps_the_posting_the_version_and_the_bytes(services, applications):
    heard = []
    services.notifier.subscribe(lambda change: heard.append(change.topic))
    draft, sent = send_as_nurse(services, PDF)
    (sending,) = sent.sendings
    assert (sent.company, sent.status, sent.posting_text) == ("St. Brigid Hospital", "applied", NURSE_POSTING)
    assert services.versions.get(sent.version_id).resume == draft.resume
    assert (applications.files(sending), sending.base_name) == (PDF, "Clinical")
    assert sending.score == services.matching.match(draft.resume, services.postings.get(sent.posting_id)).score
    assert applications.all() == [sent] == [applications.for_posting(sent.posting_id)]
    assert "applications" in heard


def test_a_second_sending_leaves_the_first_and_a_repeat_adds_nothing(services, applications):
    _, sent = send_as_nurse(services, PDF)
    applications.move(sent.id, "interview")
    applications.record(sent.version_id, sent.posting_id, PDF)
    again = applications.record(sent.version_id, sent.posting_id, {"resume.pdf": b"second"})
    assert [applications.files(each) for each in again.sendings] == [PDF, {"resume.pdf": b"second"}]
    assert again.status == "interview"


def test_a_version_without_a_file_is_saved_not_applied(services):
    assert send_as_nurse(services, {})[1].status == "saved"


def test_nothing_can_rewrite_what_was_sent(services, applications):
    _, sent = send_as_nurse(services, PDF)
    applications.update(sent.id, sendings=())
    with pytest.raises((DBAPIError, UserError)), services.database.session() as session:
        session.connection().exec_driver_sql("UPDATE sent_file SET data = 'x'")
    assert applications.files(applications.get(sent.id).sendings[0]) == PDF


def test_a_job_saved_by_name_receives_its_posting_and_resume(services, applications):
    saved = applications.create("st brigid hospital", services.postings.parse(NURSE_POSTING).title)
    _, sent = send_as_nurse(services, PDF)
    assert [each.id for each in applications.all()] == [saved.id] == [sent.id]


def test_a_file_sent_earlier_can_be_attached_and_is_scored(services, applications, tmp_path):
    typed = applications.create("", "", posting_text=NURSE_POSTING)
    draft = services.drafts.create(resume_of("nurse"), "Clinical")
    (path := tmp_path / "old.docx").write_bytes(b"PK old")
    (sending,) = applications.attach(typed.id, draft.id, [path]).sendings
    assert "Registered Nurse" in typed.role
    assert applications.files(sending) == {"old.docx": b"PK old"}
    assert sending.score > 0


def test_a_posting_knows_that_it_was_applied_for(services, applications):
    _, sent = send_as_nurse(services, {})
    assert applications.applied_before(sent.posting_id) is None
    applications.add([earlier := application("St Brigid Hospital", sent.role, applied=40, rejected=30)])
    assert applications.applied_before(sent.posting_id) == earlier


def test_an_empty_application_is_refused(applications):
    with pytest.raises(UserError, match="needs a company"):
        applications.create(" ", "")


def test_an_interview_is_remembered_and_a_slip_taken_back(services, applications, monkeypatch):
    _, sent = send_as_nurse(services, PDF)
    noted = []
    monkeypatch.setattr(services.memories, "note_outcome", lambda *outcome: noted.append(outcome))
    applications.move(sent.id, "interview")
    assert applications.move(sent.id, "applied").history == sent.history
    applications.move(sent.id, "interview")
    applications.move(sent.id, "rejected")
    assert noted == [(sent.posting_id, True), (sent.posting_id, False), (sent.posting_id, True)]


@pytest.fixture
def found(applications):
    applications.add(
        [
            application("Larkspur", "Developer", posting_text="Modern C++17, C#/.NET and JavaScript"),
            application("Café Müller", "Analyst", posting_text="Statistics in R, Java+Spring, some C"),
            application("星河科技", "分析师", posting_text="负责数据分析，熟悉SQL和C++开发"),
            application("Harrow", "Chemist", posting_text="R&D lab 分数据", contacts=[Person(name="Mia Okafor")]),
        ]
    )
    return lambda query: {applications.get(key).company for key in applications.search(query)}


def test_search_finds_short_terms_chinese_words_and_unfinished_names(found):
    expected = {
        "c++": {"Larkspur", "星河科技"},
        "C#": {"Larkspur"},
        "R": {"Café Müller"},
        "r&d": {"Harrow"},
        "java": {"Café Müller"},
        "数据分析": {"星河科技"},
        "数据": {"星河科技", "Harrow"},
        "ｓｑｌ，星河": {"星河科技"},
        "cafe muller": {"Café Müller"},
        "lark": {"Larkspur"},
        "statist": {"Café Müller"},
        "okafor": {"Harrow"},
        '"in statistics"': set(),
        "larkspur statistics": set(),
    }
    assert {query: found(query) for query in expected} == expected


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*"\"*^:()-+#&'%_\\ \x00", "NEAR", "OR", "names", "数", "é"])).map("".join))
def test_a_query_is_words_never_syntax(applications, query):
    assert applications.search(query) == {}


def test_search_says_where_and_follows_edits(services, applications):
    _, sent = send_as_nurse(services, PDF)
    assert applications.search("Cedar Ridge") == {sent.id: ["resume"]}
    applications.update(sent.id, notes="parking validated")
    assert applications.search("parking cedar") == {sent.id: ["notes", "resume"]}
    applications.update(sent.id, notes="")
    assert applications.search("parking") == {}


def test_the_trash_restores_and_emptying_it_leaves_no_trace(services, applications, home):
    _, sent = send_as_nurse(services, {"a.pdf": b"quokkabytes"})
    sent = applications.update(sent.id, notes="zyxwombat")
    applications.set_trashed([sent.id], True)
    assert (applications.all(), applications.for_posting(sent.posting_id)) == ([], None)
    applications.set_trashed([sent.id], False)
    assert applications.all() == [sent]
    applications.set_trashed([sent.id], True)
    applications.empty_trash()
    assert not files_holding(home, "zyxwombat")
    assert not files_holding(home, "quokkabytes")


def test_tracking_never_loads_the_vector_index(home):
    script = f"""
import pathlib, sys
from desktop.services.startup import Services
from tests.support.tracked import send_as_nurse
services = Services(pathlib.Path({str(home)!r}))
services.applications.move(send_as_nurse(services, {{}})[1].id, "interview")
print(len(services.applications.all()), "chromadb" in sys.modules)
services.close()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "False"]


def test_two_imports_at_once_add_each_row_once(services, home, tmp_path, monkeypatch):
    """Each waits for the other after reading what is stored. That wait must time out, as only one may be there."""
    (sheet := tmp_path / "jobs.csv").write_text("Company,Role\nHeron Foods,Analyst\nRowe Timber,Clerk\n")
    both_have_read, add = threading.Barrier(2, timeout=0.5), ApplicationService.add

    def add_late(service, rows):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait()
        add(service, rows)

    monkeypatch.setattr(ApplicationService, "add", add_late)
    with closing(Services(home)) as other, ThreadPoolExecutor() as pool:
        results = list(pool.map(import_tracker, [services.applications, other.applications], [sheet, sheet]))
    assert (sorted(each.already_there for each in results), len(services.applications.all())) == ([0, 2], 2)


def test_a_file_that_cannot_be_attached_saves_no_version(services, applications, tmp_path):
    typed, draft = applications.create("Heron", "Nurse"), services.drafts.create(resume_of("nurse"), "Clinical")
    with pytest.raises(UserError, match="Cannot read"):
        applications.attach(typed.id, draft.id, [tmp_path / "gone.pdf"])
    assert services.versions.all() == []


def test_what_was_sent_and_the_copies_outlive_a_resume_that_is_deleted_for_good(services, applications):
    draft, sent = send_as_nurse(services, PDF)
    services.drafts.set_trashed(draft.source_id, True)
    services.drafts.delete_for_good(draft.source_id)
    (version,) = services.versions.all()
    assert (version.id, version.parent_id, services.drafts.get(draft.id).source_id) == (sent.version_id, None, None)
    services.drafts.set_trashed(draft.id, True)
    services.drafts.delete_for_good(draft.id)
    (kept,) = applications.all()
    assert (kept.status, kept.version_id, applications.files(kept.sendings[0])) == ("applied", None, PDF)
    assert (services.versions.all(), services.drafts.all(trashed=True)) == ([], [])
