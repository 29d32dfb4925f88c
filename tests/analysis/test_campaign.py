from datetime import date, timedelta

import pytest

from desktop.analysis.tracking.channels import channel_of
from desktop.analysis.tracking.figures import by_channel
from desktop.analysis.tracking.follow_ups import follow_ups
from desktop.domain.application import Application

TODAY = date(2026, 5, 20)


@pytest.mark.parametrize(
    ("link", "channel"),
    [
        ("https://www.linkedin.com/jobs/view/1", "LinkedIn"),
        ("uk.indeed.com/viewjob?jk=1", "Indeed"),
        ("https://www.glassdoor.co.uk/job", "Glassdoor"),
        ("https://zhaopin.example.com/1", ""),
        ("https://example.com/?from=linkedin.com", ""),
    ],
)
def test_a_job_sites_link_names_the_channel(link, channel):
    assert channel_of(Application(link=link)) == channel


def test_a_channel_is_one_group_however_it_was_typed():
    sent = [Application(channel=name).moved("applied", TODAY) for name in ("Boss直聘", "BOSS 直聘", "")]
    assert [(group.name, group.sent) for group in by_channel(sent)] == [("Boss直聘", 2)]


def test_a_snoozed_application_is_due_again_on_its_day():
    quiet = Application(snoozed_until=TODAY + timedelta(7)).moved("applied", TODAY - timedelta(58))
    quiet = quiet.replace(history=quiet.history[1:])
    assert [len(follow_ups([quiet], TODAY + timedelta(days))) for days in (0, 6, 7)] == [0, 0, 1]
