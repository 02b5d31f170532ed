"""Broken packs: each is refused with the file, the place and a remedy."""

import pytest

from support.packs import compiled, refusal

T = "[tables.t]\n"
COIN = 'dice = "d2"\nrows = { 1 = "a", 2 = "b" }\n'
OK = T + COIN
D6 = T + 'dice = "d6"\n'
TEST = D6 + 'need = 4\npass = "P"\nfail = "F"\n'
LIST = '[lists.l]\nfields.n.range = [0, 5]\nfields.c.values = ["x", "y"]\n'
CHOICE = 'options.c.values = ["x", "y"]\n'


def doing(effect, rest=""):
    return f'{T}result = {{ headline = "X", {effect} }}\n{rest}'


def chain(length):
    links = [
        f'[tables.t{n}]\nresult = {{ headline = "X", then = "t{n + 1}" }}\n'
        for n in range(length - 1)
    ]
    return "".join(links) + f"[tables.t{length - 1}]\n{COIN}"


def rows(count):
    return D6 + "[tables.t.rows]\n" + "".join(f'{n} = "x"\n' for n in range(1, count + 1))


# The pack, the place that must be named, and words from the message.
ERRORS = [
    ("", "", "has no tables"),
    (f"[table.t]\n{COIN}", "", "Did you mean 'tables'?"),
    ("tables = 3", "tables", "Write keys and values"),
    ("tables.t = 3", "tables.t", "Write keys and values"),
    (T, "tables.t", "Add `rows`"),
    (OK + 'nmae = "x"', "tables.t", "Did you mean 'name'?"),
    (OK + "options.a = { modifer = 1 }", "tables.t.options.a", "Did you mean 'modifier'?"),
    (OK + 'options.a = "1"', "tables.t.options.a", "a whole number, or keys"),
    (OK + "options.a = 1.5", "tables.t.options.a", "a whole number"),
    (OK + "options.a = 10000", "tables.t.options.a", "9999 or less"),
    (OK + "options.a.range = [1]", "tables.t.options.a.range", "at least 2"),
    (OK + "options.a.range = [6, 1]", "tables.t.options.a.range", "[1, 6]"),
    (OK + "options.a.values = []", "tables.t.options.a.values", "is empty"),
    (OK + 'options.a.values = ["x", "X"]', "tables.t.options.a.values[2]", "twice"),
    (OK + "options.a = { range = [1, 2], default = 3 }", "tables.t.options.a.default", "1 to 2"),
    (OK + "options.a = { range = [1, 2], modifier = 3 }", "tables.t.options.a", "Keep one"),
    (OK + "options.count = 1", "tables.t.options.count", "reserved"),
    (OK + "options.w = 1\n[game.w]", "tables.t.options.w", "already a game value"),
    (OK + "options = { a.when.b = true, b = 1 }", "tables.t.options.a.when", "earlier"),
    (OK + "options.a = 1\nmodifiers = 1", "tables.t.options.a", "never added"),
    (OK + 'options.soft = 1\nmodifiers = "sotf"', "tables.t.modifiers", "Did you mean 'soft'?"),
    (OK + CHOICE + 'modifiers = "c"', "tables.t.modifiers", "adds nothing"),
    (OK + 'modifiers = "turn"', "tables.t.modifiers", "only options"),
    (OK + "modifiers = [{ when.turn = 1 }]", "tables.t.modifiers[1]", "has no `add`"),
    (OK + CHOICE + 'notes = { text = "n", when.c = "z" }', "tables.t.notes.when.c", "x, y"),
    (
        OK + 'options.n.values = [1, 2, 3]\nnotes = { text = "n", when.n = "2+" }',
        "tables.t.notes.when.n",
        "takes no range",
    ),
    (OK + f"options.a.values = [0x{'f' * 5000}]", "tables.t.options.a.values[1]", "too high"),
    (doing(f"details.Gold = 0x{'f' * 5000}"), "tables.t.result.details.Gold", "too high"),
    (OK + ".".join("a" * 900) + " = 1", "tables.t", "nested too deeply"),
    (f'[tables."My Table"]\n{COIN}', 'tables."My Table"', "'my-table'"),
    (T + 'rows = { 1 = "a" }', "tables.t", "has no dice"),
    (OK.replace("d2", "2x6"), "tables.t.dice", "is not dice"),
    (OK.replace("d2", "2d66kh1"), "tables.t.dice", "d66"),
    (OK.replace("d2", "30d100"), "tables.t.dice", "at most 400"),
    (OK.replace("d2", "20d20kh9"), "tables.t.dice", "keep fewer"),
    (D6 + "rows = {}", "tables.t.rows", "has no rows"),
    (D6 + 'rows = { "1-2" = "a", "4+" = "b" }', "tables.t.rows", "no row has 3."),
    (D6 + 'rows = { "1-2" = "a", "3-4" = "b" }', "tables.t.rows", "no row has 5-6."),
    (D6 + 'rows = { "2-6" = "a" }', "tables.t.rows", '"6 or less"'),
    (D6 + 'rows = { "1-4" = "a", "3+" = "b" }', "tables.t.rows", "overlap on 3-4"),
    (T + 'dice = "d66"\nrows = { "11-25" = "a", "31+" = "b" }', "tables.t.rows", "no row has 26."),
    (D6 + 'rows = { "one" = "a" }', "tables.t.rows.one", "is not a range"),
    (D6 + 'rows = { "1-6" = 3 }', "tables.t.rows.1-6", "text in quotes"),
    (D6 + 'rows = { "1-6" = " " }', "tables.t.rows.1-6", "is blank"),
    (D6 + 'rows."1-6".details = "d"', "tables.t.rows.1-6", "no `headline`"),
    (D6 + 'rows."1-6".hedline = "d"', "tables.t.rows.1-6", "Did you mean 'headline'?"),
    (D6 + 'rows."1+" = "bruns"\nresults.burns = "B"', 'tables.t.rows."1+"', "mean 'burns'?"),
    (D6 + 'rows."1+" = "BURNS"\nresults.burns = "B"', 'tables.t.rows."1+"', "mean 'burns'?"),
    (D6 + CHOICE + 'rows.x = { "1+" = "a" }', "tables.t.rows.x", "with `column`"),
    (D6 + CHOICE + 'column = "c"\nrows.x."1+" = "a"', "tables.t.rows", "no column for c = y"),
    (D6 + 'column = "turn"\nrows = { "1+"."1+" = "a", 2."1+" = "b" }', "tables.t.rows", "overlap"),
    (OK + 'column = "z"', "tables.t.column", "no option or game value 'z'"),
    (OK + "need = 3", "tables.t", "both `rows` and `need`"),
    (OK + 'pass = "x"', "tables.t.pass", "goes with `need`"),
    (D6 + 'need = 3\npass = "P"', "tables.t", "has no `fail`"),
    (TEST + 'equal = "E"\nbeyond.7 = 5', "tables.t.beyond", "`equal`"),
    (TEST + "beyond.6 = 5", "tables.t.beyond.6", "over 6"),
    (TEST + "beyond.7 = 7", "tables.t.beyond.7", "1 to 6"),
    (D6 + 'contest = ["a", "b"]', "tables.t.contest", "no option 'a'"),
    (T + 'steps = [{ id = "a", result = "a" }]', "tables.t.steps[1].result", "only lead forwards"),
    (T + CHOICE + 'steps = [{ when.c = "x", result = "X" }]', "tables.t", "no result when c = y"),
    (
        T + 'steps = [{ when.turn = "1-4", result = "X" }, { when.turn = "6+", result = "Y" }]',
        "tables.t",
        "no result when turn = 5",
    ),
    (T + 'result = "a\\u001b[2J"', "tables.t.result", "control character"),
    (T + 'result = "Go → 火"', "tables.t.result", "lacks '火' (U+706B)"),
    (T + f'result = "{"x" * 501}"', "tables.t.result", "limit is 500"),
    (
        doing('then = "critcal"', f"[tables.critical]\n{COIN}"),
        "tables.t.result.then",
        "'critical'?",
    ),
    (doing('offer = "u"'), "tables.t.result.offer", "no table 'u'"),
    (doing('offer = { table = "t", with.z = 1 }'), "tables.t.result.offer.with", "no option 'z'"),
    (doing('offer = { table = "t", carry = ["z"] }'), "tables.t.result.offer.carry", "'z'"),
    (doing('then = "t"'), "tables.t", "loop: t → t"),
    (doing('then = "u"', f'[tables.u]\non = "l"\n{COIN}{LIST}'), "tables.t", 'on = "l"'),
    (
        doing('then = "u"', f'{CHOICE}[tables.u]\n{COIN}options.c.values = ["x"]'),
        "tables.t.options.c",
        "may be y",
    ),
    (chain(9), "tables.t0", "limit is 8"),
    (doing("set.n = 1", LIST), "tables.t.result.set", "through `on`"),
    (doing("set.n = 6", f'on = "l"\n{LIST}'), "tables.t.result.set.n", "0 to 5"),
    (doing("change.c = 1", f'on = "l"\n{LIST}'), "tables.t.result.change.c", "Use `set`"),
    (doing("remove = true"), "tables.t.result.remove", "`on`"),
    (doing("add.z = {}"), "tables.t.result.add", "Add [lists.z]"),
    (OK + f'on = "l"\noptions.n.range = [1, 5]\n{LIST}', "tables.t.options.n", "may be 0"),
    (OK + LIST + 'show = [{ text = "{z}" }]', "lists.l.show[1].text", "no field 'z'"),
    (OK + LIST + 'fields.m = { range = [1, 5], up-to = "n" }', "lists.l.fields.m.up-to", "less"),
    (OK + LIST + "[decks.l.cards.a]", "decks.l", "same id"),
    (OK + '[game.d]\n[decks.d]\nplayers = ["Red"]\ncards.x = {}', "decks.d", "same id"),
    (OK + "[decks.a.cards.x]\n[decks.b.cards.x]", "decks.b.cards.x", "already"),
    (OK + "[decks.d]\nlay-out = 2\ncards.x = {}", "decks.d.lay-out", "1 or fewer"),
    (OK + '[decks.d]\nreturns = "x"\ncards.x = {}', "decks.d.returns", "'turn' or 'phase'"),
    (OK + '[decks.d.cards.x]\nreroll = true\ntag = "z"', "decks.d.cards.x.tag", "no step tagged"),
    (OK + "options.a.when.x = true\n[decks.d.cards.x]", "decks.d.cards.x", "lasts = 1"),
    (rows(2001), "tables.t.rows", "limit is 2000"),
    ("".join(f"[tables.t{n}]\n" for n in range(2049)), "", "limit is 2048"),
    (T + "steps = [" + '{ result = "x" },' * 65 + "]", "tables.t.steps", "limit is 64"),
    (OK + "notes = [" + f'"{"x" * 500}",' * 30 + "]", "tables.t", "limit is 12000"),
]

