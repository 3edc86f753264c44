"""The line where points or real dice are typed, for a turn or for a correction."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.moves import FACES, Dice
from yatzy_tui.table.players import Player
from yatzy_tui.table.points import extra_to_ask_about
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.events import was_it_a_joker
from yatzy_tui.text.language import _
from yatzy_tui.tui.terminal.type_ahead import TypeAheadApp
from yatzy_tui.tui.widgets.paint import QUIET, clickable, ink, lit, tiles

_MOST_DIGITS = 7  # one more than any dice, so that a digit too many shows
_SCORE_DIGITS = 3  # more than these are dice, unless a score of the box has as many
_SHORT_NAME = 18  # cells, of a box whose column must still show in the smallest terminal
_ZERO_WITH_EXTRA = "0+"
_LINE = "player", "box", "field", "dice", "mend", "offer", "hint", "rolls", "round"
_BELOW = "scores", "faces"


class Rolls(NamedTuple):
    """A turn took `counted` rolls of the `most` that it could, and `key` counts one more."""

    counted: int
    most: int
    key: str


class Prompt(NamedTuple):
    """A prompt is all that an entry line shows around what is typed."""

    player: Player
    box: Content = Content()  # without one, the faces of a die are offered
    scores: Sequence[int] = ()  # that the box can hold
    standing: int | None = None  # what Enter would write, with nothing more typed
    dice: Dice = ()  # in place of the field, once they are all known
    held: frozenset[int] = frozenset()  # by a computer
    rolls: Rolls | None = None
    round: str = ""
    short_box: Content = Content()  # for a line with no room for `box`
    extra_for_zero: int = 0  # offered after the scores, since a 0 is never asked about


class JokerQuestion(NamedTuple):
    """This asks whether the typed points came from a further Yatzy, which would earn `extra`."""

    words: str
    extra: int


class Entered(NamedTuple):
    """The digits that were typed mean dice or points. With no digits there are neither."""

    dice: Dice = ()
    points: int | None = None
    all_alike: bool | None = None  # whether a further Yatzy gave the points, if that was said


def short_name(cell_id: str, rules: RuleSet) -> Content:
    """Return a cell's name in few letters. Its column is a bare number, which is never cut off."""
    box, _at, column = cell_id.partition("@")
    name = Content(box_name(box, rules))
    return name.truncate(_SHORT_NAME, ellipsis=True) + f" {column}" if column else name


def how_to_answer(left: str, right: str, write: str) -> str:
    """Say which keys answer the entry line's question."""
    return _("Choose with {left} {right}, then {write}.").format(
        left=left, right=right, write=write
    )


def link(text: str | Content, action: str) -> Content:
    """Return text that runs one of its screen's actions when it is clicked."""
    return clickable(Content.assemble(text), f"screen.{action}")


class Links(Widget):
    """This text has links that look as they are styled. It is hidden while it is empty."""

    DEFAULT_CSS = """
    Links { width: auto; height: auto; }
    """

    # Two contents are equal if their text is, whatever their styles.
    content = reactive(Content(), layout=True, always_update=True)
    takes_clicks = var(True)

    def on_mount(self) -> None:
        self.auto_links = False

    def show(self, content: Content) -> None:
        self.display = bool(content)
        if not content.is_same(self.content):
            self.content = content

    def render(self) -> Content:
        return self.content

    def on_click(self, event: events.Click) -> None:
        # A score is written by one click, so a second one was meant for something else.
        if not self.takes_clicks or (self.id == "scores" and event.chain > 1):
            event.prevent_default().stop()  # or the parent would follow the link


