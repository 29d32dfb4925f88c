import os
import shutil
import subprocess
import sys

import pytest

from tests.support.stored_data import contents, draft_names

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX limits and file modes")

FULL_DISK = [sys.executable, "-m", "tests.support.full_disk"]


def run(*command):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, timeout=120)


def test_when_no_file_can_grow_each_action_says_so_and_nothing_is_lost():
    done = run(*FULL_DISK, "limit")
    assert done.returncode == 0, done.stderr


def test_on_a_full_disk_each_action_says_so_and_nothing_is_lost(tmp_path):
    """The disk is 8 MB of memory that only this child sees."""
    script = 'mount -t tmpfs -o size=8m small "$0" && exec "$@"'
    on_a_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
    if not shutil.which("unshare") or run(*on_a_small_disk, "true").returncode:
        pytest.skip("this system lets no process mount a disk of its own")
    done = run(*on_a_small_disk, *FULL_DISK, "small")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("files_too", [False, True])
def test_a_read_only_folder_is_named_and_left_as_it_is(data, home, files_too):
    # File modes bind root only once it has given up its right to override them.
    as_any_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    before, paths = contents(home), [home, *(home.rglob("*") if files_too else ())]
    for path in paths:
        path.chmod(0o500)
    done = run(*as_any_user, sys.executable, "-m", "desktop", "config", "set", "banned_words", "[]")
    for path in paths:
        path.chmod(0o700)
    assert (done.returncode, done.stderr.count("\n"), "can be written to" in done.stderr) == (1, 1, True), done.stderr
    assert (contents(home), draft_names(home)) == (before, ["Backed up", "Later"])
