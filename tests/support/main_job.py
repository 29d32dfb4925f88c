"""From a scanned resume to a tailored PDF, by the command line and then the window. Run as a program, to be watched."""

import sys
from contextlib import closing
from pathlib import Path

import pymupdf
from PySide6.QtTest import QTest

from desktop.cli.main import build_app
from desktop.domain.recall import Fact
from desktop.runtime.paths import data_dir
from desktop.services.startup import Services
from desktop.ui.app import make_application, open_window
from desktop.ui.shell.pages import PAGES
from tests.support.busy_user import RESUME_TEXT
from tests.support.tailoring import POSTING


def scan(text, path):
    with pymupdf.open() as document:
        page = document.new_page(width=480, height=260)
        page.insert_text((30, 30), text, fontsize=11)
        page.get_pixmap(dpi=150).save(path)


def command(*arguments):
    assert not build_app()([str(argument) for argument in arguments], standalone_mode=False)


def main(folder, model):
    resume, posting, pdf = folder / "scan.png", folder / "posting.txt", folder / "tailored.pdf"
    scan(RESUME_TEXT, resume)
    posting.write_text(POSTING)
    command("tailor", resume, posting, "--model", model, "--accept-all", "--save", "-o", pdf)
    with closing(Services(data_dir())) as services:
        assert services.runs.recent()[0].usage.output_tokens
        assert services.models.reading().infer([("Ran the ward", "Ran a ward")]).any()
        services.memories.remember(Fact(term="Xero", text="Closed the books in Xero"))
        services.memories.update_index()
        version = services.versions.all()[-1]
        with open_window(make_application(), services) as window:
            window.start()
            window.workspace.open_draft(version.draft_id)
            for page in PAGES:
                window.workspace.go(page)
                while QTest.qWait(50) or window.workspace.tasks.running:
                    pass
    command("export", version.id, "-o", folder / "tailored.docx")
    command("interview", version.id, posting, "--model", "none")
    command("data", "export", folder / "all.zip")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
