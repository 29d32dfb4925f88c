import hashlib
import shutil
from types import SimpleNamespace

import pytest

from desktop.llm.catalogue import Source, find_entry
from desktop.llm.errors import DownloadError
from desktop.llm.install import job
from desktop.llm.install.installer import install, remove
from desktop.runtime.errors import Cancelled, UserError
from desktop.runtime.tasks import CancelToken, no_progress

MINILM = find_entry("minilm")


def get(entry=MINILM):
    install(entry, CancelToken(), no_progress)


def assert_whole(hub):
    assert {path.name: path.read_bytes() for path in MINILM.path.iterdir()} == hub.files


def test_a_broken_download_resumes_and_an_installed_model_asks_nothing(hub):
    hub.fault = "cut"
    with pytest.raises(DownloadError, match="resumes where it stopped"):
        get()
    assert MINILM.partly_downloaded
    assert not MINILM.installed
    get()
    assert hub.requests[-1] == ("GET", "bytes=2097152-")
    assert_whole(hub)
    hub.requests.clear()
    get()
    assert hub.requests == []
    remove(MINILM)
    assert not MINILM.installed


def test_cancel_ends_a_hung_download_and_a_hub_without_ranges_starts_over(hub):
    hub.fault, cancel = "hang", CancelToken()
    with pytest.raises(Cancelled):
        install(MINILM, cancel, lambda stage, done=0, total=0: done >= 2 and cancel.cancel())
    hub.fault = "no ranges"
    get()
    assert_whole(hub)


def test_a_damaged_file_is_never_installed(hub):
    hub.fault = "damage"
    with pytest.raises(DownloadError, match="damaged"):
        get()
    assert not MINILM.installed
    get()
    assert_whole(hub)


def test_a_refused_model_offers_the_next(hub, cli):
    status, out, err = cli("models", "get", "Qwen3-4B")
    assert (status, out) == (1, "")
    assert "HTTP 403" in err
    assert "smollm2-1.7b" in err
    assert "download mirror in Settings" in err
    assert not find_entry("qwen3-4b").partly_downloaded


def test_no_network_is_named(hub, closed_url, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", closed_url)
    with pytest.raises(DownloadError, match="cannot be reached"):
        get()


def test_a_full_disk_is_named_before_anything_is_fetched(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2_000_000_000))
    with pytest.raises(UserError, match=r"needs 4\.4 GB of disk space, and 2\.0 GB is free"):
        job.run(find_entry("smollm2-1.7b"), "", CancelToken(), no_progress)


def test_files_are_asked_for_at_their_pinned_revision_from_the_mirror_in_the_settings(
    hub, cli, closed_url, monkeypatch
):
    monkeypatch.setenv("HF_ENDPOINT", closed_url)
    assert cli("config", "set", "hub_mirror", f'"{hub.url}/"')[0] == 0
    assert cli("models", "get", "minilm")[0] == 0
    assert hub.paths[0] == f"/Xenova/all-MiniLM-L6-v2/resolve/{MINILM.sources[0].revision}/tokenizer.json"


def test_a_file_without_a_pinned_hash_is_held_to_the_hubs_own_and_never_to_an_etag(hub):
    entry = find_entry("qwen3-4b")
    hub.files = dict.fromkeys(entry.sources[0].files, bytes(range(256)) * 8)
    hub.fault, hub.states_hashes = "damage", True
    with pytest.raises(DownloadError, match="damaged"):
        get(entry)
    hub.states_hashes = False
    get(entry)
    assert entry.installed


def test_the_sources_are_fetched_only_if_the_hub_refuses_the_ready_file(hub):
    source = Source(repository="a/b", files={"own.gguf": hashlib.sha256(b"own").hexdigest()}, megabytes=1)
    entry = find_entry("smollm3-3b").model_copy(update={"sources": (source,), "convert_to": None})
    hub.files = {"own.gguf": b"own"} | dict.fromkeys(entry.ready.files, b"ready")
    get(entry)
    assert entry.path.read_bytes() == b"ready"
    remove(entry)
    hub.files = {"own.gguf": b"own"}
    get(entry)
    assert entry.path.read_bytes() == b"own"


@pytest.mark.parametrize("scheme", ["socks", "socks5"])
def test_a_download_goes_through_a_socks_proxy(hub, socks_proxy, scheme):
    proxy = socks_proxy(hub, scheme)
    install(MINILM, CancelToken(), no_progress, mirror="http://hub.invalid")
    assert_whole(hub)
    assert set(proxy.hosts) == {"hub.invalid"}


def test_a_proxy_that_cannot_be_used_is_named(hub, socks_proxy):
    socks_proxy(hub, "socks4")
    with pytest.raises(UserError, match="socks4 proxy"):
        get()
