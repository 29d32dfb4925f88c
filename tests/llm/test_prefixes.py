import os

import pytest

from desktop.llm.local.prefixes import PrefixStore


def test_the_longest_shared_prefix_of_the_same_model_is_found(tmp_path):
    store = PrefixStore(tmp_path, "one")
    store.save([1, 2, 9], b"short")
    store.save([1, 2, 3, 8], b"long\n")
    assert store.best_for([1, 2, 3, 4], better_than=0) == ([1, 2, 3, 8], b"long\n")
    assert store.best_for([1, 2, 3, 4], better_than=3) is None
    assert PrefixStore(tmp_path, "other").best_for([1, 2, 3, 4], better_than=0) is None


@pytest.mark.parametrize("spoil", [lambda data: data[:-1], lambda data: data[:5], lambda _: b"", lambda _: b"\xff\x00"])
def test_a_damaged_file_is_dropped(tmp_path, spoil):
    store = PrefixStore(tmp_path / "saved", "one")
    store.save([1, 2], b"state")
    (path,) = (tmp_path / "saved").iterdir()
    path.write_bytes(spoil(path.read_bytes()))
    assert store.best_for([1, 2], better_than=0) is None
    assert not store.has([1, 2])


def test_the_least_used_go_when_the_folder_is_full(tmp_path):
    store = PrefixStore(tmp_path / "saved", "one", most_bytes=2500)
    for token in (1, 2):
        store.save([token], bytes(1000))
    for path in (tmp_path / "saved").iterdir():
        os.utime(path, (1, 1))
    store.best_for([1], better_than=0)
    store.save([3], bytes(1000))
    assert [store.has([token]) for token in (1, 2, 3)] == [True, False, True]
