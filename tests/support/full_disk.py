"""Uses the app while the disk fills and is freed again. Run as a program, since the fault takes in a whole process.

With the argument "small" the data folder's parent is a small disk. With "limit", no file may grow.
"""

import resource
import sys
from contextlib import closing, contextmanager, suppress

import pytest

from desktop.domain.edit import SetField
from desktop.runtime.errors import UserError
from desktop.runtime.paths import data_dir
from desktop.services.startup import Services
from tests.support.stored_data import files_holding
from tests.support.tailoring import resume_with


@contextmanager
def small():
    filler = data_dir().parent / "filler"
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    yield
    filler.unlink()


@contextmanager
def limit():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_FSIZE, before)


def main(full):
    home = data_dir()
    export, pdf = home.parent / "all.zip", home.parent / "cv.pdf"
    with closing(Services(home)) as services:
        drafts, data = services.drafts, services.data
        draft = drafts.create(resume_with(), "Odile")
        version = services.versions.save(draft.id)
        backup = data.back_up()
        data.export(export)
        services.exports.export(draft.resume, pdf)
        written = export.read_bytes(), pdf.read_bytes()

        def edit():
            return drafts.apply(draft.id, [SetField(item_id="contact", field="headline", value="Analyst")], "Edit")

        with full():
            for action in (
                edit,
                lambda: services.versions.save(draft.id, note="Second"),
                lambda: services.exports.export(draft.resume, pdf),
                lambda: data.export(export),
                data.back_up,
                data.purge_backups,
            ):
                with pytest.raises(UserError, match="space"):
                    action()
            assert (drafts.get(draft.id).resume, drafts.undo_label(draft.id)) == (draft.resume, None)
        assert (data.backups(), (export.read_bytes(), pdf.read_bytes())) == ([backup], written)
        edited = edit()
    with full(), pytest.raises(UserError, match="space"):
        data.restore(backup.path)
    with closing(Services(home)) as services:
        assert (services.drafts.get(draft.id), services.versions.get(version.id)) == (edited, version)
        assert data.check()
    assert not list(home.parent.rglob("*.part"))
    with full():
        data.delete_everything()
    assert not files_holding(home, "Odile")


if __name__ == "__main__":
    main({"small": small, "limit": limit}[sys.argv[1]])
