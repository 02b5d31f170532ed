"""The file that `umpire sheet` writes, and those that it must leave alone."""

import errno
import os

import pytest

from umpire_host.cli import main


@pytest.fixture
def write(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(["sheet", *words]), capsys.readouterr().err)


def test_an_earlier_sheet_is_replaced_unless_it_was_edited(write, tmp_path):
    file = tmp_path / "a.html"
    assert write("battlefront", "-o", "a.html") == write("team-yankee", "-o", "a.html") == (0, "")
    assert b"Team Yankee" in file.read_bytes()
    edited = file.read_bytes().replace(b"Team Yankee", b"Our club")
    file.write_bytes(edited)
    code, message = write("battlefront", "-o", "a.html")
    assert code == 1 and "--force" in message and file.read_bytes() == edited


@pytest.mark.parametrize("content", [b"", b"<p>My tables</p>"])
def test_another_file_is_replaced_only_by_force(write, tmp_path, content):
    file = tmp_path / "a.html"
    file.write_bytes(content)
    file.chmod(0o600)
    assert write("-o", "a.html")[0] == 1 and file.read_bytes() == content
    assert write("-o", "a.html", "--force") == (0, "")
    assert b"Battlefront" in file.read_bytes() and file.stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_the_old_file_and_nothing_else(write, tmp_path, monkeypatch):
    write("battlefront", "-o", "a.html")
    old = (tmp_path / "a.html").read_bytes()

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    code, message = write("team-yankee", "-o", "a.html")
    assert code == 1 and message.startswith("a.html: cannot be written (No space left")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [old]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("-o a.pdf", "must end in .html"),
        ("-o none/a.html", "no such folder"),
        ("-o folder.html --force", "not a file"),
        (f"-o {'a' * 300}.html", "cannot be written"),
        ("nothing.toml -o a.html", "nothing.toml"),
    ],
    ids=["suffix", "no folder", "a folder", "long name", "no pack"],
)
def test_refusals_write_nothing(write, tmp_path, words, said):
    (tmp_path / "folder.html").mkdir()
    code, message = write(*words.split())
    assert code == 1 and said in message
    assert [path.name for path in tmp_path.iterdir()] == ["folder.html"]
