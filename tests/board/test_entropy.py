import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from umpire.board import health
from umpire.board.entropy import EntropyFault
from umpire_host.mock import MockPico
from umpire_host.mock.oscillator import biased, fair, noisy, periodic, stuck


def take(bits, count=1024):
    return bytes(itertools.islice(bits, count))


def draw(board, count=32):
    return bytes(board.entropy.byte() for _ in range(count))


def run_of(length, bit):
    return take(fair(1), 500) + bytes([1 - bit, *[bit] * length, 1 - bit]) + take(fair(2))


BROKEN = {
    "stuck low": (lambda: stuck(0), "stuck"),
    "stuck high": (lambda: stuck(1), "stuck"),
    "87% ones": (lambda: biased(0.87, 1), "biased"),
    "87% zeros": (lambda: biased(0.13, 1), "biased"),
    "0101": (lambda: periodic("01"), "periodic"),
    "0011, with noise": (lambda: noisy(periodic("0011"), 0.05, 1), "periodic"),
    "period 59, with noise": (lambda: noisy(periodic(take(fair(3), 59)), 0.05, 1), "periodic"),
    "period 701": (lambda: periodic(take(fair(3), 701)), "periodic"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_source_broken_from_the_start_gives_no_byte(pico, board, name):
    source, word = BROKEN[name]
    pico.oscillator = source()
    board.wait(100)
    for _ in range(5):
        with pytest.raises(EntropyFault, match=word):
            board.entropy.byte()


@pytest.mark.parametrize("name", BROKEN)
def test_a_source_that_breaks_in_play_is_found_after_one_roll_and_may_recover(pico, board, name):
    board.wait(100)
    pico.oscillator = BROKEN[name][0]()
    board.entropy.byte()  # From samples that passed.
    board.wait(100)
    with pytest.raises(EntropyFault):
        board.entropy.byte()
    pico.oscillator = fair(2)
    assert len(set(draw(board))) > 20
    assert board.entropy.fault is None


def test_one_bad_window_does_not_refuse_a_roll(pico, board):
    pico.oscillator = itertools.chain(bytes(1024), fair(1))
    assert len(set(draw(board))) > 20


def test_a_dead_source_does_not_keep_the_board_busy(pico, board):
    pico.oscillator = stuck(1)
    assert sum(board.tend() for _ in range(100)) < 10


@pytest.mark.parametrize("bit", [0, 1])
def test_repetition_cutoff(bit):
    cutoff = 1 + math.ceil(40 / 0.5)  # SP 800-90B, 4.4.1
    assert health.diagnose(run_of(cutoff - 1, bit)[:1024]) is None
    assert health.diagnose(run_of(cutoff, bit)[:1024]) == "stuck"


def tail(count, p, least):
    """The exact chance of `least` or more successes."""
    return sum(math.comb(count, k) * p**k * (1 - p) ** (count - k) for k in range(least, count + 1))


def test_proportion_cutoff():
    p = Fraction(2**-0.5).limit_denominator(10**6)  # SP 800-90B, 4.4.2
    assert tail(1024, p, 824) <= 2**-40 < tail(1024, p, 823)
    for ones, verdict in (823, None), (824, "biased"), (201, None), (200, "biased"):
        window = [1] * ones + [0] * (1024 - ones)
        random.Random(1).shuffle(window)
        assert health.diagnose(bytes(window)) == verdict


@pytest.mark.parametrize("period", [1, 2, 7, 29, 30, 31, 59, 60])
def test_the_packed_lag_count_equals_a_plain_one(period):
    window = take(noisy(periodic(take(fair(period), period)), 0.1, 1))
    alike = [sum(window[i] == window[i - lag] for i in range(60, 1020)) for lag in range(1, 61)]
    assert health._worst_lag(window, health._WORDS) == max(max(alike), 960 - min(alike))


def test_a_60_40_source_has_under_one_false_alarm_in_ten_years():
    p = Fraction(6, 10)
    same = p * p + (1 - p) ** 2
    size = health.WINDOW
    run = size * (p**health.RUN_CUTOFF + (1 - p) ** health.RUN_CUTOFF)
    proportion = sum(tail(size, side, health.PROPORTION_CUTOFF) for side in (p, 1 - p))
    # Wherever the echo starts, each of its samples has to equal an earlier one.
    echo = size * p**health.ECHO_CUTOFF
    # The pairs at one lag fall into two independent sets, so Hoeffding's bound holds at half rate.
    margin = health.LAG_CUTOFF / health.LAG_PAIRS - same
    lag = 2 * health.LAGS * math.exp(-health.LAG_PAIRS * margin**2)
    windows = 10 * 365.25 * 24 * 3600  # A roll a second, day and night.
    assert windows * (run + proportion + echo + lag) < 1e-5


@pytest.mark.parametrize("p", [0.4, 0.6])
def test_a_60_40_source_passes_and_gives_even_bytes(pico, board, p):
    source = biased(p, 1)
    assert {health.diagnose(take(source)) for _ in range(100)} == {None}
    pico.oscillator = source
    counts = Counter(draw(board, 256 * 20))
    chi_square = sum((counts[value] - 20) ** 2 / 20 for value in range(256))
    assert 180 < chi_square < 340  # The middle 99.9% for 255 degrees of freedom.


def test_after_a_rest_the_largest_roll_takes_no_samples(pico, board):
    seen = set()
    for seed in range(3):
        pico.oscillator = fair(seed)
        board.wait(1)
        pico.oscillator = iter(())
        seen |= {draw(board, 8) for _ in range(12)}
    assert len(seen) == 36


def test_topping_up_the_pool_never_repeats_its_bytes(board):
    seen = set()
    for _ in range(40):
        board.wait(1)
        seen.add(draw(board, 8))
    assert len(seen) == 40


def test_the_samples_decide_the_bytes(tmp_path):
    first, same, other = (
        draw(MockPico(tmp_path / name, seed=seed).board)
        for name, seed in zip("abc", (1, 1, 2), strict=True)
    )
    assert first == same != other


def test_two_starts_differ_even_if_the_oscillator_and_clock_replay(tmp_path):
    assert len({draw(MockPico(tmp_path, seed=1).board, 8) for _ in range(5)}) == 5


def test_a_microsecond_in_a_press_changes_the_bytes(tmp_path):
    def after_press_at(ms):
        pico = MockPico(tmp_path / str(ms), seed=1)
        pico.chip.after(ms, lambda: pico.down("roll"))
        pico.advance(10)
        return draw(pico.board)

    assert after_press_at(5) != after_press_at(5.001)


def test_dice_work_when_the_seed_can_be_neither_read_nor_written(tmp_path):
    (tmp_path / "seed").mkdir()
    assert len(set(draw(MockPico(tmp_path, seed=1).board))) > 20


@pytest.mark.parametrize("name", ["pico", "pico-w", "pico2", "pico2-w"])
def test_raw_samples_come_untested_from_each_boards_register(tmp_path, name):
    pico = MockPico(tmp_path, {"board": name})
    pico.oscillator = periodic("001")
    assert pico.board.entropy.raw(9) == bytes([0, 0, 1] * 3)
