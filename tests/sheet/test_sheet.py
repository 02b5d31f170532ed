"""What the sheet says. Expected odds are worked from the rules, or come from icepool."""

import json
import tomllib
from fractions import Fraction

import icepool
import pytest

from support.referee import AGE_OF_SAIL
from umpire_host.packs import load_packs
from umpire_host.sheet.chances import percent


def says(section, *texts):
    assert [text for text in texts if text not in section.text] == [], section.text


def row_of(shares):
    return [percent(share) for share in shares]


def texts_in(value, key=""):
    if isinstance(value, dict):
        return [text for name, one in value.items() for text in texts_in(one, name)]
    if isinstance(value, list):
        return [text for one in value for text in texts_in(one, key)]
    is_prose = key in ("name", "label", "headline", "details", "notes", "text", "say")
    return [value] if is_prose and "{" not in value else []


@pytest.mark.parametrize("pack", ["battlefront", "team-yankee", AGE_OF_SAIL])
def test_every_name_result_note_and_card_of_a_pack_is_there(sheet, pack):
    source = tomllib.loads(load_packs([pack])[0].source.read_text("utf-8"))
    for entries in source["lists"].values():
        entries.pop("flags", None)  # These, and a state's text, only abbreviate for the screen.
        entries["show"] = [{"details": one.get("details", [])} for one in entries["show"]]
    page = sheet(pack)
    assert len(texts_in(source)) > 20
    assert [text for text in texts_in(source) if text not in page.text] == []


def test_rows_have_their_modifiers_details_and_odds(sheet):
    burning = sheet("battlefront").section("Burning vehicle")
    says(burning, "Roll d10. Add to the roll:", "+1 88mm+ AP", "−1 Soft")
    says(burning, "Cause direct 0 · close −2 · indirect −1", "Ronson +2")
    assert burning.rows == [
        ["Total", "Result", "%"],
        ["≤5", "NO FIRE No smoke, no light › New Wreck: no fire", "50"],
        ["6–7", "SMOKES Spotting -1, no light › New Wreck: smokes -1", "20"],
        ["8+", "BURNS Spotting -2, lit › New Wreck: burns -2 lit", "30"],
        ["% by modifier", "−5", "−4", "−3", "−2", "−1", "0", "+1", "+2", "+3"],
        ["NO FIRE", "100", "90", "80", "70", "60", "50", "40", "30", "20"],
        ["SMOKES", "–", "10", "20", "20", "20", "20", "20", "20", "20"],
        ["BURNS", "–", "–", "–", "10", "20", "30", "40", "50", "60"],
    ]


def test_columns_stand_side_by_side(sheet):
    broadside = sheet(AGE_OF_SAIL).section("Broadside")
    says(broadside, "For one Ship, if Hull is 1 or more.", "−1 Gale if Wind is gale")
    assert broadside.rows[:4] == [
        ["Total, by Range", "short", "medium", "long"],
        ["MISS", "≤4 17%", "≤6 42%", "≤8 72%"],
        ["HULL HIT › Hull −1", "5–9 67%", "7–10 50%", "9–11 25%"],
        ["CRITICAL › Hull −1. Then roll on Critical hit", "10+ 17%", "11+ 8%", "12+ 3%"],
    ]
    critical = [(2 @ icepool.d6 + added).probability(">=", 12) for added in range(-2, 4)]
    assert broadside.rows[-1] == ["CRITICAL", *row_of(critical)]


def test_a_test_has_odds_by_the_number_needed_even_past_the_die(sheet):
    to_hit = sheet("team-yankee").section("To hit")
    says(to_hit, "Roll d6 against the Hit on number. Add to the number needed:")
    says(to_hit, "+1 To ground (only if Concealed)", "for 7, 6 then 5+; for 8, 6 then 6+")
    says(to_hit, "+1 Night if Conditions is night and Sight is eyes or infra-red")
    assert to_hit.rows[:3] == [
        ["HIT › Next: Armour save (Over 16 in as here)"],
        ["% by number needed", "2+", "3+", "4+", "5+", "6+", "7+", "8+", "9+"],
        ["HIT", "83", "67", "50", "33", "17", "6", "3", "–"],
    ]


