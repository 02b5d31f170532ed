"""The bench reaches into the firmware, so these show when it no longer fits, without a full run."""

from dataclasses import replace
from importlib import import_module

import pytest

from support.runtimes import PROJECT


@pytest.fixture(scope="module")
def bench():
    """Gives a module of bench/, which is not installed."""
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PROJECT)
        yield lambda name: import_module(f"bench.{name}")


@pytest.fixture(scope="module")
def script(bench, tmp_path_factory):
    return bench("script").make_script(tmp_path_factory.mktemp("bench") / "game", large=False)


def test_the_game_has_enough_of_each_kind_of_press(script):
    kinds = [press.kind for press in script.presses]
    assert all(kinds.count(kind) >= 10 for kind in ("cursor move", "value change", "ROLL again"))
    assert kinds.count("new screen") >= 40, "or the 95th percentile is all but the worst"


def test_a_target_that_names_the_stock_build_is_not_claimed_without_it(bench, script):
    play, report, update = map(bench, ("play", "report", "update"))
    run = play.Run([play.Timing(press, 1, 1, 1, 0) for press in script.presses], 0, 1e6, [1])
    rows = [*report.latency_rows("steady", run, None), *report.cost_rows(script, run, None)]
    assert [row.measure for row in rows if "stock" in row.target] == []
    sending, _ = report.update_rows(update.Update(1, 1, []), None)
    assert (sending.stock, sending.met) == ("", None)
    assert "**no**" not in report.table([sending])


@pytest.mark.soak
@pytest.mark.parametrize("build", ["umpire_files", "stock_files"])
def test_both_builds_show_the_simulators_screens_up_to_a_roll(bench, script, build):
    first_roll = [press.key for press in script.presses].index("roll")
    start = replace(script, presses=script.presses[: first_roll + 1])
    run = bench("play").play(getattr(bench("builds"), build)(start), start, "hurried")
    assert len(run.timings) == first_roll + 1
    assert all(timing.ms > 0 for timing in run.timings)
