"""Fixtures that put a handheld on each tier, and the settings that all tests share."""

from contextlib import ExitStack

import pytest
from hypothesis import settings

from support.runtimes import SKIPPED

# No deadline: how long an example takes depends on what else the computer is doing.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reasons):
        if SKIPPED in reason:
            terminalreporter.write_line(reason[reason.index(SKIPPED) :], yellow=True)


# Each fixture is a factory: `handheld("battlefront", path)`, or `handheld()` for the bundled packs.
# They import their tier when they are used, so that a test of the rules loads no emulator.


def _compiled(packs):
    from umpire_host.packs import load_packs

    return load_packs([str(pack) for pack in packs])


@pytest.fixture
def handheld(tmp_path_factory):
    from umpire_host.sim.handheld import Handheld

    def switch_on(*packs, seed=1, **options):
        return Handheld(tmp_path_factory.mktemp("flash"), _compiled(packs), seed, **options)

    return switch_on


@pytest.fixture
def unix_handheld(tmp_path_factory):
    from support.handhelds import UnixHandheld

    def switch_on(*packs, **options):
        device = UnixHandheld(tmp_path_factory.mktemp("unix"), _compiled(packs), **options)
        processes.callback(device.pico.close)
        return device

    with ExitStack() as processes:
        yield switch_on


@pytest.fixture
def pico_handheld():
    from support.handhelds import PicoHandheld

    return lambda *packs, **options: PicoHandheld(_compiled(packs), **options)


@pytest.fixture(params=["handheld", "unix_handheld", "pico_handheld"], ids=["mock", "unix", "pico"])
def any_handheld(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["handheld", "unix_handheld"], ids=["mock", "unix"])
def quick_handheld(request):
    """For a scenario that is too long for the emulator."""
    return request.getfixturevalue(request.param)