class EntryLine(VerticalGroup):
    """The line shows a player, a box and a field of digits, above the box's possible scores.

    It writes nothing itself. Its links run the screen's `type`, `mend`, `pick`, `answer`, `write`
    and `roll`.
    """

    DEFAULT_CSS = """
    EntryLine {
        & > HorizontalGroup > Links { margin-left: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        #box { max-width: 62%; }
        #field { background: $panel; }
        #hint { width: 1fr; margin: 0; }
        #mend, #hint, #round { color: $text-muted; }
        #scores, #faces { width: 100%; padding-left: 1; }
        #faces { text-align: right; }
    }
    """

    prompt: var[Prompt | None] = var(None, always_update=True, init=False)
    typed = var("", init=False)
    question: var[JokerQuestion | None] = var(None, init=False)  # in place of the scores
    answer: var[bool | None] = var(None, init=False)  # none is lit at first: see `must_ask`

    app = getters.app(TypeAheadApp)

    def __init__(self, dice: int) -> None:
        """`dice` is how many dice the rules have."""
        super().__init__()
        self._dice = dice
        self._parts = {name: Links(id=name) for name in _LINE + _BELOW}

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*(self._parts[name] for name in _LINE))
        yield from (self._parts[name] for name in _BELOW)

    # What is typed

    @property
    def scores(self) -> Sequence[int]:
        """The scores that are offered."""
        return self.prompt.scores if self.prompt else ()

    @property
    def _choices(self) -> list[str]:
        """The scores as the field shows them. A last one, such as `0+100`, is a further Yatzy."""
        extra = self.prompt.extra_for_zero if self.prompt else 0
        return [*map(str, self.scores), *([f"{_ZERO_WITH_EXTRA}{extra}"] if extra else [])]

    @property
    def entered(self) -> Entered:
        """What is typed, whether or not it is possible. A negative score needs no minus."""
        if not (digits := self.typed.lstrip("-")):
            return Entered()
        if self.has_zero_with_extra:
            return Entered(points=0, all_alike=True)
        if digits == "0" and self.prompt and self.prompt.extra_for_zero:
            return Entered(points=0, all_alike=False)
        if len(digits) > max([_SCORE_DIGITS, *(len(str(abs(score))) for score in self.scores)]):
            return Entered(dice=tuple(map(int, digits)))
        points = int(self.typed)
        is_negative = points not in self.scores and -points in self.scores
        return Entered(points=-points if is_negative else points, all_alike=self.answer)

    @property
    def has_zero_with_extra(self) -> bool:
        return self.typed.startswith(_ZERO_WITH_EXTRA)

    def must_ask(self, game: Game, box: str) -> bool:
        """Return whether the typed points wait for an answer, and put the question if they do.

        Only an arrow or a click chooses an answer, so neither a second Enter nor the next player's
        score can give one.
        """
        points = self.entered.points
        if not self.question and points and (extra := extra_to_ask_about(game, box, points)):
            self.question = JokerQuestion(was_it_a_joker(game.rules), extra)
            self.app.mark_type_ahead()
        return self.question is not None and self.answer is None

    def add_digit(self, digit: int) -> None:
        if self.has_zero_with_extra:
            self.typed = str(digit)
        elif not self.question:
            self.typed = f"{self.typed}{digit}"[:_MOST_DIGITS]

    def choose_zero_with_extra(self) -> None:
        """Put the 0 of a further Yatzy in the field, if it is offered."""
        if self.prompt and self.prompt.extra_for_zero:
            self.typed = self._choices[-1]

    def erase_digit(self) -> None:
        """Erase a digit. A question goes first, and a score that can't be typed goes whole."""
        if self.question:
            self.question = None
        elif self.has_zero_with_extra or (self.prompt and self.prompt.dice):
            self.typed = ""
        else:
            self.typed = self.typed[:-1].rstrip("-")

    def step_score(self, by: int) -> None:
        """Put the next of the possible scores in the field, going round, or choose an answer."""
        if self.question:
            self.answer = by > 0
        elif (now := self._choice()) in (choices := self._choices):
            self.typed = choices[(choices.index(now) + by) % len(choices)]
        elif self.scores:
            self.typed = str(self.scores[0 if by > 0 else -1])

    def _chosen_score(self) -> int | None:
        return self.prompt.standing if self.prompt and not self.typed else self.entered.points

    def _choice(self) -> str:
        """Return the chosen score as `_choices` would have it."""
        return self.typed if self.has_zero_with_extra else str(self._chosen_score())

    # What is shown

    def watch_prompt(self) -> None:
        self._show()

    def watch_typed(self) -> None:
        self.question = None
        self._show()

    def watch_question(self) -> None:
        self.answer = None
        self._show()

    def watch_answer(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        """Fill in the parts, and while they are too wide, do without the least needed."""
        if (prompt := self.prompt) is None:
            return
        parts = self._in_full(prompt)
        for saving in self._savings(prompt):
            shown = (parts[name] for name in _LINE if parts.get(name))
            if sum(part.cell_length + 1 for part in shown) < self.size.width:
                break
            parts |= saving
        parts["hint"] = Content(" ") + parts.get("hint", "")  # it also fills the gap
        for name, links in self._parts.items():
            links.show(parts.get(name, Content()))

    def _in_full(self, prompt: Prompt) -> dict[str, Content]:
        colour = prompt.player.colour
        parts = {
            "player": Content.styled(prompt.player.name, ink(colour)),
            "dice": _dice_tiles(prompt),
            "round": Content(prompt.round),
        }
        if prompt.player.bot:
            return parts | {"offer": link(Content.styled(_("Skip ahead"), QUIET), "roll")}
        parts["mend"] = link(" ← ", "mend")
        if rolls := prompt.rolls:
            counted = _("Rolls: {n} of {most}").format(n=rolls.counted, most=rolls.most)
            parts["rolls"] = link(Content.assemble((rolls.key, "bold"), " ", counted), "roll")
        if prompt.dice:
            write = self._write_link(_("Write {points}"), colour)
            return parts | {"offer": write, "scores": self._score_links(colour)}
        parts["field"] = self._field(prompt)
        if self.question:
            return parts | {"box": prompt.box, "scores": self._answer_links(self.question, colour)}
        if not prompt.box:
            return parts | {"offer": _face_links()}
        hint = Content(_("points, or the {n} dice").format(n=self._dice))
        return parts | {"box": prompt.box, "hint": hint, "scores": self._score_links(colour)}

    def _savings(self, prompt: Prompt) -> list[dict[str, Content]]:
        """Return the ways to make the line shorter, the least painful first."""
        nothing = Content()
        savings = [{"round": nothing}, {"hint": nothing}]
        if rolls := prompt.rolls:
            savings.append({"rolls": link(f"●{rolls.counted}/{rolls.most}", "roll")})
        if not (prompt.box or prompt.dice or prompt.player.bot or self.question):
            savings.append({"offer": nothing, "faces": _face_links()})
        savings.append({"player": nothing})  # the card has the name lit
        if prompt.dice and not prompt.player.bot:
            write = self._write_link("{points}", prompt.player.colour)
            savings += [{"offer": write}, {"mend": link("←", "mend")}]
        elif prompt.box:
            savings.append({"box": prompt.short_box})
        return savings

    def _field(self, prompt: Prompt) -> Content:
        standing = "" if prompt.standing is None else str(prompt.standing)
        digits = (self.typed, "bold") if self.typed else (standing, QUIET)
        field = Content.assemble(" ", digits, ("_", ink(prompt.player.colour)))
        return field.pad_right(_MOST_DIGITS - len(digits[0]))

    @property
    def _has_room_for_tiles(self) -> bool:
        """Tiles need a blank line between them and the field, which only a tall screen has."""
        return self.screen.has_class("-tall")

    def _score_links(self, colour: int) -> Content:
        """Return the scores, with air around each if they still fit on one line."""
        chosen = self._choice()
        is_roomy = sum(len(score) + 3 for score in self._choices) <= self.size.width
        plain = "on $panel" if is_roomy and self._has_room_for_tiles else QUIET
        return Content(" ").join(
            link(f" {score} " if is_roomy else score, f"pick('{score}')").stylize(
                lit(colour) if score == chosen else plain
            )
            for score in self._choices
        )

    def _answer_links(self, question: JokerQuestion, colour: int) -> Content:
        answers = {False: _("No"), True: _("Yes, +{extra}").format(extra=question.extra)}
        plain = "on $panel" if self._has_room_for_tiles else ""
        links = (
            link(f" {words} ", f"answer({answer})").stylize(
                lit(colour) if answer is self.answer else plain
            )
            for answer, words in answers.items()
        )
        return Content(" ").join([Content.styled(question.words, "bold"), *links])

    def _write_link(self, words: str, colour: int) -> Content:
        if (points := self._chosen_score()) is None:
            return Content()
        # If there are scores to choose from, one of those is lit.
        style = "on $panel" if self.scores else lit(colour)
        return link(Content.styled(f" {words.format(points=points)} ", style), "write")


def _face_links() -> Content:
    return Content(" ").join(link(tiles([face]), f"type({face})") for face in FACES)


def _dice_tiles(prompt: Prompt) -> Content:
    held = lit(prompt.player.colour)
    return Content(" ").join(
        tiles([face], held) if at in prompt.held else tiles([face])
        for at, face in enumerate(prompt.dice)
    )
