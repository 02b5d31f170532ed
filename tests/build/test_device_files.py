import hashlib
import json
import subprocess
from importlib.machinery import PathFinder
from pathlib import Path
from types import SimpleNamespace

import mpy_cross
import pytest

from support.firmware_tree import reporter
from umpire_host.build import bytecode, device_files

PACK = SimpleNamespace(id="weather", data=b"rain")


def firmware_hash(files):
    return json.loads(files["manifest.json"])["firmware"]


def test_manifest_names_firmware_and_packs_by_content(tmp_path):
    files = device_files([PACK], {"panel": "sh1106"}, reporter(tmp_path))
    pack_file = f"packs/{hashlib.sha256(b'rain').hexdigest()[:16]}.pack"
    assert json.loads(files["manifest.json"]) == {
        "format": 1,
        "firmware": firmware_hash(files),
        "profile": {"panel": "sh1106"},
        "packs": [{"id": "weather", "file": pack_file}],
    }
    assert files[pack_file] == b"rain"
    assert files[f"firmware/{firmware_hash(files)}/umpire_app.mpy"].startswith(b"M\x06")


def test_firmware_hash_follows_the_code_and_nothing_else(tmp_path):
    package = reporter(tmp_path)
    before = firmware_hash(device_files([PACK], {}, package))
    elsewhere = reporter(tmp_path / "elsewhere")
    with (elsewhere / "app.py").open("a") as file:
        file.write("# A remark.\n")
    assert firmware_hash(device_files([], {"address": 0x3D}, elsewhere)) == before
    with (package / "app.py").open("a") as file:
        file.write("x = 1\n")
    assert firmware_hash(device_files([PACK], {}, package)) != before


def test_driver_is_the_installed_one_unmodified(tmp_path):
    source = Path(PathFinder.find_spec("adafruit_ssd1306").origin)
    out = tmp_path / "driver.mpy"
    subprocess.run([mpy_cross.mpy_cross, "-s", source.name, "-o", out, source], check=True)
    assert bytecode.firmware_files(reporter(tmp_path))["adafruit_ssd1306.mpy"] == out.read_bytes()


def test_second_build_compiles_nothing(tmp_path, monkeypatch):
    package = reporter(tmp_path)
    first = bytecode.firmware_files(package)
    monkeypatch.setattr(mpy_cross, "run", lambda *_, **__: pytest.fail("Compiled again"))
    assert bytecode.firmware_files(package) == first


def test_damaged_cache_is_not_used(tmp_path, computer):
    package = reporter(tmp_path)
    first = bytecode.firmware_files(package)
    [cached] = computer.cache.iterdir()
    cached.write_bytes(cached.read_bytes().replace(b"started", b"stopped"))
    assert bytecode.firmware_files(package) == first


def test_builds_without_a_cache_folder(tmp_path, computer):
    computer.cache.write_text("A file in its way")
    assert "umpire_app.mpy" in bytecode.firmware_files(reporter(tmp_path))
