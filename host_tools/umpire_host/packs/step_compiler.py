"""Reads a table's steps as they are written, with the table's own keys as their defaults."""

from dataclasses import replace
from typing import Any

from umpire.rules.dice import Dice
from umpire_host.errors import UserError
from umpire_host.packs import limits
from umpire_host.packs.analysis import Term, names_in
from umpire_host.packs.conditions import both, compile_condition
from umpire_host.packs.models import Outcome, RollSpec, StepSpec, TableSpec
from umpire_host.packs.notation import parse_dice, parse_range
from umpire_host.packs.problems import Place
from umpire_host.packs.results import Results
from umpire_host.packs.rows import column_tests, compile_rows
from umpire_host.packs.steps import Step
from umpire_host.packs.terms import compile_terms, has_worth, option_term
from umpire_host.packs.text import check_id, label
from umpire_host.packs.values import Scope

_ROLLED = ("dice", "modifiers", "tag")
_CONTEST_OUTCOMES = ("first", "second", "first_only", "second_only", "neither")
# The key that makes each kind of step, and the others that it takes.
_KEYS = {
    "result": (),
    "rows": (*_ROLLED, "column"),
    "need": (*_ROLLED, "beyond", "pass_", "fail", "equal"),
    "contest": (*_ROLLED, *_CONTEST_OUTCOMES),
}


def step_ids(spec: TableSpec, place: Place) -> dict[str, int]:
    ids: dict[str, int] = {}
    for at, step in enumerate(spec.steps or ()):
        if step.id is not None:
            check_id(step.id, place / "steps" / at / "id")
            if ids.setdefault(step.id, at) != at:
                (place / "steps" / at).error(f"an earlier step has the id {step.id!r}. Rename one.")
    return ids


def compile_steps(
    spec: TableSpec, options: Scope, status: Scope, results: Results, place: Place
) -> list[Step]:
    steps: list[Step] = []
    keys_read: set[str] = set()
    whole = True
    for at in range(len(spec.steps or [spec])):
        compiler = _StepCompiler(spec, at, options, status, results, place)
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
        _refuse_unread(spec, keys_read, place)
    return steps


