"""Numbers as each language writes them."""

from yatzy_tui.text.language import _, pgettext


def decimal(number: float, signed: bool = False, places: int = 1) -> str:
    figures = f"{number:+z.{places}f}" if signed else f"{number:z.{places}f}"
    return figures.replace(".", pgettext("decimal mark", "."))


def cost(points: float) -> str:
    """A small cost gets a second decimal, so that it doesn't read as none."""
    return decimal(points, places=2 if points < 0.095 else 1)


def percent(share: float) -> str:
    return _("{n}%").format(n=round(share * 100))
