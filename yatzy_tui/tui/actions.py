"""All that a player can do in the app, in one list.

The bindings, the key bar, the buttons' keys, the menus and the help are made from it. The `keys`
table in the settings names an action by its id, so an id never changes.
"""

from enum import Enum, Flag, auto
from functools import cache
from typing import NamedTuple

from textual.binding import Binding, BindingType
from textual.message import Message

from yatzy_tui.text.boxes import LETTERS
from yatzy_tui.text.language import N_


class Place(Flag):
    """The screens, dialogs and widgets that have keys."""

    APP = auto()
    CARD = auto()
    CHOICES = auto()
    DIALOG = auto()
    MENU = auto()
    QUESTION = auto()
    CHILDPROOF_QUESTION = auto()

    DICE = auto()
    CHILD = auto()
    HAND_OVER = auto()
    PAD = auto()
    CORRECTION = auto()

    SETUP = auto()
    LINE_UP = auto()
    RULES_LIST = auto()
    EDITOR = auto()
    EDITOR_FORM = auto()
    NUMBER = auto()

    RESULTS = auto()
    WELCOME = auto()
    SAVED_GAME = auto()
    PODIUM = auto()
    EVENING = auto()
    PAGE = auto()
    HELP = auto()
    HELP_TEXT = auto()

    REVIEW = auto()
    STEPS = auto()
    PUZZLE = auto()
    PRACTICE = auto()
    VERDICT = auto()

    RECORD = auto()
    TONIGHT = auto()
    RECORDS = auto()
    PLAYERS = auto()
    GAMES = auto()
    DETAILS = auto()
    DETAILS_SCREEN = auto()


class Menu(Enum):
    """The menus that an action can have a row in."""

    MAIN = auto()
    PLAYERS = auto()


class SettingsChanged(Message, bubble=False):
    """A setting has changed, perhaps the language. Post it to the app, which tells every screen."""


class Action(NamedTuple):
    """Something to do. Actions with the same words share a line in the key bar and in the help."""

    id: str
    keys: str  # with commas between; the first is the one that is shown
    run: str  # in Textual's terms: "roll" calls `action_roll`
    places: Place
    hint: str = ""  # a word for the key bar
    help: str = ""
    title: str = ""  # for its row in a menu
    menu: Menu | None = None


_TABLE = Place.DICE | Place.CHILD | Place.PAD
_GAME = _TABLE | Place.HAND_OVER
_ROLLING = Place.DICE | Place.CHILD | Place.PUZZLE
_ENTRY = Place.PAD | Place.CORRECTION
_REVIEWING = Place.REVIEW | Place.STEPS
_MAIN = _GAME | Place.RESULTS | Place.WELCOME
_RECORDED = Place.WELCOME | Place.SAVED_GAME
_BY_PLAYER = Place.PLAYERS | Place.GAMES | Place.DETAILS
_SCROLLING = Place.TONIGHT | _BY_PLAYER
_BY_RULES = Place.RECORDS | Place.PLAYERS | Place.GAMES
_STANDINGS = Place.RESULTS | _RECORDED
_CARD, _NEW_GAME = N_("show the card, or the podium"), N_("set up a new game")
_PLACES = N_("show the other players")

_BACK, _BOX, _MOVE, _QUIT = N_("back"), N_("box"), N_("move"), N_("quit")
_HELP = N_("show the keys and the rules")
_HOLD = N_("hold or release that die")
_TYPE = N_("type the points, or the dice as they finally lie")
_POINT = N_("point at a free box")
_CHOOSE, _CHOOSE_HELP = N_("choose"), N_("choose one of the boxes shown")
_WRITE = N_("write the box pointed at")
_BEGIN = N_("begin the turn")
_SIDEWAYS = N_("move along a row, or scroll the players")
_UNDO = Action(
    "undo",
    "u,backspace",
    "take_back",
    Place.DICE | Place.HAND_OVER | Place.RESULTS,
    N_("undo"),
    N_("take back the last box"),
    N_("Take back"),
    Menu.MAIN,
)

