"""The channel of an application: the one that the user named, or else the job site of its link."""

import re

from desktop.domain.application import Application

JOB_SITES = {
    "linkedin": "LinkedIn",
    "indeed": "Indeed",
    "glassdoor": "Glassdoor",
    "zhipin": "Boss直聘",
    "liepin": "猎聘",
    "zhaopin": "智联招聘",
    "51job": "前程无忧",
    "lagou": "拉勾",
}
# In zhaopin.example.com, the word only names a company's own page of jobs.
_SITE = re.compile(r"(?:\w+://)?(?:[\w-]+\.)*?([\w-]+)\.(?:(?:com?\.)?\w\w|com)(?:[/?#:]|$)")


def channel_of(application: Application) -> str:
    site = _SITE.match(application.link.strip().lower())
    return " ".join(application.channel.split()) or JOB_SITES.get(site[1] if site else "", "")
