"""The game on a table that doesn't save, as the yardstick for one that does."""

import sys

from yatzy_tui.cli.launch import run_app
from yatzy_tui.engine import rule_set
from yatzy_tui.table.players import seat_players
from yatzy_tui.table.setup import Setup
from yatzy_tui.table.table import Table

if __name__ == "__main__":
    run_app(Table(Setup(rule_set("basic"), seat_players(sys.argv[1:]), seed="1")))
