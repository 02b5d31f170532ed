"""The emulator's models, against small programs on the bare runtime."""

import subprocess
import sys

import pytest

from support.emulator import EmulatedPico, PowerCut
from umpire_host.mock.oscillator import periodic, stuck

PANEL = """
from machine import I2C, Pin
import time
bus = I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000)
def start():
    bus.writeto(0x3C, bytes([0, 0x8D, 0x14, 0x20, 0, 0xA1, 0xC8, 0xAF]))
    bus.writeto(0x3C, b"\\x40" + bytes(1024))
"""


def booted(main="", **options):
    pico = EmulatedPico(files={"main.py": main}, **options)
    pico.settle()
    return pico


def answer(pico, line):
    """What the REPL prints for one line."""
    start = len(pico.usb.received)
    pico.usb.send(line.encode() + b"\r")
    pico.run_until(lambda: pico.usb.received[start:].endswith(b">>> "))
    return pico.console_lines()[-1]


def test_a_frame_takes_nine_clocks_a_byte_and_its_last_changed_pixel_is_timed():
    pico = booted(PANEL + "start()")
    answer(pico, 'frame = b"\\x40" + b"\\xff" * 512 + bytes(512)')
    answer(pico, "Pin(16, Pin.IN, Pin.PULL_UP).irq(lambda _: bus.writeto(0x3C, frame), 4)")
    awake = pico.awake_ms
    pico.press("roll")
    assert pico.pixels() == b"\xff" * 512 + bytes(512)
    byte_ms = 9 / 400
    assert pico.last_pixel_ms - pico.edges[0].ms == pytest.approx(514 * byte_ms, abs=0.5)
    assert pico.awake_ms - awake == pytest.approx(1026 * byte_ms, abs=1)

    pico.bus.unplug()
    assert "EIO" in answer(pico, "start()")
    pico.bus.plug()
    assert answer(pico, "bus.writeto(0x3C, b'\\0\\xaf')") == "2"


def test_contacts_bounce_and_the_oscillator_and_supplies_can_be_set():
    pico = booted("from machine import ADC, Pin, mem32\nedges = []", oscillator=stuck(1))
    answer(pico, "Pin(14, Pin.IN, Pin.PULL_UP).irq(edges.append, Pin.IRQ_FALLING)")
    pico.press("ok", bounces=3)
    assert answer(pico, "len(edges)") == "7"

    bits = "[mem32[0x4006001C] for _ in range(4)]"
    assert answer(pico, bits) == "[1, 1, 1, 1]"
    pico.oscillator = periodic([0, 1])
    assert answer(pico, bits) == "[0, 1, 0, 1]"

    pico.vsys = 3.6
    assert float(answer(pico, "ADC(29).read_u16() * 9.9 / 65535")) == pytest.approx(3.6, abs=0.01)
    assert answer(pico, "Pin(24, Pin.IN).value()") == "1"


def test_flash_takes_time_and_a_cut_leaves_the_old_file():
    pico = booted("import time\ndef save(byte):\n with open('f', 'wb') as f: f.write(byte * 2000)")
    erases, awake = pico.flash.erases, pico.awake_ms
    answer(pico, "save(b'a')")
    assert pico.flash.erases == erases + 1
    assert 45 + 8 * 0.4 < pico.awake_ms - awake < 70

    pico.flash.cut_power_at(3)
    with pytest.raises(PowerCut):
        answer(pico, "save(b'b')")
    pico.power_cycle()
    pico.settle()
    assert pico.files()["f"] == b"a" * 2000
    assert answer(pico, "len(open('f').read())") == "2000"


SLEEPER = """
import machine, time
machine.Pin(16, machine.Pin.IN, machine.Pin.PULL_UP).irq(lambda _: None)
machine.lightsleep(10_000)
machine.Pin(25, machine.Pin.OUT).on()
"""


def test_a_press_ends_a_light_sleep_and_usb_can_then_be_plugged_in():
    pico = booted(SLEEPER, vbus=False)
    pico.run(1000)
    assert pico.asleep and not pico.led and pico.light_sleep_ms > 1000
    pico.press("roll")
    assert pico.led and not pico.asleep
    for _ in range(2):
        pico.vbus = True
        pico.run(100)
        assert answer(pico, "6 * 7") == "42"
        pico.vbus = False
        pico.run(100)


def test_a_light_sleep_on_usb_power_fails_the_test():
    with pytest.raises(AssertionError, match="Light sleep on USB power"):
        booted(SLEEPER, vbus=True)


def test_an_unread_port_holds_up_print_until_it_is_read():
    pico = booted("from machine import Pin\nled = Pin(25, Pin.OUT)")
    answer(pico, "Pin(16, Pin.IN, Pin.PULL_UP).irq(lambda _: (print('x' * 900), led.on()), 4)")
    pico.usb.reading = False
    pico.press("roll", 5, 5)
    assert not pico.led
    pico.usb.reading = True
    pico.settle()
    assert pico.led and pico.console_lines()[-1].endswith("x" * 900)


def test_real_mpremote_gets_in_before_and_after_a_reset():
    def mpremote(*words):
        command = [sys.executable, "-m", "mpremote", "connect", port, *words]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    pico = booted()
    with pico.serial_port() as port:
        mpremote("exec", "with open('note', 'w') as f: f.write('kept')", "reset")
        pico.run_until(lambda: pico.resets)
        assert mpremote("cat", "note") == "kept"
