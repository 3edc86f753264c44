"""The menu's entries that take a dialog or two: who, which box, what name."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.app import App

from yatzy_tui.host import commands
from yatzy_tui.host.host import Host
from yatzy_tui.table.log import Change
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.tui.screens.name_dialog import NameDialog, rename_dialog
from yatzy_tui.tui.screens.pick import Pick
from yatzy_tui.tui.screens.score_dialog import CorrectionDialog, Picked


class Dialogs:
    def __init__(self, app: App[Any], table: Table, send: Callable[[commands.Command], None]):
        self._app, self._table, self._send = app, table, send

    def rename_player(self, host: Host) -> None:
        names = self._table.game.players
        self._pick_seat(
            _("Rename whom?"),
            range(len(names)),
            lambda seat: self._app.push_screen(rename_dialog(host, names[seat])),
        )

    def add_player(self, host: Host) -> None:
        asking = _("Who is joining? They play turn after turn until they are level.")
        self._app.push_screen(NameDialog(host, asking, _("Add"), commands.AddPlayer))

    def reseat(self, change: Change) -> None:
        game, is_back = self._table.game, change is Change.BACK
        self._pick_seat(
            _("Who is back?") if is_back else _("Who is going away?"),
            [seat for seat in range(len(game.players)) if (seat in game.away) == is_back],
            lambda seat: self._send(commands.Reseat(change, seat)),
        )

    def correct(self) -> None:
        table = self._table
        people = (seat for seat, player in enumerate(table.setup.players) if not player.bot)
        seats = [seat for seat in people if table.turns_of(seat)]
        self._pick_seat(_("Correct whose score?"), seats, self._pick_turn)

    def correct_turn(self, turn: Turn) -> None:
        game = self._table.game
        rules, card = game.rules, game.cards[turn.seat]

        def as_it_stands(box: str) -> int | None:
            if turn.rolls and box != turn.box:
                is_late = len(turn.rolls) > 1 and rules.columns[rules.cell(box).column].first_roll
                least = rules.possible_points(box)[0]
                return least if is_late else rules.score(box, turn.rolls[-1].dice)
            return turn.points if turn.points in rules.possible_points(box) else None

        def picked(new: Picked | None) -> None:
            if new and new != Picked(turn.box):
                self._send(commands.Correct(turn.seat, turn.box, new.box, new.dice, new.points))

        boxes = (box for box in rules.cell_ids if box == turn.box or box not in card.boxes)
        title = _("Correct {name}'s {points} in {box}, from round {round}.").format(
            name=game.players[turn.seat],
            points=turn.points,
            box=box_name(turn.box, turn.rules),
            round=turn.round,
        )
        kept = {box: as_it_stands(box) for box in boxes}
        self._app.push_screen(CorrectionDialog(title, rules, turn.box, kept), picked)

    def _pick_turn(self, seat: int) -> None:
        rules = self._table.game.rules
        turns = sorted(self._table.turns_of(seat), key=lambda turn: rules.index(turn.box))
        rows = [f"{turn.points:>4}  {box_name(turn.box, turn.rules)}" for turn in turns]
        self._pick(_("Which box?"), rows, lambda row: self.correct_turn(turns[row]))

    def _pick_seat(self, title: str, seats: Sequence[int], then: Callable[[int], object]) -> None:
        names = [self._table.game.players[seat] for seat in seats]
        self._pick(title, names, lambda row: then(seats[row]))

    def _pick(self, title: str, rows: Sequence[str], then: Callable[[int], object]) -> None:
        def picked(row: int | None) -> None:
            if row is not None:
                then(row)

        self._app.push_screen(Pick(title, rows), picked)
