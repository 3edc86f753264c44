"""What the coach says when it teaches: its verdict on a choice, and the words of a practice."""

from collections.abc import Iterator

from yatzy_tui.coach.analysis import Choice, Grade
from yatzy_tui.engine import Card, Game, Write
from yatzy_tui.host.practice import Practice
from yatzy_tui.solver.answers import NEGLIGIBLE, RatedMove
from yatzy_tui.text import coach
from yatzy_tui.text.boxes import box_name
from yatzy_tui.text.language import N_, _, ngettext
from yatzy_tui.text.numbers import cost, decimal, fine_percent, one_percent

# Translators: how good a move was, with room for 24 characters.
_GRADES = {
    Grade.BEST: N_("The best move"),
    Grade.TO_WIN: N_("A play to win"),
    Grade.CLOSE: N_("Nearly as good"),
    Grade.MISTAKE: N_("A mistake"),
    Grade.BLUNDER: N_("A costly mistake"),
}
_NOTABLE_CHANCE = 0.02


def grade(choice: Choice) -> str:
    """Say how good a choice was, in a few words."""
    return _(_GRADES[choice.grade])


def not_judged() -> str:
    return _("Only the points of this turn are known, so there is no choice to judge.")


def moves_compared(choice: Choice) -> Iterator[tuple[str, RatedMove]]:
    """Yield the move made and those that it is held against, each with its words."""
    said = [(_("Chose: {move}"), choice.chosen)]
    if choice.answer is not choice.chosen:
        said.append((_("Better: {move}"), choice.answer))
    if choice.is_play_to_win:
        said.append((_("Best average: {move}"), choice.better))
    for words, move in said:
        yield words.format(move=coach.move_with_points(move, choice.game)), move


def given_up(choice: Choice) -> Iterator[str]:
    """Say what a choice gives up in points, and what it does to the chance of winning."""
    if choice.cost > NEGLIGIBLE:
        yield _("The choice gives up {points} points on average.").format(points=cost(choice.cost))
    if choice.is_play_to_win or choice.chance_lost:
        yield chance_changed(choice)


def chance_changed(choice: Choice) -> str:
    """Say how a play to win raised the chance, or how another move lowered it."""
    if choice.is_play_to_win:
        other = choice.better
        said = _("The choice raises the chance of winning from {other} to {own}.")
        slightly = _("The choice raises the chance of winning a little.")
    else:
        other = choice.best
        said = _("The choice lowers the chance of winning from {other} to {own}.")
        slightly = _("The choice lowers the chance of winning a little.")
    chances = choice.chosen.chance or 0, other.chance or 0
    for worded in one_percent, _with_a_decimal:
        own, others = map(worded, chances)
        if own != others:
            return said.format(own=own, other=others)
    return slightly


def in_round_figures(choice: Choice) -> str:
    """Say the one thing that a choice changed most. Changes too small to matter go unsaid."""
    other = choice.better if choice.is_play_to_win else choice.best
    shift = abs((choice.chosen.chance or 0) - (other.chance or 0))
    if shift >= _NOTABLE_CHANCE and (choice.is_play_to_win or choice.chance_lost):
        return chance_changed(choice)
    if not choice.is_mistake:
        return ""
    points = max(1, round(choice.cost))
    said = ngettext("That costs about {n} point.", "That costs about {n} points.", points)
    return said.format(n=points)


def reasons(choice: Choice) -> Iterator[str]:
    """Say why the right move is right, and what is wrong with the move made. Some may be empty."""
    game, answer, chosen = choice.game, choice.answer, choice.chosen
    if answer.expected < choice.better.expected - NEGLIGIBLE:
        yield _("Late in a game, what counts is beating the others, and not the average.")
    elif answer.box:
        yield from _for_writing(game, answer, chosen)
    else:
        yield from _for_rolling(choice)


def _for_rolling(choice: Choice) -> Iterator[str]:
    game, answer, chosen = choice.game, choice.answer, choice.chosen
    if chosen.box:
        yield _("There is no need to write yet: on average, another roll brings more.")
    elif len(answer.hold) < len(chosen.hold):
        yield _("Holding fewer dice leaves more ways to improve.")
    aim = choice.own_aim if answer is chosen else choice.aim
    best = coach.aim_of_hold(answer.hold, aim, game.rules)
    is_against_a_hold = answer is not chosen and chosen.hold
    own = coach.aim_of_hold(chosen.hold, choice.own_aim, game.rules) if is_against_a_hold else ""
    if own and _is_no_likelier(choice):
        best = own = ""  # the figures would speak for the wrong move
    if not answer.hold:
        yield _("None of these dice helps much with the free boxes.")
    elif not best or best == own:
        yield _("Those dice give the best start on the boxes that are free.")
    else:
        yield best if answer is chosen else f"{coach.move(answer, game.rules)}. {best}"
    if own and own != best:
        yield f"{coach.move(chosen, game.rules)}. {own}"


def _is_no_likelier(choice: Choice) -> bool:
    """Return whether both holds aim for one box, and the better is no likelier to score there."""
    best, own = choice.aim, choice.own_aim
    return bool(best and own and best.box == own.box and best.chance <= own.chance)


