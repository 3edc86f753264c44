"""Every key of the app. The settings remap them by id; the key bar and the help are made of them.

They have priority, so that each acts before the next key is looked at.
"""

from textual.binding import Binding

from yatzy_tui.engine import RuleSet
from yatzy_tui.text.boxes import LETTERS
from yatzy_tui.text.language import N_


def bind(id: str, keys: str, action: str, label: str = "", explained: str = "") -> Binding:
    """Bindings with the same words share a line: `label` in the key bar, `explained` in help."""
    return Binding(keys, action, label, priority=True, id=id, tooltip=explained)


_QUIT = N_("quit")
_POINT = N_("point at a free box")
_SCROLL = N_("move along a row, or scroll the players")
_HELP = bind("help", "?,f1", "help", N_("help"), N_("show the keys and the rules"))
_BACK = bind("back", "escape,q", "dismiss", N_("back"))

APP = [
    bind("theme", "f2", "switch_theme", explained=N_("switch to the next theme")),
    bind("exit", "ctrl+q,ctrl+c", "quit", explained=_QUIT),
]

_SCROLL_ROWS = [
    bind("rows_up", "pageup", "scroll_rows(-1)"),
    bind("rows_down", "pagedown", "scroll_rows(1)"),
]
_SCROLL_PLAYERS = [
    bind("players_left", "left", "sideways(-1)", explained=_SCROLL),
    *_SCROLL_ROWS,
    bind("players_right", "right", "sideways(1)", explained=_SCROLL),
]
_AROUND_THE_CARD = [
    *_SCROLL_PLAYERS,
    bind("record", "s", "app.record", N_("record"), N_("show the history and the statistics")),
    bind("menu", "tab,f10", "menu", N_("menu"), N_("open the menu")),
    _HELP,
    bind("quit", "q", "app.quit", _QUIT, _QUIT),
]
_LETTERS = [
    bind(f"box_{at + 1}", letter.lower(), f"point({at})", N_("box"), _POINT)
    for at, letter in enumerate(LETTERS)
]
_POINTING = [
    *_LETTERS,
    bind("up", "up", "step(-1)", N_("box"), _POINT),
    bind("down", "down", "step(1)", N_("box"), _POINT),
    bind("write", "enter", "write", explained=N_("write the box pointed at")),
]
_CHOOSING_A_BOX = [*_POINTING, bind("unpoint", "escape", "unpoint")]
_UNDO = bind("undo", "u,backspace", "take_back", N_("undo"), N_("take back the last box"))
_REDO = bind("redo", "ctrl+r,ctrl+y", "redo", explained=N_("bring back what was taken back"))
_TIP = bind("tip", "t", "tip", N_("tip"), N_("ask the coach for a tip, and again to take it"))

_ROLLING = [
    bind("roll", "space,r", "roll", explained=N_("roll the dice that aren't held")),
    *(
        bind(
            f"die_{at + 1}", str(at + 1), f"hold({at})", N_("hold"), N_("hold or release that die")
        )
        for at in range(6)
    ),
]
TABLE = [
    *_ROLLING,
    *_CHOOSING_A_BOX,
    _UNDO,
    _REDO,
    _TIP,
    *_AROUND_THE_CARD,
]
SCORE_PAD = [
    bind("roll", "space,r", "roll"),
    *(
        bind(
            f"die_{face}",
            str(face),
            f"type_face({face})",
            N_("dice"),
            N_("type the dice as they finally lie"),
        )
        for face in range(1, 7)
    ),
    bind("no_face", "0,7,8,9", "no_such_face"),
    bind("mend", "backspace", "mend", explained=N_("mend the last die typed")),
    *_CHOOSING_A_BOX,
    bind(
        "undo", "u", "take_back", N_("undo"), N_("take back the last box, as many times as needed")
    ),
    _REDO,
    _TIP,
    *_AROUND_THE_CARD,
]

_STANDINGS = [
    bind("up", "up", "scroll_places(-1)"),
    bind("down", "down", "scroll_places(1)"),
    bind("review", "v", "review"),
]
_CORRECT = bind("correct", "c", "correct")
_RESUME = bind("resume", "enter,r", "resume")
# Space and Enter do nothing here: fingers that just played a game press them by habit.
RESULTS = [
    bind("rematch", "r", "rematch"),
    bind("new_game", "n", "new_game"),
    _CORRECT,
    _UNDO,
    *_STANDINGS,
    *_AROUND_THE_CARD,
]
WELCOME = [_RESUME, bind("new_game", "n,escape", "new_game"), *_STANDINGS, *_AROUND_THE_CARD]
SAVED_GAME = [
    _RESUME,
    _CORRECT,
    bind("back", "escape,q,s", "dismiss"),
    *_STANDINGS,
    *_SCROLL_PLAYERS,
    _HELP,
]

