"""Changing an old turn, and scoring that player's card afresh."""

from collections.abc import Sequence
from dataclasses import replace

from yatzy_tui.engine import Card, Game, IllegalMove, Roll, RuleSet
from yatzy_tui.table.log import Correction, Turn, finish_turn, with_dice
from yatzy_tui.table.refusals import NotAllowed, Refusal


class BadCorrection(Exception):
    """The corrected turn itself is refused, in this position of its player alone."""

    def __init__(self, error: IllegalMove | NotAllowed, game: Game) -> None:
        super().__init__(error)
        self.error, self.game = error, game


class SpoilsLaterTurn(Exception):
    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self.turn = turn


def require_no_joker(game: Game, box: str, points: int) -> None:
    """Points alone won't do where five alike could have given them, and earned extra."""
    if any(game.points_on_offer(box).get(points, ())):
        raise NotAllowed(Refusal.FACES_NEEDED)


def corrected(
    rules: RuleSet, turns: Sequence[Turn], correction: Correction
) -> tuple[Card, list[Turn]]:
    """One player's card and turns. Every other turn keeps its box and its points."""
    game, rescored = Game.new(rules, [""]), []
    for turn in turns:
        before = game
        if turn.round == correction.round:
            try:
                game, new = _play(game, _changed(turn, correction), is_new=True)
            except (IllegalMove, NotAllowed) as error:
                raise BadCorrection(error, _position(before, correction)) from None
        else:
            try:
                game, new = _play(game, turn)
            except IllegalMove:
                raise SpoilsLaterTurn(turn) from None
            if new.points != turn.points:  # it was a joker, or would now be one
                raise SpoilsLaterTurn(turn)
        rescored.append(new)
    return game.card, rescored


def _changed(turn: Turn, correction: Correction) -> Turn:
    turn = turn._replace(box=correction.box, corrected=True)
    if correction.dice:
        return turn._replace(rolls=(Roll(correction.dice),))
    return turn if correction.points is None else turn._replace(rolls=(), points=correction.points)


def _play(game: Game, turn: Turn, is_new: bool = False) -> tuple[Game, Turn]:
    game = with_dice(game, turn.rolls[-1].dice if turn.rolls else ())
    if is_new and not turn.rolls:
        require_no_joker(game, turn.box, turn.points)
    points = None if turn.rolls else turn.points
    game = replace(game, rolls_used=turn.rolls_used)
    game, new = finish_turn(game, turn.box, points, turn.rolls, turn.move)
    return game, new._replace(seat=turn.seat, corrected=turn.corrected)


def _position(game: Game, correction: Correction) -> Game:
    try:
        return with_dice(game, correction.dice)
    except IllegalMove:
        return game
