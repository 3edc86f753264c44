"""`yatzy-tui advise`: reads a position from the command line, and prints the coach's tip."""

import re
from collections.abc import Iterable
from dataclasses import replace

import click

from yatzy_tui.cli.arguments import chosen_rules, json_option, rules_option
from yatzy_tui.cli.command import BadInput, Command, no_such_box
from yatzy_tui.cli.output import move_json, print_json, progress_bar, solved
from yatzy_tui.coach.analysis import Tip, tip_for, tip_to_win
from yatzy_tui.engine import Card, Game, IllegalMove, RuleSet
from yatzy_tui.engine.moves import Dice
from yatzy_tui.plain.parsing import Vocabulary
from yatzy_tui.text import coach
from yatzy_tui.text.language import N_, _
from yatzy_tui.text.numbers import decimal
from yatzy_tui.text.play import limit, why_not

Words = tuple[str, ...]

_RUNNERS_UP = 4


@click.command(cls=Command, help=N_("Say the best move for any dice, such as 14466."))
@click.argument("faces", nargs=-1, required=True, metavar="DICE")
@click.option(
    "--rolls-left", type=int, metavar="N", help=N_("By default, those after a first roll.")
)
@click.option(
    "--card",
    "entries",
    multiple=True,
    metavar="BOX=POINTS,...",
    help=N_("The boxes already written."),
)
@click.option(
    "--against",
    multiple=True,
    metavar="BOX=POINTS,...",
    help=N_("An opponent's card, to play to win. Give it once for each."),
)
@rules_option
@json_option
def advise(
    faces: Words,
    rolls_left: int | None,
    entries: Words,
    against: Words,
    rules_id: str | None,
    as_json: bool,
) -> None:
    game = _given_position(chosen_rules(rules_id), faces, entries, against, rolls_left)
    solution = solved(game.rules)
    with progress_bar(coach.getting_ready()) as report:
        tip = tip_to_win(solution, game, report) if against else tip_for(solution, game)
    if as_json:
        print_json(_json(tip))
    else:
        click.echo("\n".join(filter(None, _lines(tip, game))))


def _json(tip: Tip) -> list[dict[str, object]]:
    return [
        {**move_json(move), "expected": move.expected}
        | ({} if move.chance is None else {"chance": move.chance})
        | ({} if tip.is_exact else {"exact": False})
        for move in tip.moves
    ]


def _lines(tip: Tip, game: Game) -> list[str]:
    first = limit(game), coach.advice(tip, game), coach.aim(tip, game.rules)
    average = _("Perfect play from here adds {points} on average.")
    return [
        " ".join(filter(None, first)),
        coach.to_win(tip, game) or average.format(points=decimal(tip.best.expected)),
        coach.for_the_average(tip, game.rules),
        *coach.runners_up(tip, game.rules, _RUNNERS_UP),
        coach.caveat(tip),
    ]


def _rejoined(faces: Words, entries: Words, against: Words) -> tuple[Words, Words, Words]:
    """Return the dice and the cards, with the pieces of any card put back together.

    The shell splits `--card ones=3, sixes=18` in two, and the second piece lands among the dice.
    """
    cards = [*entries, *against]
    unfinished = [at for at, card in enumerate(cards) if card.endswith((",", "=", ":"))]
    if not cards or (against and len(cards) > 1 and len(unfinished) != 1):
        if cards and any("=" in word for word in faces):
            said = _("A card has been split at a space. Write it with commas alone, or in quotes.")
            raise BadInput(said)
        return faces, entries, against
    dice, at = [], unfinished[0] if against and unfinished else -1
    for word in faces:
        if re.search(r"[^\W\d]|[=:]", word) or cards[at].endswith(("=", ":")):
            cards[at] += f" {word}"
        else:
            dice.append(word)
    if not dice:
        return faces, entries, against
    return tuple(dice), tuple(cards[: len(entries)]), tuple(cards[len(entries) :])


def _given_position(
    rules: RuleSet, faces: Words, entries: Words, against: Words, rolls_left: int | None
) -> Game:
    """Return the game that the arguments describe, with its first player to move."""
    faces, entries, against = _rejoined(faces, entries, against)
    dice, card = _given_dice(rules, " ".join(faces)), given_card(rules, entries)
    if None not in card.points:
        raise BadInput(_("Every box is written, so there is no move left."))
    rolls_left = _given_rolls_left(card, rolls_left)
    card = replace(card, saved_rolls=max(0, rolls_left + 1 - rules.rolls))
    cards = (card, *(_opponents_card(rules, typed) for typed in against))
    used = rules.rolls + card.saved_rolls - rolls_left
    return Game(rules, ("",) * len(cards), cards, dice=dice, rolls_used=used, seat=0)


def _opponents_card(rules: RuleSet, typed: str) -> Card:
    try:
        return given_card(rules, [typed])
    except BadInput as bad:
        raise BadInput(f"--against: {bad.message}") from None


def _given_dice(rules: RuleSet, typed: str) -> Dice:
    """Return the dice that were typed, or raise `BadInput` if the rules can't roll them."""
    request = Vocabulary(rules).parse(typed.strip())
    if request is None or request.verb or request.box:
        raise BadInput(_("“{given}” is not dice. Write them like 14466.").format(given=typed))
    try:
        rules.check_dice(request.dice)
    except IllegalMove as error:
        raise BadInput(why_not(error, Game.new(rules, [""]))) from None
    return request.dice


def _given_rolls_left(card: Card, given: int | None) -> int:
    """Return the rolls left, which may include any that earlier turns can have saved."""
    usual = card.rules.rolls - 1
    most = usual * (1 + card.written) if card.rules.saves_rolls else usual
    if given is not None and not 0 <= given <= most:
        raise BadInput(_("--rolls-left must be from 0 to {most}.").format(most=most))
    return usual if given is None else given


def given_card(rules: RuleSet, typed: Iterable[str]) -> Card:
    """Read a card such as `ones=3,sixes=18`, and refuse one that no game can reach."""
    boxes: dict[str, int] = {}
    vocabulary = Vocabulary(rules)
    listed = re.sub(r"([=:]\s*-?[0-9]+)\s", r"\1,", ",".join(typed).replace("−", "-"))
    for entry in filter(str.strip, re.split("[,;]", listed)):
        match = re.fullmatch(r"(.+?)[=:]\s*(-?[0-9]{1,9})", entry.strip())
        if match is None:
            raise BadInput(
                _("“{given}” is not of the form box=points.").format(given=entry.strip())
            )
        request, points = vocabulary.parse(match[1].strip()), int(match[2])
        if (
            request is None
            or request.dice
            or request.box is None
            or request.box not in rules.cell_ids
        ):
            raise no_such_box(match[1].strip(), rules.cell_ids)
        if request.box in boxes:
            raise BadInput(_("“{key}” is set twice. Keep one.").format(key=request.box))
        boxes[request.box] = points

    try:
        return Card.holding(rules, boxes)
    except IllegalMove as error:
        said = why_not(error, Game.new(rules, [""]))
        raise BadInput(
            f"{error.box}={boxes[error.box]}: {said}" if error.box in boxes else said
        ) from None
