"""Commentary on a game in progress: the chances of winning, and the moments worth a word."""

from collections.abc import Iterator, Sequence

from yatzy_tui.engine import Card, Game
from yatzy_tui.solver.answers import Chances
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import _
from yatzy_tui.text.numbers import percent


def percents(by_seat: Sequence[float]) -> list[str]:
    """Word everyone's chances so that they add up to 100: the largest remainders round up."""
    shown = [int(100 * chance) for chance in by_seat]
    by_remainder = sorted(range(len(shown)), key=lambda seat: shown[seat] - 100 * by_seat[seat])
    for seat in by_remainder[: round(100 * sum(by_seat)) - sum(shown)]:
        shown[seat] += 1
    return list(map(_worded, shown, by_seat))


def one_percent(chance: float) -> str:
    """Word a chance that stands alone, as a whole percentage."""
    return _worded(round(100 * chance), chance)


def marked(figure: str, is_exact: bool) -> str:
    """Mark a percentage as an estimate, unless it is exact, certain or only a bound."""
    needs_none = is_exact or figure[0] in "<>" or figure in (percent(0), percent(1))
    return figure if needs_none else f"~{figure}"


def chance_sentences(chances: Chances, game: Game) -> Iterator[str]:
    """Say each player's chance, the likeliest winner's first."""
    figures = percents(chances.by_seat)
    for seat in sorted(range(len(figures)), key=lambda seat: -chances.by_seat[seat]):
        said = _("{name} is away.") if seat in game.away else _("{name}: {chance} to win.")
        yield said.format(name=game.players[seat], chance=figures[seat])
    if not chances.is_exact:
        yield estimates()


def estimates() -> str:
    return _("The figures are estimates.")


def how_they_are_reckoned() -> str:
    return _("The player to move is taken to play to win, and the others for their best average.")


def _worded(shown: int, chance: float) -> str:
    """Word a rounded percentage, keeping 0% and 100% for what is certain."""
    if shown == 0 and chance > 0:
        return "<" + percent(0.01)
    if shown == 100 and chance < 1:
        return ">" + percent(0.99)
    return percent(shown / 100)


def on_the_dice(game: Game) -> str:
    """Announce a Yatzy, or a straight or a full house whose box is on offer. Else it is empty."""
    if game.has_yatzy:
        return _("All the dice alike: Yatzy!")
    box = _finished_box(game)
    return _("You have {box}!").format(box=box_name(box, game.rules)) if box else ""


def _finished_box(game: Game) -> str | None:
    """Return the best box on offer that takes a run, or groups of at least five dice in all."""
    options = game.options()
    cells = map(game.rules.cell, options)
    finished = (
        cell.id
        for cell in cells
        if options[cell.id] > 0
        and (cell.box.runs or (len(cell.box.groups) > 1 and sum(cell.box.groups) >= 5))
    )
    best = max(finished, key=options.__getitem__, default=None)
    return best and game.rules.box(best).id


def before_the_turn(game: Game) -> str:
    """Announce the last round and what its player needs. In other rounds it is empty."""
    if game.is_over or game.round < game.rules.rounds:
        return ""
    others = _others(game)
    if not others:
        return _("Last round!")
    needed = _to_take_the_lead(game)
    if needed <= 0:
        said = _("{name} is in the lead.")
    elif needed_to_win(game):
        said = _("{n} to win.")
    else:
        said = _("{n} to take the lead.")
    return _("Last round!") + " " + said.format(n=needed, name=game.players[game.current])


def needed_to_win(game: Game) -> int | None:
    """Return the points that the player to move lacks, once everyone else has finished."""
    others = _others(game)
    is_known = others and all(card.written == game.rules.rounds for card in others)
    return needed if is_known and (needed := _to_take_the_lead(game)) > 0 else None


def _to_take_the_lead(game: Game) -> int:
    return max(card.total for card in _others(game)) + 1 - game.card.total


def _others(game: Game) -> list[Card]:
    out = {game.current, *game.away}
    return [card for seat, card in enumerate(game.cards) if seat not in out]
