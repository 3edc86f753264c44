"""Records that a finished game has beaten."""

from typing import NamedTuple

from yatzy_tui.records.saved_game import SavedGame


class Best(NamedTuple):
    name: str
    total: int
    previous: int
    family: bool  # the best of anyone, and so their own best too


def beaten_bests(saved: SavedGame) -> list[Best]:
    """Only people's totals under the same rules compare, and a first game beats nothing."""
    with saved.database.reading() as connection:
        rows = connection.execute(
            "SELECT name, max(total) FROM games JOIN seats ON game = games.id"
            " JOIN players ON players.id = player WHERE top_total IS NOT NULL AND games.id != :id"
            " AND bot IS NULL AND NOT away AND typeof(total) = 'integer'"
            " AND rule_set = (SELECT rule_set FROM games WHERE id = :id) GROUP BY player",
            {"id": saved.id},
        )
        earlier: dict[str, int] = dict(rows)
        query = "SELECT seat FROM seats WHERE game = ? AND away"
        left = {seat for (seat,) in connection.execute(query, [saved.id])}

    game, family_best, bests = saved.table.game, max(earlier.values(), default=None), []
    seats = enumerate(zip(saved.table.setup.players, game.cards, strict=True))
    totals = {
        player.name: card.total
        for seat, (player, card) in seats
        if not player.bot and seat not in left
    }
    top = max(totals.values(), default=0)
    for name, total in totals.items():
        if family_best is not None and total == top > family_best:
            bests.append(Best(name, total, family_best, family=True))
        elif total > earlier.get(name, total):
            bests.append(Best(name, total, earlier[name], family=False))
    return sorted(bests, key=lambda best: -best.total)
