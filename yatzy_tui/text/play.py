"""What both front ends say during a game: its moves, refusals, and moments worth a word.

A function that has nothing to say returns an empty string.
"""

from collections.abc import Sequence

from yatzy_tui.engine import Card, Game, IllegalMove, Reason, RuleSet
from yatzy_tui.engine.offer import Limit
from yatzy_tui.table.log import NotAllowed, Refusal
from yatzy_tui.table.players import LONGEST_NAME, BadName, NameFault
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.setup import Setup
from yatzy_tui.text.boxes import box_name, yatzy_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.numbers import in_short

_WHY_NOT = {
    Reason.GAME_OVER: N_("The game is over."),
    Reason.UNKNOWN_BOX: N_("These rules have no box called {box}."),
    Reason.BOX_WRITTEN: N_("{box} is already written. Choose a free box."),
    Reason.WRITE_BEFORE_ROLL: N_("Roll first, then choose a box."),
    Reason.HOLD_BEFORE_ROLL: N_("Roll first, then hold the dice you like."),
    Reason.NO_ROLL_LEFT: N_("No rolls left. Choose a box."),
    Reason.NO_SUCH_DIE: N_("There is no such die."),
    Reason.HELD_DIE_CHANGED: N_("A held die can't change."),
    Reason.WRONG_DICE_COUNT: N_("These rules use {dice} dice."),
    Reason.BAD_FACE: N_("A die shows 1 to 6."),
    Reason.BOX_NOT_OFFERED: N_("{box} is not on offer."),
    Reason.IMPOSSIBLE_POINTS: N_("No dice give that in {box}. It can hold: {valid}."),
    Reason.OUT_OF_ORDER: N_("In this order, {box} must be written first."),
    Refusal.COMPUTERS_TURN: N_("A computer is playing. Wait for your turn."),
    Refusal.SETTLED: N_("The game is over."),
    Refusal.NO_TIP_YET: N_("Ask for a tip first."),
    Refusal.NO_TIPS: N_("This is a strict game: no tips."),
    Refusal.NO_CHANCES: N_("This is a strict game: no chances of winning are given."),
    Refusal.TIP_BEFORE_ROLL: N_("A tip needs dice. Roll first."),
    Refusal.NO_SUCH_FACES: N_("The dice don't show those faces."),
    Refusal.REAL_DICE: N_("This game uses real dice. Type them as they lie."),
    Refusal.NOT_REAL_DICE: N_("This game rolls its own dice, so they can't be typed."),
    Refusal.TYPE_DICE_FIRST: N_("Type the dice first, or say the points."),
    Refusal.NEVER_ALIKE: N_("Dice that are all alike can't give {points} in {box} now."),
    Refusal.ONLY_ALIKE: N_("Only dice that are all alike give {points} in {box}."),
    Refusal.TOO_MANY_ROLLS: N_("This turn can have taken 1 to {most} rolls."),
    Refusal.NOTHING_UNDONE: N_("There is nothing to bring back."),
    Refusal.STRICT_SCORE: N_("This is a strict game: a written score never changes."),
    Refusal.SCREENS_SCORE: N_("Those dice were rolled on the screen, so the score stands."),
    Refusal.NOT_WRITTEN: N_("{name} has not written {box}."),
    Refusal.ALREADY_AWAY: N_("{name} is away already."),
    Refusal.NOT_AWAY: N_("{name} is not away."),
    Refusal.LAST_PRESENT: N_("{name} is the last one here, and can't go away."),
    Refusal.NOT_BEGUN: N_("Nobody here has played yet, so it is too early for a last round."),
    Refusal.NO_CHANCES_IN_LAST_ROUND: N_("No chances of winning are given in a shortened game."),
    Refusal.ALL_HELD: N_("Every die is held. Choose a box, or let a die go."),
    Refusal.STRICT: N_("This is a strict game: no take-back."),
    Refusal.NOTHING_WRITTEN: N_("There is nothing to take back yet."),
    Refusal.ALREADY_ROLLED: N_("Too late to take back: the dice have been rolled."),
}
_LIMITS = {
    Limit.FORCED_ORDER: N_("In this order, the next box is {box}."),
    Limit.ORDERS: N_("Some boxes must wait for their turn in the order."),
    Limit.JOKER_FREE: N_("Joker! It may go in any free box."),
    Limit.JOKER_HIGHEST: N_("Joker! Any free box gives its highest score."),
    Limit.JOKER_OWN_FACE: N_("Joker! It must go in {box}."),
    Limit.JOKER_LOWER: N_("Joker! It must go in a lower box, and scores in full there."),
    Limit.JOKER_ZERO: N_("Joker! No lower box is free, so an upper box takes a 0."),
}
_NAME_FAULTS = {
    NameFault.EMPTY: N_("A name can't be empty."),
    NameFault.TOO_LONG: N_("A name can have at most {most} characters; this one has {length}."),
    NameFault.CONTROL: N_("The name “{name}” has a control character in it."),
    NameFault.TAKEN: N_("“{name}” is already playing. Each player needs a different name."),
}


