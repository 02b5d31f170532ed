import random
from functools import cache
from types import SimpleNamespace

import pytest

from support.fake_pico import FakePico
from support.firmware_tree import reporter
from support.flash import Flash
from support.isolation import computer, downloads
from umpire_host.build import device_files
from umpire_host.cli import main
from umpire_host.commands import flash as command
from umpire_host.usb import bootloader, device

__all__ = ["computer", "downloads"]


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    """`umpire flash` with a tiny firmware, whose `edition` a test may change, and its own packs."""
    monkeypatch.chdir(tmp_path)
    package = cache(lambda edition: reporter(tmp_path, edition))
    monkeypatch.setattr(
        command,
        "device_files",
        lambda packs, profile: device_files(packs, profile, package(desk.edition)),
    )

    def flash(*words):
        code = main(["flash", *map(str, words)])
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    def pack(name, text="Rain", rows=2):
        """Writes a pack, and returns its file's name. Many rows make it large."""
        noise = random.Random(text)
        lines = [f'"{n + 1}" = "{text} {noise.getrandbits(40):x}"' for n in range(rows)]
        header = [f"[tables.{name}]", f'dice = "d{rows}"', f"[tables.{name}.rows]"]
        (tmp_path / f"{name}.toml").write_text("\n".join(header + lines))
        return f"{name}.toml"

    desk = SimpleNamespace(edition="first", flash=flash, pack=pack)
    return desk


@pytest.fixture
def pico(monkeypatch):
    """A blank fake Pico, with a small flash, on any port that is opened."""
    fake = FakePico(Flash(blocks=64))
    monkeypatch.setattr(device, "Link", lambda port: fake)
    monkeypatch.setattr(bootloader, "Link", lambda port: fake)
    return fake


@pytest.fixture
def flash(desk, pico):
    return lambda *words: desk.flash("--port", "fake", *words)
