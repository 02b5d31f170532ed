"""The store on the unix port and on the emulated Pico. `pytest -s` shows the figures."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from support.emulator import EmulatedPico, PowerCut
from support.flash import Flash
from support.runtimes import PROJECT, unix_port
from support.store_game import event, play
from umpire.board.files import Files
from umpire.game.store.log import Log

FIRMWARE = PROJECT / "firmware"
GAME = PROJECT / "tests/support/store_game.py"
PRELUDE = """
import gc, json, time
from store_game import *
from umpire.board.files import Files
from umpire.game.store.record import read_record, write_record
from umpire.game.store.shelf import delete_game, game_numbers
"""


def on_unix_port(folder, script):
    source = f"import sys; sys.path += [{str(FIRMWARE)!r}, {str(GAME.parent)!r}]{PRELUDE}"
    source += f"files = Files({str(folder)!r})\n{script}"
    command = [unix_port(), "-X", "heapsize=200K", "-c", source]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout)


def test_the_unix_port_plays_a_long_game_in_a_steady_heap_and_cpython_reads_it(tmp_path):
    script = """
def heap_after(count):
    log = play(files, count, status_size=15000)
    gc.collect()
    used = gc.mem_alloc()
    assert log.count - Log(files, 1).snapshot["count"] < 42
    return used
heap_after(48)
print([heap_after(56), heap_after(4896)])
"""
    early, late = on_unix_port(tmp_path, script)
    assert late - early < 2000
    log = Log(Files(str(tmp_path)), 1)
    assert [log.read(index) for index in range(log.count)] == [event(i) for i in range(5000)]


def test_the_unix_port_handles_text_damage_newer_formats_and_deletion(tmp_path):
    files = Files(str(tmp_path))
    for number in (1, 2):
        play(files, 20, number)
    (tmp_path / "games/1/snapshot").write_bytes(b"\xff" * 40)
    (tmp_path / "newer").write_bytes(b"\n%08x 2 0 {}" % zlib.crc32(b"2 0 {}"))
    text = 'Großer "Bär" – ½″\n\\'
    script = f"""
log = Log(files, 1)
log.append([{text!r}])
save_all(log)
delete_game(files, 2)
found = Log(files, 1).read(20)
print(json.dumps([log.problems, found, game_numbers(files), read_record(files, "newer")]))
"""
    assert on_unix_port(tmp_path, script) == [
        ["Damaged status set aside and rebuilt"],
        [text],
        [1],
        [None, "Saved by newer firmware: newer"],
    ]
    assert Log(files, 1).read(20) == [text]


@pytest.fixture(scope="module")
def bytecode(tmp_path_factory):
    output = tmp_path_factory.mktemp("bytecode") / "module.mpy"
    sources = [*FIRMWARE.glob("umpire/game/store/*.py")]
    sources += [FIRMWARE / f"umpire/{name}.py" for name in ("board/files", "heap", "pieces")]
    places = {source: source.relative_to(FIRMWARE) for source in sources} | {GAME: Path(GAME.name)}
    compiled = {}
    for source, place in places.items():
        subprocess.run([sys.executable, "-m", "mpy_cross", "-o", output, source], check=True)
        compiled[place.with_suffix(".mpy").as_posix()] = output.read_bytes()
    return compiled


def pico_with(bytecode, script, count, status_size=300):
    """A Pico about to run `script`, with a game of `count` events on its flash."""
    flash = Flash()
    play(flash.files, count, status_size=status_size)
    main = f"{PRELUDE}files = Files()\n{script}"
    return EmulatedPico(files=bytecode | flash.contents() | {"main.py": main})


def printed(pico):
    """Runs to the end of main.py, and gives the JSON on its last line."""
    start = len(pico.usb.received)
    pico.run_until(lambda: pico.usb.received[start:].endswith(b">>> "), 60_000, step_ms=20)
    return json.loads(pico.console_lines()[-3])


CUT_GAME = """
from machine import Pin
log = Log(files, 1)
found = [log.count, log.problems, all(log.read(i) == event(i) for i in range(log.count))]
while log.count < 17:
    log.append(event(log.count))
    while log.unsaved:
        log.save(lambda: status(log.count))
    # The LED tells the test which event was the last to be saved.
    Pin(25, Pin.OUT).value(log.count % 2)
    save_all(log)
print(json.dumps(found))
"""


def check_cut_on_the_pico(bytecode, point):
    pico = pico_with(bytecode, CUT_GAME, 14)
    pico.flash.cut_power_at(point, done=point % 4 / 4)
    saved = 14
    with pytest.raises(PowerCut):
        for _ in range(3000):
            pico.run(1)
            saved += pico.led != saved % 2
    pico.power_cycle()
    count, problems, all_right = printed(pico)
    assert saved <= count <= saved + 1
    assert all_right and not problems


def test_a_power_cut_in_mid_fold_on_the_pico(bytecode):
    check_cut_on_the_pico(bytecode, 9)


@pytest.mark.soak
@pytest.mark.parametrize("point", range(1, 25, 2))
def test_power_cuts_on_the_pico(bytecode, point):
    check_cut_on_the_pico(bytecode, point)


TIMED = """
def timed(action):
    start = time.ticks_us()
    result = action()
    return time.ticks_diff(time.ticks_us(), start) / 1000, result

def restore(number):
    log = Log(files, number)
    for _ in log.replay():
        pass
    return log
"""
OPENING = """
gc.collect()
new, _ = timed(lambda: restore(2))
opened, log = timed(lambda: restore(1))
reads = [timed(lambda: log.read(i * 1543 % log.count))[0] for i in range(1, 9)]
print(json.dumps({"new": new, "open": opened, "replayed": len(list(log.replay())),
                  "slowest read": max(reads)}))
"""
SAVING = """
log = Log(files, 1)
steps = []
for _ in range(160):
    log.append(event(log.count, EVENT_SIZE))
    more = True
    while more:
        ms, more = timed(lambda: log.save(lambda: status(log.count, STATUS_SIZE)))
        if more:
            steps.append(ms)
steps.sort()
print(json.dumps({"median": steps[len(steps) // 2], "slowest": steps[-3:]}))
"""


@pytest.mark.soak
def test_a_long_game_opens_on_the_pico_about_as_quickly_as_a_short_one(bytecode):
    # Each count is the worst case: one event short of a snapshot.
    games = [(47, 300), (5007, 300), (4976, 15000)]
    short, long, crowded = (printed(pico_with(bytecode, TIMED + OPENING, *game)) for game in games)
    print(f"\nms: 47 events {short}\n5,007 events {long}\nwith a 15 KB snapshot {crowded}")
    assert short["replayed"] == long["replayed"] == 15 and crowded["replayed"] == 40
    assert long["open"] < 1.25 * short["open"]
    assert long["slowest read"] < 25


@pytest.mark.soak
@pytest.mark.parametrize(("event_size", "status_size"), [(None, 300), (250, 300), (None, 15000)])
def test_saving_on_the_pico_is_cheap(bytecode, event_size, status_size):
    sizes = f"EVENT_SIZE, STATUS_SIZE = {event_size}, {status_size}\n"
    pico = pico_with(bytecode, sizes + TIMED + SAVING, 40, status_size)
    steps = printed(pico)
    print(f"\n{sizes}erases for each event {pico.flash.erases / 160:.2f}, step ms {steps}")
    assert pico.flash.erases / 160 <= 0.5
    assert steps["median"] < 10
