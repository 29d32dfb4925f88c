import io
import json

import pytest

CLAIMS = [
    {"original": "Trained six cooks", "rewrite": "Trained 6 cooks"},
    {"original": "培训厨师", "rewrite": "培训6名厨师"},
    {"original": "Kept the books", "rewrite": "Kept the books in Xero", "facts": ["I used Xero."]},
]
LINES = [json.dumps(claim, ensure_ascii=False) for claim in CLAIMS]


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n")])
def test_each_line_gets_a_verdict(cli, tmp_path, encoding, end):
    path = tmp_path / "claims.jsonl"
    path.write_bytes(end.join(LINES).encode(encoding))
    status, out, errors = cli("verify", path)
    assert (status, errors) == (0, "")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"faithful": True, "reasons": [], "outcome": "faithful", "faults": []},
        {
            "faithful": False,
            "reasons": ["The original does not give the number “6”."],
            "outcome": "refused",
            "faults": [{"rule": "number", "start": 2, "end": 3}],
        },
        {"faithful": True, "reasons": [], "outcome": "faithful", "faults": []},
    ]


def test_a_stretch_is_not_faithful_and_says_how_to_settle_it(cli, tmp_path):
    path = tmp_path / "claims.jsonl"
    path.write_text(json.dumps({"original": "Fixed taps", "rewrite": "Repaired taps"}))
    _, out, errors = cli("verify", path)
    assert (json.loads(out)["faithful"], json.loads(out)["outcome"]) == (False, "stretch")
    assert "models get reading" in errors


def test_a_dash_reads_standard_input(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LINES[0].encode())))
    assert cli("verify", "-") == (0, '{"faithful": true, "reasons": [], "outcome": "faithful", "faults": []}\n', "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Trained cooks", "Line 2 is not JSON"),
        ('{"original": "a", "rewrite": 3}', 'Line 2 needs "original" and "rewrite"'),
        ('{"original": "a", "rewrite": "b", "facts": "c"}', 'In line 2, "facts" must be a list'),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_answered(cli, tmp_path, line, message):
    path = tmp_path / "claims.jsonl"
    path.write_text(f"{LINES[0]}\n{line}\n")
    status, out, errors = cli("verify", path)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert message in errors