def why_not(error: IllegalMove | NotAllowed, game: Game) -> str:
    """Say why a move is not allowed."""
    facts = {"box": error.box} if isinstance(error, IllegalMove) else error.facts
    box, valid = str(facts.get("box") or ""), ""
    if error.reason is Reason.IMPOSSIBLE_POINTS:
        valid = in_short(list(game.points_on_offer(box)) or game.rules.possible_points(box))
    known = {**facts, "box": box_name(box, game.rules), "dice": game.rules.dice, "valid": valid}
    said = _(_WHY_NOT[error.reason]).format_map(known)
    return f"{said} {limit(game)}" if error.reason is Reason.BOX_NOT_OFFERED else said


def limit(game: Game) -> str:
    """Say why not every free box is on offer, and what a further Yatzy earns, if that is so."""
    offer, rules, said = game.offer(), game.rules, []
    if offer.limit is not None:
        first = next(iter(offer.boxes))
        first = first if len(offer.boxes) == 1 else rules.box(first).id
        said.append(_(_LIMITS[offer.limit]).format(box=box_name(first, rules)))
    if offer.extra and not rules.has_jokers:
        said.append(_("Another {yatzy}!").format(yatzy=yatzy_name(rules)))
    if offer.extra:
        said.append(_("It earns {extra} extra.").format(extra=offer.extra))
    return " ".join(said)


def name_fault(error: BadName) -> str:
    """Say why a player's name is refused."""
    name = printable(error.name[:LONGEST_NAME])
    return _(_NAME_FAULTS[error.fault]).format(name=name, most=LONGEST_NAME, length=len(error.name))


def head_start(name: str, points: int) -> str:
    """Say that a player has a head start, or nothing if they have none."""
    said = ngettext(
        "{name} has a head start of {n} point.", "{name} has a head start of {n} points.", points
    )
    return said.format(name=name, n=points) if points else ""


def head_start_included(points: int) -> str:
    """Say how much of the total just given is a head start."""
    return _("That includes a head start of {n}.").format(n=points)


def listed(names: Sequence[str], most: int = 6) -> str:
    """Join names as in `Ada, Bo and Cléo`, with a count in place of those past `most`."""
    if len(names) > most:
        others = len(names) - most + 1
        rest = ngettext("{n} other", "{n} others", others).format(n=others)
        names = [*names[: most - 1], rest]
    if len(names) == 1:
        return names[0]
    return _("{first} and {last}").format(first=", ".join(names[:-1]), last=names[-1])


def round_of(game: Game) -> str:
    if game.last_round is not None:
        return _("Last round")
    return _("Round {round} of {rounds}").format(round=game.round, rounds=game.rules.rounds)


def ended_early(game: Game) -> str:
    """Say that a last round ended the game, if one did."""
    said = _("Ended early, after round {round} of {rounds}.")
    return said.format(round=game.rounds, rounds=game.rules.rounds) if game.ended_early else ""


def rolls_left(game: Game) -> str:
    return ngettext("{n} roll left", "{n} rolls left", game.rolls_left).format(n=game.rolls_left)


def the_dice(game: Game) -> str:
    return _("The dice are {dice}.").format(dice=", ".join(map(str, sorted(game.dice))))


