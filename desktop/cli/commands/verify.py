"""`verify`: the truth guard on its own."""

import json
import sys
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from desktop.cli.support import open_services, warn
from desktop.runtime.errors import UserError
from desktop.runtime.files import decode_text, read_bytes
from desktop.runtime.i18n import tr

app = typer.Typer()


class _Claim(NamedTuple):
    original: str
    rewrite: str
    facts: list[str]


@app.command()
def verify(
    file: Annotated[str, typer.Argument(help='JSON lines of {"original", "rewrite"}, or - for standard input.')],
) -> None:
    """Say of each rewrite whether it is true to its original."""
    from desktop.analysis.guard.check import check_rewrite
    from desktop.analysis.lexicon import load_lexicon

    text = decode_text(sys.stdin.buffer.read() if file == "-" else read_bytes(Path(file)))
    if text is None:
        raise UserError(tr("{path} is not a text file. Give one JSON object on each line.", path=file))
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    # All are read first, so that a bad line never leaves half an answer.
    claims = [_claim(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    with open_services() as services:
        reading = services.models.reading()
        outcomes = set()
        for claim in claims:
            result = check_rewrite(claim.original, claim.rewrite, load_lexicon(), claim.facts, reading=reading)
            faults = [{"rule": fault.rule, "start": fault.start, "end": fault.end} for fault in result.faults]
            answer = {"faithful": result.faithful, "reasons": result.reasons, "outcome": result.outcome}
            print(json.dumps({**answer, "faults": faults}, ensure_ascii=False))
            outcomes.add(result.outcome)
    if reading is None and "stretch" in outcomes:
        warn(tr("Without the reading models, every new word is a stretch. Run: resume-agent models get reading"))


def _claim(number: int, line: str) -> _Claim:
    try:
        # A lone surrogate is valid JSON, but cannot be printed.
        data = json.loads(json.dumps(json.loads(line), ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError) as error:
        raise UserError(tr("Line {line} is not JSON. Give one JSON object on each line.", line=number)) from error
    match data:
        case {"original": str(original), "rewrite": str(rewrite)}:
            facts = data.get("facts", [])
        case _:
            raise UserError(tr('Line {line} needs "original" and "rewrite", each as text.', line=number))
    if not (isinstance(facts, list) and all(isinstance(fact, str) for fact in facts)):
        raise UserError(tr('In line {line}, "facts" must be a list of texts.', line=number))
    return _Claim(original, rewrite, facts)
