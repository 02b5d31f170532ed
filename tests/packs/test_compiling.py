"""What a pack's TOML means, seen through the firmware's own reader."""

import time

from support.packs import chances, compiled, refusal, result_of

COIN = 'dice = "d2"\nrows = { 1 = "a", 2 = "b" }\n'
D6 = 'dice = "d6"\nrows = { 1 = "1", 2 = "2", 3 = "3", 4 = "4", 5 = "5", 6 = "6" }\n'


def table(body, rest=""):
    return compiled(f"[tables.t]\n{body}\n{rest}").open().find("t")


def test_the_simplest_pack():
    pack = compiled("""
        [tables.weather]
        dice = "2d6"
        rows = { "2-4" = "Rain", "5-10" = "Clear", "11+" = "Fog" }
    """)
    weather = pack.open().table(0)
    assert (pack.id, pack.name, pack.warnings) == ("my-pack", "My pack", ())
    assert (weather.name, pack.open().groups) == ("Weather", [])
    results = [result_of(weather, {}, *faces) for faces in ((2, 2), (1, 4), (5, 5), (5, 6))]
    assert [result.id for result in results] == ["rain", "clear", "clear", "fog"]
    assert results[0].headline == "Rain"


def test_tables_are_ordered_by_group_and_links_follow_them():
    pack = compiled(f"""
        [tables.a]
        group = "Land"
        result = {{ headline = "On", then = "c", offer = "b" }}
        [tables.b]
        {COIN}
        [tables.c]
        group = "Land"
        {COIN}
    """).open()
    assert [pack.id_and_name(number)[0] for number in range(3)] == ["a", "c", "b"]
    assert pack.groups == [["Land", 0, 2], ["Other", 2, 1]]
    assert pack.table(0).result(0, [], {}).effects == {"then": 1, "offer": [[2, {}, []]]}


def test_equal_text_is_one_result_and_ids_stay_unique():
    t = table("""
        dice = "d6"
        [tables.t.rows]
        1 = "Hit"
        2 = "Hit!"
        3 = { headline = "Hit" }
        4 = { headline = "Hit", details = { Damage = 2, Note = "bad" } }
        "5-6" = "?"
    """)
    ids = [result_of(t, {}, face).id for face in range(1, 7)]
    assert ids == ["hit", "hit-2", "hit", "hit-3", "result", "result"]
    assert result_of(t, {}, 4).details == ["Damage: 2", "Note: bad"]


def test_options_that_nothing_names_are_added():
    t = table(
        D6 + "options = { a = 1, b = { values = { x = 0, y = -2 } }, c = { range = [-3, 3] } }"
    )
    assert result_of(t, {}, 3).id == "3"
    assert result_of(t, {"a": True, "b": "y", "c": 3}, 3).id == "5"


def test_a_number_with_another_use_is_not_added():
    t = table(
        """dice = "d6"
        options = { need = { range = [2, 6] }, size = { range = [1, 9] }, on = { range = [1, 9] } }
        notes = { when = { size = "5+" }, text = "Big" }
        need = "need"
        pass = { headline = "P", offer = { table = "u", carry = ["on"] } }
        fail = "F"
        """,
        f"[tables.u]\n{D6}options.on = {{ range = [0, 9] }}",
    )
    values = {"need": 4, "size": 9, "on": 9}
    assert [result_of(t, values, face).id for face in (3, 4)] == ["f", "p"]
    assert (t.notes_for(values), t.notes_for({"size": 4})) == (["Big"], [])


def test_a_step_with_its_own_modifiers_takes_no_others():
    t = table("""
        dice = "d6"
        options = { spare = 1, named = 2 }
        need = 4
        steps = [{ fail = "First" }, { modifiers = ["-named", 1], pass = "Both", fail = "Second" }]
    """)
    values = {"spare": True, "named": True}
    assert [result_of(t, values, *faces).id for faces in ((2,), (3, 4), (3, 5))] == [
        "first",
        "second",
        "both",
    ]


