"""Turns keys and clicks into actions on the screen in front, strictly in the order that they came.

Textual's bindings would lose the time of a key, and let type-ahead overtake a change of screen.
"""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.app import App

from yatzy_tui.tui.screens.page import Page
from yatzy_tui.tui.widgets.canvas import Pressed
from yatzy_tui.tui.widgets.name_field import NameField


class Dispatcher(App[None], inherit_bindings=False):
    KEYS: ClassVar[Mapping[str, str]] = {}  # those that work on every screen

    async def perform(self, page: Page, action: str, time: float) -> None:
        raise NotImplementedError

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and await self._take_key(event):
            return
        await super().on_event(event)

    async def on_pressed(self, message: Pressed) -> None:
        page = self.screen
        # Looked up only now: an earlier click may have changed what is under the pointer.
        if (
            isinstance(page, Page)
            and message.canvas in page.canvases
            and (action := message.action())
        ):
            await self.perform(page, action, message.time)

    async def _take_key(self, event: events.Key) -> bool:
        page = self.screen
        if not isinstance(page, Page):
            return False
        typed, field = event.character if event.is_printable else None, page.focused
        if page.fits and isinstance(field, NameField) and field.take_key(event.key, typed):
            return True
        key = typed.lower() if typed else event.key
        action = self.KEYS.get(key) or page.action_for(key)
        if action and (page.fits or action == "app.quit"):
            await self.perform(page, action, event.time)
        return action is not None
