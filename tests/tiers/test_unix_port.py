"""The unix tier's harness, against small programs."""

from contextlib import closing

import pytest

from support.unix_port import Crash, UnixPico

IDLE = "\nwhile True: machine.idle()"


def booted(folder, main):
    return closing(UnixPico(folder, {"main.py": "import machine, time\n" + main + IDLE}))


def test_presses_arrive_on_the_virtual_clock_and_files_outlive_the_power(tmp_path):
    main = """
def note(pin):
    with open("edges", "a") as file:
        print(time.ticks_ms(), pin.value(), file=file)
machine.Pin(16, machine.Pin.IN, machine.Pin.PULL_UP).irq(note, 12, hard=True)
print("on")
"""
    with booted(tmp_path, main) as pico:
        pico.run(60_000)
        pico.down("roll")
        pico.run(50)
        pico.up("roll")
        pico.power_cycle()
        pico.down("roll")
        assert pico.files()["edges"] == b"60000 0\n60050 1\n0 0\n"
        assert pico.console_lines() == ["on", "on"]


def test_the_heap_is_capped_and_a_leak_shows(tmp_path):
    main = "kept = []\nwhile True:\n machine.lightsleep(10)\n kept.append(bytes(20_000))"
    with booted(tmp_path, main) as pico:
        before = pico.free_heap()
        pico.run(55)
        assert before - pico.free_heap() == pytest.approx(100_000, abs=2000)
        with pytest.raises(Crash, match="MemoryError"):
            pico.run(200)