def test_an_option_is_merged_over_the_shared_one():
    t = table(
        D6 + "options.skill = { default = 5 }",
        '[options]\nskill = { label = "Rating", range = [2, 6], default = 3, kept = true }',
    )
    [skill] = t.options
    assert (skill.label, skill.least, skill.default, skill.kept) == ("Rating", 2, 5, True)


def test_a_listed_value_is_named_by_its_text():
    t = table("""
        options.grade = { values = ["A+", "A", -1, 1, "Long range"] }
        steps = [
            { when = { grade = "A" }, result = "Plain" },
            { when = { grade = [1, "long-range"] }, result = "One" },
            { result = "Rest" },
        ]
    """)
    [grade] = t.options
    results = {grade.name_of(value): result_of(t, {"grade": value}).id for value in grade.values}
    assert results == {"A+": "rest", "A": "plain", "-1": "rest", "1": "one", "Long range": "one"}


def test_columns_by_number_and_by_game_value_with_steps_after_them():
    t = table(
        """dice = "d2"
        options.size = { range = [1, 9] }
        [[tables.t.steps]]
        column = "size"
        rows."1-3" = { 1 = "Small", 2 = "again" }
        rows."4+" = { "1-2" = "Big" }
        [[tables.t.steps]]
        id = "again"
        column = "night"
        rows = { no = { "1+" = "Day" }, yes = { "1+" = "Dark" } }
        """,
        "[game.night]",
    )
    assert result_of(t, {"size": 4}, 1).id == "big"
    assert result_of(t, {"size": 3, "night": True}, 2, 1).id == "dark"
    assert set(chances(t, {"size": 3, "night": False})) == {"small", "day"}
    assert t.reads == ["night"]


def test_conditions_on_the_turn_and_on_another_number():
    t = table("""
        options = { a = { range = [1, 3] }, b = { range = [1, 3] } }
        steps = [
            { when = [{ turn = "1, 5+" }, { a = "b" }], result = "Yes" },
            { result = "No" },
        ]
    """)
    cases = [(1, 2), (2, 2), (5, 2), (2, 1)]
    results = [result_of(t, {"turn": turn, "a": 1, "b": b}).id for turn, b in cases]
    assert results == ["yes", "no", "yes", "yes"]


def test_a_table_reads_what_its_chain_reads():
    t = table(
        'result = { headline = "On", then = "u" }',
        f"[tables.u]\n{COIN}modifiers = {{ add = 1, when = {{ phase = 2 }} }}",
    )
    assert t.reads == ["phase"]
    assert result_of(t, {"phase": 2}, 1).id == "b"


def test_d66_needs_rows_only_for_its_real_totals():
    t = table('dice = "d66"\nrows = { "11-26" = "a", "31-36" = "b", "41-66" = "c" }')
    faces = [(2, 6), (3, 1), (4, 1)]
    assert [result_of(t, {}, *pair).id for pair in faces] == ["a", "b", "c"]


def test_rows_may_start_where_the_modifiers_put_the_lowest_total():
    t = table('dice = "d6"\noptions.skill = { range = [2, 4] }\nrows = { "3-6" = "a", "7+" = "b" }')
    assert result_of(t, {"skill": 2}, 5).id == "b"


def test_distances_follow_the_setting():
    pack = compiled('[tables.t]\nname = "{1.5in}"\nresult = "Move {12in} {x}"')
    tables = pack.open().table(0), pack.open(centimetres=True).table(0)
    assert [one.name for one in tables] == ["1.5 in", "3.75 cm"]
    assert [result_of(one, {}).headline for one in tables] == ["Move 12 in {x}", "Move 30 cm {x}"]


def test_accents_are_composed_for_the_font():
    assert result_of(table('result = "De\\u0301route"'), {}).headline == "Déroute"