# Their order is that of the key bar, the help and the menus.
ACTIONS = (
    # A turn
    Action("roll", "space,r", "roll", _ROLLING, help=N_("roll the dice that aren't held")),
    *(
        Action(f"die_{at + 1}", str(at + 1), f"hold({at})", _ROLLING, N_("hold"), _HOLD)
        for at in range(6)
    ),
    *(
        Action(f"box_{at + 1}", letter.lower(), f"point({at})", Place.CARD, _BOX, _POINT)
        for at, letter in enumerate(LETTERS)
    ),
    Action("up", "up", "step(-1)", Place.CARD, help=_POINT),
    Action("down", "down", "step(1)", Place.CARD, help=_POINT),
    Action("up", "up", "choose(-1)", Place.CHILD, _CHOOSE, _CHOOSE_HELP),
    Action("down", "down", "choose(1)", Place.CHILD, _CHOOSE, _CHOOSE_HELP),
    Action("players_left", "left", "choose(-1)", Place.CHILD),
    Action("players_right", "right", "choose(1)", Place.CHILD),
    Action("write", "enter", "write", Place.DICE | Place.PUZZLE, help=_WRITE),
    Action("write", "enter", "write", Place.CHILD, N_("write"), _WRITE),
    Action("unpoint", "escape", "unpoint", Place.DICE | Place.PAD),
    Action("players_left", "left", "sideways(-1)", Place.CARD, help=_SIDEWAYS),
    Action("players_right", "right", "sideways(1)", Place.CARD, help=_SIDEWAYS),
    Action("rows_up", "pageup", "page_up", Place.CARD),
    Action("rows_down", "pagedown", "page_down", Place.CARD),
    #
    # Around a child's turn
    Action(
        "all_boxes",
        "k",
        "open_card",
        Place.CHILD,
        N_("card"),
        N_("show the whole card"),
        N_("Card"),
        Menu.MAIN,
    ),
    Action("unpoint", "escape", "close_card", Place.CHILD, _BACK),
    Action("roll", "space,r", "begin", Place.HAND_OVER, help=_BEGIN),
    Action("write", "enter", "begin", Place.HAND_OVER, help=_BEGIN),
    #
    # The score pad
    Action("write", "enter", "write", _ENTRY, N_("write"), N_("write the points or the dice")),
    *(Action(f"die_{n}", str(n), f"type({n})", Place.PAD, help=_TYPE) for n in range(1, 7)),
    *(Action(f"digit_{n}", str(n), f"type({n})", Place.PAD, help=_TYPE) for n in (7, 8, 9, 0)),
    Action("mend", "backspace", "mend", Place.PAD, help=N_("erase the last digit")),
    Action("players_left", "left", "step_score(-1)", Place.PAD),
    Action("players_right", "right", "step_score(1)", Place.PAD),
    Action("roll", "space,r", "roll", _ENTRY, help=N_("count a roll, or skip a computer's pauses")),
    _UNDO._replace(keys="u", places=Place.PAD, help=N_("take back the last box or correction")),
    Action("correct", "", "correct", Place.PAD, title=N_("Correct a score"), menu=Menu.MAIN),
    #
    # A correction
    *(
        Action(f"box_{at + 1}", letter.lower(), f"move_to_row({at})", Place.CORRECTION)
        for at, letter in enumerate(LETTERS)
    ),
    Action("box_next", "tab", "move(1)", Place.CORRECTION, _BOX),
    Action("box_previous", "shift+tab", "move(-1)", Place.CORRECTION),
    *(Action(f"digit_{n}", str(n), f"type({n})", Place.CORRECTION) for n in range(10)),
    Action("score_erase", "backspace", "mend", Place.CORRECTION),
    Action("score_left", "left", "step_score(-1)", Place.CORRECTION),
    Action("score_right", "right", "step_score(1)", Place.CORRECTION),
    Action("score_up", "up", "step_score(-1)", Place.CORRECTION),
    Action("score_down", "down", "step_score(1)", Place.CORRECTION),
    Action("cancel", "escape", "dismiss", Place.CORRECTION, _BACK),
    #
    # After a game
    Action("resume", "enter,r", "resume", _RECORDED, help=N_("go on with this game")),
    Action("rematch", "r", "rematch", Place.RESULTS, help=N_("play again with the same players")),
    Action("card", "k", "card", Place.RESULTS | Place.SAVED_GAME, help=_CARD),
    Action("card", "k", "card", Place.WELCOME, N_("card"), _CARD),
    Action("unpoint", "escape", "podium", Place.RESULTS),
    Action("review", "v", "review", _STANDINGS, help=N_("review the game")),
    Action(
        "share",
        "h",
        "share",
        Place.RESULTS | Place.SAVED_GAME,
        help=N_("share the game"),
        title=N_("Share"),
        menu=Menu.MAIN,
    ),
    Action("page_open", "enter", "open", Place.PAGE),
    Action("back", "escape,q", "dismiss", Place.PAGE),
    Action(
        "evening", "e", "evening", Place.RESULTS, N_("evening"), N_("show the evening's standings")
    ),
    Action("evening", "e", "dismiss", Place.EVENING),
    Action("back", "escape,q,enter", "dismiss", Place.EVENING, _BACK),
    Action(
        "correct",
        "c",
        "correct",
        Place.RESULTS | Place.SAVED_GAME,
        N_("correct"),
        N_("correct a score"),
        N_("Correct a score"),
        Menu.MAIN,
    ),
    Action("players_left", "left", "turn_page(-1)", Place.PODIUM, help=_PLACES),
    Action("players_right", "right", "turn_page(1)", Place.PODIUM, help=_PLACES),
    Action("up", "up", "turn_page(-1)", Place.PODIUM),
    Action("down", "down", "turn_page(1)", Place.PODIUM),
    Action("rows_up", "pageup", "turn_page(-1)", Place.PODIUM),
    Action("rows_down", "pagedown", "turn_page(1)", Place.PODIUM),
    Action("first_place", "home", "first_page", Place.PODIUM, help=_PLACES),
    Action("last_place", "end", "last_page", Place.PODIUM, help=_PLACES),
    Action("undo", "u", "take_back", Place.SAVED_GAME, N_("undo"), N_("take back a correction")),
    Action("back", "escape,q,s", "dismiss", Place.SAVED_GAME, _BACK),
    #
    # The help
    Action("scroll_up", "up", "scroll_up", Place.HELP_TEXT, N_("scroll")),
    Action("scroll_down", "down", "scroll_down", Place.HELP_TEXT, N_("scroll")),
    Action("page_down", "space", "page_down", Place.HELP_TEXT),
    #
    # Around the game
    _UNDO,
    _UNDO._replace(places=Place.CHILD, hint=""),
    Action(
        "redo",
        "ctrl+r,ctrl+y",
        "redo",
        _GAME,
        help=N_("bring back what was taken back"),
        title=N_("Redo"),
        menu=Menu.MAIN,
    ),
    Action(
        "tip", "t", "tip", _TABLE, N_("tip"), N_("ask the coach for a tip, and again to take it")
    ),
    Action(
        "record",
        "s",
        "app.record",
        _MAIN,
        help=N_("show the record"),
        title=N_("The record"),
        menu=Menu.MAIN,
    ),
    Action("practice", "", "app.practice", _MAIN, title=N_("Practice"), menu=Menu.MAIN),
    Action("last_round", "", "last_round", _GAME, title=N_("Last round"), menu=Menu.MAIN),
    Action("new_game", "", "app.new_game", _GAME, title=N_("New game"), menu=Menu.MAIN),
    Action(
        "new_game",
        "n",
        "app.new_game",
        Place.RESULTS,
        N_("new game"),
        _NEW_GAME,
        N_("New game"),
        Menu.MAIN,
    ),
    Action("new_game", "n,escape", "app.new_game", Place.WELCOME, help=_NEW_GAME),
    Action("players", "", "players", _MAIN, title=N_("Players…"), menu=Menu.MAIN),
    Action("settings", "", "settings", _MAIN, title=N_("Settings…"), menu=Menu.MAIN),
    Action("add_player", "", "add_player", _GAME, title=N_("Add a player"), menu=Menu.PLAYERS),
    Action("away", "", "go_away", _GAME, title=N_("A player goes away"), menu=Menu.PLAYERS),
    Action("come_back", "", "come_back", _GAME, title=N_("A player is back"), menu=Menu.PLAYERS),
    Action("rename_player", "", "rename", _MAIN, title=N_("Rename a player"), menu=Menu.PLAYERS),
    Action("menu", "tab,f10", "menu", _MAIN, N_("menu"), N_("open the menu")),
    #
    # The set-up and the rule editor
    Action("setup_enter", "enter", "enter", Place.SETUP, help=N_("add the name, or start")),
    Action("setup_clear", "escape", "clear_name", Place.SETUP),
    Action("child_rules", "f5", "toggle_junior", Place.SETUP),
    Action("child_head_start", "f6", "toggle_head_start", Place.SETUP),
    Action("child_sound", "f7", "toggle_sound", Place.SETUP),
    Action("player_adjust", "space,t", "screen.adjust", Place.LINE_UP),
    Action("player_animal", "a", "screen.next_animal", Place.LINE_UP, N_("animal")),
    Action("player_colour", "c", "screen.next_colour", Place.LINE_UP, N_("colour")),
    Action("player_head_start", "h", "screen.head_start", Place.LINE_UP, N_("head start")),
    Action("player_remove", "delete,backspace", "screen.remove", Place.LINE_UP, N_("remove")),
    Action("player_earlier", "left,shift+up", "screen.move(-1)", Place.LINE_UP, N_("change seat")),
    Action("player_later", "right,shift+down", "screen.move(1)", Place.LINE_UP, N_("change seat")),
    Action("setup_up", "up", "step(-1)", Place.SETUP, _MOVE, _MOVE),
    Action("setup_down", "down", "step(1)", Place.SETUP, _MOVE, _MOVE),
    Action("setup_next", "tab", "complete", Place.SETUP, help=N_("complete the name, or move on")),
    Action(
        "setup_record",
        "f3",
        "app.record",
        Place.SETUP,
        N_("record"),
        N_("show the record"),
    ),
    # While a name is typed, `?` is part of it. Some terminals keep F1 for themselves.
    Action("setup_help", "?,f4,f1", "app.help", Place.SETUP, N_("help"), _HELP),
    Action("setup_quit", "ctrl+q,q", "app.quit", Place.SETUP, _QUIT, _QUIT),
    Action("rules_pick", "space", "pick", Place.RULES_LIST),
    Action("rules_sheet", "p", "sheet", Place.RULES_LIST),
    Action("editor_open", "enter", "open", Place.EDITOR, N_("change")),
    Action("editor_tick", "space,delete", "tick", Place.EDITOR, N_("on or off")),
    Action("editor_add", "a,plus", "add", Place.EDITOR),
    Action("editor_up", "up", "step(-1)", Place.EDITOR | Place.EDITOR_FORM, _MOVE),
    Action("editor_down", "down", "step(1)", Place.EDITOR | Place.EDITOR_FORM, _MOVE),
    Action("editor_save", "ctrl+s", "save", Place.EDITOR),
    Action("editor_back", "escape", "leave", Place.EDITOR, _BACK),
    Action("write", "enter", "agree", Place.NUMBER | Place.EDITOR_FORM),
    #
    # The review and practice
    Action("previous", "left", "player(-1)", Place.REVIEW, N_("player")),
    Action("next", "right", "player(1)", Place.REVIEW, N_("player")),
    Action("best_moment", "b", "best_moment", Place.REVIEW),
    Action("costliest_moment", "c", "costliest_moment", Place.REVIEW),
    Action("step_through", "enter", "step_through", Place.REVIEW),
    Action("next_mistake", "m", "first_mistake", Place.REVIEW, N_("first mistake")),
    Action("details", "d", "details", Place.REVIEW),
    Action("step_back", "left", "step(-1)", Place.STEPS),
    Action("step_on", "right,space,enter", "step(1)", Place.STEPS),
    Action("next_mistake", "m", "next_mistake", Place.STEPS, N_("next mistake")),
    Action("round_back", "up", "round(-1)", Place.STEPS, N_("round")),
    Action("round_on", "down", "round(1)", Place.STEPS, N_("round")),
    Action("first_step", "home", "first_step", Place.STEPS),
    Action("last_step", "end", "last_step", Place.STEPS),
    Action("try_again", "t", "try_again", Place.STEPS),
    Action("steps_left", "shift+left", "card('sideways(-1)')", Place.STEPS),
    Action("steps_right", "shift+right", "card('sideways(1)')", Place.STEPS),
    Action("rows_up", "pageup", "card('page_up')", Place.STEPS),
    Action("rows_down", "pagedown", "card('page_down')", Place.STEPS),
    Action("undo", "u,backspace", "start_over", Place.PUZZLE, help=N_("try again")),
    Action("details", "d,tab", "details", Place.STEPS, N_("details")),
    Action("judge_children", "a", "judge_children", _REVIEWING, N_("child's mistakes")),
    Action("back", "escape,q,v", "leave", Place.REVIEW, _BACK),
    Action("details", "tab", "details", Place.PUZZLE, N_("details")),  # D is a box there
    Action("details", "d,tab", "dismiss", Place.VERDICT),
    Action("back", "escape,q,enter", "dismiss", Place.VERDICT),
    Action("back", "escape,q", "dismiss", Place.STEPS, _BACK),
    Action("back", "escape,q", "leave", Place.PUZZLE | Place.PRACTICE, _BACK),
    #
    # The record
    Action("previous", "left", "choose('player', -1)", _BY_PLAYER, N_("player")),
    Action("next", "right", "choose('player', 1)", _BY_PLAYER, N_("player")),
    Action("find_player", "f", "find", _BY_PLAYER, N_("find")),
    Action("previous", "left,up", "step(-1)", Place.RECORDS, _CHOOSE),
    Action("next", "right,down", "step(1)", Place.RECORDS, _CHOOSE),
    Action("previous", "left", "podium(-1)", Place.TONIGHT),
    Action("next", "right", "podium(1)", Place.TONIGHT),
    Action("game_open", "enter", "open", Place.TONIGHT | Place.RECORDS, N_("open")),
    Action("game_open", "enter", "ask('open')", Place.GAMES),
    Action("game_resume", "r", "ask('resume')", Place.GAMES),
    Action("share", "h", "ask('share')", Place.GAMES),
    Action("game_delete", "delete,d", "ask('delete')", Place.GAMES),
    Action("next_holder", "space", "next_holder", Place.RECORDS, N_("holder")),
    Action("next_rules", "l", "choose('rules', 1)", _BY_RULES, N_("rules")),
    Action("details", "d,enter", "details", Place.PLAYERS),
    Action("rename", "r", "rename", Place.PLAYERS),
    Action("period", "p", "choose('period', 1)", Place.DETAILS, N_("period")),
    Action("scroll_up", "up", "move('scroll_up')", _SCROLLING),
    Action("scroll_down", "down", "move('scroll_down')", _SCROLLING),
    Action("rows_up", "pageup", "move('page_up')", _SCROLLING),
    Action("page_down", "pagedown,space", "move('page_down')", _SCROLLING),
    Action("scroll_home", "home", "move('scroll_home')", _SCROLLING),
    Action("scroll_end", "end", "move('scroll_end')", _SCROLLING),
    Action("other_page", "tab", "turn_page(1)", Place.RECORD, N_("next page")),
    Action("previous_page", "shift+tab", "turn_page(-1)", Place.RECORD),
    Action("back", "escape,q", "dismiss", Place.RECORD | Place.DETAILS_SCREEN, _BACK),
    Action("record", "s", "dismiss", Place.RECORD),
    Action("details", "d", "dismiss", Place.DETAILS_SCREEN),
    #
    # Dialogs
    Action("previous", "left", "change(-1)", Place.CHOICES, N_("change")),
    Action("next", "right", "change(1)", Place.CHOICES, N_("change")),
    Action("yes", "y", "dismiss(True)", Place.QUESTION | Place.CHILDPROOF_QUESTION),
    Action("no", "escape,n", "dismiss(False)", Place.QUESTION),
    Action("no", "escape,n,space,enter", "dismiss(False)", Place.CHILDPROOF_QUESTION),
    Action("cancel", "escape", "dismiss", Place.DIALOG),
    Action("menu", "tab,f10", "dismiss", Place.MENU),
    Action("back", "escape,q", "dismiss", Place.MENU),
    #
    # Everywhere
    Action(
        "help",
        "?,f1",
        "app.help",
        _MAIN | Place.SAVED_GAME | Place.PUZZLE | Place.REVIEW | Place.STEPS,
        N_("help"),
        _HELP,
    ),
    Action("back", "escape,q,?,f1,enter", "dismiss", Place.HELP, _BACK),
    Action("theme", "f2", "switch_theme", Place.APP, help=N_("switch to the next theme")),
    Action("quit", "q", "app.quit", _MAIN, help=_QUIT, title=N_("Quit"), menu=Menu.MAIN),
    Action("exit", "ctrl+q,ctrl+c", "quit", Place.APP, help=_QUIT),
)

# Settings may still name these, though there is nothing left for their keys to do.
RETIRED_IDS = {"no_face", "editor_next", "editor_previous", "number_step"}

# The keys of these share a screen with the card's.
WITH_A_CARD = _TABLE | Place.PUZZLE


@cache
def actions_of(place: Place) -> tuple[Action, ...]:
    """Return the actions that are at home in this place, or in any of several."""
    return tuple(action for action in ACTIONS if action.places & place)


def bindings(place: Place) -> list[BindingType]:
    """Return a place's `BINDINGS`. They have priority, so that each acts before the next key."""
    return [
        Binding(each.keys, each.run, each.hint, priority=True, id=each.id, tooltip=each.help)
        for each in actions_of(place)
        if each.keys
    ]
