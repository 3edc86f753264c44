"""The game in short whole sentences."""

from collections.abc import Iterable, Iterator

from yatzy_tui.config import BRIEF
from yatzy_tui.engine import Card, Game, RuleSet
from yatzy_tui.plain.verbs import verb_words
from yatzy_tui.table.replay import Turn
from yatzy_tui.table.table import Table
from yatzy_tui.text import commentary, play
from yatzy_tui.text.boxes import box_letters, box_name, column_name
from yatzy_tui.text.coach import who_plays_to_win
from yatzy_tui.text.commentary import how_they_are_reckoned
from yatzy_tui.text.language import _, ngettext
from yatzy_tui.text.rules import box_rule, how_to_play, rules_name


def welcome(table: Table) -> Iterator[str]:
    game = table.game
    yield _("This is Yatzy for {players}. The rules are {rules}.").format(
        players=play.listed(game.players), rules=rules_name(game.rules)
    )
    yield _("Type {help} for the commands and the rules.").format(**verb_words())
    yield play.the_draw(table.setup)


def situation(table: Table) -> Iterator[str]:
    """Where the game stands, and what to do next."""
    game = table.game
    if game.is_over:
        yield from results(game)
        return
    whose = _("{name} is playing") if table.bot_to_move else _("{name}, your turn")
    yield f"{play.round_of(game)}. {whose.format(name=table.player.name)}."
    yield play.catching_up(game)
    yield commentary.before_the_turn(game)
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
    yield the_dice(table.game)
    yield commentary.on_the_dice(table.game)
    yield from boxes_on_offer(table.game, with_zeros=BRIEF.get() == "off")
    yield rolls_left(table)


def boxes_on_offer(game: Game, with_zeros: bool) -> Iterator[str]:
    """The zeros are always listed when there is nothing else to choose."""
    options = sorted(game.options().items(), key=lambda option: -option[1])
    yield play.limit(game)
    if scoring := [_with_points(game.rules, box, points) for box, points in options if points]:
        yield _("These boxes would score: {boxes}.").format(boxes=", ".join(scoring))
    zeros = _names(game.rules, (box for box, points in options if not points))
    if zeros and (with_zeros or not scoring):
        yield _("These would take a 0: {boxes}.").format(boxes=zeros)


def free_boxes(game: Game, seat: int) -> str:
    written = game.cards[seat].boxes
    free = _names(game.rules, (cell for cell in game.rules.cell_ids if cell not in written))
    return _("The free boxes are {boxes}.").format(boxes=free) if free else ""


def _names(rules: RuleSet, cell_ids: Iterable[str]) -> str:
    """Each box is said once, with the columns that are meant."""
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
    """A column's number must not run into the points."""
    said = "{box} {points}" if len(rules.columns) == 1 else _("{box} for {points}")
    return said.format(box=box_name(cell_id, rules), points=points)


def rolls_left(table: Table) -> str:
    if table.wants_typed_dice:
        return ""
    if left := table.game.rolls_left:
        return ngettext("{n} roll is left.", "{n} rolls are left.", left).format(n=left)
    return _("No rolls left. Choose a box.")


def the_dice(game: Game) -> str:
    return _("The dice are {dice}.").format(dice=", ".join(map(str, sorted(game.dice))))


def written(game: Game, turn: Turn) -> Iterator[str]:
    name = game.players[turn.seat]
    yield play.wrote(turn, name)
    yield from play.cheers(turn, name)
    yield total(game, turn.seat)


def card(table: Table, seat: int) -> Iterator[str]:
    game = table.game
    name, own = game.players[seat], game.cards[seat]
    yield total(game, seat)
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
        yield " ".join(_sums(own, column))
    if own.extra:
        yield _("Jokers have earned {extra} extra.").format(extra=own.extra)
    if game.rules.saves_rolls:
        yield _saved_rolls(game, seat)


def _sums(card: Card, column: int) -> Iterator[str]:
    rules = card.rules
    if len(rules.columns) > 1:
        name = column_name(rules.columns[column], rules)
        yield _("Column {n}: {name}.").format(n=column + 1, name=name)
        yield _("Its total is {total}.").format(total=card.total_in(column))
    if rules.has_bonus:
        yield _("The upper boxes add up to {sum}.").format(sum=card.upper_sum_in(column))
        yield f"{play.bonus_distance(card, column)}."


def results(game: Game) -> Iterator[str]:
    yield _("The game is over.")
    yield play.verdict(game)
    if len(game.players) == 1:
        return
    for place, seat in sorted(zip(game.places, range(len(game.players)), strict=True)):
        said = (
            _("{name} left early, with {total}.")
            if seat in game.away
            else _("Place {place} goes to {name}, with {total}.")
        )
        yield said.format(place=place, name=game.players[seat], total=game.cards[seat].total)


def help_text(table: Table) -> Iterator[str]:
    rules, words = table.game.rules, verb_words()
    yield from how_to_play(rules)
    letters = box_letters(rules)
    for box in rules.boxes:
        said = _("Box {letter} is {box}.") if box.id in letters else "{box}."
        named = said.format(letter=letters.get(box.id), box=box_name(box.id, rules))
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
        if table.can_correct:
            yield correction_help(table)
        yield _("Type the dice alone to hear what each box would score.")
    else:
        yield _("Type {roll} to roll all the dice.").format(**words)
        yield _("Type {hold} 6 6 to hold two sixes and roll the rest.").format(**words)
    yield box_help()
    if len(rules.columns) > 1:
        said = _("Add the column's number, like this: {example}.")
        yield said.format(example=f"{box_name(rules.box_ids[-1], rules)} 2")
    yield _("Type {dice} to hear the dice, and {boxes} to hear the free boxes.").format(**words)
    yield _("Type {score} to hear the standings.").format(**words)
    yield _("Type {card} to hear every card, or add a name to hear one.").format(**words)
    yield _("Type {repeat} to hear the last answer again.").format(**words)
    if not table.setup.strict:
        yield _("Type {undo} to take back the last box.").format(**words)
        yield _("Type {redo} to bring it back.").format(**words)
        yield _("Type {tip} to ask the coach.").format(**words)
        yield take_help()
        yield who_plays_to_win()
        yield _("Type {chances} to hear each player's chance to win.").format(**words)
        yield how_they_are_reckoned()


def take_help() -> str:
    return _("Type {take} to do as the tip says.").format(**verb_words())


def box_help() -> str:
    return _("Type a box's name or letter to write it.")


def points_help(table: Table) -> str:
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
    said = _(
        "To change a score: {correct} {name} {box}: 9. "
        "To move it: {correct} {name} {box}: 12 {other}."
    )
    box, other = (_as_typed(table.game.rules, each) for each in ("threes", "chance"))
    return said.format(name=table.game.players[0], box=box, other=other, **verb_words())


def _as_typed(rules: RuleSet, box: str) -> str:
    """For an example: in the first column, if there are several."""
    return box_name(box, rules) + " 1" * (len(rules.columns) > 1)


def rename_help(name: str) -> str:
    said = _("Type {rename} {name} and a new name to rename a player.")
    return said.format(name=name, **verb_words())


def total(game: Game, seat: int) -> str:
    points = game.cards[seat].total
    said = ngettext("{name} has {n} point.", "{name} has {n} points.", points)
    return said.format(name=game.players[seat], n=points)


def _saved_rolls(game: Game, seat: int) -> str:
    saved = game.saved_rolls_of(seat)
    said = ngettext("{name} has {n} saved roll.", "{name} has {n} saved rolls.", saved)
    return said.format(name=game.players[seat], n=saved)
