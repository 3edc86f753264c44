"""A seat at the app: press, click and read the screen as a player does."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress

from rich.cells import cell_len
from textual import events
from textual.widgets import Label

from tests.playing import PATIENCE, host_of
from yatzy_tui.drawing.lines import width_of
from yatzy_tui.host.coaching import PAUSES_TO_WATCH
from yatzy_tui.host.draft import Draft
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store
from yatzy_tui.text.language import _
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.widgets.canvas import Canvas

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
    def view(self):
        return self.app.screen.view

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
        await self._click_at(*self._find(text, nth), next(self._clock))

    async def double_click(self, text, nth=0):
        x, y = self._find(text, nth)
        time = next(self._clock)
        await self._click_at(x, y, time)
        await self._click_at(x, y, time + 0.1)

    async def _click_at(self, x, y, time):
        for kind, button in (events.MouseMove, 0), (events.MouseDown, 1), (events.MouseUp, 1):
            event = kind(None, x, y, 0, 0, button, False, False, False, x, y)
            event.time = time
            self.app.post_message(event)
        await self.settle()

    def _find(self, text, nth):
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
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.01)  # spinning would starve the threads that it waits for
            await self.settle()

    @property
    def has_quit(self):
        return self.app._exit

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def says(self, words):
        """Whether some panel has these words, however they were wrapped."""
        panels = (
            " ".join(
                "".join(span.text for span in line) for line in canvas.lines[: canvas.size.height]
            )
            for canvas in self.app.screen.query(Canvas)
            if canvas.display
        )
        labels = (str(label.content) for label in self.app.screen.query(Label))
        panels = [*panels, *labels, self.text]
        return any(" ".join(words.split()) in " ".join(panel.split()) for panel in panels)

    def row(self, label):
        """The cells that follow a label on the card."""
        lines = ("".join(span.text for span in line) for line in self.app.screen.card.lines)
        return next(line.split(f" {label} ")[1].split() for line in lines if f" {label} " in line)

    def cut_off(self):
        """Whatever is drawn past the edge of its panel or the screen, or was shortened."""
        opens_more = _("House rules") + "…"
        faults = [line for line in self.lines if "…" in line.replace(opens_more, "")]
        screen = self.app.screen
        for canvas in screen.query(Canvas):
            if canvas.region.area:
                width, height = canvas.size
                faults += [line for line in canvas.lines if width_of(line) > width]
                faults += filter(width_of, canvas.lines[height:])
                in_view = screen.find_widget(canvas).clip.contains_region(canvas.region)
                if canvas.id != "sheet" and not in_view:
                    faults.append(canvas)
        for widget in screen.query("Label, Button, Select, LineList"):
            shown = widget.region.area and widget.visible
            if shown and not screen.find_widget(widget).clip.contains_region(widget.region):
                faults.append(widget)
        return faults

    async def play_a_turn(self):
        """Roll three times, and write the box that the pointer starts on."""
        await self.press(*["space"] * self.game.rolls_left, "enter")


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
