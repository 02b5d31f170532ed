"""The figures of a run, as rows of a table beside their targets."""

from collections.abc import Iterator
from math import ceil
from statistics import mean, median
from typing import NamedTuple

from bench import battery
from bench.host import HostTimes
from bench.play import Run
from bench.script import AGAIN, CURSOR, SCREEN, VALUE, Script
from bench.update import Update

_KB = 1024
_LARGE_RATIO = 1.25
_LEAST_HEAP_KB = 100
_VERDICTS = {True: "yes", False: "**no**", None: ""}


class Row(NamedTuple):
    measure: str
    target: str
    umpire: str
    stock: str
    met: bool | None  # None if the target needs a figure that was not measured.


class Latency(NamedTuple):
    name: str
    kinds: tuple[str, ...]
    percentile: int
    most_ms: int
    speed_up: int = 0

    def of(self, run: Run, part: str = "ms") -> float:
        times = sorted(getattr(one, part) for one in run.timings if one.press.kind in self.kinds)
        if self.percentile == 50:
            return float(median(times))
        return float(times[ceil(len(times) * self.percentile / 100) - 1])


_ARROW = Latency("Cursor move or value change, median", (CURSOR, VALUE), 50, 6, 3)
_CURSOR = Latency("Cursor moves alone, median", (CURSOR,), 50, 6, 3)
_VALUE = Latency("Value changes alone, median", (VALUE,), 50, 6, 3)
_AGAIN = Latency("ROLL again, median", (AGAIN,), 50, 14, 2)
_SCREEN = Latency("New screen, 95th percentile", (SCREEN,), 95, 30)
_WORST = Latency("The worst press", (CURSOR, VALUE, AGAIN, SCREEN), 100, 90)
_SINGLE_KINDS = _CURSOR, _VALUE, _AGAIN, _SCREEN


def latency_rows(pace: str, ours: Run, stock: Run | None) -> Iterator[Row]:
    for latency in _ARROW, *_SINGLE_KINDS:
        ms, target = latency.of(ours), f"≤ {latency.most_ms} ms"
        met, other = ms <= latency.most_ms, ""
        if stock:
            other = f"{latency.of(stock):.1f} ms"
        if stock and latency.speed_up:
            target += f", {latency.speed_up}× stock"
            other += f" ({latency.of(stock) / ms:.1f}×)"
            met &= latency.of(stock) >= latency.speed_up * ms
        yield Row(f"{latency.name}, {pace}", target, f"{ms:.1f} ms", other, met)


def worst_row(ours: Run, stock: Run | None) -> Row:
    cells = [f"{_WORST.of(run):.0f} ms, {run.lost} lost" if run else "" for run in (ours, stock)]
    met = _WORST.of(ours) <= _WORST.most_ms and not ours.lost
    target = f"≤ {_WORST.most_ms} ms, none lost"
    return Row(f"{_WORST.name}, hurried", target, cells[0], cells[1], met)


def start_up_row(ours: float, stock: float | None) -> Row:
    other = f"{stock:.0f} ms" if stock else ""
    return Row("Power-on, a long game restored", "≤ 400 ms", f"{ours:.0f} ms", other, ours <= 400)


def wire_times(run: Run) -> str:
    """The floor under each latency: the same statistic of the time on the bus alone."""
    return ", ".join(f"{one.kinds[0]} {one.of(run, 'wire_ms'):.1f} ms" for one in _SINGLE_KINDS)


def cost_rows(script: Script, ours: Run, stock: Run | None) -> Iterator[Row]:
    """Of the steady runs."""
    runs = [ours, stock] if stock else [ours]

    def row(measure: str, target: str, form: str, figures: list[float], met: bool) -> Row:
        cells = [form.format(figure) for figure in figures] + [""]
        return Row(measure, target, cells[0], cells[1], met)

    awake = [sum(one.awake_ms for one in run.timings) / run.ms for run in runs]
    yield row("Processor awake, steady", "≤ 2%", "{:.2%}", awake, awake[0] <= 0.02)
    erases = [sum(one.erases for one in run.timings) / script.rulings for run in runs]
    yield row("Sector erases for each ruling", "≤ 0.5", "{:.2f}", erases, erases[0] <= 0.5)
    yield heap_row("Free heap at its lowest", ours, stock)
    lit = mean(battery.lit_share(press.pixels) for press in script.presses)
    life = [battery.hours(share, lit) for share in awake]
    met = life[0] >= max([100] + [3 * other for other in life[1:]])
    target = "≥ 100 h, 3× stock" if stock else "≥ 100 h"
    yield row(f"Model: life on 3×AAA, {lit:.1%} lit", target, "{:.0f} h", life, met)


def heap_row(measure: str, ours: Run, stock: Run | None = None) -> Row:
    cells = [f"{min(run.free_heap) / _KB:.0f} KB" if run else "" for run in (ours, stock)]
    met = min(ours.free_heap) >= _LEAST_HEAP_KB * _KB
    return Row(measure, f"≥ {_LEAST_HEAP_KB} KB", cells[0], cells[1], met)


def large_row(name: str, large: float, bundled: float) -> Row:
    figure = f"{large:.1f} ms ({large / bundled:.2f}×)"
    return Row(f"Large: {name}", f"≤ {_LARGE_RATIO}×", figure, "", large <= _LARGE_RATIO * bundled)


def large_latency_rows(large: Run, bundled: Run) -> Iterator[Row]:
    for latency in _ARROW, _AGAIN, _SCREEN:
        name = latency.name if latency is _AGAIN else latency.name.lower()
        yield large_row(name, latency.of(large), latency.of(bundled))


def update_rows(ours: Update, stock: Update | None) -> Iterator[Row]:
    cells = [
        f"{one.seconds:.1f} s, {one.sent / _KB:.0f} KB sent" if one else "" for one in (ours, stock)
    ]
    met = ours.seconds <= stock.seconds / 2 if stock else None
    yield Row("Updating one pack", "≤ half of `cp -r --force`", cells[0], cells[1], met)
    written = [name.split("/")[0] for name in ours.changed]
    met = written == ["manifest.json", "packs"]
    yield Row("Files that it changes", "The pack, the manifest", str(len(written)), "", met)


def host_rows(times: HostTimes) -> Iterator[Row]:
    for name, seconds, most in (
        ("`umpire roll`", times.roll, 0.3),
        ("`umpire check`, 500 tables", times.check, 2),
        ("`umpire import`, 500 tables", times.importing, 2),
    ):
        measure = f"{name}, at load {times.load:.1f}"
        yield Row(measure, f"≤ {most} s", f"{seconds:.2f} s", "", seconds <= most)


def table(rows: list[Row]) -> str:
    """In Markdown, aligned."""
    lines = [("Measure", "Target", "Umpire", "Stock", "Met")]
    lines += [(*row[:4], _VERDICTS[row.met]) for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    cells = [list(map(str.ljust, line, widths)) for line in lines]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def press_lines(run: Run) -> Iterator[str]:
    yield "   n  key    kind            ms   wire  awake  erases  leads to"
    for number, (press, ms, wire_ms, awake_ms, erases) in enumerate(run.timings, 1):
        times = f"{ms:6.1f} {wire_ms:6.1f} {awake_ms:6.0f} {erases:7}"
        yield f"{number:4}  {press.key:6} {press.kind:12}{times}  {press.title}"
