"""Finds the games in a CSV file: who played, and what stands under each label for them.

There are three layouts: a row for each player, a row for each box, and one game as on paper. No
rules are needed yet, except to know the boxes when looking for the headings.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from yatzy_tui.records.export import from_text
from yatzy_tui.table.players import name_key
from yatzy_tui.text.language import _
from yatzy_tui.text.paper import pad_words
from yatzy_tui.text.paper.cells import (
    BadSheet,
    Cell,
    NotASheet,
    at_line,
    is_score,
    is_struck,
    is_yes,
    points_in,
    refusal,
)
from yatzy_tui.text.paper.words import Field, Labels, field_of, key, names_a_game

_SEARCHED_ROWS = 100  # for the headings
_SEARCHED_CHARACTERS = 20_000  # for the separator
_SEPARATORS = ";\t,|"
# Excel's line for the separator, or the start of an export, which may have any separator.
_STATED_SEPARATOR = re.compile(r'"?sep=(?P<line>.)|"game"(?P<export>.)"started"', re.IGNORECASE)
_ABOUT_THE_GAME = Field.GAME, Field.DATE, Field.RULES, Field.FINISHED, Field.UNDATED
_LEAST_BOXES = 3  # in a row of headings; a title may well name one


class Row(NamedTuple):
    """A row that isn't empty, and the line of the file that it starts on."""

    line: int
    cells: list[str]

    def get(self, at: int) -> str | None:
        """Return a cell's text, or None if the row ends before it."""
        return self.cells[at] if at < len(self.cells) else None


class Entry(NamedTuple):
    """What stands under one label for one player. The text is None if the row ends before it."""

    line: int
    label: str
    text: str | None
    column: str = ""  # of the card, where the label doesn't say


@dataclass
class WrittenCard:
    """One player's part of a game, as the file has it."""

    name: Cell
    entries: list[Entry] = field(default_factory=list)
    seat: int = 0


@dataclass
class WrittenGame:
    """One game, as the file has it."""

    line: int
    about: dict[Field, Cell]
    cards: dict[str, WrittenCard] = field(default_factory=dict)  # by `name_key`

    @property
    def number(self) -> int | None:
        """The game's number in the file, if it has one."""
        return points_in(self.text(Field.GAME)) or None

    def text(self, what: Field) -> str:
        """Return what the file says about the game, or "" if it says nothing."""
        return self.about[what].text if what in self.about else ""

    def says(self, what: Field, otherwise: bool) -> bool:
        """Return the file's yes or no for something about the game."""
        cell = self.about.get(what)
        return is_yes(cell.line, what, cell.text) if cell else otherwise


def under_no_heading(line: int, text: str) -> BadSheet:
    """Return the error for a cell that has no label."""
    return refusal(line, _("“{given}” stands under no heading."), given=text)


def short_row(line: int, heading: str) -> BadSheet:
    """Return the error for a row that ends before this heading, as in a file that was cut off."""
    said = _("The row is too short: it has no cell for “{given}”.")
    return refusal(line, said, given=heading)


