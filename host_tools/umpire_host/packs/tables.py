"""Compiles one table."""

from dataclasses import dataclass
from typing import Any

from umpire_host.packs import limits
from umpire_host.packs.analysis import Condition, bounds, names_in
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.conditions import compile_condition
from umpire_host.packs.effects import Effects, check_takes
from umpire_host.packs.models import NoteSpec, OnSpec, TableSpec
from umpire_host.packs.notation import HIGHEST, name_from
from umpire_host.packs.paths import check_paths
from umpire_host.packs.problems import Place
from umpire_host.packs.results import Results
from umpire_host.packs.rows import check_rows
from umpire_host.packs.shape import each
from umpire_host.packs.steps import Step, StepCompiler, refuse_unread
from umpire_host.packs.terms import has_worth, option_term
from umpire_host.packs.text import check_id, label, shown
from umpire_host.packs.values import Record, Scope


@dataclass
class CompiledTable:
    """`record` lacks `results`, and holds each step's rows in place of their record's number."""

    record: Record
    results: list[list[Any]]
    leads_to: list[int]  # The tables that its results name with `then`.
    reads: set[str]
    place: Place

    @property
    def on_list(self) -> str:
        return self.record["on"][0] if "on" in self.record else ""


def compile_table(
    identifier: str, spec: TableSpec, option_records: list[Record], pack: Catalogue, place: Place
) -> CompiledTable | None:
    """None if it is too broken to be linked to others."""
    errors_before = len(place.problems.errors)
    options = pack.options[identifier]
    scope = pack.status | options
    record: Record = {
        "id": identifier,
        "name": label(spec.name or name_from(identifier), place / "name"),
        "options": option_records,
        "several": spec.several and label(spec.several, place / "several"),
        "notes": _notes(spec, scope, place / "notes"),
    }
    fields = None
    if spec.on is not None:
        on = OnSpec(list=spec.on) if isinstance(spec.on, str) else spec.on
        fields = pack.fields_of(on.list, place / "on")
        if fields is None:
            return None
        record["on"] = [on.list, compile_condition(on.when, fields, place / "on" / "when"), on.all]
        for name in options:
            if name in fields:
                check_takes(fields, options, name, "this table", place / "options" / name)
    if not (place / "steps").within(spec.steps or (), limits.STEPS, "steps"):
        return None

    results = Results(spec.results, _step_ids(spec, place), Effects(pack, fields, options), place)
    steps = _steps(spec, options, pack.status, results, place)
    effects = results.effects()
    leads_to = sorted({one["then"] for one in effects if "then" in one})
    conditions: list[Condition] = [
        *(option.when for option in options.values()),
        *(when for when, _ in record["notes"]),
        *(step.when for step in steps),
        *(term[2] for step in steps for term in step.terms()),
    ]
    tested = names_in(*conditions)
    handed_on = {name for one in effects for offer in one.get("offer", ()) for name in offer[2]}
    for other, number in pack.numbers.items() if leads_to else ():
        if number in leads_to:
            handed_on.update(pack.options.get(other, ()))
    understood = len(place.problems.errors) == errors_before
    _add_spare_options(steps, options, tested, handed_on, place if understood else None)
    for step in steps:
        if step.rows and step.dice:
            check_rows(step.rows, step.dice, bounds(step.modifiers or [], options), step.place)
    if understood:
        results.check()
        _link(steps)
        check_paths(steps, scope, place)
    record["steps"] = [_step_record(step, steps) for step in steps]
    record = {key: value for key, value in record.items() if value}
    return CompiledTable(record, results.records, leads_to, tested & pack.status.keys(), place)


def _notes(spec: TableSpec, scope: Scope, place: Place) -> list[list[Any]]:
    notes = []
    for given, here in each(spec.notes, place):
        note = given if isinstance(given, NoteSpec) else NoteSpec(text=str(given))
        notes.append([compile_condition(note.when, scope, here / "when"), shown(note.text, here)])
    return notes


def _step_ids(spec: TableSpec, place: Place) -> dict[str, int]:
    ids: dict[str, int] = {}
    for at, step in enumerate(spec.steps or ()):
        if step.id is not None:
            check_id(step.id, place / "steps" / at / "id")
            if ids.setdefault(step.id, at) != at:
                (place / "steps" / at).error(f"an earlier step has the id {step.id!r}. Rename one.")
    return ids


def _steps(
    spec: TableSpec, options: Scope, status: Scope, results: Results, place: Place
) -> list[Step]:
    steps: list[Step] = []
    keys_read: set[str] = set()
    whole = True
    for at in range(len(spec.steps or [spec])):
        compiler = StepCompiler(spec, at, options, status, results, place)
        compiled = compiler.compile()
        whole = whole and bool(compiled)
        keys_read |= compiler.keys_read
        steps += compiled
        rows = [row for step in steps for row in step.rows]
        if not (
            place.within(steps, limits.STEPS, "steps and columns")
            and place.within(rows, limits.ROWS, "rows")
        ):
            return []
    if whole:
        refuse_unread(spec, keys_read, place)
    return steps


def _add_spare_options(
    steps: list[Step], options: Scope, tested: set[str], handed_on: set[str], place: Place | None
) -> None:
    """An option that the table puts to no other use modifies the rolls that list no modifiers."""
    named = {term[1] for step in steps for term in step.terms()}
    spare = [
        name
        for name, option in options.items()
        if has_worth(options, name)
        and name not in named
        and (option.values or name not in tested | handed_on)
    ]
    takers = [step for step in steps if step.kind != "fixed" and step.modifiers is None]
    for step in takers:
        step.modifiers = [option_term(name) for name in spare]
    for name in spare:
        if place and not takers and name not in handed_on:
            here = place / "options" / name
            report = here.warn if name in tested else here.error
            report("its modifier is never added. Name it in `modifiers` or `need`.")


def _link(steps: list[Step]) -> None:
    """Turns outcomes that name a step as written into ones that name its first compiled step."""
    starts = {step.written: at for at, step in reversed(list(enumerate(steps)))}
    for step in steps:
        step.outcomes = [one if one >= 0 else ~starts[~one] for one in step.outcomes]


def _step_record(step: Step, steps: list[Step]) -> Record:
    def likeness(one: Step) -> tuple[str, str]:
        return one.extras.get("name", ""), str(one.dice)

    record = {"kind": step.kind, "when": step.when, **step.extras}
    if dice := step.dice:
        record |= {
            "dice": [dice.count, dice.sides, dice.keep, dice.plus],
            "slot": [likeness(one) for one in steps].index(likeness(step)),
            "modifiers": step.modifiers,
            "needs": step.needs,
        }
    if step.rows:
        tops = [*(row.most for row in step.rows[:-1]), HIGHEST]
        record["rows"] = [n for pair in zip(tops, step.outcomes, strict=True) for n in pair]
    else:
        record["outcomes"] = step.outcomes
    return {key: value for key, value in record.items() if value}
