import pytest

from support.uf2 import RP2350_RISCV, mock_runtime
from umpire_host.build import image, runtime
from umpire_host.build.boards import BOARDS
from umpire_host.build.runtime import named_runtime, official_runtime
from umpire_host.errors import UserError

PICO = BOARDS["pico"]
NAME = "RPI_PICO-20260824-v1.29.0.uf2"

WRONG = {
    "not a UF2": b"<html>Sign in to the hotel's network</html>",
    "cut short": mock_runtime()[: 512 * 9],
    "it is cut short": mock_runtime()[:-1],
    "no Pico would take": mock_runtime()[:-4] + b"oops",
    "for the Pico W, not the Pico": mock_runtime("pico-w"),
    "for the Pico 2, not the Pico": mock_runtime("pico2"),
    "not MicroPython for a Raspberry Pi Pico": mock_runtime(machine="Pimoroni Tiny with RP2040"),
    "version 1.24.1, and Umpire needs 1.25": mock_runtime(version="1.24.1"),
    "larger than a Pico's flash": mock_runtime() * 800,
}


def test_download_is_kept_for_next_time(downloads):
    downloads.files[NAME] = mock_runtime()
    first, second = official_runtime(PICO), official_runtime(PICO)
    assert (first.version, first.path.read_bytes()) == ("1.29.0", mock_runtime())
    assert second == first
    assert downloads.asked == [f"/{NAME}"]


def test_damaged_copy_is_fetched_again(downloads):
    downloads.files[NAME] = mock_runtime()
    official_runtime(PICO).path.write_bytes(mock_runtime()[:1024])
    assert official_runtime(PICO).path.read_bytes() == mock_runtime()


@pytest.mark.parametrize("reason", [*WRONG, "404"])
def test_wrong_download_is_refused_and_not_kept(downloads, computer, reason):
    downloads.files[NAME] = WRONG.get(reason)
    with pytest.raises(UserError, match=f"{NAME}: .*{reason}.*--runtime"):
        official_runtime(PICO)
    assert not computer.cache.exists()


def test_option_wins_over_the_environment(tmp_path, monkeypatch):
    (tmp_path / "a.uf2").write_bytes(mock_runtime("pico-w"))
    (tmp_path / "b.uf2").write_bytes(mock_runtime("pico2-w"))
    assert named_runtime(None) is None
    monkeypatch.setenv(runtime.VARIABLE, str(tmp_path / "a.uf2"))
    assert named_runtime(None).board.name == "pico-w"
    assert named_runtime(tmp_path / "b.uf2").board.name == "pico2-w"


def test_missing_file_is_named_with_its_variable(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.VARIABLE, str(tmp_path / "gone.uf2"))
    with pytest.raises(UserError, match=rf"gone\.uf2 \(from {runtime.VARIABLE}\).*No such file"):
        named_runtime(None)


def test_riscv_build_is_refused(tmp_path):
    (tmp_path / "a.uf2").write_bytes(mock_runtime("pico2", family=RP2350_RISCV))
    with pytest.raises(UserError, match="Arm cores"):
        named_runtime(tmp_path / "a.uf2")


def test_an_image_is_not_a_runtime(tmp_path):
    path = tmp_path / "a.uf2"
    path.write_bytes(mock_runtime("pico-w"))
    path.write_bytes(image.image(named_runtime(path), {"main.py": b""}))
    with pytest.raises(UserError, match="holds files"):
        named_runtime(path)
