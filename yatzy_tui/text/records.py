"""What is said about saved games and the record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from yatzy_tui.records.faults import (
    Cause,
    DamagedGame,
    NoSuchGame,
    Obstacle,
    PlayerFault,
    RecordFault,
)
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import N_, _, ngettext

if TYPE_CHECKING:
    from yatzy_tui.records.stats import Fairness

RECORD_TROUBLES = (RecordFault, DamagedGame, NoSuchGame, PlayerFault)

_CAUSES = {
    Cause.DISK_FULL: N_("The disk is full, so {path} can't be written."),
    Cause.UNWRITABLE: N_("{path} can't be opened or written ({detail})."),
    Cause.BUSY: N_("Another program has locked {path}."),
    Cause.DAMAGED: N_(
        "{path} is damaged. It is left as it is; move it away, "
        "then rescue its games with “yatzy-tui import FILE”."
    ),
    Cause.NOT_A_RECORD: N_(
        "{path} is not a Yatzy database. It is left as it is; move it away to start a new record."
    ),
    Cause.NEWER: N_("{path} is from a newer release. It is left as it is; upgrade to use it."),
    Cause.UNEXPECTED: N_("{path} shows no damage, but it couldn't be used ({detail})."),
}
_OBSTACLES = {
    Obstacle.UNKNOWN: N_("Nobody called “{name}” is in the record."),
    Obstacle.EXISTS: N_("“{other}” is in the record already. Merge “{name}” into them instead."),
    Obstacle.SAME_PLAYER: N_("Both names are “{name}”, so there is nothing to merge."),
    Obstacle.PLAYED_TOGETHER: N_(
        "“{name}” and “{other}” played in the same game, so they can't be merged."
    ),
    Obstacle.PERSON_AND_BOT: N_(
        "“{name}” is a person and “{other}” is a computer player, so they can't be merged."
    ),
    Obstacle.TWO_LEVELS: N_(
        "“{name}” and “{other}” are computer players of different levels, so they can't be merged."
    ),
}


def trouble(error: RecordFault | DamagedGame | NoSuchGame | PlayerFault) -> str:
    """Return a sentence that names the cause, safe to print."""
    if isinstance(error, RecordFault):
        said = _(_CAUSES[error.cause]).format(path=error.path, detail=error.detail)
    elif isinstance(error, DamagedGame):
        said = _("Game {id} in {path} is damaged: its moves don't replay.")
        said = said.format(id=error.game_id, path=error.path)
    elif isinstance(error, NoSuchGame):
        said = _("There is no game {id} in the record.").format(id=error.game_id)
    else:
        said = _(_OBSTACLES[error.obstacle]).format(name=error.name, other=error.other)
    return printable(said)


def not_saved(fault: RecordFault) -> str:
    return _("Not saved! {cause}").format(cause=trouble(fault))


def reading_games() -> str:
    return _("Reading the games")


def empty_record() -> str:
    return _("No games yet. Play one, and it will be here.")


def no_finished_games() -> str:
    return _("No finished games yet. Finish one, and its figures will be here.")


def dice_verdict(dice: Fairness) -> str:
    if dice.chance is None:
        return _("Too few dice have been rolled to tell anything yet.")
    if not dice.ordinary:
        return _(
            "This difference is unusual: fair dice stray this far less than 1 time in 100. "
            "Games repeated with one seed can cause that."
        )
    times = round(dice.chance * 100)
    return ngettext(
        "This difference is ordinary: fair dice stray at least this far {n} time in 100.",
        "This difference is ordinary: fair dice stray at least this far {n} times in 100.",
        times,
    ).format(n=times)
