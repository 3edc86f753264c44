"""What the boxes are called, and how their sums read."""

from yatzy_tui.engine import Game, RuleSet
from yatzy_tui.engine.boxes import Box
from yatzy_tui.engine.columns import Column, Order
from yatzy_tui.engine.moves import Dice
from yatzy_tui.text.language import LANGUAGES, N_, _, catalogue, pgettext

# Q to U are the commands' keys.
LETTERS = "ABCDEFGHIJKLMNOPVWXYZ"

# Translators: box names have room for 15 characters.
BOX_NAMES = {
    "ones": N_("Ones"),
    "twos": N_("Twos"),
    "threes": N_("Threes"),
    "fours": N_("Fours"),
    "fives": N_("Fives"),
    "sixes": N_("Sixes"),
    "pair": N_("Pair"),
    "two_pairs": N_("Two pairs"),
    "three_of_a_kind": N_("Three of a kind"),
    "four_of_a_kind": N_("Four of a kind"),
    "small_straight": N_("Small straight"),
    "large_straight": N_("Large straight"),
    "full_house": N_("Full house"),
    "three_pairs": N_("Three pairs"),
    "five_of_a_kind": N_("Five of a kind"),
    "full_straight": N_("Full straight"),
    "villa": N_("Villa"),
    "tower": N_("Tower"),
    "chance": N_("Chance"),
    "minus": N_("Minus"),
    "yatzy": N_("Yatzy"),
}


def box_name(box: str, rules: RuleSet | None = None) -> str:
    """Return the name of a box or a cell. The family's own names are in their `rules`."""
    own, _at, column = box.partition("@")
    name = rules.box(own).name if rules and own in rules.box_ids else ""
    if own == "chance" and rules and "minus" in rules.box_ids:
        name = name or _("Plus")  # as on French sheets, where the two are a pair
    name = name or (_(BOX_NAMES[own]) if own in BOX_NAMES else own)
    return _("{box} in column {n}").format(box=name, n=column) if column else name


def yatzy_name(rules: RuleSet | None) -> str:
    """Return what these rules call all the dice alike, which is the name of their box."""
    box = "yatzy" if rules is None or rules.yatzy is None else rules.box_ids[rules.yatzy]
    return box_name(box, rules)


def translated_box_names() -> list[tuple[str, str]]:
    """Return every box's name in every language, each with the box's id, for rule files to use."""
    return [
        (catalogue(code).gettext(name), box)
        for code in LANGUAGES
        for box, name in BOX_NAMES.items()
    ]


def column_name(column: Column, rules: RuleSet | None = None) -> str:
    """Return a column's heading. Given `rules` where others multiply, a plain column is x1."""
    orders = {
        # Translators: the headings of a card's columns. Keep them short.
        Order.DOWN: pgettext("column", "down"),
        Order.UP: pgettext("column", "up"),
        Order.UPPER_FIRST: pgettext("column", "upper first"),
    }
    words = [orders[column.order]] if column.order in orders else []
    if column.first_roll:
        words.append(pgettext("column", "first roll"))
    if column.times > 1 or (not words and rules and any(c.times > 1 for c in rules.columns)):
        words.append(f"×{column.times}")
    return column.name or " ".join(words) or pgettext("column", "any")


def box_letters(rules: RuleSet) -> dict[str, str]:
    """Return the letter that chooses each box on the keyboard, by box id."""
    return dict(zip(rules.box_ids, LETTERS, strict=False))


def sum_of(box: Box, dice: Dice) -> str:
    """Return the arithmetic as a child would do it: `6+6+6+5+5 = 28`."""
    counted, points = box.counted(dice), box.score(dice)
    if not counted:
        return str(points)
    if box.points is not None:
        return f"{'-'.join(map(str, counted))} → {points}"
    added = "+".join(map(str, counted))
    if box.subtracts:
        return f"{box.plus} - ({added}) = {points}" if box.plus else f"-({added}) = {points}"
    if box.plus:
        return f"{box.plus} + {added} = {points}"
    return f"{added} = {points}" if len(counted) > 1 else str(points)


def spelled_out(game: Game, cell_id: str) -> str:
    """Say why a cell that is on offer is worth what it is."""
    cell, points = game.rules.cell(cell_id), game.options()[cell_id]
    name, once = box_name(cell_id, game.rules), points // cell.times
    times = f" × {cell.times} = {points}" if cell.times > 1 and points else ""
    is_first_roll = game.rolls_used <= 1
    needs_first_roll = game.rules.columns[cell.column].first_roll
    if needs_first_roll and not is_first_roll and not game.real_dice:
        return _("{box}: {points}, since it isn't the first roll").format(box=name, points=points)
    if once != game.rules.scores(game.dice, is_first_roll or needs_first_roll)[cell.row]:
        return _("{box}: {points} with a joker").format(box=name, points=f"{once}{times}")
    if not cell.box.counted(game.dice):
        return _("{box}: 0, the dice don't fit").format(box=name)
    if once != (usual := cell.box.score(game.dice)):
        on_top = _("{points} + {n} for the first roll").format(points=usual, n=once - usual)
        added = f"{on_top} = {once}"
    else:
        added = sum_of(cell.box, game.dice)
    if times and added != str(once):
        added += f"; {once}"
    return _("{box}: {sum}").format(box=name, sum=added + times)
