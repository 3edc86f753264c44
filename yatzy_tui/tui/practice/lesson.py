"""A position laid out as the table is, for the steps of a review and for practice."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from yatzy_tui.coach.analysis import Choice
from yatzy_tui.config import SORTED_DICE
from yatzy_tui.host.host import Host
from yatzy_tui.table.table import Table
from yatzy_tui.text import lessons, play
from yatzy_tui.tui.game.play_screen import Move, PlayScreen
from yatzy_tui.tui.game.tabletop import Tabletop
from yatzy_tui.tui.practice import verdict
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.dice_tray import DiceTray, counted_in, held_by
from yatzy_tui.tui.widgets.notice import Notice, Tone, toned
from yatzy_tui.tui.widgets.paint import QUIET, ink
from yatzy_tui.tui.widgets.score_card import ScoreCard


class LessonHeading(Notice):
    """Whose move it is and when, and below that the question or the verdict."""

    DEFAULT_CSS = """
    LessonHeading { width: 1fr; height: 100%; content-align-vertical: middle; }
    """

    table: reactive[Table | None] = reactive(None)
    headline = reactive(("", Tone.NEWS))

    def render(self) -> Content:
        if self.table is None:
            return Content()
        player, game, (width, height) = self.table.player, self.table.game, self.size
        # Nobody counts the rolls of real dice.
        rolls = play.rolls_left(game) if game.dice and not game.real_dice else ""
        headline = toned(*self.headline).stylize("bold")
        if height > 2:
            name = cut(player.name, width), ink(player.colour)
            when = f"{play.round_of(game)}\n{rolls}", QUIET
            return Content.assemble(name, "\n", when, "\n\n", headline)
        when = f"  {game.round}/{game.rounds}  {rolls}", QUIET
        name = cut(player.name, max(2, width - len(when[0]))), ink(player.colour)
        return Content.assemble(name, when, "\n", headline)


class Explanation(Widget):
    """Shows whole sentences, the most needed first, and leaves out those that have no room."""

    sentences: reactive[list[Content]] = reactive(list, always_update=True)

    def say(self, *sentences: str | Content) -> None:
        """Show these in place of whatever was there. Empty ones are skipped."""
        self.sentences = [Content(s) if isinstance(s, str) else s for s in sentences if s]

    def render(self) -> Content:
        shown, (width, room) = list[Content](), self.size
        for sentence in self.sentences:
            height = sentence.get_height(self.styles.get_rules(), width)
            if height <= room or not shown:
                shown.append(sentence)
                room -= height
        return Content("\n").join(shown)


class LessonScreen(PlayScreen):
    """The animal, the dice and the coach's words, beside the card. A subclass adds the buttons."""

    # The path is given in full, for subclasses in other folders.
    CSS_PATH: ClassVar = [Tabletop.STYLESHEET, Path(__file__).with_suffix(".tcss")]

    table: Table

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self.table = table
        self.animal, self.heading = AnimalPicture(), LessonHeading()
        self.explanation, self.card = Explanation(), ScoreCard(table)
        self.tray = DiceTray(self.rules.dice)

    def compose(self) -> ComposeResult:
        yield Tabletop(
            animal=self.animal,
            heading=self.heading,
            tray=self.tray,
            buttons=self.compose_buttons(),
            words=[self.explanation],
            card=self.card,
        )
        yield from super().compose()

    def compose_buttons(self) -> ComposeResult:
        """Yield the buttons that stand under the dice."""
        raise NotImplementedError

    def make(self, move: Move) -> bool:
        """Allow no move, since the position isn't the host's."""
        return False

    def show_position(self, table: Table, choice: Choice | None) -> None:
        """Show a table. The move made is lit, and a better one is marked as a tip is."""
        self.table, game, tray = table, table.game, self.tray
        self.query_one(Tabletop).make_room_for(game)
        self.animal.player, self.heading.table = table.player, table
        better = choice.answer if choice and choice.answer is not choice.chosen else None
        self.card.show(table)
        self.card.advised = better.box if better else None
        if choice or not self.card.keys:
            self.card.pointer = choice.chosen.box if choice else None

        tray.faces, tray.held, tray.colour = game.dice, table.held, table.player.colour
        tray.is_sorted = SORTED_DICE.get() == "on"
        tray.advised = held_by(better, game)
        # Dimming the dice that a box doesn't count would hide some that should have been held.
        box = None if tray.advised else self.card.pointer
        tray.counted = counted_in(box, game) if box else None

    def show_verdict(self, choice: Choice, *remarks: str) -> None:
        """Say how good a move was, what was better, and one reason. Details has the others."""
        self.heading.headline = lessons.grade(choice), verdict.tone(choice)
        reason = next(filter(None, lessons.reasons(choice)), "")
        quiet = (Content.styled(said, QUIET) for said in (reason, *remarks))
        self.explanation.say(*verdict.moves(choice), lessons.in_round_figures(choice), *quiet)
