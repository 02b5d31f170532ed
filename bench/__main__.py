"""`make bench`: measures the parts asked for, and prints one table."""

import argparse
import os
import sys
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bench import report, update
from bench.builds import stock_files, umpire_files
from bench.host import time_commands
from bench.play import HURRIED, STEADY, play, start_up_ms
from bench.script import Script, make_script

START, UPDATE, HOST = "start", "update", "host"
PARTS = {
    STEADY: "latency, time awake, erases, heap and battery, with a press every 5 s",
    HURRIED: "latency with presses 100-300 ms apart",
    START: "power-on",
    UPDATE: "sending one changed pack",
    HOST: "the commands on this computer",
}
UMPIRE, STOCK, LARGE = "umpire", "stock", "large"

Results = dict[tuple[str, str], Any]


def main() -> None:
    arguments = _arguments()
    parts = arguments.parts or list(PARTS)
    cases = [UMPIRE] + [case for case in (LARGE, STOCK) if case not in arguments.without]
    results: Results = {}
    if HOST in parts:  # First, while nothing else is running.
        results[HOST, UMPIRE] = time_commands()
    with TemporaryDirectory() as folder:
        script = make_script(Path(folder, UMPIRE), large=False)
        scripts = {UMPIRE: script, STOCK: script}
        if LARGE in cases and {STEADY, START} & set(parts):
            scripts[LARGE] = make_script(Path(folder, LARGE), large=True)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name, job in dict(_jobs(pool, parts, cases, scripts)).items():
            results[name] = job.result()
            print("Measured:", *name, file=sys.stderr)
    for (part, case), run in results.items():
        if arguments.presses and part in (STEADY, HURRIED):
            print(f"{part}, {case}", *report.press_lines(run), "", sep="\n")
    print(f"Emulated RP2040: {len(script.presses)} presses, {script.rulings} rulings.")
    if (STEADY, UMPIRE) in results:
        print(f"On the bus alone: {report.wire_times(results[STEADY, UMPIRE])}.")
    print()
    print(report.table([*_rows(results, script), *_large_rows(results), *_other_rows(results)]))


def _arguments() -> argparse.Namespace:
    listed = "\n".join(f"  {name:8} {text}" for name, text in PARTS.items())
    parser = argparse.ArgumentParser(
        "make bench ARGS=",
        epilog=f"parts:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="all of them, if none is given")
    parser.add_argument("--without", action="append", default=[], choices=[STOCK, LARGE])
    parser.add_argument("--presses", action="store_true", help="also list every press")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="emulators at once")
    arguments = parser.parse_args()
    for part in set(arguments.parts) - set(PARTS):
        parser.error(f"no part {part!r}. Choose from {', '.join(PARTS)}.")
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1.")
    return arguments


def _jobs(
    pool: ProcessPoolExecutor, parts: list[str], cases: list[str], scripts: dict[str, Script]
) -> Iterator[tuple[tuple[str, str], Future[Any]]]:
    for case in filter(scripts.__contains__, cases):
        script = scripts[case]
        files = stock_files(script) if case == STOCK else umpire_files(script)
        for part in parts:
            if part == STEADY or (part == HURRIED and case != LARGE):
                yield (part, case), pool.submit(play, files, script, part)
            elif part == START:
                yield (part, case), pool.submit(start_up_ms, files, script)
    if UPDATE in parts:
        if STOCK in cases:
            yield (UPDATE, STOCK), pool.submit(update.with_mpremote)
        yield (UPDATE, UMPIRE), pool.submit(update.with_umpire)


def _rows(results: Results, script: Script) -> Iterator[report.Row]:
    def both(part: str) -> tuple[Any, Any]:
        return results[part, UMPIRE], results.get((part, STOCK))

    for pace in STEADY, HURRIED:
        if (pace, UMPIRE) in results:
            yield from report.latency_rows(pace, *both(pace))
    if (HURRIED, UMPIRE) in results:
        yield report.worst_row(*both(HURRIED))
    if (START, UMPIRE) in results:
        yield report.start_up_row(*both(START))
    if (STEADY, UMPIRE) in results:
        yield from report.cost_rows(script, *both(STEADY))


def _large_rows(results: Results) -> Iterator[report.Row]:
    if (STEADY, LARGE) in results:
        yield from report.large_latency_rows(results[STEADY, LARGE], results[STEADY, UMPIRE])
    if (START, LARGE) in results:
        yield report.large_row("power-on", results[START, LARGE], results[START, UMPIRE])
    if (STEADY, LARGE) in results:
        yield report.heap_row("Large: free heap at its lowest", results[STEADY, LARGE])


def _other_rows(results: Results) -> Iterator[report.Row]:
    if (UPDATE, UMPIRE) in results:
        yield from report.update_rows(results[UPDATE, UMPIRE], results.get((UPDATE, STOCK)))
    if (HOST, UMPIRE) in results:
        yield from report.host_rows(results[HOST, UMPIRE])


if __name__ == "__main__":
    main()