def _for_writing(game: Game, answer: RatedMove, chosen: RatedMove) -> Iterator[str]:
    assert answer.box is not None
    card, name = _after(game, answer.box), box_name(answer.box, game.rules)
    gain = card.total - game.card.total
    if not chosen.box and gain > 0:
        yield _("These dice are good enough: rolling again risks more than it can gain.")
    elif not chosen.box:
        yield _("Another roll is unlikely to help.")
    if game.is_cut_short:  # the other reasons are about turns to come
        yield _("{box} makes the most of these dice.").format(box=name)
        return
    if (
        game.rules.saves_rolls
        and game.rolls_left
        and not game.real_dice
        and (chosen is answer or not chosen.box)
    ):
        yield _("Writing now also saves rolls for later.")
    if chosen.box and chosen is not answer:
        more = _after(game, chosen.box).total - card.total
        facts = {"box": box_name(chosen.box, game.rules), "other": name, "n": abs(more)}
        if more > 0:
            yield ngettext(
                "{box} gives {n} point more now, but costs more than that later in the game.",
                "{box} gives {n} points more now, but costs more than that later in the game.",
                more,
            ).format_map(facts)
        elif more < 0:
            yield ngettext(
                "{other} gives {n} point more right away.",
                "{other} gives {n} points more right away.",
                more,
            ).format_map(facts)
        else:
            yield _("Both give the same now, but {box} is worth more later.").format_map(facts)
        yield _against_the_box(game, chosen.box)
    yield _for_the_box(game, answer.box, card, gain)


def _for_the_box(game: Game, cell_id: str, card: Card, gain: int) -> str:
    cell, name = game.rules.cell(cell_id), box_name(cell_id, game.rules)
    if card.bonus > game.card.bonus:
        return _("{box} earns the bonus.").format(box=name)
    if _against_par(game, cell_id) >= 0 and card.to_bonus_in(cell.column) and cell.box.face:
        return _("{box} keeps the bonus on course.").format(box=name)
    if len(options := game.options()) == 1:
        return _("No other box is on offer.")
    if gain <= 0 or (cell.box.face and options[cell_id] < max(options.values())):
        return _("{box} is the box that will be missed least.").format(box=name)
    return _("{box} makes the most of these dice.").format(box=name)


def _against_the_box(game: Game, cell_id: str) -> str:
    cell, name = game.rules.cell(cell_id), box_name(cell_id, game.rules)
    box, card = cell.box, _after(game, cell_id)
    if box.face and game.rules.has_bonus and game.card.to_bonus_in(cell.column):
        if card.to_bonus_in(cell.column) is None:
            return _("{box} puts the bonus out of reach.").format(box=name)
        if _against_par(game, cell_id) < 0:
            return _("So little in {box} makes the bonus harder to reach.").format(box=name)
    if box.id == "chance" and not game.rules.columns[cell.column].first_roll:
        return _("{box} takes any dice, so it is worth keeping for a bad roll.").format(box=name)
    return ""


def _against_par(game: Game, cell_id: str) -> float:
    """Return an upper box's points less its share of what the bonus needs, and otherwise -1."""
    rules, box = game.rules, game.rules.box(cell_id)
    if not (box.face and rules.has_bonus):
        return -1
    share = rules.bonus_at * box.face / sum(each.face or 0 for each in rules.boxes)
    return game.options()[cell_id] / rules.cell(cell_id).times - share


def _after(game: Game, box: str) -> Card:
    """Return the card of the player to move, as it would be with this box written."""
    return game.apply(Write(box)).cards[game.current]


def _with_a_decimal(chance: float) -> str:
    return fine_percent(chance) if 0.001 < chance < 0.999 else one_percent(chance)


def anyone() -> str:
    """Return the name on a simulated card, when practice is for nobody in particular."""
    return _("Player")


def dealing() -> str:
    return _("The coach is choosing positions.")


def position_of(practice: Practice) -> str:
    return _("Position {n} of {count}").format(n=practice.at + 1, count=len(practice.puzzles))


def origin(practice: Practice) -> str:
    """Say whose game the position is from. For a simulated position it is empty."""
    if practice.puzzle.played is None:
        return ""
    return _("This is from a game that {name} played.").format(name=practice.table.player.name)


def question(practice: Practice) -> str:
    if not practice.puzzle.is_for_the_win:
        return _("What is the best move?")
    return _("Which move is likeliest to win?")


def in_the_game(practice: Practice) -> str:
    """Recall the move that was really made. For a simulated position it is empty."""
    puzzle = practice.puzzle
    if puzzle.played is None:
        return ""
    return _("In the game: {move}").format(move=coach.move_with_points(puzzle.played, puzzle.game))


def score(practice: Practice) -> str:
    return _("Score: {n} of {count}").format(n=practice.score, count=len(practice.answers))


def summing_up(practice: Practice) -> str:
    """Say how many points a whole practice gave up."""
    if practice.score == len(practice.answers):
        return _("Not one mistake. Well played!")
    said = _("In all, that gave up {points} points on average.")
    return said.format(points=decimal(practice.wasted))
