"""Fixtures that keep the build and `umpire flash` off this computer's cache, ports and network."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from support.runtimes import look_for_pico_runtime
from umpire_host import cache
from umpire_host.build import runtime
from umpire_host.usb import find


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    """Has nothing plugged in, until a test adds to its `ports`, or mounts a drive under `root`."""
    look_for_pico_runtime()
    computer = SimpleNamespace(ports=[], root=tmp_path / "root", cache=tmp_path / "cache")
    monkeypatch.setattr(find, "comports", lambda: list(computer.ports))
    monkeypatch.setattr(find, "ROOT", computer.root)
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: computer.cache)
    monkeypatch.setattr(runtime, "DOWNLOADS", (tmp_path / "no-downloads").as_uri())
    # The emulator's runtime is found through MICROPYTHON_UF2, which must not reach the product.
    monkeypatch.setattr(runtime, "VARIABLE", "UMPIRE_TEST_UF2")
    return computer


@pytest.fixture
def downloads(monkeypatch, computer):
    """A loopback server in place of MicroPython's site. It serves `files`, and notes `asked`."""
    site = SimpleNamespace(files={}, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            body = site.files.get(self.path[1:])
            self.send_response(404 if body is None else 200)
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(runtime, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}")
        yield site
        server.shutdown()