def points_in(points: int, box: str, rules: RuleSet) -> str:
    return _("{points} in {box}").format(points=points, box=box_name(box, rules))


def wrote(turn: Turn, name: str) -> str:
    return _("{name} wrote {points} in {box}.").format(
        name=name, points=turn.points, box=box_name(turn.box, turn.rules)
    )


def took_back(turn: Turn, name: str) -> str:
    return _("{name} took back {points} in {box}.").format(
        name=name, points=turn.points, box=box_name(turn.box, turn.rules)
    )


def catching_up(game: Game) -> str:
    """Say why the player to move has one turn after another, if that is so."""
    present = (card.written for seat, card in enumerate(game.cards) if seat not in game.away)
    behind = max(present) - game.card.written
    said = ngettext(
        "{name} plays on until level: {n} box behind.",
        "{name} plays on until level: {n} boxes behind.",
        behind,
    )
    return said.format(name=game.players[game.current], n=behind) if behind > 1 else ""


def the_draw(setup: Setup) -> str:
    """Say who begins, if that was drawn by lot."""
    said = _("The draw: {name} begins.").format(name=setup.players[0].name)
    return said if setup.was_drawn else ""


def yatzy_for(name: str, rules: RuleSet) -> str:
    return _("A {yatzy} for {name}!").format(yatzy=yatzy_name(rules), name=name)


def cheers(turn: Turn, name: str) -> list[str]:
    """Return a sentence for each thing to celebrate in a turn: a Yatzy, an extra, the bonus."""
    said = []
    if turn.yatzy:
        said.append(yatzy_for(name, turn.rules))
    if turn.extra:
        said.append(_("It earns {extra} extra.").format(extra=turn.extra))
    if turn.reaches_bonus:
        said.append(_("{name} earns the bonus of {bonus}!").format(name=name, bonus=turn.bonus))
    return said


def bonus_distance(card: Card, column: int = 0) -> str:
    """Say how many points a column lacks for its bonus, or that it is earned or out of reach."""
    needed = card.to_bonus_in(column)
    if needed is None:
        return _("Bonus out of reach")
    if not needed:
        return _("Bonus earned")
    return ngettext("{n} more for the bonus", "{n} more for the bonus", needed).format(n=needed)


def verdict(game: Game) -> str:
    """Say who won a finished game."""
    winners = [game.players[seat] for seat in game.winners]
    total = game.cards[game.winners[0]].total
    if len(game.players) == 1:
        said = ngettext("{names} scored {n} point.", "{names} scored {n} points.", total)
    elif len(winners) == 1:
        said = ngettext("{names} wins with {n} point!", "{names} wins with {n} points!", total)
    else:
        said = ngettext(
            "{names} share the win with {n} point!", "{names} share the win with {n} points!", total
        )
    return said.format(names=listed(winners), n=total)


def on_the_dice(game: Game) -> str:
    """Announce a Yatzy, or a straight or a full house whose box is on offer. Else it is empty."""
    if game.has_yatzy:
        return _("All the dice alike: {yatzy}!").format(yatzy=yatzy_name(game.rules))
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
    if game.is_over or game.round < game.rounds:
        return ""
    # `round_of` already names a last round that was called.
    call = _("Last round!") if game.last_round is None else ""
    if not _others(game):
        return call
    needed = _to_take_the_lead(game)
    if needed <= 0:
        said = _("{name} is in the lead.")
    elif needed_to_win(game):
        said = _("{n} to win.")
    else:
        said = _("{n} to take the lead.")
    return f"{call} {said.format(n=needed, name=game.players[game.current])}".lstrip()


def needed_to_win(game: Game) -> int | None:
    """Return the points that the player to move lacks, once everyone else has finished."""
    others = _others(game)
    is_known = others and all(card.written == game.rounds for card in others)
    return needed if is_known and (needed := _to_take_the_lead(game)) > 0 else None


def _to_take_the_lead(game: Game) -> int:
    return max(card.total for card in _others(game)) + 1 - game.card.total


def _others(game: Game) -> list[Card]:
    """Return the cards of the opponents who are present."""
    out = {game.current, *game.away}
    return [card for seat, card in enumerate(game.cards) if seat not in out]
