import json
from html import escape

import pytest

from desktop.analysis.lexicon import load_lexicon
from desktop.analysis.posting.parser import parse_posting
from desktop.importers.read import read_plain_text

DESCRIPTION = "<h3>Requirements</h3><ul><li>One of:<ul><li>Xero</li><li>Sage</li></ul></li><li>Excel</li></ul>"
JOB = {
    "@type": "JobPosting",
    "title": "Bookkeeper",
    "hiringOrganization": {"@type": "Organization", "name": "Harlow &amp; Finch"},
    "jobLocation": [{"address": {"addressLocality": "Salem", "addressRegion": "OR"}}],
    "baseSalary": {"currency": "USD", "value": {"minValue": 52000, "maxValue": 61000, "unitText": "YEAR"}},
    "description": DESCRIPTION,
}


def read(script, body="<div id='root'></div>"):
    page = f"<!doctype html><html><head><script type='application/ld+json'>{script}</script></head>{body}</html>"
    return parse_posting(read_plain_text(page.encode(), "job.html"), load_lexicon())


@pytest.mark.parametrize(
    "data",
    [JOB, [{"@type": "WebSite"}, JOB], {"@graph": [JOB]}, JOB | {"description": escape(DESCRIPTION)}],
    ids=["alone", "in a list", "in a graph", "escaped"],
)
def test_a_page_that_scripts_draw_is_read_from_its_json_ld(data):
    posting = read(json.dumps(data))
    assert (posting.title, posting.company, posting.location) == ("Bookkeeper", "Harlow & Finch", "Salem, OR")
    assert posting.salary == "USD 52000 - 61000 per year"
    assert [r.terms for r in posting.requirements if r.stated] == [("Xero", "Sage"), ("Excel",)]


@pytest.mark.parametrize("script", ["{broken", '{"@type": "JobPosting", "description": 7}', '{"@type": "WebSite"}'])
def test_without_a_usable_description_the_visible_page_is_read(script):
    assert [r.terms for r in read(script, DESCRIPTION).requirements] == [("Xero", "Sage"), ("Excel",)]
