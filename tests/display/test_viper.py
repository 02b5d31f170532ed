"""The pixel loops are machine code on MicroPython. They must draw what CPython draws."""

import json
import subprocess

import mpy_cross

from support.emulator import EmulatedPico
from support.frames import headline, render
from support.runtimes import unix_port
from umpire.ui.markup import INVERT
from umpire_host.font import glyphs
from umpire_host.resources import FIRMWARE

FONT = "".join(glyphs())
LINES = [FONT[start : start + 21] for start in range(0, len(FONT), 21)]
FRAMES = [
    *(LINES[start : start + 8] for start in range(0, len(LINES), 8)),
    [*headline("Größe"), *headline(INVERT + "Crew bails out"), *headline(INVERT + "gy" * 30)],
    [f"a{INVERT}b{INVERT}c", INVERT, "Ж戦🎲\uffff", *[""] * 4, "far too long " * 9],
]

PROGRAM = f"""
import binascii, gc, json
from umpire.ui.display import Display

class Panel:
    buffer = bytearray(1024)
    def show(self, mask):
        pass

def main():
    display = Display(Panel())
    for frame in json.loads({json.dumps(FRAMES, ensure_ascii=False)!r}):
        gc.collect()
        before = gc.mem_alloc()
        display.draw(frame)
        allocated = gc.mem_alloc() - before
        print("frame", allocated, binascii.hexlify(Panel.buffer).decode())
    print("end")

main()
"""
EXPECTED = [*(f"frame 0 {render(*frame).hex()}" for frame in FRAMES), "end"]


def test_the_unix_port_draws_the_same_without_allocating():
    command = [unix_port(), "-c", PROGRAM]
    result = subprocess.run(command, cwd=FIRMWARE.parent, capture_output=True, text=True)
    assert result.stdout.splitlines() == EXPECTED, result.stderr


def test_the_emulated_pico_draws_the_same_without_allocating(tmp_path):
    files = {"main.py": "import time\ntime.sleep_ms(300)  # For USB to connect.\n" + PROGRAM}
    for name in "display", "font", "markup":
        compiled = tmp_path / f"{name}.mpy"
        mpy_cross.run("-march=armv6m", "-o", compiled, FIRMWARE / f"ui/{name}.py").wait()
        files[f"umpire/ui/{name}.mpy"] = compiled.read_bytes()
    pico = EmulatedPico(files=files)
    pico.run_until(lambda: "end" in pico.console_lines(), limit_ms=2000, step_ms=10)
    assert pico.console_lines()[: len(EXPECTED)] == EXPECTED
