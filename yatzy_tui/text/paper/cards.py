"""Checks one written game against a rule set: its boxes, its scores and its sums."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from yatzy_tui.engine import Card
from yatzy_tui.records.paper import PaperGame, PaperSeat
from yatzy_tui.rules.values import nearest
from yatzy_tui.table.paper import Flaw, ImpossibleCard, PaperCard, log_of_cards
from yatzy_tui.table.players import MOST_HEAD_START, BadName, Level, Player, clean_name
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import in_short
from yatzy_tui.text.paper.cells import at_line, is_struck, is_yes, points_in, refusal, sum_in
from yatzy_tui.text.paper.layouts import (
    Entry,
    WrittenCard,
    WrittenGame,
    short_row,
    under_no_heading,
)
from yatzy_tui.text.paper.words import Field, Labels, key
from yatzy_tui.text.play import name_fault

_SUMS = Field.SUM, Field.BONUS, Field.TOTAL
_FACTS = Field.HEAD_START, Field.BOT, Field.USED_TIPS, Field.LEFT, Field.ENDED_EARLY


class Checked(NamedTuple):
    """A game that its rules allow, still without its date."""

    game: PaperGame
    differences: list[str]  # a sentence for each of the file's sums that isn't the game's
    unused: list[Entry]  # words under a label that is no box


def checked(written: WrittenGame, labels: Labels) -> Checked:
    """Return the game under the rules of these labels, or raise `BadSheet`."""
    in_order = sorted(written.cards.values(), key=lambda card: card.seat)
    cards = [_Card(card, labels) for card in in_order]
    ended_early = any(card.says(Field.ENDED_EARLY) for card in cards)
    papers = [card.as_on_paper(ended_early) for card in cards]
    if all(paper.left for paper in papers):
        raise refusal(written.line, _("Everyone has left this game, so nobody finished it."))
    try:
        log = log_of_cards(labels.rules, papers)
    except ImpossibleCard as error:
        raise cards[error.seat].impossible(error) from None
    seats: list[PaperSeat] = []
    differences: list[str] = []
    bots: set[tuple[Level, int]] = set()
    for card, paper, yatzys in zip(cards, papers, log.yatzys, strict=True):
        player = card.player(bots)
        points = tuple(map(paper.points.get, labels.rules.cell_ids))
        full = Card(labels.rules, points, paper.extra, head_start=player.head_start)
        seats.append(PaperSeat(player, full, yatzys, paper.left, card.says(Field.USED_TIPS)))
        differences += card.differences(full)
    unused = [entry for card in cards for entry in card.unused]
    return Checked(PaperGame(labels.rules, seats, log.entries), differences, unused)


class _Card:
    """One player's entries, sorted by what their labels mean under a rule set."""

    def __init__(self, written: WrittenCard, labels: Labels) -> None:
        self._written, self._labels, self._rules = written, labels, labels.rules
        self._name = written.name.text
        self._cells: dict[str, Entry] = {}
        self._facts: dict[Field, Entry] = {}
        self._extras: dict[str, Entry] = {}  # by column
        self._sums: list[tuple[Field, Entry, int]] = []  # each after so many of the cells
        self.unused: list[Entry] = []
        for entry in written.entries:
            meaning = labels.meaning(entry.label, entry.column)
            if isinstance(meaning, Field):
                self._take_field(meaning, entry)
            elif meaning is None:
                self._pass_over(entry)
            elif self._cells.setdefault(meaning, entry) is not entry:
                raise self._twice(entry, self._cells[meaning])

    def _take_field(self, what: Field, entry: Entry) -> None:
        if entry.text is None and what in (Field.EXTRA, Field.HEAD_START):
            raise short_row(entry.line, f"{self._name}: {entry.label}")
        if entry.text and what in _SUMS:
            self._sums.append((what, entry, len(self._cells)))
        elif entry.text and what is Field.EXTRA:
            # Beside a row for each box, the same extra may be repeated on every row.
            first = self._extras.setdefault(entry.column, entry)
            if (first.label, first.text) != (entry.label, entry.text):
                raise self._twice(entry, first)
        elif entry.text and what in _FACTS:
            self._facts[what] = entry

    def _pass_over(self, entry: Entry) -> None:
        """Refuse a score in a box that the rules lack. Words there are only a remark."""
        if not entry.text or is_struck(entry.text):
            return
        if points_in(entry.text) is None:
            self.unused.append(entry)
            return
        rules = self._rules
        if not entry.label:
            raise under_no_heading(entry.line, entry.text)
        known_box = self._labels.box(entry.label)
        if known_box and entry.column:
            said = _(
                "{name} has a column “{given}”, which these rules lack. "
                "Does each player have a name of their own?"
            )
            raise refusal(entry.line, said, name=self._name, given=entry.column)
        if known_box:
            said = _("“{given}” needs its column, as in {example}.")
            example = rules.cells_of(known_box)[-1].id
            raise refusal(entry.line, said, given=entry.label, example=example)
        names = [box_name(box, rules) for box in rules.box_ids]
        if near := nearest(entry.label, names):
            said = _("These rules have no box “{given}”. The nearest is “{nearest}”.")
            raise refusal(entry.line, said, given=entry.label, nearest=near)
        said = _("There is no box “{given}”. The boxes are: {valid}.")
        raise refusal(entry.line, said, given=entry.label, valid=", ".join(names))

    def _twice(self, entry: Entry, first: Entry) -> Exception:
        said = _("{name} has “{given}” twice in one game. The first is on line {first}.")
        return refusal(entry.line, said, name=self._name, given=entry.label, first=first.line)

    def says(self, what: Field) -> bool:
        """Return the file's yes or no for something about the player. Nothing means no."""
        entry = self._facts.get(what)
        return entry is not None and is_yes(entry.line, entry.label, entry.text or "")

    def as_on_paper(self, ended_early: bool) -> PaperCard:
        """Return the points. An empty cell is a 0, unless the player left or the game was cut."""
        left = self.says(Field.LEFT)
        is_full = not (left or ended_early)
        points = {
            cell: self._points(entry)
            for cell, entry in self._cells.items()
            if is_full or entry.text
        }
        if is_full and len(points) < self._rules.rounds:
            raise self._missing(next(cell for cell in self._rules.cell_ids if cell not in points))
        if is_full and not any(entry.text for entry in self._cells.values()):
            raise refusal(self._written.name.line, _("{name} has no scores."), name=self._name)
        for cell in self._labels.subtracting:  # on paper, the minus sign is printed on the pad
            if points.get(cell, 0) > 0:
                points[cell] = -points[cell]
        return PaperCard(points, sum(map(self._points, self._extras.values())), left)

    def _points(self, entry: Entry) -> int:
        if entry.text is None:
            raise short_row(entry.line, f"{self._name}: {entry.label}")
        if (points := points_in(entry.text)) is None:
            said = _("{name} has “{given}” in {box}, which is not a whole number.")
            raise refusal(entry.line, said, name=self._name, given=entry.text, box=entry.label)
        return points

    def _missing(self, cell: str) -> Exception:
        line = self._cells[cell].line if cell in self._cells else self._written.name.line
        said = _("{name} has nothing for {box}. Write its score, or a dash.")
        return refusal(line, said, name=self._name, box=box_name(cell, self._rules))

    def impossible(self, error: ImpossibleCard) -> Exception:
        """Return the refusal for this card, which no game can give."""
        rules, cell = self._rules, error.cell
        if cell is None:
            entries = list(self._extras.values())
            said = _("No further Yatzys can earn {name} {points} extra with this card.")
            line = entries[0].line if entries else self._written.name.line
            return refusal(line, said, name=self._name, points=sum(map(self._points, entries)))
        if error.flaw is Flaw.MISSING:
            return self._missing(cell)
        entry, possible = self._cells[cell], rules.possible_points(cell)
        said = (
            _("{name} has {points} in {box}, which no dice give beside the card's other scores.")
            if self._points(entry) in possible
            else _("{name} has {points} in {box}, which no dice give. It can hold: {valid}.")
        )
        return refusal(
            entry.line,
            said,
            name=self._name,
            points=self._points(entry),
            box=box_name(cell, rules),
            valid=in_short(possible),
        )

    def player(self, bots: set[tuple[Level, int]]) -> Player:
        """Return who this is. A computer gets a number that isn't in `bots`, and joins those."""
        try:
            name = clean_name(self._name)
        except BadName as error:
            raise refusal(self._written.name.line, "{cause}", cause=name_fault(error)) from None
        head_start = 0
        if entry := self._facts.get(Field.HEAD_START):
            head_start = self._points(entry)
            if not 0 <= head_start <= MOST_HEAD_START:
                said = _("“{key}” must be a whole number from {least} to {most}, not {given}.")
                facts = {"key": entry.label, "least": 0, "most": MOST_HEAD_START}
                raise refusal(entry.line, said, given=entry.text, **facts)
        entry = self._facts.get(Field.BOT)
        if entry is None or points_in(entry.text or "") == 0:
            return Player(name, head_start=head_start)
        if (word := key(entry.text or "")) not in list(Level):
            said = _("“{key}” can't be {given}. It takes one of: {valid}.")
            valid = ", ".join(Level)
            raise refusal(entry.line, said, key=entry.label, given=entry.text, valid=valid)
        level, ending = Level(word), re.search(r" ([1-9]\d{0,3})$", name)
        number = next(n for n in count(int(ending[1]) if ending else 1) if (level, n) not in bots)
        bots.add((level, number))
        return Player(name, bot=level, number=number, head_start=head_start)

    def differences(self, card: Card) -> Iterator[str]:
        """Yield a sentence for each of the file's sums that the card doesn't have."""
        for what, entry, cells_before in self._sums:
            given = sum_in(entry.text or "")
            figures = self._figures(card, what, entry, cells_before)
            if given not in figures:
                own = min(figures, key=lambda figure: abs(figure - (given or 0)))
                said = _("{name} has {given} as “{label}”, but it comes to {points}.")
                facts = {"name": self._name, "given": entry.text, "label": entry.label}
                yield at_line(entry.line, said, points=own, **facts)

    def _figures(self, card: Card, what: Field, entry: Entry, cells_before: int) -> list[int]:
        """Return all that a sum may stand for. Pads use the same words for several."""
        rules = self._rules
        column = self._labels.column(entry.column)
        if what is Field.BONUS:
            return [card.bonus, *([] if column is None else [card.bonus_in(column)])]
        last = list(self._cells)[cells_before - 1] if cells_before else None
        # Right after the upper boxes, even "Total" is only the sum so far.
        is_midway = last is not None and rules.box(last).face and cells_before < len(self._cells)
        figures = [] if column is None else _sums_of_column(card, column)
        if what is Field.TOTAL and not is_midway:
            return [card.total, *figures[:1]]
        upper = card.upper_sum + card.bonus
        lower = card.total - card.head_start - upper
        return [card.total, card.upper_sum, upper, lower, lower - card.extra, *figures]


def _sums_of_column(card: Card, column: int) -> list[int]:
    """Return a column's total, its upper sum without and with the bonus, and its lower sum."""
    rules = card.rules
    total, upper = card.total_in(column), card.upper_sum_in(column) * rules.columns[column].times
    return [total, upper, upper + card.bonus_in(column), total - upper - card.bonus_in(column)]
