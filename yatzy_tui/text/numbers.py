"""Numbers as each language writes them."""

from yatzy_tui.text.language import _, pgettext


def decimal(number: float, signed: bool = False) -> str:
    figures = f"{number:+z.1f}" if signed else f"{number:z.1f}"
    return figures.replace(".", pgettext("decimal mark", "."))


def percent(share: float) -> str:
    return _("{n}%").format(n=round(share * 100))
