"""Records that a finished game has beaten."""

from typing import NamedTuple

from yatzy_tui.records.saved_table import SavedTable


class Best(NamedTuple):
    name: str
    total: int
    previous: int
    family: bool  # the best of anyone, and so their own best too


def beaten_bests(table: SavedTable) -> list[Best]:
    """Only totals under the same rules compare, and a first game beats nothing."""
    with table.database.reading() as connection:
        rows = connection.execute(
            "SELECT name, max(total) FROM games JOIN seats ON game = games.id"
            " JOIN players ON players.id = player WHERE top_total IS NOT NULL AND games.id != :id"
            " AND rule_set = (SELECT rule_set FROM games WHERE id = :id) GROUP BY player",
            {"id": table.game_id},
        )
        earlier: dict[str, int] = dict(rows)

    game, family_best, bests = table.game, max(earlier.values(), default=None), []
    winners = set(game.winners)
    for seat, (name, card) in enumerate(zip(game.players, game.cards, strict=True)):
        if seat in winners and family_best is not None and card.total > family_best:
            bests.append(Best(name, card.total, family_best, family=True))
        elif card.total > earlier.get(name, card.total):
            bests.append(Best(name, card.total, earlier[name], family=False))
    return sorted(bests, key=lambda best: -best.total)
