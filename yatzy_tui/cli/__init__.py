"""The command line. It loads a front end only when a command needs one."""

import sys

from yatzy_tui.cli import game_commands, record_commands
from yatzy_tui.records import settings
from yatzy_tui.text.characters import write_anything_to
from yatzy_tui.text.language import language_of, locale_language, use_language

for _command in (*game_commands.COMMANDS, *record_commands.COMMANDS):
    game_commands.yatzy.add_command(_command)


def main() -> None:
    write_anything_to(sys.stdout)
    write_anything_to(sys.stderr)
    use_language(language_of(settings.remembered("language")) or locale_language())
    game_commands.yatzy(prog_name="yatzy-tui")
