import json
from functools import partial

import pytest
from littlefs import LittleFS, UserContext

from support.emulator import EmulatedPico
from support.firmware_tree import reporter
from support.runtimes import pico_runtime
from support.uf2 import ABSOLUTE, MACHINES, mock_runtime, read_blocks
from umpire_host.build import device_files
from umpire_host.build.image import image
from umpire_host.build.runtime import named_runtime
from umpire_host.cli import main
from umpire_host.commands import image as command
from umpire_host.errors import UserError

# From MicroPython's board configurations: its name, the flash's size and the file system's, in KiB.
LAYOUTS = {
    "pico": ("RPI_PICO", 2048, 1408),
    "pico-w": ("RPI_PICO_W", 2048, 848),
    "pico2": ("RPI_PICO2", 4096, 3072),
    "pico2-w": ("RPI_PICO2_W", 4096, 2560),
}


@pytest.fixture
def make_image(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "device_files", partial(device_files, package=reporter(tmp_path)))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "weather.toml").write_text(
        '[tables.weather]\ndice = "d6"\nrows = { "1-2" = "Rain", "3+" = "Clear" }'
    )
    return lambda *words: main(["image", "weather.toml", "-o", "out.uf2", *map(str, words)])


@pytest.mark.parametrize("board", LAYOUTS)
def test_image_is_one_transfer_with_the_boards_file_system(
    make_image, downloads, tmp_path, capsys, board
):
    build, flash_kib, files_kib = LAYOUTS[board]
    downloads.files[f"{build}-20260824-v1.29.0.uf2"] = mock_runtime(board)

    assert make_image("--board", board, "--address", "0x7A") == 0

    assert "saved games" in capsys.readouterr().out
    original = read_blocks(mock_runtime(board))
    blocks = read_blocks((tmp_path / "out.uf2").read_bytes())
    if original[0].family == ABSOLUTE:
        assert blocks.pop(0)._replace(address=0) == original.pop(0)._replace(address=0)
    assert [block.number for block in blocks] == list(range(len(blocks)))
    assert {(b.count, b.family, b.flags) for b in blocks} == {
        (len(blocks), MACHINES[board][1], 0x2000)
    }
    # Whole sectors only.
    assert all(block.address % 4096 == block.number % 16 * 256 for block in blocks)
    pages = {block.address: block.data for block in blocks}
    assert all(pages[block.address] == block.data for block in original)

    end = 0x10000000 + flash_kib * 1024
    assert max(pages) == end - 256
    stored = b"".join(pages[at] for at in range(end - files_kib * 1024, end, 256))
    geometry = {
        "block_size": 4096,
        "block_count": files_kib // 4,
        "prog_size": 256,
        "cache_size": 1024,
    }
    volume = LittleFS(UserContext(buffer=bytearray(stored)), mount=False, read_size=32, **geometry)
    volume.mount()
    assert volume.fs_stat().disk_version == 0x00020001
    with volume.open("manifest.json") as file:
        profile = json.load(file)["profile"]
    assert (profile["board"], profile["address"]) == (board, 0x3D)


def test_image_boots_on_the_emulated_pico(make_image, tmp_path):
    assert make_image("--runtime", pico_runtime(), "--panel", "sh1106") == 0
    pico = EmulatedPico(tmp_path / "out.uf2")
    pico.run_until(pico.console_lines)
    [size] = [len(data) for path, data in pico.files().items() if path.startswith("packs/")]
    assert pico.console_lines()[0] == f"started first sh1106 [{size}]"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--board", "pico2"], "for the Pico W, not the Pico 2"),
        (["-o", "mp.uf2"], "MicroPython's own file"),
        (["-o", "weather.toml"], "end in .uf2"),
        (["-o", "nowhere/out.uf2"], "no such folder"),
    ],
)
def test_mistakes_are_refused_and_overwrite_nothing(make_image, tmp_path, capsys, words, message):
    (tmp_path / "mp.uf2").write_bytes(mock_runtime("pico-w"))
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert make_image("--runtime", "mp.uf2", *words) == 1
    assert message in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


@pytest.mark.parametrize("kib", [830, 900])
def test_packs_that_leave_no_room_are_refused(tmp_path, kib):
    (tmp_path / "mp.uf2").write_bytes(mock_runtime("pico-w"))
    with pytest.raises(UserError, match="Pico W's 848 KB"):
        image(named_runtime(tmp_path / "mp.uf2"), {"packs/big.pack": bytes(kib * 1024)})
