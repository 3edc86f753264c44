"""The game in short whole sentences: what happens, the help, and the answers to questions.

A sentence that doesn't apply is an empty string, which is never said.
"""

from collections.abc import Iterable, Iterator

from yatzy_tui.config import BRIEF
from yatzy_tui.engine import Card, Game, RuleSet
from yatzy_tui.plain.parsing import BadLine, Request, seat_of
from yatzy_tui.plain.words import Verb, joker_words, verb_words
from yatzy_tui.table.points import options_after
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text import play
from yatzy_tui.text.boxes import box_letters, box_name, column_name
from yatzy_tui.text.characters import loose_letters
from yatzy_tui.text.coach import how_they_are_reckoned, who_plays_to_win
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.rules import box_rule, how_to_play, rules_name


def welcome(table: Table) -> Iterator[str]:
    """Say who is playing and by which rules, any head starts, and how to get help."""
    game = table.game
    yield _("This is Yatzy for {players}. The rules are {rules}.").format(
        players=play.listed(game.players), rules=rules_name(game.rules)
    )
    yield from (play.head_start(player.name, player.head_start) for player in table.setup.players)
    yield _("Type {help} for the commands, or {rules} for the rules.").format(**verb_words())
    yield play.the_draw(table.setup)


def situation(table: Table) -> Iterator[str]:
    """Say where the game stands, and what to do next."""
    game = table.game
    if game.is_over:
        yield from _results(game)
        return
    whose = _("{name} is playing") if table.bot_to_move else _("{name}, your turn")
    yield f"{play.round_of(game)}. {whose.format(name=table.player.name)}."
    yield play.catching_up(game)
    yield play.before_the_turn(game)
    if table.bot_to_move:
        return
    if game.card.saved_rolls:
        yield _saved_rolls(game, game.current)
    if game.dice:
        yield from dice_and_boxes(table)
    elif table.wants_typed_dice:
        yield _("Type the points or the dice, and a box.")
    else:
        yield _("Type {roll}.").format(**verb_words())


def dice_and_boxes(table: Table) -> Iterator[str]:
    """Say the dice, what they would score in each box, and the rolls that are left."""
    yield play.the_dice(table.game)
    yield play.on_the_dice(table.game)
    yield from _boxes_on_offer(table.game, with_zeros=BRIEF.get() == "off")
    yield _on_the_first_roll(table)
    yield rolls_left(table)


def _on_the_first_roll(table: Table) -> str:
    """Say where real dice score more if they took one roll, and how to write that."""
    rules, usual = table.game.rules, table.game.options()
    first = options_after(table.game, 1) if table.wants_typed_dice else usual
    more = {box: points for box, points in first.items() if points != usual[box]}
    if not more:
        return ""
    said = _("On the first roll they score more: {boxes}. Type those points with the box.")
    return said.format(boxes=", ".join(_with_points(rules, *option) for option in more.items()))


def _boxes_on_offer(game: Game, with_zeros: bool) -> Iterator[str]:
    """Say what each box would score. Zeros are always listed if there is nothing else."""
    options = sorted(game.options().items(), key=lambda option: -option[1])
    yield play.limit(game)
    if scoring := [_with_points(game.rules, box, points) for box, points in options if points]:
        yield _("These boxes would score: {boxes}.").format(boxes=", ".join(scoring))
    zeros = _names(game.rules, (box for box, points in options if not points))
    if zeros and (with_zeros or not scoring):
        yield _("These would take a 0: {boxes}.").format(boxes=zeros)


def free_boxes(game: Game, seat: int) -> str:
    """Say which boxes a player has yet to write."""
    written = game.cards[seat].boxes
    free = _names(game.rules, (cell for cell in game.rules.cell_ids if cell not in written))
    return _("The free boxes are {boxes}.").format(boxes=free) if free else ""


def _names(rules: RuleSet, cell_ids: Iterable[str]) -> str:
    """Return a list of cells in words, in which each box is named once with its columns."""
    if len(rules.columns) == 1:
        return ", ".join(box_name(box, rules) for box in cell_ids)
    meant, names = set(cell_ids), []
    for box in rules.box_ids:
        columns = [cell.column + 1 for cell in rules.cells_of(box) if cell.id in meant]
        if len(columns) == 1:
            names.append(box_name(f"{box}@{columns[0]}", rules))
        elif columns:
            said = _("{box} in columns {numbers}")
            names.append(
                said.format(box=box_name(box, rules), numbers=play.listed([*map(str, columns)]))
            )
    return "; ".join(names)


