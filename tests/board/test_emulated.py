"""The drivers as bytecode and viper, on the real runtime. Times are emulated."""

import itertools

from support.drivers import run_on_drivers
from umpire_host.mock.oscillator import fair, noisy, periodic, stuck

# Each key lights one more column and prints a line. OK erases flash, and LEFT rolls.
PROGRAM = """
from umpire.board.entropy import EntropyFault
board.panel.show(255)
count = 0
while True:
    board.wait(60_000)
    key = board.buttons.next()
    if key:
        board.panel.buffer[count] = 255
        board.panel.show(1)
        count += 1
        if key == "ok":
            with open("big", "wb") as file:
                file.write(bytes(2000))
        if key == "left":
            try:
                board.entropy.byte()
            except EntropyFault as fault:
                key = str(fault)
        board.console.send("%-200s." % key)
"""


def columns(pico):
    return pico.pixels().count(255)


def heard(pico):
    return [line.rstrip(" .") for line in pico.console_lines()]


def test_on_usb_bounce_erases_and_an_absent_reader_lose_nothing():
    pico = run_on_drivers(PROGRAM)
    pico.press("roll", bounces=4)
    assert columns(pico) == 1
    assert pico.last_pixel_ms - pico.edges[0].ms < 3

    erases = pico.flash.erases
    pico.down("ok")
    pico.run_until(lambda: pico.flash.erases > erases)
    pico.press("roll", hold_ms=25, gap_ms=5, bounces=2)
    assert columns(pico) == 2, "The tap was meant to fall within the erase"
    pico.up("ok")
    pico.settle()
    assert heard(pico) == ["roll", "ok", "roll"]

    pico.usb.reading = False
    for port_open in True, False:
        pico.usb.set_open(port_open)
        for _ in range(3):
            before = columns(pico)
            pico.press("up", hold_ms=15, gap_ms=15)
            assert columns(pico) == before + 1
    pico.usb.set_open(True)
    pico.usb.reading = True
    pico.run(100)
    assert heard(pico)[3:] == ["up"] * 6


def test_on_batteries_it_sleeps_and_no_press_is_stranded():
    pico = run_on_drivers(PROGRAM, vbus=False)
    # The last wake after a release, to settle the contact, ends in a long sleep. Sweep across it.
    pico.press("up", gap_ms=1)
    sleeps = pico.light_sleeps
    pico.run_until(lambda: pico.light_sleeps > sleeps, step_ms=0.02)
    falls_asleep = pico.now_ms - pico.edges[-1].ms
    pico.run(20)
    for step in range(40):
        pico.press("up", gap_ms=falls_asleep + 0.1 - 0.02 * step)
        before = columns(pico)
        pico.press("roll", hold_ms=4, gap_ms=30)
        pressed_at = pico.edges[-2].ms
        assert columns(pico) == before + 1 and pico.last_pixel_ms - pressed_at < 3

    awake = pico.awake_ms
    pico.run(16_000)
    assert pico.awake_ms - awake < 0.005 * 16_000
    pico.vbus = True
    pico.run(1)
    assert not pico.asleep
    pico.run(200)
    assert heard(pico)[-1] == "roll"


def test_faults_of_the_oscillator_and_panel_are_found_and_mended():
    pico = run_on_drivers(PROGRAM, oscillator=stuck(1))
    for pico.oscillator in stuck(1), noisy(periodic("0010111"), 0.05, 1), fair(1):
        pico.press("left")
        pico.settle()
    assert heard(pico) == ["The noise source is stuck", "The noise source is periodic", "left"]

    pico.vbus = False
    pico.bus.unplug()
    pico.press("up")
    assert pico.led
    pico.bus.plug()
    pico.run(400)
    assert columns(pico) == 4 and not pico.led


COSTS = """
def timed(name, work, *arguments):
    started = time.ticks_us()
    result = work(*arguments)
    print(name, time.ticks_diff(time.ticks_us(), started) / 1000, sep=":")
    return result

def refill():
    while board.tend():
        pass

panel = board.panel
time.sleep_ms(20)
timed("Board()", Board, {}, Files())
timed("panel start and first frame", panel.show, 255)
timed("show, nothing changed", panel.show, 255)
panel.buffer[0:6] = panel.buffer[128:134] = b"cursor"
timed("show, a cursor move", panel.show, 3)
panel.buffer[:] = b"\\xff" * 1024
timed("show, every pixel", panel.show, 255)
timed("first filling of the pool", refill)
timed("byte", board.entropy.byte)
timed("refill after a roll", refill)
"""
MOST_MS = {
    "Board()": 4,
    "panel start and first frame": 42,
    "show, nothing changed": 1,
    "show, a cursor move": 1.5,
    "show, every pixel": 27.5,
    "first filling of the pool": 70,
    "byte": 0.1,
    "refill after a roll": 22,
}


def test_costs_and_the_spacing_of_samples():
    """Run with -s to see the figures."""
    pico = run_on_drivers(COSTS)
    pico.run_until(lambda: b">>> " in pico.usb.received)
    costs = dict(line.split(":") for line in pico.console_lines()[: len(MOST_MS)])
    print(costs)
    assert {name for name, ms in MOST_MS.items() if float(costs[name]) > ms} == set()

    moments = []
    pico.oscillator = (moments.append(pico.now_ms) or 0 for _ in itertools.count())
    pico.usb.send(b"board.entropy.raw(50)\r")
    pico.run_until(lambda: len(moments) == 50)
    gaps = [later - earlier for earlier, later in itertools.pairwise(moments)]
    assert min(gaps) >= 0.010


def test_a_port_that_echoes_the_console_does_not_lock_ctrl_c_out():
    pico = run_on_drivers(PROGRAM)
    pico.usb.on_data = lambda data: pico.after(0.5, lambda: pico.usb.send(data))
    for _ in range(5):
        pico.press("roll", gap_ms=80)
    assert heard(pico) == ["roll"] * 5
    pico.usb.on_data = None
    pico.usb.send(b"\x03")
    pico.run_until(lambda: b"KeyboardInterrupt" in pico.usb.received, 500)
