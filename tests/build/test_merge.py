"""A merged and compiled program must print what CPython prints when it runs the sources."""

import subprocess
import sys

import pytest

from support.firmware_tree import write_tree
from support.runtimes import unix_port
from umpire_host.build.bytecode import firmware_files
from umpire_host.build.merge import merge
from umpire_host.errors import UserError

PROGRAMS = {
    "clashing names, in every kind of scope": {
        "app": """
            from umpire.a import show_a
            from umpire.b import show_b
            size = "app"
            def run():
                print(size, show_a(), show_b())
        """,
        "a": """
            size = "a"
            def helper(): return "helper a"
            class Box: kind = "a"
            def show_a(): return size, helper(), Box.kind
        """,
        "b": """
            size = "b"
            size_2 = "taken"
            def helper(size=size): return size
            def local():
                size = "local"
                return (lambda: size)()
            def assigned():
                [(size := n) for n in "xy"]
                return size
            def caught():
                try: raise ValueError("caught")
                except ValueError as size: return str(size)
            class Box:
                size = size + " in class"
                longer = size + "!"
                def helper(self): return size, helper()
            def show_b():
                return (size, size_2, helper(), helper(size="keyword"), local(), assigned(),
                        caught(), Box.size, Box.longer, Box().helper(), [size for size in size * 2])
        """,
    },
    "respelt names, with few words to go round": {
        "app": """
            STEP = 2
            def double(n): return n * STEP
            class Base:
                _shared = "class"
                def a(self): return "a"
                def b(self, by=STEP): return by
                def _twice(self): return double(self._n)
            class Child(Base):
                def __init__(self):
                    self._n = 3
                    self._named = "by a string"
                def _twice(self): return super()._twice() + 1
            def run():
                from umpire.rare import peek
                child = Child()
                print(child.a(), child.b(), child._shared, getattr(child, "_named"), peek(child))
                print("c", "d", "e", "len", "if", "child", len("n"))
        """,
        "rare": "def peek(thing): return thing._n, thing._twice()",
    },
    "inlined constants, and respelt arguments and attributes": {
        "app": """
            import sys
            LESS = -2
            WIDE = 3 - LESS
            NAME = "wide " * 3
            TWICE = 1
            TWICE = 2
            class Pair:
                def __init__(self, first, second=LESS):
                    self.first, self.second, self.name, self.pop = first, second, "pair", "pop"
                def total(self, WIDE, scale=1):
                    def add(step):
                        nonlocal scale
                        scale += step
                    add(WIDE)
                    return (self.first + self.second) * scale
            def run():
                from umpire.rare import wide
                pair = Pair(5, second=WIDE)
                print(LESS**2, WIDE, NAME, TWICE, wide(pair), (lambda LESS: LESS)(7), LESS)
                print(pair.total(2), pair.name, pair.pop, [1].pop(), bool(sys.implementation.name))
        """,
        "rare": """
            from umpire.app import WIDE
            def wide(pair): return WIDE, pair.first
        """,
    },
    "an attribute that is asked for by name, and that nothing has": {
        "app": """
            class Box:
                def __init__(self): self.size = 1
            def run(): print(getattr(Box(), "A", "none"), hasattr(Box(), "A"), Box().size)
        """,
    },
    "globals that functions change": {
        "app": """
            from umpire.a import bump
            count = 100
            def run():
                global count
                count += bump() + bump()
                print(count)
        """,
        "a": """
            count = 0
            def bump():
                global count
                count += 1
                return count
        """,
    },
    "a name that is a built-in elsewhere": {
        "app": """
            from umpire.a import shout
            def run(): print(max(1, 2), shout())
        """,
        "a": """
            def max(): return "mine"
            def shout(): return max()
        """,
    },
    "imports from outside": {
        "app": """
            import json
            from math import pow
            from umpire.a import other
            def run(): print(json.dumps([pow(2, 3)]), other())
        """,
        "a": """
            import json
            from struct import calcsize as pow
            math = "not the module"
            def other(): return json.dumps(pow("<I")), math
        """,
    },
    "a constant that is a local elsewhere": {
        "app": """
            from umpire.a import area
            class Page: WIDTH = 3
            def run():
                _STEP = 5
                print(area(), Page.WIDTH, _STEP)
        """,
        "a": """
            from micropython import const
            WIDTH = const(128)
            _STEP = const(2)
            def area(): return WIDTH * _STEP
        """,
    },
    "aliases and names passed on": {
        "app": """
            from umpire.b import value as other
            def run():
                value = "local"
                print(value, other)
        """,
        "a": "value = 'deep'",
        "b": "from umpire.a import value",
    },
    "modules loaded on demand share the merged one's state": {
        "app": """
            from umpire.a import seen
            from umpire.b import peek
            def run():
                print("before")
                from umpire.ui.rare import visit
                visit()
                from umpire.b import seen as other
                print(seen, other, peek())
        """,
        "a": "seen = ['a']",
        "b": "seen = ['b']\ndef peek(): return seen",
        "ui__rare": """
            from umpire.b import seen
            from umpire.ui.rarer import WORD
            print("loading")
            def visit(): seen.append(WORD)
        """,
        "ui__rarer": "WORD = 'visited'",
    },
    "typing and f-strings": {
        "app": '''
            """Words."""
            TYPE_CHECKING = False
            if TYPE_CHECKING:
                from umpire.missing import Thing
            else:
                Base = object
            class Empty(Base):
                """Only words."""
                later: "Thing"
            def run(*rest: "Thing", width: int = 6) -> "Thing":
                row: dict[str, str] = {"a": "½"}
                print(f"{row['a']} {{x}} {width!r} {42:>{width}} it's \\"so\\"", TYPE_CHECKING)
        ''',
    },
}


