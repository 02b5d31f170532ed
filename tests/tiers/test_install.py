"""Umpire works outside the checkout, installed from a wheel or from a git URL."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from filecmp import cmp
from pathlib import Path

import pytest

from support.runtimes import PROJECT, pico_runtime
from umpire_host.cli import main


def run(folder, *command):
    result = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(source):
    """Built by way of the source distribution, which is thereby tested too."""
    run(source, sys.executable, "-m", "build", "--no-isolation")
    return next(source.glob("dist/*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run(source, "git", "init")
    run(source, "git", "add", ".")
    run(source, "git", *settings, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test")
    return "git+" + source.as_uri()


def copy_of_project(source):
    for folder in "firmware", "host_tools":
        shutil.copytree(PROJECT / folder, source / folder)
    for file in PROJECT.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, source)
    return source


def install_beside_our_libraries(environment, package):
    """The checkout's own .pth file is not read from a folder that is added this way."""
    venv.create(environment, symlinks=True)
    packages = next(environment.glob("lib/*/site-packages"))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed")
    run(environment, environment / "bin/python", "-m", "pip", "install", *offline, package)


def install_with_declared_libraries(environment, package):
    venv.create(environment, symlinks=True, with_pip=True)
    run(environment, environment / "bin/python", "-m", "pip", "install", package)


@pytest.mark.parametrize(
    ("package", "install"),
    [
        (wheel, install_beside_our_libraries),
        (git_url, install_beside_our_libraries),
        pytest.param(wheel, install_with_declared_libraries, marks=pytest.mark.soak),
    ],
)
def test_sim_roll_and_image_work_once_installed(package, install, tmp_path, handheld, monkeypatch):
    source = copy_of_project(tmp_path / "source")
    environment = tmp_path / "environment"
    install(environment, package(source))
    shutil.rmtree(source)
    runtime = pico_runtime().resolve()
    image = ("image", "battlefront", "--runtime", str(runtime), "-o")
    assert main([*image, str(tmp_path / "checkout.uf2")]) == 0
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def umpire(*words):
        return run(tmp_path, environment / "bin/umpire", *words)

    where = "import umpire, umpire_host; print(umpire.__file__, umpire_host.__file__, sep='\\n')"
    for module in run(tmp_path, environment / "bin/python", "-c", where).splitlines():
        assert Path(module).is_relative_to(environment)

    in_checkout = handheld("battlefront")
    in_checkout.load_dice(10)
    in_checkout.press("roll")
    screen = umpire("sim", "battlefront", "--keys", "roll", "--dice", "10")
    assert "[10]" in screen
    assert all(line.strip() in screen for line in in_checkout.text() if line.isascii())

    ruling = json.loads(umpire("roll", "burning-vehicle", "--dice", "10", "--json"))
    assert (ruling["dice"], ruling["result"]) == ([10], "burns")

    umpire(*image, "installed.uf2")
    assert cmp(tmp_path / "installed.uf2", tmp_path / "checkout.uf2", shallow=False)
