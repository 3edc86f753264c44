"""The end of the game on the table."""

from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType
from textual.content import Content

from yatzy_tui.host import commands, events
from yatzy_tui.host.host import Host
from yatzy_tui.records.awards import Feat, awards
from yatzy_tui.text import play
from yatzy_tui.text.coach import bot_name
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.results.standings import StandingsScreen
from yatzy_tui.tui.widgets.notice import Tone, toned
from yatzy_tui.tui.widgets.paint import clickable

if TYPE_CHECKING:
    from yatzy_tui.records.evening import Evening


class ResultsScreen(StandingsScreen):
    """Shows who won. Space and Enter do nothing, since players press them by habit."""

    PLACE = Place.RESULTS
    BINDINGS: ClassVar[list[BindingType]] = bindings(PLACE)

    def __init__(self, host: Host) -> None:
        assert host.store.current
        super().__init__(host, host.store.current)
        self._evening: Evening | None = None

    def buttons(self) -> dict[str, str]:
        return {
            "rematch": _("Rematch"),
            "card": self.card_label(),
            "review": _("Review"),
            "share": _("Share"),
        }

    def remark(self) -> Content:
        """Return the cheers for the last turn, which the table had no time to show.

        After a family best, the way to the records follows them.
        """
        if self.table.game.ended_early:
            return toned(play.ended_early(self.table.game), Tone.HINT)
        if self.table.setup.on_paper:  # which doesn't say what was written last
            return Content()
        last = self.table.turns[-1]
        cheers = toned(" ".join(play.cheers(last, self.table.game.players[last.seat])), Tone.CHEER)
        if not self.opens_on_records:
            return cheers
        link = toned(f"{self.keys['record']}  " + _("See the family's records"), Tone.HINT)
        return Content("  ").join(filter(None, [cheers, clickable(link, "app.record")]))

    def show_game(self) -> None:
        self._evening = self.host.evening(bot_name)
        self.opens_on_records = any(each.feat is Feat.FAMILY_BEST for each in awards(self.saved))
        super().show_game()

    def hear(self, event: events.Event) -> None:
        # Otherwise the app is about to put another screen in this one's place.
        if self.host.has_game and self.host.table is self.table and self.table.game.is_over:
            super().hear(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "take_back":
                return self.table.can_take_back
            case "evening":
                return self._evening is not None
        return super().check_action(action, parameters)

    def action_rematch(self) -> None:
        if not self.press.is_repeat:  # R also rolls, and may still be down
            self.host.send(commands.Start(self.table.those_present().rematch()))

    def action_take_back(self) -> None:
        if not self.press.is_kept_down:
            self.host.send(commands.TakeBack())

    def action_share(self) -> None:
        from yatzy_tui.tui.dialogs.sharing import ShareDialog

        assert self.host.store.current
        self.app.push_screen(ShareDialog(self.host.store.current))

    def action_evening(self) -> None:
        from yatzy_tui.tui.results.evening import EveningScreen

        assert self._evening
        self.app.push_screen(EveningScreen(self.host, self._evening))
