import json

import pytest

POSTING = """Bookkeeper
Requirements
- 2+ years of experience
- Payroll and Excel
- Xero or QuickBooks
Nice to have
- Tableau
Benefits
- Free Spanish lessons
"""
RESUME = """Ada Quill
ada@example.com

Experience
Bookkeeper, Marsh Joinery, Jan 2018 - Dec 2023
- {first}
- Answered the phone and ordered supplies for an office of 14
- Filed the records of 3 sites and wrote a monthly report for the owner

Skills
Excel, Word
"""


@pytest.fixture
def posting(tmp_path):
    path = tmp_path / "posting.txt"
    path.write_text(POSTING)
    return path


@pytest.fixture
def resumes(tmp_path):
    folder = tmp_path / "resumes"
    folder.mkdir()
    (folder / "a_weak.txt").write_text(RESUME.format(first="Greeted 30 visitors a day"))
    (folder / "b_strong.txt").write_text(RESUME.format(first="Ran payroll for 40 staff in Xero"))
    return folder


def test_each_requirement_comes_with_its_status_and_evidence(cli, resumes, posting):
    status, out, _ = cli("match", resumes / "b_strong.txt", posting, "--json")
    report = json.loads(out)
    found = {"|".join(r["terms"]): (r["kind"], r["status"]) for r in report["requirements"]}
    assert (status, report["min_years"], report["title"]) == (0, 2, "Bookkeeper")
    assert found["Xero|QuickBooks"] == found["Payroll"] == ("required", "shown")
    assert (found["Excel"], found["Tableau"]) == (("required", "listed"), ("preferred", "missing"))
    assert "Spanish" not in found
    assert "“Ran payroll for 40 staff in Xero”" in cli("match", resumes / "b_strong.txt", posting)[1]


def test_a_saved_page_reads_like_its_text(cli, resumes, posting):
    page = posting.with_suffix(".html")
    tags = (f"<li>{line[2:]}</li>" if line[0] == "-" else f"<h2>{line}</h2>" for line in POSTING.splitlines())
    page.write_text(f"<html><script>var skill = 'Java'</script><body>{''.join(tags)}</body></html>")
    resume = resumes / "b_strong.txt"
    assert cli("match", resume, page, "--json") == cli("match", resume, posting, "--json")


def test_a_folder_is_ranked_and_a_stray_file_skipped(cli, resumes, posting):
    (resumes / "broken.pdf").write_bytes(b"not a PDF")
    status, out, errors = cli("rank", posting, resumes, "--json")
    best, worst = json.loads(out)
    assert (status, best["resume"], bool(best["reasons"])) == (0, str(resumes / "b_strong.txt"), True)
    assert best["score"] > worst["score"]
    assert "Skipped broken.pdf" in errors


@pytest.mark.parametrize("content", [None, b"", b"\x00\x01\x02\xff" * 50])
def test_an_unreadable_posting_is_one_line(cli, resumes, tmp_path, content):
    path = tmp_path / "bad.txt"
    if content is not None:
        path.write_bytes(content)
    status, out, errors = cli("match", resumes / "a_weak.txt", path)
    assert (status, out, errors.count("\n")) == (1, "", 1)
