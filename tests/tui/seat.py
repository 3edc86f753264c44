"""A seat at the app: press, click and read the screen as a player does."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.widgets import Button, Static

from tests.playing import PATIENCE, dice, host_of, new_table, turns
from yatzy_tui.engine import Roll
from yatzy_tui.host.coaching import PAUSES_TO_WATCH
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.widgets.notice import Notice

_CHARACTERS = {"space": " ", "question_mark": "?"}
_NAMES = {character: name for name, character in _CHARACTERS.items()}


class Seat:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._clock = itertools.count(0, 10)

    @property
    def table(self):
        return self.app.host.table

    @property
    def game(self):
        return self.table.game

    async def press(self, *keys, at=None):
        """Keys come ten seconds apart by their own clock, unless `at` gives their times."""
        for key, time in zip(keys, at or self._clock, strict=False):
            key = _NAMES.get(key, key)
            event = events.Key(key, _CHARACTERS.get(key))
            event.time = time
            self.app.post_message(event)
        await self.settle()

    async def type(self, text):
        await self.press(*text, "enter")

    async def click(self, text, nth=0):
        await self.click_at(*self.find(text, nth))

    async def double_click(self, text, nth=0):
        x, y = self.find(text, nth)
        time = next(self._clock)
        await self.click_at(x, y, time)
        await self.click_at(x, y, time + 0.1)

    async def click_at(self, x, y, time=None):
        x, y, time = int(x), int(y), next(self._clock) if time is None else time
        for kind, button in (events.MouseMove, 0), (events.MouseDown, 1), (events.MouseUp, 1):
            event = kind(None, x, y, 0, 0, button, False, False, False, x, y)
            event.time = time
            self.app.post_message(event)
        await self.settle()

    async def wheel(self, x, y, by):
        kind = events.MouseScrollDown if by > 0 else events.MouseScrollUp
        self.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.until(lambda: self.app.screen.outer_size == (width, height))

    def find(self, text, nth=0):
        places = [(line.index(text), y, line) for y, line in enumerate(self.lines) if text in line]
        assert places, f"{text!r} is not on the screen:\n{self.text}"
        x, y, line = places[nth]
        return cell_len(line[:x]), y

    async def settle(self):
        """Wait until the app has dealt with all that it was sent, and drawn the result."""
        drawn = asyncio.Event()
        async with asyncio.timeout(PATIENCE):
            while not self.has_quit and (self.app.has_input_waiting or not drawn.is_set()):
                drawn.clear()
                # Asked again and again, since a screen that closes drops its callbacks.
                self.app.call_later(self.app.call_after_refresh, drawn.set)
                with suppress(TimeoutError):
                    await asyncio.wait_for(drawn.wait(), 0.1)
        if not self.has_quit:
            await self.pilot.pause(0)

    async def until(self, condition):
        """Wait for a condition, or for some words to be on the screen."""
        is_met = condition if callable(condition) else lambda: self.says(condition)
        try:
            async with asyncio.timeout(PATIENCE):
                while not is_met() and not self.has_quit:
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"waited in vain for {condition!r}:\n{self.text}") from None
        await self.settle()

    @property
    def has_quit(self):
        return self.app._exit

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    def lines_of(self, widget):
        """What is on the screen where a widget is. It may be given by a selector."""
        widget = self.app.screen.query_one(widget) if isinstance(widget, str) else widget
        x, y, width, height = widget.region.intersection(self.app.screen.region)
        return [strip.crop(x, x + width).text for strip in self.strips[y : y + height]]

    def says(self, words):
        """Whether these words are on the screen, however they were wrapped."""
        strips, wanted = self.strips, " ".join(words.split())
        for widget in self.app.screen._compositor.visible_widgets:
            x, y, width, height = widget.region.intersection(self.app.screen.region)
            shown = " ".join(strip.crop(x, x + width).text for strip in strips[y : y + height])
            if wanted in " ".join(shown.split()):
                return True
        return False

    def row(self, label):
        """The cells that follow a label on the card."""
        lines = (line.replace("◆", " ") for line in self.lines_of("ScoreCard"))
        rest = next(line.split(f" {label} ")[1] for line in lines if f" {label} " in line)
        return [cell for cell in rest.split() if not "▁" <= cell <= "█"]  # but for the scroll bar

    def is_lit(self, text, nth=0):
        """Whether some text stands on a patch of a player's colour, or of gold."""
        behind = self.app.screen.get_style_at(*self.find(text, nth)).bgcolor.name.lower()
        variables = self.app.theme_variables.items()
        return behind in {value.lower() for name, value in variables if name.startswith("patch-")}

    @property
    def pointer(self):
        """The name of the box that is lit on the card, if one is."""
        card = self.app.screen.query_one("ScoreCard")
        for y, line in enumerate(self.lines_of(card)):
            label = line.strip()[2:].split("  ")[0].strip()
            if label and line.strip()[0].isalnum() and line.strip()[1] in " ◆":
                x = card.region.x + len(line) - len(line.lstrip())
                behind = self.app.screen.get_style_at(x, card.region.y + y).bgcolor
                if behind != card.rich_style.bgcolor and x < card.region.x + card.region.width // 2:
                    return label.rstrip("+-0123456789_· ")
        return None

    def cut_off(self):
        """Widgets that lie outside what holds them, and words that have no room to show."""
        screen, faults = self.app.screen, []
        for widget in screen.query("*"):
            is_shown = all(
                each.display and each.visible for each in widget.ancestors_with_self[:-1]
            )
            scrolls = any(each.allow_vertical_scroll for each in widget.ancestors[:-1])
            if not is_shown or not widget.is_mounted:
                continue
            must_be_whole = widget.region.area and not scrolls
            if must_be_whole and not screen.find_widget(widget).clip.contains_region(widget.region):
                faults.append(widget)
            if isinstance(widget, Static | Notice | Button):
                content, (width, height) = widget.render(), widget.size
                if isinstance(content, Content) and content:
                    is_one_line = widget.styles.text_wrap == "nowrap"
                    longest = max(map(cell_len, content.plain.splitlines()))
                    if (
                        not width
                        or content.get_height(widget.styles, width) > height
                        or (is_one_line and longest > width)
                    ):
                        faults.append(content.plain)
        return faults

    async def play_a_turn(self):
        """Roll three times, and write the box that the pointer starts on."""
        turn = self.game.turn
        await self.press(*["space"] * self.game.rolls_left, "enter")
        if self.game.turn == turn:  # a 0 takes a second Enter
            await self.press("enter")


def app_for(opening, workshop=None):
    """`opening` is a table, a saved game, a draft for the set-up, or None."""
    if opening is None or isinstance(opening, Draft):
        return YatzyApp(Host(Store(Database()), workshop, PAUSES_TO_WATCH), opening)
    return YatzyApp(host_of(opening, workshop=workshop, pauses=PAUSES_TO_WATCH))


@asynccontextmanager
async def sit(opening, size=(80, 24), workshop=None):
    async with app_for(opening, workshop).run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settle()
        yield seat


def rolled(faces, *names, times=1, before=(), **options):
    """A table where these faces have just been rolled, after the turns `before`."""
    return new_table(*names, moves=[*turns(*before), *[Roll(dice(faces))] * times], **options)
