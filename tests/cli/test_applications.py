import json

from icalendar import Calendar

from desktop.domain.application import Person
from tests.support.applicants import NURSE, NURSE_POSTING
from tests.support.tracked import application, appointment


def test_tailor_save_creates_an_application_with_the_exported_bytes(cli, services, tmp_path):
    (resume := tmp_path / "resume.txt").write_text(NURSE, encoding="utf-8")
    (posting := tmp_path / "posting.txt").write_text(NURSE_POSTING, encoding="utf-8")
    out = tmp_path / "out.pdf"
    assert cli("tailor", resume, posting, "--model", "none", "--accept-all", "--save", "-o", out)[0] == 0
    (listed,) = json.loads(cli("applications", "--json")[1])
    assert listed["status"] == "applied"
    assert "Nurse" in listed["role"]
    assert listed["version"] in [each["id"] for each in json.loads(cli("versions", "--json")[1])]
    sending = services.applications.get(listed["id"]).sendings[0]
    assert services.applications.files(sending) == {"out.pdf": out.read_bytes()}


def test_import_asks_about_ambiguous_dates_and_adds_each_row_once(cli, tmp_path):
    (sheet := tmp_path / "jobs.csv").write_text("Company,Role,Applied\nHarrow,Nurse,03/04/2026\n")
    status, _, error = cli("applications", "--import", sheet)
    assert (status, "--day-first" in error) == (1, True)
    assert "2026-04-03  applied" in cli("applications", "--import", sheet, "--day-first")[1]
    sheet.write_text("Company,Role,Applied,Status\nHarrow Ltd,Nurse,2026-04-03,Offer\n")
    _, listed, error = cli("applications", "--import", sheet)
    assert len(listed.splitlines()) == 1
    assert "The file says Offer" in error
    assert cli("applications", "--search", "larkspur")[1] == ""


def test_the_calendar_holds_what_is_to_come(cli, services, tmp_path):
    path = tmp_path / "dates.ics"
    assert cli("applications", "-o", path)[0] == 1
    coming = appointment("interview", 2, note="Room 4; bring ID,\nEND:VEVENT")
    dates = [coming, appointment("interview", -5), appointment("reminder", 1, done=True)]
    services.applications.add([application("星河", interview=1, appointments=dates, contacts=[Person(name="Mia")])])
    cli("applications", "-o", path)
    (event,) = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
    assert (event["summary"], event["description"]) == ("Interview: 星河，Nurse", f"{coming.note}\nMia")
    assert event.decoded("dtstart") == coming.at
    assert coming.id in event["uid"]


def test_control_characters_reach_neither_the_terminal_nor_the_calendar(cli, services, tmp_path):
    sheet = tmp_path / "jobs.csv"
    sheet.write_text("Company,Role,Status\nHeron\x1b[2J Foods,Night\x07 Nurse,\x1b[31modd\n")
    printed = "".join(cli("applications", "--import", sheet)[1:])
    assert services.applications.all()[0].role == "Night Nurse"
    services.applications.add([application("Stored\x1b[2J\x9b earlier", appointments=[appointment("interview", 3)])])
    printed += cli("applications")[1]
    cli("applications", "-o", tmp_path / "dates.ics")
    for text in (printed, (tmp_path / "dates.ics").read_text()):
        assert ("earlier" in text, set(text) & set("\x1b\x07\x9b")) == (True, set())
