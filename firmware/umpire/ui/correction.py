"""Putting right the options or the entry of a ruling whose dice are already thrown."""

from umpire.game.case import same_again
from umpire.game.effects import SUBJECT
from umpire.game.revision import check_revisable, correct
from umpire.ui.menu import Form
from umpire.ui.subject import SubjectField, left_to_set

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.case import Case
    from umpire.rules.conditions import Values
    from umpire.ui.desk import Desk


class CorrectionForm(Form):
    def __init__(self, desk: "Desk", case: "Case") -> None:
        check_revisable(case)
        self._case = case
        self._setup = setup = same_again(desk.game, case.table, case.notes)
        save = "save", self._save
        super().__init__(desk, "With the same dice", case.table.options, setup.values, save)
        setup.values = self.values
        self.values[SUBJECT] = was = setup.subject
        numbers = setup.candidates()
        if was and was not in numbers:  # This ruling may be what ruled it out.
            numbers.append(was)
        if numbers:
            self.fields.insert(0, SubjectField(setup, numbers, self.values))

    def build(self) -> None:
        setup = self._setup
        setup.subject = self.values[SUBJECT]
        given = setup.given_by(setup.subject) if setup.subject else {}
        values = setup.in_force(self._case.notes.get("read", {}), given)
        self.rows = left_to_set(self.fields, values, given)

    changed = Form.refresh

    def _save(self, _: "Values") -> None:
        corrected = correct(self._case, self._setup)
        if corrected:
            self.desk.links.result(self.desk, corrected, False).record_and_show()