WARNINGS = [
    (T + f'result = "{"x" * 22}"', "tables.t.result", "wraps after 21"),
    (OK + f'name = "{"x" * 21}"', "tables.t.name", "a row fits 20"),
    (OK + 'options.ammunition.values = ["high explosive"]', "tables.t.options.ammunition", "fit"),
    (D6 + 'rows = { "1-6" = "a", "7+" = "b" }', 'tables.t.rows."7+"', "no roll reaches"),
    (
        T + 'dice = "d66"\nrows = { "11-16" = "a", "17-20" = "b", "21+" = "c" }',
        "tables.t.rows.17-20",
        "skips",
    ),
    (OK + 'results.spare = "S"', "tables.t.results.spare", "nothing leads to it"),
    (T + 'steps = [{ result = "A" }, { result = "B" }]', "tables.t.steps[2]", "never reached"),
    (OK + "[options]\nsight = 1", "options.sight", "nothing uses it"),
    (OK + "[game]\nnight = -1", "game.night", "never added"),
    (OK + "[decks.d]\nlay-out = 1\ncards.x = {}", "decks.d.lay-out", "`players`"),
]


def names(cases):
    return [f"{place} {words}" for _, place, words in cases]


@pytest.mark.parametrize(("toml", "place", "words"), ERRORS, ids=names(ERRORS))
def test_refused(toml, place, words):
    start = f"My Pack.toml: {place}: " if place else "My Pack.toml: "
    lines = refusal(toml).splitlines()
    assert any(line.startswith(start) and words in line for line in lines), lines


