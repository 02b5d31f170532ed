"""Putting right the options or the entry of a ruling whose dice are already thrown."""

from umpire.game.case import same_again
from umpire.game.revision import check_revisable, correct
from umpire.game.status import merged
from umpire.rules.conditions import holds
from umpire.rules.options import settled
from umpire.ui.menu import Form
from umpire.ui.subject import SubjectField

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.case import Case
    from umpire.rules.conditions import Values
    from umpire.ui.desk import Desk
    from umpire.ui.rows import Field


class CorrectionForm(Form):
    def __init__(self, desk: "Desk", case: "Case") -> None:
        check_revisable(case)
        self._case = case
        self._setup = setup = same_again(desk.game, case.table, case.notes)
        save = "save", self._save
        super().__init__(desk, "With the same dice", case.table.options, setup.values, save)
        self._fields: list[Field] = self.rows  # type: ignore[assignment]
        self.values[""] = was = setup.subject
        numbers = setup.candidates()
        if was and was not in numbers:  # This ruling may be what ruled it out.
            numbers.append(was)
        if numbers:
            self._fields.insert(0, SubjectField(setup, numbers, self.values))

    def build(self) -> None:
        subject = self.values[""]
        given = self._setup.given_by(subject) if subject else {}
        values = merged(merged(self.values, self._case.notes.get("read", {})), given)
        values = settled(self._case.table.options, values)
        self.rows = [
            x for x in self._fields if x.option.id not in given and holds(x.option.when, values)
        ]

    changed = Form.resume

    def _save(self, values: "Values") -> None:
        setup = self._setup
        setup.values, setup.subject = values, values[""]
        corrected = correct(self._case, setup)
        if corrected:
            self.desk.links.result(self.desk, corrected, False).record_and_show()