class _StepCompiler:
    """Compiles one step as written, taking from its table what it does not give itself."""

    def __init__(
        self,
        table: TableSpec,
        at: int,
        options: Scope,
        status: Scope,
        results: Results,
        place: Place,
    ) -> None:
        self._table = table
        self._spec = table.steps[at] if table.steps else StepSpec()
        self._at = at
        self._options = options
        self._status = status
        self._results = results
        self._table_place = place
        self._place = place / "steps" / at if table.steps else place
        self.keys_read: set[str] = set()

    def compile(self) -> list[Step]:
        """One step, or one for each column. None at all if it is beyond understanding."""
        kind = self._kind()
        if kind is None:
            return []
        self.keys_read = {kind, *_KEYS[kind]} - self._spec.model_fields_set
        _refuse_unread(self._spec, {kind, *_KEYS[kind]}, self._place)
        when = compile_condition(
            self._spec.when, self._status | self._options, self._place / "when"
        )
        step = Step(self._at, self._place, when=when)
        if kind == "result":
            step.outcomes = [self._outcome("result")]
            return [step]
        self._roll(step)
        if kind == "rows":
            return self._rows(step)
        (self._test if kind == "need" else self._contest)(step)
        return [step]

    def _get(self, key: str) -> tuple[Any, Place]:
        if (value := getattr(self._spec, key)) is not None:
            return value, self._place / _written(key)
        return getattr(self._table, key), self._table_place / _written(key)

    def _kind(self) -> str | None:
        own = self._spec.model_fields_set
        kinds = [kind for kind in _KEYS if kind in own]
        if not kinds:
            kinds = [kind for kind in _KEYS if getattr(self._table, kind) is not None]
            kinds = [kind for kind in kinds if own & {*_KEYS[kind]} - {*_ROLLED}] or kinds
        if len(kinds) == 1:
            return kinds[0]
        if kinds:
            self._place.error(f"has both `{kinds[0]}` and `{kinds[1]}`. Give each its own step.")
        else:
            self._place.error("has nothing to decide. Add `rows`, `need`, `contest` or `result`.")
        return None

    def _roll(self, step: Step) -> None:
        text, place = self._get("dice")
        if text is None:
            self._place.error('has no dice. Add some, as in dice = "d6".')
        else:
            with place.reporting():
                step.dice = _table_dice(text)
        if self._get("modifiers")[0] is not None:
            step.modifiers = self._terms("modifiers")
        if self._spec.name:
            step.extras["name"] = label(self._spec.name, self._place / "name")
        if tag := self._get("tag")[0]:
            step.extras["tag"] = tag

    def _terms(self, key: str) -> list[Term]:
        specs, place = self._get(key)
        return compile_terms(specs, self._options, self._status, place)

    def _outcome(self, key: str) -> int:
        spec, place = self._get(key)
        if spec is not None:
            return self._lead_to(spec, place)
        if self._at + 1 >= len(self._table.steps or ()):
            self._place.error(f"has no `{_written(key)}`, and no step follows. Say what happens.")
        return ~(self._at + 1)

    def _lead_to(self, spec: Outcome, place: Place) -> int:
        return self._results.outcome(spec, self._at, place)

    def _rows(self, step: Step) -> list[Step]:
        step.kind = "rows"
        specs, place = self._get("rows")
        name, column_place = self._get("column")
        scope = self._status | self._options
        if name is None or not specs:
            columns = [(step.when, specs, place)]
        elif name not in scope:
            column_place.unknown("option or game value", name, scope)
            return []
        elif not place.within(specs, limits.STEPS, "columns"):
            return []
        else:
            picks = column_tests(scope[name], list(specs), name not in names_in(step.when), place)
            columns = [(both(step.when, picks[key]), specs[key], place / key) for key in picks]
        steps = []
        for when, row_specs, here in columns:
            rows = compile_rows(row_specs, self._lead_to, here)
            outcomes = [row.outcome for row in rows]
            steps.append(replace(step, when=when, place=here, rows=rows, outcomes=outcomes))
        return steps

    def _test(self, step: Step) -> None:
        step.kind = "test"
        step.needs = [self._terms("need")]
        need, place = self._get("need")
        if need == []:
            place.error("is empty. Give the number that passes.")
        step.outcomes = [self._outcome("pass_"), self._outcome("fail")]
        has_ties = self._get("equal")[0] is not None
        if has_ties:
            step.outcomes.append(self._outcome("equal"))
        beyond, place = self._get("beyond")
        if beyond and has_ties:
            place.error("cannot be used with `equal`. Keep one.")
        if beyond and step.dice:
            step.extras["beyond"] = _beyond(beyond, step.dice, place)

    def _contest(self, step: Step) -> None:
        step.kind = "contest"
        sides, place = self._get("contest")
        for name in sides:
            if name not in self._options:
                place.unknown("option", name, self._options, "Add one for each side.")
            elif not has_worth(self._options[name]):
                place.error(f"option {name!r} is not a number. Give it a `range`.")
            else:
                step.needs.append([option_term(name)])
                step.extras.setdefault("sides", []).append(self._options[name].label)
        step.outcomes = [self._outcome(key) for key in _CONTEST_OUTCOMES]


def _refuse_unread(spec: RollSpec, read: set[str], place: Place) -> None:
    for key in RollSpec.model_fields:
        if key in spec.model_fields_set and key not in read:
            kinds = " or ".join(f"`{kind}`" for kind, keys in _KEYS.items() if key in keys)
            remedy = f"It goes with {kinds}." if kinds else "Every step has its own."
            (place / _written(key)).error(f"has no effect here, so remove it. {remedy}")


def _table_dice(text: str) -> Dice:
    dice = parse_dice(text)
    if dice.count > 1 and dice.count * dice.sides > limits.FACES:
        raise UserError(
            f"{text!r} is too many dice for a table. "
            f"Their number times their sides may be at most {limits.FACES}."
        )
    if dice.keep and (dice.count > limits.KEPT_FROM or dice.keep**2 * dice.sides > limits.KEPT):
        raise UserError(f"the device cannot work out the odds of {text!r}. Roll or keep fewer.")
    return dice


def _written(key: str) -> str:
    return str(RollSpec.model_fields[key].alias)


def _beyond(specs: dict[str, int], dice: Dice, place: Place) -> list[list[int]]:
    pairs = []
    for key, need in specs.items():
        with (place / key).reporting():
            (least, most), *others = parse_range(key)
            if others or least != most or least <= dice.most:
                (place / key).error(f"is not past {dice.name()}. Use one number over {dice.most}.")
            elif not dice.least <= need <= dice.most:
                (place / key).error(f"cannot be rolled. Use {dice.least} to {dice.most}.")
            pairs.append([least, need])
    return pairs