def test_steps_say_when_they_apply_and_where_they_lead(sheet):
    page = sheet("team-yankee")
    save = page.section("Armour save")
    says(save, "Higher → NO EFFECT Equal → step 2 Lower → step 3", "if Hard Steel is in play")
    # Armour 18 and a die must fall short of the anti-tank, and then firepower needs 3+.
    destroyed = [Fraction(max(0, anti - 19), 6) * Fraction(4, 6) for anti in range(18, 26)]
    assert save.rows[0] == ["% by Anti-tank", *map(str, range(18, 26))]
    assert save.rows[3] == ["DESTROYED", *row_of(destroyed)]
    says(
        page.section("Shoot at building"),
        "If Firepower is 6, or Weapon is no HE: CANNOT DAMAGE",
        "To hit. If Range is long: Roll d6 against 3. Add to the number needed: −1 if Storeys is "
        "multi Equal or higher → step 3 Lower → MISSED If Weapon is bunker bust: DESTROYED",
    )
    ranging = page.section("Ranging in")
    says(ranging, "2nd try. Roll as in step 1.", "+2 if Aim at is building")
    assert ranging.rows[-1] == ["FAILED", *row_of(Fraction(n, 6) ** 3 for n in range(1, 6))]
    says(page.section("Overwatch"), "Only Target passes → TARGET ONLY", "they roll off")


def test_one_set_of_rows_serves_several_dice(sheet):
    visibility = sheet("team-yankee").section("Visibility")
    says(visibility, "If Sight is eyes: d6", "Otherwise: 2d6, keep the lowest")
    assert visibility.rows[1] == ["1", "4 in", "17", "3", "31"]
    assert len(visibility.rows) == 7


def test_lists_and_cards_give_their_rules(sheet):
    page = sheet()
    says(
        page.section("Buildings"),
        "When Points is 0, if just before it Points equals Full points → Falls to one hit",
        "Else when Points is 0 → It falls: teams inside save on 3+. Next: Escape building",
    )
    chips = page.section("Chips")
    says(chips, "Lay out 6", "come back each phase", "+1 to one firepower roll")
    assert chips.rows[9][1].endswith("› Conditions becomes fog or night")


def test_centimetres(sheet):
    text = sheet("team-yankee", "--cm").text
    assert "Over 40 cm" in text and "+10 cm of movement" in text and "16 in" not in text


def test_a_column_has_the_odds_of_the_modifier_that_goes_with_it(sheet):
    page = sheet(
        toml="""[tables.shot]
        dice = "d10"
        options.range.values = { near = 0, far = -2 }
        column = "range"
        rows.near = { "1-5" = "Miss", "6+" = "Hit" }
        rows.far = { "1-6" = "Miss", "7+" = "Hit" }"""
    )
    assert page.section("Shot").rows[2] == ["Hit", "6+ 50%", "7+ 20%"]


def test_too_many_columns_for_one_chart_each_say_when_they_apply(sheet):
    rows = [f'rows.{n} = {{ "1-{n}" = "Win", "{n + 1}+" = "Lose" }}' for n in range(1, 7)]
    head = '[tables.fight]\ndice = "d8"\noptions.odds.range = [1, 6]\ncolumn = "odds"\n'
    fight = sheet(toml=head + "\n".join(rows)).section("Fight")
    says(fight, "If Odds is 1, 2, 3 or 4: Roll d8.", "If Odds is 5 or 6: Roll d8.")
    assert fight.rows[4] == ["Win", "1–5 63%", "1–6 75%"]


