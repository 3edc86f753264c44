"""A seat at the app: press, click and read the screen as a player does."""

import asyncio
import itertools
from contextlib import asynccontextmanager, suppress

from rich.cells import cell_len
from textual import events

from yatzy_tui.drawing.lines import width_of
from yatzy_tui.tui.app import YatzyApp
from yatzy_tui.tui.widgets.canvas import Canvas

_CHARACTERS = {"space": " "}


class Seat:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._clock = itertools.count(0, 10)

    @property
    def game(self):
        return self.app.table.game

    async def press(self, *keys, at=None):
        """Keys come ten seconds apart by their own clock, unless `at` gives their times."""
        for key, time in zip(keys, at or self._clock, strict=False):
            event = events.Key(key, _CHARACTERS.get(key))
            event.time = time
            self.app.post_message(event)
        await self.settle()

    async def type(self, text):
        await self.press(*text, "enter")

    async def click(self, text, nth=0):
        await self.pilot.click(offset=self._find(text, nth))
        await self.settle()

    async def double_click(self, text, nth=0):
        x, y = self._find(text, nth)
        for kind in [events.MouseDown, events.MouseUp] * 2:
            event = kind(None, x, y, 0, 0, 1, False, False, False, x, y)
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
        async with asyncio.timeout(60):
            while not (drawn.is_set() or self.has_quit):
                # Asked again and again, since a screen that closes drops its callbacks.
                self.app.call_later(self.app.call_after_refresh, drawn.set)
                with suppress(TimeoutError):
                    await asyncio.wait_for(drawn.wait(), 0.1)
        if not self.has_quit:
            await self.pilot.pause(0)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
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
        return any(" ".join(words.split()) in " ".join(panel.split()) for panel in panels)

    def row(self, label):
        """The cells that follow a label on the card."""
        lines = ("".join(span.text for span in line) for line in self.app.screen.card.lines)
        return next(line.split(f" {label} ")[1].split() for line in lines if f" {label} " in line)

    def cut_off(self):
        """Whatever is drawn past the edge of its panel or the screen, or was shortened."""
        faults = [line for line in self.lines if "…" in line]
        screen = self.app.screen
        for canvas in screen.query(Canvas):
            if canvas.display:
                width, height = canvas.size
                faults += [line for line in canvas.lines if width_of(line) > width]
                faults += filter(width_of, canvas.lines[height:])
                in_view = screen.find_widget(canvas).clip.contains_region(canvas.region)
                if canvas.id != "sheet" and not in_view:
                    faults.append(canvas)
        return faults

    async def play_a_turn(self):
        """Roll three times, and write the box that the pointer starts on."""
        await self.press(*["space"] * self.game.rolls_left, "enter")


@asynccontextmanager
async def sit(opening, size=(80, 24)):
    async with YatzyApp(opening).run_test(size=size) as pilot:
        seat = Seat(pilot)
        await seat.settle()
        yield seat
