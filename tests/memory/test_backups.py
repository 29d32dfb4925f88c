from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from desktop.domain.backup import Backup
from desktop.memory.backups import STAMP, surplus
from tests.support.tailoring import resume_with

START = datetime(2025, 1, 1, tzinfo=UTC)


def kept_after(moments):
    kept = []
    for at, reason in moments:
        kept.insert(0, Backup(path=Path(str(at)), at=at, reason=reason, size=1))
        dropped = surplus(kept)
        kept = [backup for backup in kept if backup not in dropped]
    return kept


def redate(backup, by):
    backup.path.rename(backup.path.with_name(f"{backup.at + by:{STAMP}}_{backup.reason}.zip"))


def test_two_years_of_backups_thin_to_days_weeks_and_months():
    kept = kept_after((START + timedelta(hours=4 * step), "automatic") for step in range(6 * 730))
    newest = kept[0].at
    assert [backup.at for backup in kept[:5]] == [newest - timedelta(hours=4 * step) for step in range(5)]
    assert {backup.at.date() for backup in kept} >= {newest.date() - timedelta(days) for days in range(7)}
    assert {backup.at.isocalendar().week for backup in kept} >= {50, 51, 52, 53}
    assert {(backup.at.year, backup.at.month) for backup in kept} == {(2026, month) for month in range(1, 13)}
    assert len(kept) <= 5 + 7 + 4 + 12


def test_a_long_absence_deletes_nothing():
    days = [0, 1, 2, 3, 4, 5, 2000]
    assert len(kept_after((START + timedelta(day), "automatic") for day in days)) == len(days)


def test_automatic_backups_do_not_push_out_the_one_before_an_upgrade():
    later = ((START + timedelta(hours=hour), "automatic") for hour in range(1, 500))
    assert kept_after([(START, "upgrade"), *later])[-1].reason == "upgrade"


def test_the_first_backup_waits_for_something_to_keep(services):
    assert services.data.back_up_if_due() is None
    assert services.drafts.all() == []
    assert services.data.back_up_if_due() is None
    services.drafts.create(resume_with(), "Odile")
    assert [services.data.back_up_if_due()] == services.data.backups()


def test_the_next_backup_waits_for_time_and_for_a_change(services, monkeypatch):
    services.drafts.create(resume_with(), "Odile")
    first = services.data.back_up_if_due()
    with monkeypatch.context() as later:
        later.setattr("desktop.memory.backups.now", lambda: first.at + timedelta(hours=1))
        assert services.data.back_up_if_due() is None
    services.drafts.create(resume_with(), "Second")
    assert services.data.back_up_if_due() is None
    redate(first, -timedelta(hours=1))
    assert services.data.back_up_if_due()


def test_a_backup_from_a_wrong_clock_holds_up_no_other(services):
    services.drafts.create(resume_with(), "Odile")
    redate(services.data.back_up(), timedelta(days=900))
    assert services.data.back_up_if_due()
    assert services.data.back_up_if_due() is None


@pytest.mark.parametrize("name", ["mine.zip", "2025_manual.zip", "2025-01-01_00-00-00.000000_other.zip"])
def test_other_files_among_the_backups_are_left_alone(services, name):
    stranger = services.data.back_up().path.with_name(name)
    stranger.touch()
    for _ in range(6):
        services.data.back_up()
    assert (len(services.data.backups()), stranger.exists()) == (5, True)
