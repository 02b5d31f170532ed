"""Sending one changed pack over the emulated Pico's serial port, with real mpremote."""

import io
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from support.emulator import EmulatedPico
from umpire_host.build import device_files
from umpire_host.cli import main
from umpire_host.packs import load_packs
from umpire_host.profile import DEFAULT
from umpire_host.resources import BUNDLED_PACKS
from umpire_host.usb import link

_PATIENCE_S = 300  # The emulator is many times slower than a Pico.


class Update(NamedTuple):
    seconds: float  # Emulated, from the computer's first byte to its last.
    sent: int  # Bytes.
    changed: list[str]


def with_umpire() -> Update:
    def send(port: str, pack: Path) -> None:
        quiet = io.StringIO()
        with patch.object(link, "PATIENCE", _PATIENCE_S), redirect_stdout(quiet):  # noqa: SIM117
            with redirect_stderr(quiet):
                code = main(["flash", str(pack), "--port", port])
        if code:
            raise AssertionError(quiet.getvalue())

    return _timed(send)


def with_mpremote() -> Update:
    def send(port: str, pack: Path) -> None:
        folder = pack.parent / "device"
        for name, data in device_files(load_packs([pack, "team-yankee"]), DEFAULT).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        names = sorted(path.name for path in folder.iterdir())
        copy = ["connect", port, "cp", "-r", "--force", *names, ":"]
        command = [sys.executable, "-m", "mpremote", *copy]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    return _timed(send)


def _timed(send: Callable[[str, Path], None]) -> Update:
    pico = EmulatedPico(files=device_files(load_packs([]), DEFAULT))
    pico.run(1000)
    before = pico.files()
    writes: list[tuple[float, int]] = []
    to_device = pico.usb.send

    def noting(data: bytes) -> None:
        writes.append((pico.now_ms, len(data)))
        to_device(data)

    pico.usb.send = noting
    with TemporaryDirectory() as folder, pico.serial_port() as port:
        pack = Path(folder, "battlefront.toml")
        source = (BUNDLED_PACKS / pack.name).read_text("utf-8")
        pack.write_text(source.replace("indirect = -1", "indirect = -2"), "utf-8")
        send(port, pack)
    changed = [name for name, data in pico.files().items() if before.get(name) != data]
    sent = sum(size for _, size in writes)
    return Update((writes[-1][0] - writes[0][0]) / 1000, sent, sorted(set(changed) - {"seed"}))
