"""Web pages to send and to print: a game's page, and blank sheets for dice at a real table.

A page is one file that has no script and makes no request. Jinja is slow to load, so import this
module only when a page is wanted.
"""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.records.awards import Award
from yatzy_tui.render import pixel_art
from yatzy_tui.render.card import WholeCard, even_parts
from yatzy_tui.render.palette import DARK, LIGHT
from yatzy_tui.table.table import Table
from yatzy_tui.text import results
from yatzy_tui.text.awards import award_reason, award_title
from yatzy_tui.text.boxes import BOX_NAMES
from yatzy_tui.text.card import Row, column_headings, row_label, sections
from yatzy_tui.text.language import _, current_language
from yatzy_tui.text.rules import Example, examples, rules_in_brief, rules_name, unusual_points
from yatzy_tui.text.sharing import particulars

USUAL_PLAYERS = 6  # on a blank sheet, if they fit


class Room(NamedTuple):
    """How much of a card fits side by side. A lane is one column of one player."""

    players: int
    lanes: int

    def players_under(self, rules: RuleSet) -> int:
        """Return how many players fit under these rules, which is at least one."""
        return max(1, min(self.players, self.lanes // len(rules.columns)))


_PHONE, _PAPER, _HANDWRITING = Room(4, 8), Room(8, 24), Room(8, 12)


class SheetRow(NamedTuple):
    """A row of a blank sheet. A box has an example, and another row may have a hint."""

    label: str
    example: Example | None = None
    hint: str = ""
    points: str = ""
    has_columns: bool = True  # or else each player has one space across them all


def game_page(table: Table, day: date, awards: Sequence[Award]) -> str:
    """Return the page of a game that began on this day. An unfinished game has no podium."""
    game = table.game
    seats = len(game.players)
    return _render(
        "game.html.jinja",
        headline=results.headline(game),
        particulars=particulars(game, day),
        game=game,
        players=table.setup.players,
        podium=_podium(game) if game.is_over else [],
        awards=[(each.seat, award_title(each), award_reason(each, game.rules)) for each in awards],
        card=WholeCard(table),
        notes=list(unusual_points(game.rules)),
        on_paper=even_parts(seats, _PAPER.players_under(game.rules)),
        on_phone=even_parts(seats, _PHONE.players_under(game.rules)),
    )


def _podium(game: Game) -> list[tuple[int, int | None]]:
    """Return each seat with its place, the best first. Whoever left, or played alone, has none."""
    is_alone = len(game.players) == 1
    ranked = sorted((place, seat) for seat, place in enumerate(game.places))
    return [(seat, None if is_alone or seat in game.away else place) for place, seat in ranked]


def blank_sheet(rules: RuleSet, players: int | None = None) -> str:
    """Return a sheet to fill in by hand. It has as many pages as its players need."""
    most = _HANDWRITING.players_under(rules)
    upper, lower = sections(rules)
    by_box = {example.box: example for example in examples(rules)}

    def filled(row: Box | Row) -> list[SheetRow]:
        if isinstance(row, Box):
            return [SheetRow(by_box[row].name, by_box[row], points=str(by_box[row].points))]
        return _sheet_rows(row, rules)

    has_columns = len(rules.columns) > 1
    lower += [Row.SAVED_ROLLS] if rules.saves_rolls else []
    foot: list[Box | Row] = [Row.COLUMN_SUMS, Row.TOTAL] if has_columns else [Row.TOTAL]
    # Everyone knows the usual boxes, but an example alone may not explain the family's own.
    own = [f"{each.name}: {each.rule}" for box, each in by_box.items() if box.id not in BOX_NAMES]
    return _render(
        "sheet.html.jinja",
        name=rules_name(rules),
        words={"date": _("Date"), "name": _("Name")},
        pages=even_parts(players or min(most, USUAL_PLAYERS), most),
        headings=column_headings(rules) if has_columns else [],
        sections=[
            [each for row in rows for each in filled(row)] for rows in (upper, lower, foot) if rows
        ],
        dice=rules.dice,
        notes=[*rules_in_brief(rules), *own],
    )


def _sheet_rows(row: Row, rules: RuleSet) -> list[SheetRow]:
    label = row_label(row, is_wide=True)
    match row:
        case Row.BONUS:
            hint = _("{target} or more").format(target=rules.bonus_at)
            points = f"{rules.bonus}+" if rules.bonus_per_point else str(rules.bonus)
            return [SheetRow(_("Sum")), SheetRow(label, hint=hint, points=points)]
        case Row.EXTRA if not rules.extra_yatzy:
            return []
        case Row.EXTRA | Row.EXTRA_WITHOUT_JOKERS:
            return [SheetRow(label, points=str(rules.extra_yatzy), has_columns=False)]
    return [SheetRow(label, has_columns=row is Row.COLUMN_SUMS)]


def _render(template: str, **facts: object) -> str:
    return _environment().get_template(template).render(facts, language=current_language())


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("yatzy_tui.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(DARK=DARK, LIGHT=LIGHT, art=pixel_art)
    environment.filters["outline"] = _outline
    return environment


def _outline(pixels: Sequence[str], letter: str) -> str:
    """Return an SVG path that covers the pixels with this letter."""
    runs = ((y, run) for y, row in enumerate(pixels) for run in re.finditer(f"{letter}+", row))
    return "".join(f"M{run.start()} {y}H{run.end()}v1H{run.start()}z" for y, run in runs)