class Sheet:
    """A file's games, and `notes` on what was left out of them. Raises `BadSheet`."""

    def __init__(self, text: str, rule_sets: Sequence[Labels]) -> None:
        """The `rule_sets` are all that the file might use."""
        self.notes: list[str] = []
        self._rule_sets = rule_sets
        self._is_box: Callable[[str], bool] = cache(self._names_a_box)
        rows = _rows(text, self._separator(text))
        self.games = self._read(list(islice(rows, _SEARCHED_ROWS)), rows)

    def _names_a_box(self, label: str) -> bool:
        return not field_of(label) and any(
            labels.box(label) or labels.meaning(label) for labels in self._rule_sets
        )

    def _separator(self, text: str) -> str:
        """Return the separator that the file states, or else the one that shows most headings."""
        if stated := _STATED_SEPARATOR.match(text):
            return stated["line"] or stated["export"]

        start = text[:_SEARCHED_CHARACTERS]

        def known_words(separator: str) -> int:
            rows = islice(_rows(start, separator), _SEARCHED_ROWS)
            cells = (cell for row in rows if len(row.cells) > 1 for cell in row.cells)
            words = (cell for cell in cells if any(map(str.isalpha, cell)))
            return sum(bool(field_of(word)) or self._is_box(word) for word in words)

        return max(_SEPARATORS, key=lambda each: (known_words(each), start.count(each)))

    def _read(self, first: list[Row], rest: Iterator[Row]) -> list[WrittenGame]:
        """Tell the layout from the `first` rows, and read all the rows by it."""
        for at, row in enumerate(first):
            fields = set(map(field_of, row.cells))
            boxes = sum(map(self._is_worded_box, row.cells))
            by_box = {Field.BOX, Field.SCORE} <= fields and boxes < _LEAST_BOXES
            if by_box or boxes >= _LEAST_BOXES or {Field.PLAYER, Field.GAME} <= fields:
                table = _Table(row, by_box, _about(first[:at]), self.notes)
                return table.games(chain(first[at + 1 :], rest))
        # Ones may be written as 1, but only a word can show which column has the labels.
        sides = Counter(
            side
            for row in first
            for side, label in enumerate(row.cells)
            if self._is_worded_box(label) and any(map(is_score, row.cells[side + 1 :]))
        )
        if sides:
            return [self._paper_game([*first, *rest], max(sides, key=sides.__getitem__))]
        raise NotASheet(
            _(
                "No headings were found. A file needs “player” and the boxes; or “game”, “player”, "
                "“box” and “score”; or the players across the top and the boxes down the side."
            )
        )

    def _is_worded_box(self, label: str) -> bool:
        """Whether a label names a box in words, since a bare 3 may as well be a score."""
        return not is_score(label) and self._is_box(label)

    # One game as on paper

    def _paper_game(self, rows: list[Row], side: int) -> WrittenGame:
        """Read a game whose labels are in the column `side`."""
        first_box = next(
            at
            for at, row in enumerate(rows)
            if self._is_box(row.get(side) or "") and any(map(is_score, row.cells[side + 1 :]))
        )
        top, columns = self._top(rows[: first_box + 1], side)
        names = rows[top]
        below = [row for row in rows[top + 1 :] if row is not columns]
        body = [row for row in below if not _about([row])]
        game = WrittenGame(names.line, _about(rows[:top] + below))
        scored = [row for row in body if self._is_box(row.get(side) or "")]
        players: dict[str, list[int]] = {}  # each one's columns of the file
        name = ""
        for at in range(side + 1, max(len(row.cells) for row in [names, *scored])):
            heading, filled = names.get(at) or "", [row for row in scored if row.get(at)]
            # Dag is a name as well as a heading, but a game has only one date.
            varies = len({row.cells[at] for row in filled}) > 1
            if (what := field_of(heading)) in (Field.DATE, Field.RULES) and not varies:
                if filled:
                    game.about[what] = Cell(filled[0].line, filled[0].cells[at])
            elif any(is_score(row.cells[at]) for row in filled):
                if not (name := heading or name):
                    raise _no_name(names.line)
                if names_a_game(name):
                    raise _games_across(names.line, name)
                game.cards.setdefault(name_key(name), WrittenCard(Cell(names.line, name)))
                players.setdefault(name_key(name), []).append(at)
            elif heading:
                self.notes.append(no_scores(names.line, heading))
        for player, places in players.items():
            for number, at in enumerate(places, 1):
                column = (columns and columns.get(at)) or (str(number) if len(places) > 1 else "")
                entries = (Entry(r.line, r.get(side) or "", r.get(at), column) for r in body)
                game.cards[player].entries += entries
        return game

    def _top(self, rows: list[Row], side: int) -> tuple[int, Row | None]:
        """Return the place of the players' row, and any row below it that names their columns.

        The last of the `rows` is the first box with a score.
        """
        columns = None
        # Names are usually words, but a row of numbers will do if there is nothing else.
        worded: list[int] = []
        numbered: list[int] = []
        for at, row in enumerate(rows[:-1]):
            label, cells = row.get(side) or "", [cell for cell in row.cells[side + 1 :] if cell]
            is_title = key(label).startswith(tuple(pad_words.YATZY))
            if not cells or _about([row]) or (self._is_box(label) and not is_title):
                continue
            if worded and not self._is_misspelt_box(label, cells) and self._are_columns(cells):
                columns = row
            else:
                (numbered if all(map(is_score, cells)) else worded).append(at)
        if not worded and not numbered:
            raise _no_name(rows[-1].line)
        return (worded or numbered)[-1], columns

    def _is_misspelt_box(self, label: str, cells: list[str]) -> bool:
        return bool(label) and not field_of(label) and all(map(is_score, cells))

    def _are_columns(self, cells: list[str]) -> bool:
        return any(
            len(labels.rules.columns) > 1 and None not in map(labels.column, cells)
            for labels in self._rule_sets
        )