def _with_points(rules: RuleSet, cell_id: str, points: int) -> str:
    """Name a cell with its points, so that a column's number doesn't run into them."""
    said = "{box} {points}" if len(rules.columns) == 1 else _("{box} for {points}")
    return said.format(box=box_name(cell_id, rules), points=points)


def rolls_left(table: Table) -> str:
    """Say how many rolls are left. With real dice the answer is empty."""
    if table.wants_typed_dice:
        return ""
    if left := table.game.rolls_left:
        return ngettext("{n} roll is left.", "{n} rolls are left.", left).format(n=left)
    return _("No rolls left. Choose a box.")


def written(game: Game, turn: Turn) -> Iterator[str]:
    """Say what a turn wrote, what it earned, and the player's new total."""
    name = game.players[turn.seat]
    yield play.wrote(turn, name)
    yield from play.cheers(turn, name)
    yield total(game, turn.seat)


def card(table: Table, seat: int) -> Iterator[str]:
    """Read out one player's whole card."""
    game = table.game
    name, own = game.players[seat], game.cards[seat]
    yield total(game, seat)
    if own.head_start:
        yield play.head_start_included(own.head_start)
    boxes = own.boxes
    if seat in game.away:
        yield _("{name} is away.").format(name=name)
    if boxes:
        mark = {box: " " + _("(corrected)") for at, box in table.corrected if at == seat}
        entries = ", ".join(
            _with_points(game.rules, box, points) + mark.get(box, "")
            for box, points in boxes.items()
        )
        yield _("{name} has written {boxes}.").format(name=name, boxes=entries)
    yield free_boxes(game, seat)
    for column in range(len(game.rules.columns)):
        yield " ".join(_sums(own, column, game.ended_early))
    if own.extra:
        jokers, others = _("Jokers have earned {extra} extra."), _("Extra points: {extra}.")
        yield (jokers if game.rules.has_jokers else others).format(extra=own.extra)
    if game.rules.saves_rolls:
        yield _saved_rolls(game, seat)


def _sums(card: Card, column: int, ended_early: bool) -> Iterator[str]:
    rules = card.rules
    if len(rules.columns) > 1:
        name = column_name(rules.columns[column], rules)
        yield _("Column {n}: {name}.").format(n=column + 1, name=name)
        yield _("Its total is {total}.").format(total=card.total_in(column))
    if rules.has_bonus:
        yield _("The upper boxes add up to {sum}.").format(sum=card.upper_sum_in(column))
        if card.bonus_in(column) or not ended_early:
            yield f"{play.bonus_distance(card, column)}."


def _results(game: Game) -> Iterator[str]:
    """Say who won a finished game, and everyone's place."""
    yield _("The game is over.")
    yield play.ended_early(game)
    yield play.verdict(game)
    if len(game.players) == 1:
        return
    for place, seat in _by_place(game):
        said = (
            _("{name} left early, with {total}.")
            if seat in game.away
            else _("Place {place} goes to {name}, with {total}.")
        )
        yield said.format(place=place, name=game.players[seat], total=game.cards[seat].total)


def _by_place(game: Game) -> list[tuple[int, int]]:
    """Return each player's place and seat, the leader's first."""
    return sorted((place, seat) for seat, place in enumerate(game.places))


def help_text(table: Table) -> Iterator[str]:
    """Say the rules, and the commands for playing this game."""
    rules, words = table.game.rules, verb_words()
    yield from how_to_play(rules)
    keys = box_letters(rules)
    for box in rules.boxes:
        said = _("Box {letter} is {box}.") if box.id in keys else "{box}."
        named = said.format(letter=keys.get(box.id), box=box_name(box.id, rules))
        yield f"{named} {box_rule(box)}"
    if table.setup.real_dice:
        example = f"{('66655' * 2)[: rules.dice]} {_as_typed(rules, rules.box_ids[-1])}"
        yield _("Type the dice and a box to write it, like this: {example}.").format(
            example=example
        )
        yield points_help(table)
        if rules.saves_rolls:
            yield _("Add the rolls that a turn took, like this: 22 {box} 2 rolls.").format(
                box=_as_typed(rules, "chance")
            )
        if rules.extra_yatzy:
            said = _("If all the dice were alike, say “{joker}” after the score, for the extra.")
            yield said.format_map(joker_words())
        if table.can_correct:
            yield correction_help(table)
        yield _("Type the dice alone to hear what each box would score.")
    else:
        yield _("Type {roll} to roll all the dice.").format(**words)
        yield hold_help()
    yield box_help()
    if len(rules.columns) > 1:
        said = _("Add the column's number, like this: {example}.")
        yield said.format(example=f"{box_name(rules.box_ids[-1], rules)} 2")
    yield _("Type {dice} to hear the dice, and {boxes} to hear the free boxes.").format(**words)
    yield _("Type {score} to hear the standings.").format(**words)
    yield _("Type {card} to hear every card, or add a name to hear one.").format(**words)
    yield _("Type {repeat} to hear the last answer again.").format(**words)
    if not table.setup.strict:
        undo = (
            _("Type {undo} to take back the last box or correction.")
            if table.can_correct
            else _("Type {undo} to take back the last box.")
        )
        yield undo.format(**words)
        yield _("Type {redo} to bring it back.").format(**words)
        yield _("Type {tip} to ask the coach.").format(**words)
        yield take_help()
        yield who_plays_to_win()
        yield _("Type {chances} to hear each player's chance to win.").format(**words)
        yield how_they_are_reckoned()


