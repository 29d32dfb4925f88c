"""Runs the main job with an installed copy of the app: `python scripts/check_install.py COMMAND...`.

COMMAND starts that copy, such as dist/resume-agent/resume-agent. The tests run the source, and so cannot tell that a
wheel or bundle lacks a file. The reading models and the test model are downloaded if they are missing.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[1] / "resources" / "samples"
MODEL = "smollm2-135m"
WINDOW_SECONDS = 20


def main(program: str, *options: str) -> None:
    command = [str(Path(shutil.which(program) or program).absolute()), *options]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        environment = os.environ | {"RESUME_AGENT_HOME": str(Path(folder, "data")), "PYTHONPATH": ""}

        def run(*arguments: str | Path) -> str:
            print(*arguments, flush=True)
            return subprocess.check_output([*command, *arguments], cwd=folder, env=environment, encoding="utf-8")

        for model in ("reading", MODEL):
            run("models", "get", model)
        run("doctor")  # loads each compiled library, and runs each reading model

        resume, posting = SAMPLES / "hotel-supervisor.txt", SAMPLES / "support-lead-posting.txt"
        run("export", resume, "-o", "in.docx")
        tailor = ("--accept-all", "--save", "--json", "-o")
        english = json.loads(run("tailor", "in.docx", posting, "--model", MODEL, *tailor, "en.pdf"))
        expect(english["usage"]["output_tokens"], "the language model wrote nothing")
        expect(json.loads(run("parse", "en.pdf"))["work"], "the English PDF has no jobs")

        resume, posting = SAMPLES / "graduate-zh.txt", SAMPLES / "analyst-posting-zh.txt"
        chinese = json.loads(run("tailor", resume, posting, "--model", "none", *tailor, "zh.pdf"))
        expect(chinese["suggestions"], "nothing was suggested in Chinese")
        expect(json.loads(run("parse", "zh.pdf"))["education"], "the Chinese PDF has no education")

        print("open", flush=True)
        with subprocess.Popen([*command, "open", "en.pdf"], cwd=folder, env=environment) as window:
            try:
                sys.exit(f"The window ended with status {window.wait(WINDOW_SECONDS)}.")
            except subprocess.TimeoutExpired:
                window.kill()
        log = Path(folder, "data", "log.txt")
        errors = log.read_text("utf-8") if log.exists() else ""
        expect("Error" not in errors, errors)
    print("The main job ran.")


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        sys.exit(f"Failed: {otherwise}")


if __name__ == "__main__":
    main(*sys.argv[1:])
