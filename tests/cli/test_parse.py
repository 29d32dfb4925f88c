import json

from tests.support.import_files import DOUBTFUL, one_job


def test_it_prints_json_resume_and_warns_on_stderr(cli, tmp_path):
    (path := tmp_path / "简历.pdf").write_bytes(one_job().write(50, 200, "Hire me", color=(1, 1, 1)).data())
    status, out, err = cli("parse", path)
    (job,) = json.loads(out)["work"]
    assert (status, job["position"], job["name"], job["startDate"]) == (
        0,
        "Charge Nurse",
        "Fernhill Hospital",
        "2021-03",
    )
    assert "endDate" not in job
    assert "hidden text" in err
    assert "Hire me" not in out


def test_unplaced_text_has_a_key_of_its_own(cli, tmp_path):
    (path := tmp_path / "cv.txt").write_text(DOUBTFUL)
    assert json.loads(cli("parse", path)[1])["unplaced"] == ["Spreadsheet wrangling"]


def test_an_export_warns_of_lost_text_and_doubtful_names(cli, tmp_path):
    (path := tmp_path / "cv.txt").write_text(DOUBTFUL)
    status, _, err = cli("export", path, "-o", tmp_path / "out.txt")
    assert (status, "“Spreadsheet wrangling”" in err, "“Quillfeather”" in err) == (0, True, True)


def test_a_missing_file_is_one_line(cli, tmp_path):
    status, out, err = cli("parse", tmp_path / "gone.pdf")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "gone.pdf" in err
