"""The page of records: four cards for each rule set, each with its holder's animal."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Label

from yatzy_tui.engine import RuleSet
from yatzy_tui.host.host import Host
from yatzy_tui.records.database import Database
from yatzy_tui.records.family_records import FamilyRecord, RecordKind, family_records
from yatzy_tui.text import record_pages as words
from yatzy_tui.text.family_records import no_records, record_name
from yatzy_tui.text.language import _
from yatzy_tui.tui.actions import Place, bindings
from yatzy_tui.tui.record.page import Page
from yatzy_tui.tui.widgets.animal import AnimalPicture
from yatzy_tui.tui.widgets.card_layout import cut
from yatzy_tui.tui.widgets.choice_row import Choice, ChoiceRow
from yatzy_tui.tui.widgets.large_number import LargeNumber
from yatzy_tui.tui.widgets.paint import ink, light, wash

_NAME_IN_BRIEF = 12


class RecordCard(Vertical):
    """One record. If several hold it, the card shows one of them at a time."""

    class Clicked(Message):
        """The card was clicked, perhaps on the line that names the other holders."""

        def __init__(self, card: "RecordCard", on_others: bool) -> None:
            super().__init__()
            self.card, self.on_others = card, on_others

    def __init__(self, kind: RecordKind) -> None:
        super().__init__()
        self.kind = kind
        self.holders: Sequence[FamilyRecord] = ()  # the one that is shown comes first
        self._animal, self._number = AnimalPicture(), LargeNumber()
        self._brief, self._holder = Label(classes="brief"), Label(classes="name")
        self._unit, self._day = Label(classes="unit"), Label(classes="day")
        self._others = Label(classes="others")
        self._block = Vertical(
            self._holder, self._number, self._unit, self._day, self._others, classes="block"
        )

    def compose(self) -> ComposeResult:
        with Horizontal(classes="heading"):
            yield Label(Content(record_name(self.kind)), classes="title")
            yield self._brief
        yield Vertical(self._animal, self._block, classes="holder")

    def show(self, holders: Sequence[FamilyRecord], is_chosen: bool) -> None:
        """Show the first of the holders, and light their name if the card is the chosen one."""
        self.holders = holders
        self.update_classes({"-chosen": is_chosen, "-vacant": not holders})
        player = self._animal.player = holders[0].holder if holders else None
        light(self._holder, player.colour if player and is_chosen else None)
        wash(self._block, player.colour if player else None)
        if player is None:
            for label in self._holder, self._brief:
                label.update(Content(_("Nobody yet")))
            return
        record, *others = holders
        self._holder.update(Content.styled(player.name, "" if is_chosen else ink(player.colour)))
        name = cut(player.name, _NAME_IN_BRIEF)
        self._brief.update(Content.assemble((name, ink(player.colour)), f" {record.value:>3}"))
        self._number.number = record.value
        self._unit.update(Content(words.record_unit(record)))
        self._day.update(Content(words.day_of(record.game.started)))
        self._others.update(Content(words.shared_with(others) if others else ""))

    def on_click(self, event: events.Click) -> None:
        if self.holders:
            is_on_others = event.widget is self._others and len(self.holders) > 1
            self.post_message(self.Clicked(self, is_on_others))


class RecordsPage(Page[list[FamilyRecord]]):
    """The records of one rule set at a time. The game of the chosen one can be opened."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(Place.RECORDS)

    def __init__(self, host: Host, rules: RuleSet | None) -> None:
        """It begins with these `rules` if they have records, or else with the most played."""
        super().__init__(host)
        self._rules: ChoiceRow[RuleSet] = ChoiceRow("rules")
        self._first_rules = rules
        self._records: list[FamilyRecord] = []
        self._cards = [RecordCard(kind) for kind in RecordKind]
        self._chosen = self._cards[0]

    def body(self) -> ComposeResult:
        yield self._rules
        yield Horizontal(*self._cards, id="cards")

    def read(self, database: Database) -> list[FamilyRecord] | str:
        return family_records(database).records or no_records()

    def show(self, found: list[FamilyRecord]) -> None:
        self._records = found
        rule_sets = list(dict.fromkeys(record.rules for record in found))
        choices = map(Choice, rule_sets, words.distinct_names(rule_sets))
        self._rules.offer(choices, self._rules.value or self._first_rules)
        self._fill_cards()

    @on(ChoiceRow.Changed)
    def _fill_cards(self) -> None:
        records = [record for record in self._records if record.rules == self._rules.value]
        for card in self._cards:
            card.holders = [record for record in records if record.kind is card.kind]
        self._choose(self._chosen if self._chosen.holders else self._held_cards()[0])

    def _held_cards(self) -> list[RecordCard]:
        return [card for card in self._cards if card.holders]

    def _choose(self, chosen: RecordCard) -> None:
        self._chosen = chosen
        for card in self._cards:
            card.show(card.holders, card is chosen)
        self.refresh_bindings()

    @on(RecordCard.Clicked)
    def _choose_or_open(self, message: RecordCard.Clicked) -> None:
        was_chosen = message.card is self._chosen
        self._choose(message.card)
        if message.on_others:
            self.action_next_holder()
        elif was_chosen:
            self.action_open()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_holder":
            return self.is_filled and len(self._chosen.holders) > 1
        return super().check_action(action, parameters)

    def action_step(self, by: int) -> None:
        cards = self._held_cards()
        self._choose(cards[(cards.index(self._chosen) + by) % len(cards)])

    def action_next_holder(self) -> None:
        first, *others = self._chosen.holders
        self._chosen.show([*others, first], is_chosen=True)

    def action_open(self) -> None:
        self.post_message(self.GameChosen(self._chosen.holders[0].game.id))
