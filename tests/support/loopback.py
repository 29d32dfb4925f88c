"""A model hub and a chat server on loopback, both of which fail as the test says."""

import contextlib
import hashlib
import json
import os
import socket
import socketserver
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.errors import PasswordDeleteError

from desktop.llm.catalogue import find_entry


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        with contextlib.suppress(ConnectionError):
            self.server.answer(self)

    do_GET = do_POST = do_HEAD

    def begin(self, status, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()

    def log_message(self, *_):
        pass


class _Loopback(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Hub(_Loopback):
    """Serves `files` by name or path, and refuses the rest. `fault` spoils the next download of a large file."""

    def __init__(self):
        super().__init__()
        self.files = {"tokenizer.json": b"{}", "model_quantized.onnx": bytes(range(256)) * 16384}
        self.fault = None
        self.states_hashes = False
        self.paths = []

    def answer(self, http):
        self.requests.append((http.command, http.headers["Range"]))
        self.paths.append(http.path)
        data = self.files.get(http.path, self.files.get(http.path.rsplit("/", 1)[-1]))
        if data is None:
            http.begin(403, Content_Length=0)
            return
        if http.command == "HEAD":
            stated = {"X_Linked_Etag": f'"{hashlib.sha256(data).hexdigest()}"'} if self.states_hashes else {}
            # As a delivery network's: 64 digits that are no SHA-256.
            http.begin(200, ETag="e" * 64, X_Repo_Commit="0" * 40, Content_Length=len(data), **stated)
            return
        fault = None
        if len(data) > 1000:
            fault, self.fault = self.fault, None
        start = 0 if fault == "no ranges" else int((http.headers["Range"] or "=0-").split("=")[1].rstrip("-"))
        http.begin(206 if start else 200, Content_Length=len(data) - start)
        half = data[: len(data) // 2]
        http.wfile.write({"cut": half, "hang": half, "damage": data[::-1]}.get(fault, data[start:]))
        if fault == "hang":
            self.closing.wait()


class ChatServer(_Loopback):
    """Each request takes the next item of `script`, or what `script` returns for it if that is a function.

    An item is text or a list of deltas to stream, `(status, error)` to refuse,
    "<hang>", "<cut>", "<html>" or "<garbage>".
    """

    def __init__(self):
        super().__init__()
        self.script = []
        self.keys = []

    def answer(self, http):
        self.requests.append(json.loads(http.rfile.read(int(http.headers["Content-Length"]))))
        self.keys.append(http.headers["Authorization"])
        step = self.script(self.requests[-1]) if callable(self.script) else self.script.pop(0)
        if isinstance(step, tuple):
            http.begin(step[0], Content_Type="application/json", Retry_After_Ms=1, Location=f"{self.url}/elsewhere")
            http.wfile.write(json.dumps({"error": step[1]}).encode())
            return
        http.begin(200, Content_Type="text/event-stream")
        if step == "<hang>":
            while not self.closing.wait(0.1):
                http.wfile.write(b": keep-alive\n\n")
        elif step in ("<html>", "<garbage>"):
            http.wfile.write(b"<h1>Sign in</h1>" if step == "<html>" else b"data: {no json\n\n")
        else:
            self._stream(http, step)

    def _stream(self, http, text):
        deltas = text if isinstance(text, list) else [{"content": text[at : at + 4]} for at in range(0, len(text), 4)]
        chunks = [{"choices": [{"delta": delta}]} for delta in deltas]
        if text != "<cut>":
            chunks.append({"choices": [{"delta": {}, "finish_reason": "stop"}]})
            chunks.append({"choices": [], "usage": {"prompt_tokens": 11, "completion_tokens": 7}})
        for chunk in chunks:
            http.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())


class SocksProxy(socketserver.ThreadingTCPServer):
    """A SOCKS 5 proxy that connects nowhere: `server` answers in place of whichever host is named."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.address = f"127.0.0.1:{self.server_address[1]}"
        self.hosts = []
        self._server = server
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, request, client_address):
        request.recv(64)
        request.sendall(b"\5\0")
        self.hosts.append(request.recv(512)[5:-2].decode())
        request.sendall(b"\5\0\0\1" + bytes(6))
        _Handler(request, client_address, self._server)

    def close(self):
        self.shutdown()
        self.server_close()


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.keys = {}

    def get_password(self, service, username):
        return self.keys.get(username)

    def set_password(self, service, username, password):
        self.keys[username] = password

    def delete_password(self, service, username):
        if self.keys.pop(username, None) is None:
            raise PasswordDeleteError


@pytest.fixture
def hub(monkeypatch):
    with contextlib.closing(Hub()) as server:
        pinned = find_entry("minilm").sources[0].files
        for name in pinned:
            monkeypatch.setitem(pinned, name, hashlib.sha256(server.files[name.rsplit("/", 1)[-1]]).hexdigest())
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def chat_server(memory_keyring):
    with contextlib.closing(ChatServer()) as server:
        yield server


@pytest.fixture
def socks_proxy(monkeypatch):
    """Call it with a server. It makes a proxy for that server the only one in the environment."""
    with contextlib.ExitStack() as opened:

        def start(server, scheme):
            proxy = opened.enter_context(contextlib.closing(SocksProxy(server)))
            for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
                monkeypatch.delenv(name)
            monkeypatch.setenv("all_proxy", f"{scheme}://{proxy.address}/")
            return proxy

        yield start


@pytest.fixture
def memory_keyring(monkeypatch):
    backend = MemoryKeyring()
    monkeypatch.setattr(keyring.core, "_keyring_backend", backend)
    return backend.keys


@pytest.fixture
def closed_url():
    """A port that is ours, so that nothing else answers there, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
