"""Turns keys and clicks into actions on the screen in front, strictly in the order that they came.

Textual's bindings would lose the time of a key, and let type-ahead overtake a change of screen.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

from textual import events
from textual.app import App

from yatzy_tui.tui.repeats import RepeatGuard
from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.widgets.canvas import Pressed
from yatzy_tui.tui.widgets.name_field import NameField

_NOT_BY_ACCIDENT = ("roll", "rematch")


class Dispatcher(App[None], inherit_bindings=False):
    KEYS: ClassVar[Mapping[str, str]] = {}  # those that work on every screen

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._guard = RepeatGuard()
        self._first_pressed_on: Page | None = None

    async def perform(self, page: Page, action: str, time: float) -> None:
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and await self._take_key(event):
            return
        if isinstance(event, events.Paste) and not event.is_forwarded:
            await self._paste(event)
            return
        await super().on_event(event)

    async def on_pressed(self, message: Pressed) -> None:
        page = self.screen
        if not isinstance(page, Page) or message.canvas not in page.canvases:
            return
        # Looked up only now: an earlier click may have changed what is under the pointer.
        action = message.action()
        repeat = self._is_repeat(page, f"click {message.where}", message.time)
        # After a click on a cross, the next player's cross is in its place.
        if action and not (repeat and action.startswith("remove")):
            await self._perform_unless_stray(page, action, message.time)

    async def _take_key(self, event: events.Key) -> bool:
        page = self.screen
        if not isinstance(page, Page):
            return False
        typed, field = event.character if event.is_printable else None, page.focused
        key = typed.lower() if typed else event.key
        self._is_repeat(page, key, event.time)
        editing = page.fits and isinstance(field, NameField)
        action = None if editing and typed else self.KEYS.get(key) or page.action_for(key)
        if action and (page.fits or action == "app.quit"):
            await self._perform_unless_stray(page, action, event.time)
        elif editing and isinstance(field, NameField):
            await field.take_key(event.key, typed)
        return editing or action is not None

    async def _paste(self, event: events.Paste) -> None:
        """Each pasted line is a name, up to the first that is refused."""
        page, field = self.screen, self.focused
        if not isinstance(page, Page) or not isinstance(field, NameField):
            return
        for at, line in enumerate(filter(str.strip, event.text.splitlines())):
            if at:
                await self.perform(page, page.action_for("enter") or "", event.time)
                if field.value or not page.is_active:
                    return
            field.replace(line, *field.selection)

    def _is_repeat(self, page: Page, press: str, time: float) -> bool:
        repeat = self._guard.is_repeat(press, time)
        if not repeat:
            self._first_pressed_on = page
        return repeat

    async def _perform_unless_stray(self, page: Page, action: str, time: float) -> None:
        """The second half of a double tap may land on the screen that the first half opened."""
        if page is self._first_pressed_on or action not in _NOT_BY_ACCIDENT:
            await self.perform(page, action, time)
