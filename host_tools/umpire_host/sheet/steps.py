"""A table's steps, as the numbered instructions that a player follows."""

from collections import Counter
from dataclasses import dataclass, field

from umpire.rules.options import filled, settled
from umpire.rules.steps import Contest, Rows, Step, Test
from umpire.rules.table import Table
from umpire_host.packs.analysis import Condition, Term, outcomes_of
from umpire_host.packs.values import Scope
from umpire_host.sheet import charts
from umpire_host.sheet.chances import Grid
from umpire_host.sheet.charts import Chart, Columns, Outcome
from umpire_host.sheet.options import OptionLine, term_line
from umpire_host.sheet.words import Words, dice_words, either, number


@dataclass
class Instruction:
    name: str
    when: str
    text: str = ""
    choices: list[str] = field(default_factory=list)  # Of dice.
    terms: list[tuple[str, list[OptionLine]]] = field(default_factory=list)
    listed: set[str] = field(default_factory=set)  # The options that `terms` gives in full.
    remark: str = ""
    outcomes: list[tuple[str, Outcome]] = field(default_factory=list)
    chart: Chart | None = None
    columns: Columns | None = None
    grids: list[Grid] = field(default_factory=list)


class Procedure:
    """`runs` holds the steps of each instruction."""

    def __init__(self, table: Table, words: Words) -> None:
        self.table = table
        self.words = words
        self.scope = words.scope(table.options)
        self.defaults = settled(table.options, filled(words.game_values(), {}))
        self.on = table.pack.list_called(table.on_list) if table.on_list else None
        self.runs: list[list[Step]] = []
        self._numbers: list[int] = []  # Of each step's instruction.
        entered = {~one for step in table.steps for one in outcomes_of(step) if one < 0}
        for at, step in enumerate(table.steps):
            if self.runs and at not in entered and self._joins(self.runs[-1], step):
                self.runs[-1].append(step)
            else:
                self.runs.append([step])
            self._numbers.append(len(self.runs))
        # Then a result has its details in place, and needs no list of its own.
        self.charts_only = all(isinstance(one, Rows) or not one.dice.count for one in table.steps)
        self._headlines = Counter(map(self.headline, range(table.result_count)))

    def instructions(self) -> list[Instruction]:
        made: list[Instruction] = []
        for run in self.runs:
            one = self._instruction(run)
            for at, other in enumerate(made, 1):
                if one.terms and (other.text, other.terms) == (one.text, one.terms):
                    one.text, one.terms = f"Roll as in step {at}.", []
            made.append(one)
        return made

    def result(self, at: int) -> Outcome:
        result = self.table.result(at, [], {})
        return Outcome(result.headline, result.details, self.words.effects(result.effects, self.on))

    def headline(self, at: int) -> str:
        return self.table.result(at, [], {}).headline

    def _say(self, outcome: int) -> Outcome:
        if outcome < 0:
            return Outcome(f"step {self._numbers[~outcome]}", [], [], is_result=False)
        result = self.result(outcome)
        if self.charts_only or self._headlines[result.headline] > 1:
            return result
        return Outcome(result.headline, [], [])  # By which it is found in the list of results.

    def _joins(self, run: list[Step], step: Step) -> bool:
        first = run[0]
        return (
            isinstance(first, Rows)
            and isinstance(step, Rows)
            and len(run) < len(charts.LETTERS)
            and (first.name, first.modifiers) == (step.name, step.modifiers)
            and (
                charts.are_columns([*run, step], self.scope)
                or all(charts.share_rows(one, step) for one in run)
            )
        )

    def _instruction(self, run: list[Step]) -> Instruction:
        step = run[0]
        one = Instruction(step.name, self._condition(step.when))
        if isinstance(step, Rows):
            self._rows(one, run)
        elif isinstance(step, Test):
            self._test(one, step)
        elif isinstance(step, Contest):
            self._contest(one, step)
        else:
            one.outcomes = [("", self._say(step.outcomes[0]))]
        return one

    def _rows(self, one: Instruction, run: list[Step]) -> None:
        step = run[0]
        one.text = f"Roll {dice_words(step.dice)}."
        self._add_terms(one, "Add to the roll", step.modifiers)
        captions = [""]
        if run[1:] and charts.are_columns(run, self.scope):
            one.when = self._condition([charts.tests_of(step)[:-1]])
            one.columns = charts.columns(run, self.scope, self.defaults, self._say)
            captions = one.columns.heads
            if not charts.are_all_columns(run, self.scope):
                picked = f"{one.columns.axis} is {either(captions)}"
                one.when = " and ".join(filter(None, [one.when, picked]))
                return  # With a grid for each of so many columns, the charts would be lost.
        else:
            one.chart = charts.chart(run, self.scope, self.defaults, self._say)
            if run[1:]:
                one.when, one.text = "", "Roll the first that applies."
                one.choices = [self._choice(other) for other in run]
                captions = list(charts.LETTERS[: len(run)])
        for other, caption in zip(run, captions, strict=True):
            one.grids += charts.by_modifier(other, caption, self.scope, self.defaults, self._say)

    def _choice(self, step: Step) -> str:
        when = self._condition(step.when)
        return f"{f'If {when}' if when else 'Otherwise'}: {dice_words(step.dice)}"

    def _test(self, one: Instruction, step: Test) -> None:
        base, *extras = step.needs[0]
        if _is_plain(base, self.scope):
            need = f"the {self.scope[base[1]].label} number" if base[1] else number(base[0])
        else:
            need, extras = "", step.needs[0]
        one.text = f"Roll {dice_words(step.dice)} against {need or 'the number needed'}."
        self._add_terms(one, "Add to the roll", step.modifiers)
        self._add_terms(one, "Add to the number needed" if need else "That is the sum of", extras)
        if step.beyond:
            top = step.dice.most
            needs = [f"for {face}, {top} then {second}+" for face, second in step.beyond.items()]
            one.remark = f"A need over {top} is two rolls: {'; '.join(needs)}; others fail."
        passed, failed, *tied = map(self._say, step.outcomes)
        if tied:
            one.outcomes = [("Higher", passed), ("Equal", tied[0]), ("Lower", failed)]
        else:
            one.outcomes = [("Equal or higher", passed), ("Lower", failed)]

    def _contest(self, one: Instruction, step: Contest) -> None:
        first, second = (throw.name for throw in step.throws([], self.defaults))
        dice = dice_words(step.dice)
        one.text = f"{first} and {second} each roll {dice}, needing their own number."
        self._add_terms(one, f"Add to the roll of {first}", step.modifiers)
        needs = step.needs[0] + step.needs[1]
        if not all(_is_plain(term, self.scope) for term in needs):
            self._add_terms(one, "Their numbers", needs)
        one.remark = "If both pass and tie, they roll off, unmodified, until one is higher."
        cases = [f"Both pass, {first} higher", f"Both pass, {second} higher"]
        cases += [f"Only {first} passes", f"Only {second} passes", "Neither passes"]
        one.outcomes = list(zip(cases, map(self._say, step.outcomes), strict=True))

    def _add_terms(self, one: Instruction, title: str, terms: list[Term]) -> None:
        if terms:
            lines = [term_line(term, self.table.options, self.words) for term in terms]
            one.terms.append((title, lines))
            one.listed.update(name for _, name, _, _ in terms if name)

    def _condition(self, condition: Condition) -> str:
        return self.words.condition(condition, self.table.options)


def _is_plain(term: Term, scope: Scope) -> bool:
    """Whether a term is just a number, or just a number option, that always counts."""
    times, name, when, _ = term
    return not when and (
        not name or (times == 1 and not scope[name].values and not scope[name].when)
    )
