"""What both front ends say about the host's events."""

from yatzy_tui.engine import IllegalMove, RuleSet
from yatzy_tui.host import events
from yatzy_tui.host.events import Doubt
from yatzy_tui.table.log import Change, NotAllowed
from yatzy_tui.table.players import BadName
from yatzy_tui.table.points import MayEarnExtra
from yatzy_tui.table.replay import SpoilsLaterTurn
from yatzy_tui.text import play, records
from yatzy_tui.text.boxes import box_name, yatzy_name
from yatzy_tui.text.characters import printable
from yatzy_tui.text.language import _, ngettext


def refusal(event: events.Refused) -> str:
    """Say why the host refused a command."""
    error = event.error
    if isinstance(error, IllegalMove | NotAllowed):
        assert event.game is not None
        return play.why_not(error, event.game)
    if isinstance(error, MayEarnExtra):
        assert event.game is not None
        earns = _("That would earn {extra} extra.").format(extra=error.extra)
        return f"{was_it_a_joker(event.game.rules)} {earns}"
    if isinstance(error, SpoilsLaterTurn):
        said = _("That would spoil a later turn: {points} in {box}, in round {round}.")
        turn = error.turn
        return said.format(points=turn.points, box=box_name(turn.box, turn.rules), round=turn.round)
    if isinstance(error, BadName):
        return play.name_fault(error)
    assert isinstance(error, records.RECORD_TROUBLES)
    return records.trouble(error)


def was_it_a_joker(rules: RuleSet) -> str:
    """Ask whether points came from a further Yatzy, which is a joker only under some rules."""
    if rules.has_jokers:
        return _("Was it a joker?")
    return _("Another {yatzy}?").format(yatzy=yatzy_name(rules))


def question(event: events.NeedsConfirming, rules: RuleSet | None = None) -> str:
    """Return the question that the host wants answered before it goes on."""
    match event.doubt:
        case Doubt.ZERO:
            return _("Write a 0 in {box}?").format(box=box_name(event.subject, rules))
        case Doubt.YATZY:
            return _("Roll your {yatzy} away?").format(yatzy=yatzy_name(rules))
        case Doubt.MERGE:
            said = _("Give all the games of “{name}” to “{other}”? This can't be undone.")
            return said.format(name=event.subject, other=event.other)
        case Doubt.LAST_ROUND:
            return _("End the game after this round?") + " " + _how_it_counts()
        case Doubt.END_NOW:
            return _("End the game now?") + " " + _how_it_counts()
        case Doubt.UNSAVED:
            return _("Quit, and lose the moves that are not saved?")


def _how_it_counts() -> str:
    return _("The win counts, but the points go into no best or average.")


def _correction(event: events.Corrected) -> str:
    """Say what a correction changed: the score, the number of rolls, the extra, or several."""
    old, new = event.old, event.new
    facts = {"name": event.name, "points": new.points, "box": box_name(new.box, new.rules)}
    said = []
    if new.rolls_used != old.rolls_used:
        rolls = ngettext(
            "{name} now has {n} roll counted for {box}.",
            "{name} now has {n} rolls counted for {box}.",
            new.rolls_used,
        )
        said.append(rolls.format(n=new.rolls_used, **facts))
    if event.extra != event.old_extra:
        extra = _("The extra goes from {old} to {new}.")
        said.append(extra.format(old=event.old_extra, new=event.extra))
    if (new.box, new.points) != (old.box, old.points) or not said:
        score = _("{name} now has {points} in {box}, in place of {old_points} in {old_box}.")
        old_box = box_name(old.box, old.rules)
        said.insert(0, score.format(old_points=old.points, old_box=old_box, **facts))
    return " ".join(said)


def coach_failed(cause: str) -> str:
    """Say that a job of the coach's ended without a result, and why."""
    return _("The coach couldn't finish its work: {cause}").format(cause=printable(cause))


def news(event: events.Event) -> str:
    """Return the sentence for an event that is no move. It is empty if the event has none."""
    match event:
        case events.Refused():
            return refusal(event)
        case events.Corrected():
            return _correction(event)
        case events.Reseated(name, Change.JOIN):
            return _("{name} has joined the game.").format(name=name)
        case events.Reseated(name, Change.BACK):
            return _("{name} is back.").format(name=name)
        case events.Reseated(name, finishes_turn=True):
            return _("{name} finishes this turn, and is then away.").format(name=name)
        case events.Reseated(name):
            return _("{name} is away.").format(name=name)
        case events.LastRoundCalled(boxes, ends_game=False):
            return ngettext(
                "The game ends when everyone has written {n} box.",
                "The game ends when everyone has written {n} boxes.",
                boxes,
            ).format(n=boxes)
        case events.LastRoundTakenBack():
            return _("The last round is called off. The game goes on.")
        case events.AlreadyLastRound():
            return _("This is the last round already.")
        case events.Renamed(old, new):
            return _("{old} is now {new}.").format(old=old, new=new)
        case events.OtherWindow(forked=True):
            return _("Another window played on differently, so this is now a game of its own.")
        case events.OtherWindow():
            return _("This game went on in another window. You have caught up.")
        case events.CoachFailed(cause):
            return coach_failed(cause)
        case events.SavedAgain():
            return _("Saving works again. No move was lost.")
    return ""
