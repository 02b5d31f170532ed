"""Running text, Markdown, web pages and Foundry's files."""

import json

import pytest


def whole_rows(table):
    """Each row's text, for rows with no lead-in."""
    return {
        key: row if isinstance(row, str) else row["details"][0]
        for key, row in table["rows"].items()
    }


def test_pages_pasted_from_a_rule_book(read):
    got = read(
        "pasted.txt",
        """
        CHAPTER 4
        Both sides test at the start of every turn, before any
        orders are given.
        RIVER CROSSING
        Roll once for each boat.
        2D6 Outcome
        2 or less The boat capsizes in midstream and the crew take
        d6 hits
        3 - 5 The current carries the boat downstream by
        12 inches.
        6 A sniper on the far bank ﬁres at the anti-
        tank team.
        37
        2D6 Outcome
        7–9 The men bail hard and lose a turn, suffering
        -1 to their next test.
        10, 11 Ashore
        12+ Ashore unseen
        Die Roll Modifiers (cumulative):
        • –1 at night
        • +2 engineers
        PRISONERS
        D4 Captive
        1. The patrol brings in
        2 sentries, both asleep
        2. A cook
        3. An officer who knows the road to
        Arnhem
        4. A spy, who is worth
        10 victory points.
        """,
    )
    crossing, prisoners = got.tables.values()
    assert (crossing["name"], crossing["dice"]) == ("RIVER CROSSING", "2d6")
    assert whole_rows(crossing) == {
        "2 or less": "The boat capsizes in midstream and the crew take d6 hits",
        "3-5": "The current carries the boat downstream by 12 inches.",
        "6": "A sniper on the far bank fires at the anti-tank team.",
        "7-9": "The men bail hard and lose a turn, suffering -1 to their next test.",
        "10, 11": "Ashore",
        "12+": "Ashore unseen",
    }
    assert crossing["options"] == {"at-night": -1, "engineers": 2}
    assert list(whole_rows(prisoners).values()) == [
        "The patrol brings in 2 sentries, both asleep",
        "A cook",
        "An officer who knows the road to Arnhem",
        "A spy, who is worth 10 victory points.",
    ]
    assert "Skipped line 1: the text 'CHAPTER 4'" in got.account


@pytest.mark.parametrize(
    "text",
    [
        "Weather (d6)\n1-2: Rain\n3-5: Clear\n6: Fog",
        "Weather\n=======\nRoll 1d6 on this table:\n1-2 - Rain\n3-5 - Clear\n6 - Fog",
        "Weather\nRoll Result\n1-2) Rain\n\n3-5) Clear\n\n6) Fog",
        "d6\tWeather\n1-2\tRain\n3-5\tClear\n6\tFog",
        "d6,Weather\n1-2,Rain\n3-5,Clear\n6,Fog",
        "Weather\n+----+----+\n| d6 | Result |\n+----+----+\n"
        "| 1-2 | Rain |\n| 3-5 | Clear |\n| 6 | Fog |",
        "Weather\nd6\n1-2\nRain\n3-5\nClear\n6\nFog",
        "Weather\nd6\nResult\n1-2\nRain\n3-5\nClear\n6\nFog",
        "Weather\nDie Roll Result\n1–2........Rain\n3–5........Clear\n6........Fog",
        "Weather\n- 1-2 = Rain\n- 3-5 = Clear\n- 6 = Fog",
        "Weather\n\uf0b7\t1-2 Rain\n\uf0b7\t3-5 Clear\n\uf0b7\t6 Fog",
        "Weather\nD6 Result\n1-2- Rain\n3-5- Clear\n6- Fog",
        "Table 2-1: Weather\nd6 Result d6 Result\n1-2 Rain 6 Fog\n3-5 Clear",
        "Weather\nD6 1-2 3-5 6\nResult Rain Clear Fog",
    ],
)
def test_ways_to_type_a_table(read, text):
    assert read("notes.txt", text).outline() == {"Weather": "d6: 1-2 Rain, 3-5 Clear, 6 Fog"}


def test_columns_lined_up_with_spaces(read):
    got = read(
        "notes.txt", "d6    Crew       Gun\n1-3   Runs off   Spiked\n4-6   Stays      Fit to fire"
    )
    assert got.says(5) == ["Stays", "Crew: Stays", "Gun: Fit to fire"]


def test_an_empty_cell_among_columns_lined_up_with_spaces(read):
    got = read("notes.txt", "d6    Crew    Gun\n1-3           Spiked\n4-6   Stays   Fit")
    assert got.says(1) == ["Spiked", "Gun: Spiked"]


def test_tables_with_titles_and_no_headers(read):
    got = read("notes.txt", "Wind\n1 Calm\n2-6 Gale\nSea state\n1-3 Flat\n4 Rough")
    assert got.outline() == {"Wind": "d6: 1 Calm, 2-6 Gale", "Sea state": "d4: 1-3 Flat, 4 Rough"}


def test_a_sentence_under_a_short_last_row_is_not_part_of_it(read):
    got = read("notes.txt", "d6 Escape\n1-5 None\n6 All escape\nThey count as a rifle team.")
    assert got.says(6) == ["All escape"]
    assert "Skipped line 4: the text 'They count as a rifle team.'" in got.account


