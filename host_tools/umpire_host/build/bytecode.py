"""Compiles the firmware and the panel's driver with mpy-cross."""

import hashlib
import io
import re
import subprocess
import zipfile
from contextlib import suppress
from importlib.metadata import distribution, version
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from umpire_host.build.merge import merge
from umpire_host.build.optimise import optimise
from umpire_host.cache import cache_path, keep
from umpire_host.errors import UserError
from umpire_host.resources import FIRMWARE

# The RP2040's machine code, which the RP2350's Arm cores also run.
PICO_ARCH = "armv6m"

_DRIVER_FOLDERS = ("board", "selftest")

# Shipped unmodified. The driver imports both bus modules, whichever it uses.
_LIBRARIES = {
    "adafruit-circuitpython-ssd1306": ["adafruit_ssd1306.py"],
    "adafruit-circuitpython-busdevice": [
        "adafruit_bus_device/__init__.py",
        "adafruit_bus_device/i2c_device.py",
        "adafruit_bus_device/spi_device.py",
    ],
}


def firmware_files(package: Path = FIRMWARE, arch: str = PICO_ARCH) -> dict[str, bytes]:
    """The contents of the device's firmware folder. The latest build is cached."""
    libraries = {
        name: Path(str(distribution(project).locate_file(name))).read_bytes()
        for project, names in _LIBRARIES.items()
        for name in names
    }
    inputs = (_sources(package), _sources(Path(__file__).parent), libraries, version("mpy-cross"))
    key = hashlib.sha256(repr((inputs, arch)).encode()).hexdigest().encode()
    cached = cache_path(f"firmware-{arch}.zip")
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(cached) as archive:
        if archive.comment == key:
            return {name: archive.read(name) for name in archive.namelist()}
    files = _build(package, libraries, arch)
    # Without a cache the next build is merely slower.
    with suppress(OSError):
        keep(cached, _zipped(files, key))
    return files


def _build(package: Path, libraries: dict[str, bytes], arch: str) -> dict[str, bytes]:
    drivers = [code for folder in _DRIVER_FOLDERS for _, code in _sources(package / folder)]
    modules = optimise(merge(package), libraries.values(), drivers)
    sources = {f"{name}.py": source.encode() for name, source in modules.items()}
    return {
        name.removesuffix(".py") + ".mpy": compile_module(name, source, arch)
        for name, source in sorted((sources | libraries).items())
    }


def _sources(folder: Path) -> list[tuple[str, bytes]]:
    paths = sorted([*folder.rglob("*.py"), *folder.rglob("*.txt")])
    return [(str(path.relative_to(folder)), path.read_bytes()) for path in paths]


def _zipped(files: dict[str, bytes], comment: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def compile_module(name: str, source: bytes, arch: str) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        options = (f"-march={arch}", "-X", "heapsize=33554432", "-s", name, "-o", "out.mpy")
        process = mpy_cross.run(*options, "in.py", cwd=folder, stderr=subprocess.PIPE, text=True)
        complaint = process.communicate()[1].strip()
        if process.returncode == 0:
            return Path(folder, "out.mpy").read_bytes()
    place = name
    if line := re.search(r"line (\d+)", complaint):
        place += f", at `{source.decode().splitlines()[int(line[1]) - 1].strip()}`"
    reason = complaint.rpartition("\n")[2]
    raise UserError(f"{place}: {reason}. Write that in the Python that MicroPython has.")
