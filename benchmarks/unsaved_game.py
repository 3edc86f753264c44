"""The game with a store that doesn't save, as the yardstick for one that does."""

import sys

from yatzy_tui.engine import rule_set
from yatzy_tui.host.commands import Start
from yatzy_tui.host.host import Host
from yatzy_tui.host.workshop import Workshop
from yatzy_tui.records.database import Database
from yatzy_tui.records.store import Store, Synced
from yatzy_tui.table.players import seat_players
from yatzy_tui.table.setup import Setup


class Forgetful(Store):
    def save(self) -> None:
        pass

    def sync(self, catch_up: bool = True) -> Synced:
        return Synced(None, {})


def unsaved_host(setup: Setup, workshop: Workshop | None = None) -> Host:
    return Host(Forgetful(Database()), workshop, opening=Start(setup))


if __name__ == "__main__":
    from yatzy_tui.tui.app import YatzyApp

    YatzyApp(unsaved_host(Setup(rule_set("basic"), seat_players(sys.argv[1:]), seed="1"))).run()