@pytest.mark.parametrize(("toml", "place", "words"), WARNINGS, ids=names(WARNINGS))
def test_warned_of(toml, place, words):
    [warning] = compiled(toml).warnings
    assert warning.startswith(f"My Pack.toml: {place}: warning: ") and words in warning


@pytest.mark.parametrize(
    "toml",
    [
        chain(8),
        doing('offer = "t"'),
        doing('then = "u"', f'on = "l"\n{CHOICE}[tables.u]\non = "l"\n{COIN}{CHOICE}{LIST}'),
        OK + 'options.n.values = [-1, 0, 1]\nnotes = { text = "n", when.n = "+1" }',
        D6 + 'options.a = 1\nrows = { "1-6" = "a", "7+" = "b" }',
        T + CHOICE + 'steps = [{ when.c = "x", result = "X" }, { when.c = "y", result = "Y" }]',
    ],
)
def test_near_a_mistake_but_sound(toml):
    assert compiled(toml).warnings == ()


def test_all_problems_are_told_at_once_and_each_only_once():
    lines = refusal("""
        [tables.a]
        dcie = "d6"
        rows = { "1-2" = "x", "4+" = { headline = "y", then = "b" } }
        [tables.b]
        dice = 6
        [tables.c]
        dice = "d0"
        need = 3
        steps = [{ pass = "P" }, { pass = "P", fail = { headline = "F", then = "z" } }]
    """).splitlines()
    assert sorted(line.split(": ")[1] for line in lines) == [
        "tables.a",
        "tables.a.rows",
        "tables.b.dice",
        "tables.c.dice",
        "tables.c.steps[2].fail.then",
    ]


def test_a_flood_of_errors_is_cut_short():
    lines = refusal("".join(f"[tables.t{n}]\n" for n in range(300))).splitlines()
    assert len(lines) == 101 and "Stopped after 100" in lines[-1]


def test_so_is_a_flood_of_warnings():
    warnings = compiled(OK + "".join(f'results.r{n} = "R"\n' for n in range(99))).warnings
    assert len(warnings) == 31 and "Only the first 30" in warnings[-1]


def test_a_packs_text_cannot_drive_the_terminal():
    text = refusal(f'[tables."a\\u001b[2J\\nb"]\n"\\u009b" = 1\n{COIN}')
    assert all(line.isprintable() and line.startswith("My Pack") for line in text.split("\n"))