def hold_help() -> str:
    return _("Type {hold} 6 6 to hold two sixes and roll the rest.").format(**verb_words())


def take_help() -> str:
    return _("Type {take} to do as the tip says.").format(**verb_words())


def box_help() -> str:
    return _("Type a box's name or letter to write it.")


def points_help(table: Table) -> str:
    """Say how to type a score, with an example that these rules allow."""
    rules = table.game.rules
    box = rules.box_ids[-1]
    return _(
        "Type the points and a box, like this: {points} {box}. For a 0: {strike} {box}."
    ).format(
        points=rules.possible_points(rules.cells_of(box)[0].id)[-1],
        box=_as_typed(rules, box),
        **verb_words(),
    )


def correction_help(table: Table) -> str:
    """Say how to change or move a written score."""
    said = _(
        "To change a score: {correct} {name} {box}: 9. "
        "To move it: {correct} {name} {box}: 12 {other}."
    )
    box, other = (_as_typed(table.game.rules, each) for each in ("threes", "chance"))
    if table.game.rules.saves_rolls:
        said += " " + _("To change its rolls: {correct} {name} {box}: 2 rolls.")
    return said.format(name=table.game.players[0], box=box, other=other, **verb_words())


def _as_typed(rules: RuleSet, box: str) -> str:
    """Return a box as an example would type it: in the first column, if there are several."""
    name = box_name(box, rules)
    return f"{name} 1" if len(rules.columns) > 1 else name


def rename_help(name: str) -> str:
    said = _("Type {rename} {name} and a new name to rename a player.")
    return said.format(name=name, **verb_words())


def total(game: Game, seat: int) -> str:
    """Say how many points a player has."""
    points = game.cards[seat].total
    said = ngettext("{name} has {n} point.", "{name} has {n} points.", points)
    return said.format(name=game.players[seat], n=points)


def _saved_rolls(game: Game, seat: int) -> str:
    saved = game.saved_rolls_of(seat)
    said = ngettext("{name} has {n} saved roll.", "{name} has {n} saved rolls.", saved)
    return said.format(name=game.players[seat], n=saved)


def _dice_now(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield _("The game is over.")
        return
    yield play.the_dice(game) if game.dice else _("There are no dice on the table yet.")
    yield rolls_left(table)


def _boxes_now(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield _("The game is over.")
        return
    yield free_boxes(game, game.current)
    if game.dice:
        yield from _boxes_on_offer(game, with_zeros=False)
    else:
        yield play.limit(game)


def _standings(table: Table) -> Iterator[str]:
    game = table.game
    if game.is_over:
        yield from _results(game)
        return
    yield f"{play.round_of(game)}."
    for place, seat in _by_place(game):
        name, scored = game.players[seat], game.cards[seat].total
        if seat in game.away or len(game.players) == 1:
            yield total(game, seat)
            yield _("{name} is away.").format(name=name) if seat in game.away else ""
        else:
            points = ngettext("{n} point", "{n} points", scored).format(n=scored)
            said = _("Place {place}: {name}, with {points}.")
            yield said.format(place=place, name=name, points=points)


def _cards_asked_for(table: Table, name: str) -> Iterable[str]:
    """Read out the named player's card, or with no name everyone's."""
    try:
        return card(table, seat_of(name, table.game.players))
    except BadLine:
        if loose_letters(name):
            raise
    cards = (card(table, seat) for seat in range(len(table.game.players)))
    return [*(sentence for own in cards for sentence in own), *situation(table)]


def answer(table: Table, request: Request) -> list[str] | None:
    """Return the answer to `card`, `dice`, `boxes` or `score`, and None for other requests."""
    match request.verb:
        case Verb.CARD:
            return [*_cards_asked_for(table, request.text)]
        case Verb.DICE:
            return [*_dice_now(table)]
        case Verb.BOXES:
            return [*_boxes_now(table)]
        case Verb.SCORE:
            return [*_standings(table)]
    return None
