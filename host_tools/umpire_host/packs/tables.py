"""Compiles one table."""

from dataclasses import dataclass
from typing import Any

from umpire_host.packs import limits
from umpire_host.packs.analysis import bounds, names_in
from umpire_host.packs.catalogue import Catalogue
from umpire_host.packs.conditions import compile_condition
from umpire_host.packs.effects import Effects, check_takes
from umpire_host.packs.models import NoteSpec, OnSpec, TableSpec
from umpire_host.packs.notation import name_from
from umpire_host.packs.paths import check_paths
from umpire_host.packs.problems import Place
from umpire_host.packs.results import Results
from umpire_host.packs.rows import check_rows
from umpire_host.packs.shape import each
from umpire_host.packs.step_compiler import compile_steps, step_ids
from umpire_host.packs.steps import Step, link_steps, step_records
from umpire_host.packs.terms import has_worth, option_term
from umpire_host.packs.text import label, shown
from umpire_host.packs.values import Record, Scope, without_blanks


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
    identifier: str, spec: TableSpec, pack: Catalogue, place: Place
) -> CompiledTable | None:
    """None if it is too broken to be linked to others."""
    errors_before = len(place.problems.errors)
    options = pack.options[identifier]
    scope = pack.status | options
    record: Record = {
        "id": identifier,
        "name": label(spec.name or name_from(identifier), place / "name"),
        "options": pack.option_records[identifier],
        "several": spec.several and label(spec.several, place / "several"),
        "notes": _notes(spec, scope, place / "notes"),
    }
    fields = None
    if spec.on is not None:
        on = OnSpec(list=spec.on) if isinstance(spec.on, str) else spec.on
        fields = pack.fields_of(on.list, place / "on")
        if fields is None:
            return None
        record["on"] = _on(on, fields, options, place)
    if not (place / "steps").within(spec.steps or (), limits.STEPS, "steps"):
        return None

    results = Results(spec.results, step_ids(spec, place), Effects(pack, fields, options), place)
    steps = compile_steps(spec, options, pack.status, results, place)
    # What a mistake has left out would look unused or unreachable, so those checks wait.
    understood = len(place.problems.errors) == errors_before

    tested = _names_tested(options, record["notes"], steps)
    handed_on = results.carried() | {
        name for to in results.leads_to() for name in pack.options.get(pack.table_ids[to], ())
    }
    left_over = _add_spare_options(steps, options, tested | handed_on)
    for step in steps:
        if step.rows and step.dice:
            check_rows(step.rows, step.dice, bounds(step.modifiers or [], options), step.place)
    if understood:
        for name in left_over:
            if name not in handed_on:
                here = place / "options" / name
                report = here.warn if name in tested else here.error
                report("its modifier is never added. Name it in `modifiers` or `need`.")
        results.check()
        link_steps(steps)
        check_paths(steps, scope, place)
    record = without_blanks(record | {"steps": step_records(steps)})
    reads = tested & pack.status.keys()
    return CompiledTable(record, results.records, results.leads_to(), reads, place)


def _on(spec: OnSpec, fields: Scope, options: Scope, place: Place) -> list[Any]:
    when = compile_condition(spec.when, fields, place / "on" / "when")
    for name in options:
        if name in fields:
            check_takes(fields, options, name, "this table", place / "options" / name)
    return [spec.list, when, spec.all]


def _notes(spec: TableSpec, scope: Scope, place: Place) -> list[list[Any]]:
    notes = []
    for given, here in each(spec.notes, place):
        note = given if isinstance(given, NoteSpec) else NoteSpec(text=str(given))
        notes.append([compile_condition(note.when, scope, here / "when"), shown(note.text, here)])
    return notes


def _names_tested(options: Scope, notes: list[list[Any]], steps: list[Step]) -> set[str]:
    return names_in(
        *(option.when for option in options.values()),
        *(when for when, _ in notes),
        *(step.when for step in steps),
        *(when for step in steps for _, _, when, _ in step.terms()),
    )


def _add_spare_options(steps: list[Step], options: Scope, used: set[str]) -> list[str]:
    """Modifiers that no term names, and numbers not otherwise `used`, go to rolls that list none.

    Returns them if there is no such roll.
    """
    named = {name for step in steps for _, name, _, _ in step.terms()}
    spare = [
        name
        for name, option in options.items()
        if has_worth(option) and name not in named and (option.values or name not in used)
    ]
    takers = [step for step in steps if step.kind != "fixed" and step.modifiers is None]
    for step in takers:
        step.modifiers = [option_term(name) for name in spare]
    return [] if takers else spare
