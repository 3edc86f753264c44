import re

from tests.installed.terminal import GAME
from yatzy_tui.engine import Game, Write, rule_set
from yatzy_tui.table.setup import throw
from yatzy_tui.text.boxes import box_letters


def totals(screen):
    row = re.search(r"Total +(\d+) +(\d+)", screen)
    return row and list(map(int, row.groups()))


def test_a_whole_game_from_the_set_up_to_the_results(launch):
    game = Game.new(rule_set("basic"), ["Ada", "Bo"])
    letters = box_letters(game.rules)
    terminal = launch(GAME, "play", "--seed", "7")
    terminal.wait_for("Who is playing?")
    terminal.send("Ada\rBo\r\r")

    while not game.is_over:
        terminal.wait_for(f"{game.players[game.current]}, your turn", "3 rolls left")
        terminal.send(" 14 ")
        for held in (frozenset(), frozenset({0, 3})):
            game = game.apply(throw("7", game, held))
        terminal.wait_for("1 roll left")

        options = game.options()
        box = max(options, key=options.get)
        terminal.send(letters[box].lower() + "\r")
        game = game.apply(Write(box))
        expected = [card.total for card in game.cards]
        if not game.is_over:
            terminal.wait_until(lambda screen, want=expected: totals(screen) == want, expected)

    (winner,) = game.winners
    terminal.wait_for(f"{game.players[winner]} wins", "Rematch")
    terminal.wait_for(
        *(f"{place}. {name}" for name, place in zip(game.players, game.places, strict=True))
    )
    terminal.send("k")
    terminal.wait_until(lambda screen: totals(screen) == expected, expected)

    terminal.send("q")
    assert terminal.status() == 0
    assert terminal.left_on() == set()
    left_behind = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert (
        f"{game.players[winner]} wins!\r\n1. {game.players[winner]} {max(expected)} · "
        in left_behind
    )
