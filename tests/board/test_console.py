import pytest

LINES = [f'{{"n": {n}, "text": "{"½" * 90}"}}' for n in range(100)]


def test_lines_arrive_whole_and_in_order(pico, board):
    lines = ["", "a", "x" * 61, "y" * 62, "z" * 3000, *LINES[:3]]
    for line in lines:
        board.console.send(line)
    board.wait(1)
    assert pico.console_lines() == lines


def test_a_line_longer_than_the_backlog_still_arrives(pico, board):
    board.console.send("x" * 10_000)
    board.wait(1)
    assert pico.console_lines() == ["x" * 10_000]


@pytest.mark.parametrize("lacking", ["reading", "open", "configured", "attached"])
def test_without_a_reader_nothing_waits_and_only_whole_lines_are_dropped(pico, board, lacking):
    setattr(pico.chip.serial, lacking, False)
    for line in LINES:
        board.console.send(line)
        while board.tend():
            pass
    assert board.now() == 0
    setattr(pico.chip.serial, lacking, True)
    board.wait(1)
    received = pico.console_lines()
    assert received == [line for line in LINES if line in received]
    assert received[-19:] == LINES[-19:]
    assert len(received) <= 21


def test_output_resumes_in_the_middle_of_a_wait(pico, board):
    pico.chip.serial.reading = False
    board.console.send(LINES[0])
    pico.chip.after(100, lambda: setattr(pico.chip.serial, "reading", True))
    board.wait(110)
    assert pico.console_lines() == LINES[:1]


def test_the_next_computer_gets_no_tail_of_a_line(pico, board):
    pico.chip.serial.reading = False
    board.console.send(LINES[0])
    board.wait(1)
    pico.chip.set_usb(False)
    board.console.send(LINES[1])
    board.wait(1000)
    assert pico.chip.light_sleeps == 1
    pico.chip.set_usb(True)
    pico.chip.serial.reading = True
    board.wait(1)
    assert pico.console_lines() == [LINES[1]]
