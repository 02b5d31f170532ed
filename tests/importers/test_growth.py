"""Files within the limits, in shapes that invite work by the square of their size."""

import time
from contextlib import suppress

import pytest

from umpire_host.errors import UserError

TABLE = "d2,Result\n1,A\n2,B\n"
SHAPES = {
    "text-among-modifiers.csv": lambda n: TABLE + "Some text.\n+1,Near\n" * n,
    "named-modifiers.csv": lambda n: "".join(
        f"T{at}\n{TABLE}\nT{at} modifiers\n+1,Near\n\n" for at in range(n // 4)
    ),
    "many-halves.csv": lambda n: "d2,R," * (n // 4) + "\n" + "1,A," * (n // 4) + "\n2,B" * 2 * n,
    "runs-across.csv": lambda n: "d6" + ",1" * n + "\nA,B" * 2 * n,
    "long-lists.csv": lambda n: "d6;R\n" + "1," * 4 * n + "1;A\n\n" + "3," * 4 * n + "3;B",
    "stars.csv": lambda n: "d2,R\n1" + "*" * 6 * n + "x,A\n2,B",
    "merged.html": lambda n: "<table><tr><td>1" + "<td colspan=2>A" * n,
    "long-paragraph.html": lambda n: "<p>" + "<b>Some words in a long paragraph</b> " * 12 * n,
}


@pytest.mark.parametrize("name", SHAPES)
def test_time_grows_with_size_and_no_faster(read, name):
    def seconds(size):
        content = SHAPES[name](size).encode()
        start = time.process_time()
        with suppress(UserError):
            read(name, content)
        return time.process_time() - start

    seconds(8)  # Loads the reader.
    # Sixteen times the size would take 256 times as long by the square.
    assert seconds(4000) < 48 * seconds(250) + 0.2
