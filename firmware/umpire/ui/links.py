"""The links between screens that run in a circle, which imports cannot."""

from umpire.ui.dice_tab import DiceTab
from umpire.ui.journal_tab import JournalTab
from umpire.ui.result import ResultScreen
from umpire.ui.result_menu import ResultMenu, offer_rows
from umpire.ui.status_tab import StatusTab
from umpire.ui.tables_tab import TablesTab

TYPE_CHECKING = False
if TYPE_CHECKING:
    from umpire.game.case import Case
    from umpire.ui.desk import Desk
    from umpire.ui.rows import Row
    from umpire.ui.tab import Tab


class Links:
    def tabs(self, desk: "Desk") -> "list[Tab]":
        tabs: list[Tab] = []
        for tab in TablesTab, DiceTab, StatusTab, JournalTab:
            tabs.append(tab(desk, tabs))
        return tabs

    def result(self, desk: "Desk", case: "Case", by_hand: bool) -> ResultScreen:
        """Of a case whose latest event is about to be recorded."""
        assert case.event
        return ResultScreen(desk, desk.game.log.count, case.event, 0, case, by_hand)

    def result_menu(self, result: "ResultScreen") -> None:
        result.desk.show(ResultMenu(result))

    def offers(self, result: "ResultScreen") -> "list[Row]":
        return offer_rows(result)