def test_effects_go_to_the_entry_or_the_game():
    t = table(
        """on = "ships"
        result = { headline = "X", set = { wind = "gale" }, change = { hull = -1 }, remove = true }
        """,
        """[game]
        wind.values = ["calm", "gale"]
        [lists.ships]
        fields.hull.range = [0, 6]
        """,
    )
    assert result_of(t, {}).effects == {
        "entry": [["hull", "+", -1]],
        "game": [["wind", "=", "gale"]],
        "remove": True,
    }
    assert t.pack.list_called("ships").tables == [0]


def test_a_list_is_shown_by_its_fields_unless_it_says_otherwise():
    fields = """
        fields.rig.values = ["brig", "sloop"]
        fields.hull = { range = [0, 6], default = 4 }
        fields.afire = {}
    """
    own = 'show = [{ when = { hull = 0 }, text = "{rig} sunk {2in}" }]'
    plain, shown = table(COIN, f"[lists.a]{fields}[lists.b]{fields}{own}").pack.lists()
    assert plain.describe({"afire": True})[0] == "brig Hull 4 Afire"
    assert shown.describe({"hull": 0})[0] == "brig sunk 2 in"
    assert shown.describe({"rig": "sloop"})[0] == "sloop Hull 4"


def test_a_label_given_twice_does_not_hide_those_after_it():
    [ships] = table(COIN, '[lists.ships]\nlabels = ["Brig", "Brig", "Sloop"]').pack.lists()
    assert ships.labels == ["Brig", "Sloop"]


def test_a_card_can_open_the_first_table():
    pack = table(COIN, '[decks.d.cards]\nx = {}\ngo = { opens = "t", lasts = 2 }').pack
    [deck] = pack.decks()
    assert (deck.card_ids, deck.card(1).opens) == (["x", "go"], None)
    assert (deck.card(2).name, deck.card(2).opens, deck.card(2).lasts) == ("Go", 0, 2)


def test_the_stamp_follows_the_rules_and_not_the_comments():
    def stamp(toml):
        return compiled(f"[tables.t]\n{toml}").open().stamp

    assert stamp(COIN) == stamp(COIN + "# A note") != stamp(COIN + "options.a = 1")


def test_five_hundred_tables_and_one_of_a_thousand_rows():
    def rows(number, count):
        return "".join(f'{row} = "T{number} R{row}"\n' for row in range(1, count + 1))

    toml = "".join(
        f'[tables.t{n}]\ndice = "d20"\n[tables.t{n}.rows]\n{rows(n, 20)}' for n in range(500)
    )
    pack = compiled(
        f'{toml}[tables.big]\ndice = "d1000"\n[tables.big.rows]\n{rows(0, 1000)}'
    ).open()
    assert result_of(pack.find("t499"), {}, 17).headline == "T499 R17"
    big = pack.find("big")
    assert all(result_of(big, {}, face).headline == f"T0 R{face}" for face in range(1, 1001))


def seconds(check, toml):
    start = time.process_time()
    check(toml)
    return time.process_time() - start


def test_results_that_share_a_headline_take_no_longer_than_others():
    def loot(headline):
        rows = [
            f'rows.{at}.{row} = {{ headline = "{headline(at, row)}", details = "{at} {row}" }}'
            for at in range(1, 6)
            for row in range(1, 1001)
        ]
        return '[tables.t]\ndice = "d1000"\ncolumn = "turn"\n' + "\n".join(rows)

    apart = seconds(refusal, loot("Loot {} {}".format))
    assert seconds(refusal, loot("Loot".format)) < 4 * apart


def test_columns_of_a_wide_range_take_no_longer_than_those_of_a_narrow_one():
    def tables(most):
        body = f'dice = "d2"\noptions.n.range = [1, {most}]\ncolumn = "n"\n'
        body += 'rows = { 1 = { "1+" = "a" }, "2+" = { "1+" = "b" } }\n'
        return "".join(f"[tables.t{n}]\n{body}" for n in range(200))

    narrow = seconds(compiled, tables(9))
    assert seconds(compiled, tables(9999)) < 4 * narrow