def no_scores(line: int, label: str) -> str:
    """Return the note on a row or a column that holds only words."""
    return at_line(line, _("“{given}” has no scores, and is left out."), given=label)


def _games_across(line: int, heading: str) -> BadSheet:
    """Return the error for a pad that has one player's games side by side."""
    said = _(
        "“{given}” is a game, not a player. Put the players of one game across the top, "
        "or give each player of each game a row."
    )
    return refusal(line, said, given=heading)


def _no_name(line: int) -> BadSheet:
    return refusal(line, _("A player's name is missing."))


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that aren't empty, without stray spaces."""
    tidy = cache(lambda cell: from_text(cell.replace("\xa0", " ").strip()))
    lines = io.StringIO(text, newline="")
    line = 1
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
        for cells in reader:
            row = Row(line, list(map(tidy, cells)))
            if any(row.cells) and not (line == 1 and cells[0].lower().startswith("sep=")):
                yield row
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        raise refusal(line, _("This is not CSV. Is a quotation mark missing?")) from None


def _about(rows: Iterable[Row]) -> dict[Field, Cell]:
    """Return what rows such as `Date,2019-12-24` and `Rules: maxi` say about a game."""
    about = {}
    for row in rows:
        label, *others = filter(None, row.cells)
        label, _colon, beside = label.partition(":")
        values = list(dict.fromkeys(filter(None, [beside.strip(), *others])))
        what = field_of(label)
        if what not in _ABOUT_THE_GAME or not values:
            continue
        # "Game,Ada,Bo" and ",Dag,Bo" are rows of players.
        if what is Field.GAME and not is_score(values[0]):
            continue
        if key(label) != "dag" or any(map(str.isdigit, values[0])):
            about[what] = Cell(row.line, values[0])
    return about