SETUP = [
    bind("setup_up", "up", "step(-1)", N_("move")),
    bind("setup_down", "down", "step(1)", N_("move")),
    bind("setup_next", "tab", "complete_or_move", N_("move")),
    bind("setup_enter", "enter", "enter"),
    bind("setup_clear", "escape", "clear_name"),
    bind("setup_record", "f3", "app.record", N_("record")),
    bind("setup_help", "f1,?", "help", N_("help")),
    bind("setup_quit", "ctrl+q,q", "app.quit", _QUIT),
]
LINE_UP = [
    bind("player_adjust", "space,t", "screen.adjust_player"),
    bind("player_remove", "delete,backspace", "screen.remove_player", N_("remove")),
    bind("player_earlier", "left,shift+up", "screen.move_player(-1)", N_("change seat")),
    bind("player_later", "right,shift+down", "screen.move_player(1)", N_("change seat")),
]
CHANGING = [
    bind("previous", "left", "change(-1)", N_("change")),
    bind("next", "right", "change(1)", N_("change")),
]
RULES_LIST = [bind("rules_pick", "space", "pick"), _BACK]

EDITOR = [
    bind("editor_up", "up", "step(-1)"),
    bind("editor_down", "down", "step(1)"),
    bind("editor_next", "tab", "turn_page(1)", N_("next part")),
    bind("editor_previous", "shift+tab", "turn_page(-1)"),
    bind("editor_save", "ctrl+s", "save"),
    bind("editor_back", "escape", "leave", N_("back")),
]
EDITOR_BOXES = [
    bind("editor_tick", "space", "tick", N_("on or off")),
    bind("editor_open", "enter", "open", N_("set points")),
    *CHANGING,
]
EDITOR_SETTINGS = [bind("editor_open", "enter", "open"), *CHANGING]

SCROLLING = [
    bind("scroll_up", "up", "scroll_up", N_("scroll")),
    bind("scroll_down", "down", "scroll_down", N_("scroll")),
    bind("page_down", "space", "page_down"),
]
HELP = [bind("back", "escape,q,?,f1,enter", "dismiss", N_("back"))]
REVIEW = [
    bind("step_through", "enter", "step_through", N_("step through")),
    bind("next_mistake", "m", "next_mistake"),
    bind("back", "escape,q,v", "dismiss", N_("back")),
]
STEPS = [
    bind("next_mistake", "m", "next_mistake", N_("next mistake")),
    bind("try_again", "t", "try_again", N_("try again")),
    bind("step_back", "left", "step(-1)", N_("step")),
    bind("step_on", "right,space,enter", "step(1)", N_("step")),
    bind("round_back", "up", "round(-1)", N_("round")),
    bind("round_on", "down", "round(1)", N_("round")),
    bind("first_step", "home", "go_to(0)"),
    bind("last_step", "end", "last_step"),
    bind("steps_left", "shift+left", "sideways(-1)"),
    bind("steps_right", "shift+right", "sideways(1)"),
    *_SCROLL_ROWS,
    _BACK,
]
PUZZLE = [
    *_ROLLING,
    *_POINTING,
    bind("undo", "u,backspace", "start_over", N_("try again")),
    *_SCROLL_PLAYERS,
    _HELP,
    bind("back", "escape,q", "leave", N_("back")),
]
PRACTICE = [bind("back", "escape,q", "leave", N_("back"))]
RECORD = [
    bind("back", "escape,q,s", "dismiss", N_("back")),
    bind("other_page", "tab,shift+tab", "other_page", N_("other page")),
]
HISTORY = [
    bind("game_open", "enter", "select", N_("open")),
    bind("game_resume", "r", "screen.resume", N_("resume")),
    bind("game_delete", "delete,d", "screen.delete", N_("delete")),
]
STATISTICS = [
    bind("previous", "left", "choose(-1)", N_("player")),
    bind("next", "right", "choose(1)", N_("player")),
    bind("period", "p", "next_period", N_("period")),
    bind("rename", "r", "screen.rename", N_("rename or merge")),
]
QUESTION = [bind("yes", "y", "dismiss(True)"), bind("no", "escape,n", "dismiss(False)")]
DIALOG = [bind("cancel", "escape", "dismiss")]
NUMBER = [bind("number_step", "up,down", "step"), bind("write", "enter", "agree"), *DIALOG]
SCORES = [
    *(bind(f"digit_{digit}", str(digit), f"type({digit})") for digit in range(10)),
    bind("score_erase", "backspace", "erase"),
    bind("score_left", "left", "move(-1, 0)"),
    bind("score_right", "right", "move(1, 0)"),
    bind("score_up", "up", "move(0, -1)"),
    bind("score_down", "down", "move(0, 1)"),
    bind("write", "enter", "agree"),
    *DIALOG,
]
CORRECTION = [
    *_LETTERS,
    bind("box_next", "tab", "change(1)"),
    bind("box_previous", "shift+tab", "change(-1)"),
]
MENU = [bind("menu", "tab,f10", "dismiss"), _BACK]

GROUPS = (
    *(APP, TABLE, SCORE_PAD, RESULTS, WELCOME, SAVED_GAME, SETUP, LINE_UP, CHANGING, SCROLLING),
    *(HELP, REVIEW, RECORD, HISTORY, STATISTICS, QUESTION, DIALOG, SCORES, CORRECTION, MENU),
    *(RULES_LIST, EDITOR, EDITOR_BOXES, EDITOR_SETTINGS, NUMBER, STEPS, PUZZLE, PRACTICE),
)


def applies(action: str, parameters: tuple[object, ...], rules: RuleSet) -> bool:
    """Whether these rules have the die or the box that a key at the table is for."""
    counts = {"hold": rules.dice, "point": len(rules.boxes)}
    return action not in counts or parameters[0] in range(counts[action])