def output(command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("modules", PROGRAMS.values(), ids=PROGRAMS)
def test_merged_program_does_what_its_sources_do(tmp_path, modules):
    package = write_tree(tmp_path / "source", **modules)
    (package.parent / "micropython.py").write_text("const = int")
    sources = [sys.executable, "-S", "-X", "utf8", "-c", "import umpire.app; umpire.app.run()"]
    expected = output(sources, package.parent)

    for name, data in firmware_files(package).items():
        if name.startswith("umpire"):
            (tmp_path / name).write_bytes(data)

    assert expected
    assert output([unix_port(), "-c", "import umpire_app; umpire_app.run()"], tmp_path) == expected


def test_only_what_start_up_needs_is_merged(tmp_path):
    modules = PROGRAMS["modules loaded on demand share the merged one's state"]
    sources = merge(write_tree(tmp_path, **modules, unused="x = 1"))
    assert sources.keys() == {"umpire_app", "umpire_ui_rare", "umpire_ui_rarer"}
    assert "loading" not in sources["umpire_app"]


def test_words_and_types_are_left_out(tmp_path):
    source = merge(write_tree(tmp_path, **PROGRAMS["typing and f-strings"]))["umpire_app"]
    assert [word for word in ("ords", "Thing", "TYPE_CHECKING", "dict[") if word in source] == []


def test_viper_keeps_its_types(tmp_path):
    app = "import micropython\n@micropython.viper\ndef run(n: int) -> int: return n"
    assert "def run(n: int) -> int:" in merge(write_tree(tmp_path, app=app))["umpire_app"]


@pytest.mark.parametrize(
    ("app", "other", "message"),
    [
        ("import umpire.a", "", r"app\.py:1: .*from umpire\.x\.y import name"),
        ("from .a import x", "x = 1", r"app\.py:1: .*cannot be merged"),
        ("from umpire.a import *", "x = 1", r"app\.py:1: .*cannot be merged"),
        ("if 1:\n from umpire.a import x", "x = 1", r"app\.py:2: a conditional import"),
        ("from umpire.b import x", "", r"app\.py:1: there is no module umpire\.b"),
        ("from umpire.a import y", "x = 1", r"app\.py:1: umpire\.a does not define `y`"),
        ("from umpire.a import x\nx = 2", "x = 1", r"app\.py:2: `x` is both imported and"),
        ("from umpire.a import x", "x = 1\ndef f():\n global x\n x = 2", "changes `x`"),
        ("from umpire.a import x\ny = 1", "from umpire.app import y\nx = 1", "form a circle"),
        ("from umpire.a import x", "x = (", r"a\.py:1: "),
        ("match 1:\n case 1: pass", "", "at `match 1:`: SyntaxError"),
    ],
)
def test_what_cannot_be_merged_is_refused(tmp_path, app, other, message):
    with pytest.raises(UserError, match=message):
        firmware_files(write_tree(tmp_path, app=app, a=other))


@pytest.mark.parametrize(
    ("app", "message"),
    [
        ("def run(a, key): return getattr(a, 'on_' + key, None)", "`getattr`"),
        ("def run(a, keys): return any(map(hasattr, a, keys))", "`hasattr`"),
        ("def run(key): return globals().get(key)", "`globals`"),
        ("def run(a): return dict(a.__dict__)", "`__dict__`"),
        ("def run(a): return run(**a)", r"`\*\*`"),
        ("def run(a, **rest): return rest", r"`\*\*`"),
        ("class A:\n if 1:\n  def act(self): pass", "only assignments and"),
        ("n = 5\nclass A:\n for n in 1, 2: last = n", "only assignments and"),
    ],
)
def test_what_respelling_would_silently_change_is_refused(tmp_path, app, message):
    with pytest.raises(UserError, match=rf"app\.py:\d: .*{message}"):
        firmware_files(write_tree(tmp_path, app=app))