class _Table:
    """Reads the two layouts with a row of headings: a row for each player, or for each box."""

    def __init__(
        self, headings: Row, by_box: bool, about: dict[Field, Cell], notes: list[str]
    ) -> None:
        self._headings, self._by_box, self._about, self._notes = headings, by_box, about, notes
        own = {*_ABOUT_THE_GAME, Field.PLAYER, Field.SEAT}
        own |= {Field.BOX, Field.COLUMN, Field.SCORE} if by_box else set()
        self._places: dict[Field, int] = {}
        self._labels: dict[int, str] = {}  # the other headings, by place
        for at, heading in enumerate(headings.cells):
            if (what := field_of(heading)) in own and what not in self._places:
                self._places[what] = at
            elif heading:
                self._labels[at] = heading
        if Field.PLAYER not in self._places:
            raise refusal(headings.line, _("The headings need “player” or “name”."))
        self._about_places = {f: at for f, at in self._places.items() if f in _ABOUT_THE_GAME}
        self._name_key = cache(name_key)  # a few names stand on very many rows
        self._width = max(self._places.values()) + 1
        # Cells under no heading are refused, except to the left of all, where rows are numbered.
        used = sorted([*self._places.values(), *self._labels])
        self._gaps = sorted(set(range(used[0], used[-1])) - set(used))
        self._end = used[-1] + 1

    def games(self, rows: Iterable[Row]) -> list[WrittenGame]:
        """Return the games in the rows below the headings. A game's rows may stand apart."""
        runs = self._runs(filter(self._has_scores, rows))
        # Some families count from 1 each evening. Then one player has a game's number on two days.
        seen: dict[tuple[str, str], str] = {}
        restarts = Field.GAME not in self._places or any(
            seen.setdefault((run.text(Field.GAME), name), day) != day
            for run in runs
            if (day := run.text(Field.DATE))
            for name in run.cards
        )
        games: dict[tuple[str, str], WrittenGame] = {}
        for run in runs:
            which = run.text(Field.GAME), run.text(Field.DATE) if restarts else ""
            if (game := games.setdefault(which, run)) is not run:
                self._join(game, run)
        for game in games.values():
            game.about = self._about | game.about
        return list(games.values())

    def _has_scores(self, row: Row) -> bool:
        """Tell a row of a game from a remark or repeated headings, and check that it is whole."""
        cells = row.cells
        if cells == self._headings.cells:
            return False
        filled = list(filter(None, cells))
        if len(filled) == 1 and not is_score(filled[0]):
            self._notes.append(no_scores(row.line, filled[0]))
            return False
        if len(cells) < self._width:
            raise short_row(row.line, next(filter(None, self._headings.cells[len(cells) :])))
        for cell in chain(cells[self._end :], map(row.get, self._gaps)):
            if cell:
                raise under_no_heading(row.line, cell)
        return True

    def _runs(self, rows: Iterable[Row]) -> list[WrittenGame]:
        """Return each run of rows that are about one game. An empty cell repeats the one above."""
        runs: list[WrittenGame] = []
        name, above, player = "", None, self._places[Field.PLAYER]
        for row in rows:
            written = [row.cells[at] for at in self._about_places.values()]
            if written != above and (run := self._new_run(row, runs[-1] if runs else None)):
                runs.append(run)
                name = ""
            name, above = row.cells[player] or (name if self._by_box else ""), written
            if not name:
                raise _no_name(row.line)
            self._add(runs[-1], name, row)
        return runs

    def _new_run(self, row: Row, last: WrittenGame | None) -> WrittenGame | None:
        """Return the run that a row begins, or None if it goes on with the last."""
        about = {what: row.cells[at] for what, at in self._about_places.items() if row.cells[at]}
        if Field.DATE in about and is_struck(about[Field.DATE]):
            del about[Field.DATE]
        if Field.GAME in about:  # 1, 01 and 1.0 are one game
            about[Field.GAME] = str(points_in(about[Field.GAME]) or about[Field.GAME])
            if last and Field.GAME not in last.about:
                raise refusal(last.line, _("The game's number is missing."))
        if last and all(last.text(what) == text for what, text in about.items()):
            return None
        cells = {what: Cell(row.line, text) for what, text in about.items()}
        if last and Field.GAME in last.about:
            cells.setdefault(Field.GAME, last.about[Field.GAME])
        return WrittenGame(row.line, cells)

    def _add(self, game: WrittenGame, name: str, row: Row) -> None:
        """Add a row's cells to the card of the player with this name."""
        line, cells, places = row.line, row.cells, self._places
        card = game.cards.get(self._name_key(name))
        if card is None:
            seat = points_in(cells[places[Field.SEAT]]) if Field.SEAT in places else 0
            card = WrittenCard(Cell(line, name), seat=seat or 0)
            game.cards[self._name_key(name)] = card
        elif not self._by_box:
            raise _player_twice(Cell(line, name))
        if self._by_box:
            column = cells[places[Field.COLUMN]] if Field.COLUMN in places else ""
            box, score = cells[places[Field.BOX]], cells[places[Field.SCORE]]
            card.entries.append(Entry(line, box, score, column))
        for at, label in self._labels.items():
            text = row.get(at)
            # Beside a box, a column such as the total may stand on one row or be repeated on all.
            if not self._by_box or (text and field_of(label) and not _has(card, label, text)):
                card.entries.append(Entry(line, label, text))

    def _join(self, game: WrittenGame, run: WrittenGame) -> None:
        """Add a later run of rows to its game."""
        for what, cell in run.about.items():
            if (first := game.about.setdefault(what, cell)).text.lower() != cell.text.lower():
                said = _("This game has “{given}” here, but “{other}” on line {first}.")
                raise refusal(cell.line, said, given=cell.text, other=first.text, first=first.line)
        for name, card in run.cards.items():
            if (known := game.cards.setdefault(name, card)) is not card:
                if not self._by_box:
                    raise _player_twice(card.name)
                known.entries += card.entries


def _has(card: WrittenCard, label: str, text: str) -> bool:
    return any(entry.label == label and entry.text == text for entry in card.entries)


def _player_twice(name: Cell) -> BadSheet:
    said = _("“{given}” is in this game twice. Give each game a number of its own, under “game”.")
    return refusal(name.line, said, given=name.text)
