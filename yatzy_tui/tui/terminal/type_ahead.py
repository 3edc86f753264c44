"""An app that takes one key or click at a time, so that fast typing can't overtake itself."""

import asyncio
from collections import deque
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode

_IN_ORDER = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
_MOST_ROUNDS = 10  # a widget that is never quiet must not hold up the keys


class TypeAheadApp(App[None], inherit_bindings=False):
    """Each widget has a queue of its own. Without this, Enter could beat the letters before it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._waiting: deque[events.Event] = deque()
        self._settling: asyncio.Task[None] | None = None
        self.is_typed_ahead = False  # the input in hand was made before `mark_type_ahead`

    def prepare_input(self, event: events.Event) -> events.Event | None:
        """When an input's turn has come: what to handle in its place, if anything."""
        return event

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
            return
        self._waiting.append(event)
        if len(self._waiting) == 1:
            await self._take_first()

    @property
    def has_input_waiting(self) -> bool:
        return bool(self._waiting)

    def mark_type_ahead(self) -> None:
        """Keep `is_typed_ahead` true until all the input that was made so far has been taken."""
        self.is_typed_ahead = True
        self.call_later(self._unmark_if_caught_up)  # after any input that is in the app's queue

    def _unmark_if_caught_up(self) -> None:
        if not self._waiting:
            self.is_typed_ahead = False

    async def _take_first(self) -> None:
        if event := self.prepare_input(self._waiting[0]):
            await super().on_event(event)
        self._settling = asyncio.create_task(self._settle())

    async def _settle(self) -> None:
        """Wait until whatever the input set off has bubbled up to the app."""
        for _round in range(_MOST_ROUNDS):
            nodes = self._nodes_that_take_input()
            for node in nodes:
                if node.is_running:
                    await _caught_up(node, unless_ended=node.task)
            await _caught_up(self)
            is_quiet = not any(node.message_queue_size for node in nodes)
            if is_quiet and nodes == self._nodes_that_take_input():
                break
        self.call_later(self._take_next)

    async def _take_next(self) -> None:
        self._waiting.popleft()
        self._unmark_if_caught_up()
        if self._waiting:
            await self._take_first()

    def _nodes_that_take_input(self) -> list[DOMNode]:
        if not self.screen_stack:
            return []
        clicked = self.mouse_over if isinstance(self._waiting[0], events.MouseEvent) else None
        starts = filter(None, [clicked, self.focused or self.screen])
        return [node for start in starts for node in start.ancestors_with_self if node is not self]


def _finish(future: asyncio.Future[None]) -> None:
    future.set_result(None)


async def _caught_up(node: DOMNode, unless_ended: asyncio.Task[Any] | None = None) -> None:
    """Wait until a node has dealt with the messages that it has now, or has been removed."""
    done = asyncio.get_running_loop().create_future()
    if node.call_later(_finish, done):
        await asyncio.wait({done, unless_ended or done}, return_when=asyncio.FIRST_COMPLETED)