def test_notes_in_markdown(read):
    got = read(
        "notes.md",
        """
        ---
        title: House rules
        ---

        # Turn order

        1. Move
        2. Shoot
        3. Rally

        ## Loot (d4)

        1. A *fine* [watch](https://example.com)
        1. Tinned peaches
        1. Map of <enemy> lines
        1. Nothing

        ## Rally

        | 2d6 | Result |
        |---|---|
        | **2-6** | Flees<br>at once |
        | 7+ | Stands \\| cheers | and fires |

        ### Modifiers

        - +1 officer near
        - Under fire: -2

        ## Wind

        ```
        d6   Wind
        1-5  Calm
        6    Gale
        ```

        ## Tide

        <table><tr><th>d2<th>Tide<tr><td>1<td>Ebb<tr><td>2<td>Flood</table>
        """,
    )
    assert got.outline() == {
        "Loot": "d4: 1 A fine watch, 2 Tinned peaches, 3 Map of <enemy> lines, 4 Nothing",
        "Rally": "2d6: 2-6 Flees at once, 7+ Stands | cheers",
        "Wind": "d6: 1-5 Calm, 6 Gale",
        "Tide": "d2: 1 Ebb, 2 Flood",
    }
    assert got.says(6, 6, table=1) == ["Stands | cheers", "and fires"]
    assert got.tables["rally"]["options"] == {"officer-near": 1, "under-fire": -2}
    assert "'Turn order' names no die" in got.account


def test_a_saved_blog_post(read):
    got = read(
        "post.html",
        """
        <!DOCTYPE html><html><head><title>My blog</title><style>td { color: red }</style></head>
        <body><nav><ol><li>Home<li>Posts</ol></nav>
        <table><tr><td>
          <h1>Three tables 🎲</h1><p>Thanks for reading 😀</p>
          <script>document.write("<table><tr><td>1<td>x</table>")</script>
          <table><caption>Breakdown</caption>
            <thead><tr><th rowspan=2>D6<th colspan=2>Vehicle
            <tr><th>Lorry<th>Tank</thead>
            <tr><td>1&nbsp;&ndash;&nbsp;3<td colspan="2">Runs on
            <tr><td>4-5<td>Flat <del>tire</del> tyre<td rowspan=2><ul><li>Track<li>thrown</ul>
            <tr><td>6<sup>1</sup><td>Axle
          </table>
          <div><b>Rumours (d3)</b></div>
          <ol><li>Peace<li>Pay <i>day</i><li>Rain</ol>
          <p><b>Mood</b><br>1-4: Sour<br>5-6: Merry</p>
        </td><td><table><tr><th>Mon<th>Tue<tr><td>1<td>2<tr><td>8<td>9</table></td></tr></table>
        """,
    )
    assert got.outline() == {
        "Breakdown": "d6: 1-3 Runs on, 4-5 Flat tyre, 6 Axle^1",
        "Rumours": "d3: 1 Peace, 2 Pay day, 3 Rain",
        "Mood": "d6: 1-4 Sour, 5-6 Merry",
    }
    assert got.says(2)[1:] == ["Lorry: Runs on", "Tank: Runs on"]
    assert got.says(6)[2] == "Tank: Track thrown"


@pytest.mark.parametrize(
    "page",
    [
        "<h2>Tide</h2><ol><li value=2>Flood<li value=1>Ebb</ol>",
        "<h2>Tide</h2><ol reversed><li>Flood<li>Ebb</ol>",
        "<html><body><h2>Tide</h2></body></html><ol><li>Ebb<li>Flood</ol>",
    ],
)
def test_a_page_is_read_as_a_browser_shows_it(read, page):
    assert read("post.html", page).table["rows"] == {"1": "Ebb", "2": "Flood"}


def foundry(*results, **more):
    return {"name": "Loot", "formula": "1d4", "results": list(results)} | more


def test_foundry_links_rolls_and_overlaps(read):
    nine = foundry(
        {"type": 2, "text": "@Compendium[gear.items.a1]{Rope}", "range": [1, 3]},
        {"type": 0, "text": "[[/r 2d6]] coins &amp; 1 < 2", "range": [3, 4]},
        description="<p>Search once.</p>",
        replacement=False,
    )
    thirteen = foundry(
        {"type": "document", "name": "Sword", "description": None, "range": [1, 5]},
        {"type": "text", "name": "", "description": "<p>One</p><p>Two</p>", "range": [6, 6]},
        formula="",
    )
    got = read("loot.json", json.dumps([nine, thirteen]))
    assert [got.says(face) for face in (2, 3)] == [["Rope"], ["Rope", "2d6 coins & 1 < 2"]]
    assert got.outline()["Loot"] == "d6: 1-5 Sword, 6 One Two"
    assert got.tables["loot"]["notes"] == ["Search once."]
    assert "with replacement" in got.account


def test_a_foundry_table_of_any_length_needs_no_formula(read):
    results = [{"text": f"Item {n}", "range": [n, n]} for n in range(1, 8)]
    assert read("loot.json", json.dumps(foundry(*results, formula=None))).table["dice"] == "d7"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            foundry({"text": "a", "range": [1, 1]}, {"text": "b", "range": [3, 4]}),
            "result 2: there is a gap",
        ),
        (
            foundry({"text": "a", "range": [1, 4]}, formula="1d4+@luck"),
            "table 'Loot': '1d4+@luck' is not dice",
        ),
        (foundry({"text": "a", "range": [4, 1]}), "result 1: its range runs backwards"),
        (foundry({"text": "a"}), "results 1 range: field required"),
        ({"name": "An actor"}, "not a Foundry roll table"),
        (7, "not a Foundry roll table"),
    ],
)
def test_foundry_files_that_are_refused(refusal, data, words):
    assert words in refusal("loot.json", json.dumps(data))