def test_chained_rows_end_with_the_odds_of_the_whole(sheet):
    page = sheet(
        toml="""[[tables.omen.steps]]
        dice = "d66"
        rows = { "11-26" = "Bad", "31-66" = "again" }
        [[tables.omen.steps]]
        id = "again"
        dice = "d4-3"
        rows = { "-2 to -1" = "Bad", "0-1" = "Good" }"""
    )
    assert [row for row in page.section("Omen").rows if row[-1] != "%"] == [
        ["11–26", "Bad", "33"],
        ["31–66", "step 2", "67"],
        ["−2 to −1", "Bad", "50"],
        ["0–1", "Good", "50"],
        ["Bad", "67"],
        ["Good", "33"],
    ]


def test_results_with_one_headline_are_told_apart_where_they_are_reached(sheet):
    page = sheet(
        toml="""[tables.melee]
        dice = "d6"
        [[tables.melee.steps]]
        need = 3
        fail = { headline = "MISS", details = "Step back" }
        [[tables.melee.steps]]
        rows."1-4" = { headline = "WOUND", details = "Arm" }
        rows."5-6" = { headline = "WOUND", details = "Leg" }"""
    )
    melee = page.section("Melee")
    assert melee.rows[1:3] == [["1–4", "WOUND Arm", "67"], ["5–6", "WOUND Leg", "33"]]
    assert melee.text.count("Step back") == 1


def test_an_option_is_listed_though_a_modifier_has_its_label(sheet):
    page = sheet(
        toml="""[tables.shot]
        dice = "d6"
        options.cover.values = ["none", "soft", "hard"]
        modifiers = { add = -1, label = "Cover", when = { cover = "hard" } }
        rows = { "1-3" = "Miss", "4+" = "Hit" }"""
    )
    says(page.section("Shot"), "Cover none · soft · hard", "−1 Cover if Cover is hard")


def test_a_wide_range_is_sampled(sheet):
    page = sheet(
        toml="""[tables.skill]
        dice = "d100"
        options.level = { range = [1, 9999], default = 45 }
        need = "level"
        pass = "Yes"
        fail = "No" """
    )
    heads, passes, _ = page.section("Skill").rows
    assert heads[1:] == [f"{need}+" for need in range(5, 96, 10)]
    assert passes[1:] == [str(101 - need) for need in range(5, 96, 10)]


@pytest.mark.parametrize(
    ("share", "text"),
    [("0", "–"), ("1/7776", "<0.1"), ("1/216", "0.5"), ("1/8", "13"), ("215/216", ">99")],
)
def test_rounding_never_makes_a_result_certain_or_impossible(share, text):
    assert percent(Fraction(share)) == text


def test_a_packs_text_stays_text_and_the_page_needs_nothing_else(sheet):
    text = '</title><script>x</script><img src="a">{{ 7*7 }}&lt;'
    quoted = json.dumps(text)
    page = sheet(
        toml=f"""name = {quoted}
        [tables.t]
        name = {quoted}
        group = {quoted}
        notes = {quoted}
        options.o = {{ label = {quoted}, modifier = 1 }}
        dice = "d2"
        rows = {{ 1 = {{ headline = {quoted}, details = {quoted} }}, 2 = "B" }}
        [decks.d.cards]
        c = {{ name = {quoted}, text = {quoted} }}"""
    )
    assert page.text.count(text) == 11
    assert not page.tags & {"script", "img", "link"}
    assert not [name for name, _ in page.attributes if name in ("src", "href")]
    assert "url(" not in page.html and "@import" not in page.html


def test_five_hundred_tables_are_numbered_and_indexed(sheet):
    tables = [
        f'[tables.t{n}]\nname = "T{499 - n:03}"\ndice = "d2"\nrows = {{ 1 = "A{n}", 2 = "B" }}'
        for n in range(500)
    ]
    page = sheet(toml="\n".join(tables))
    ids = [value for name, value in page.attributes if name == "id"]
    links = [value[1:] for name, value in page.attributes if name == "href"]
    assert len(set(ids)) == 500 and links == ids[::-1]
    assert page.section("T000").text.startswith("500 T000")
    assert page.section("T000").rows[1] == ["1", "A499", "50"]
