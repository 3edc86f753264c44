"""What the Tab key offers, and how it reaches each shell.

A parameter gets its offers by its placeholder, so a new command needs no wiring here.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from click.shell_completion import (
    BashComplete,
    CompletionItem,
    FishComplete,
    ZshComplete,
    add_completion_class,
    split_arg_string,
)

from yatzy_tui.cli.help import described, placeholder, visible_options
from yatzy_tui.config import house_rules_files
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.glance import people
from yatzy_tui.table.players import name_key
from yatzy_tui.text.characters import loose, printable
from yatzy_tui.text.language import LANGUAGES


def values(ctx: click.Context, param: click.Parameter, begun: str) -> list[CompletionItem]:
    """Return the values of an option or an argument that begin in this way."""
    if param.name == "rules_id":
        # Once no rule set fits, it must be a path, which the shell knows best.
        return _beginning(begun, _rule_sets()) or [CompletionItem(begun, "file")]
    match placeholder(param):
        case "NAME" | "OLD" | "INTO":
            seated = ctx.params.get(str(param.name)) if param.nargs == -1 else None
            taken = set(map(name_key, seated)) if isinstance(seated, tuple) else set()
            return _beginning(begun, (name for name in _players() if name_key(name) not in taken))
        case "NAME=POINTS":
            return _beginning(begun, (f"{name}=" for name in _players()))
        case "CODE":
            codes = (code for code in LANGUAGES if code.startswith(begun.lower()))
            return [CompletionItem(code, help=LANGUAGES[code]) for code in codes]
        case "COMMAND":
            return commands(ctx.find_root(), begun)
        case word if word.startswith("FILE"):
            return [CompletionItem(begun, "file")]
    return []


def commands(ctx: click.Context, begun: str) -> list[CompletionItem]:
    """Return the commands that begin in this way. Their help would mean loading every one."""
    assert isinstance(ctx.command, click.Group)
    return _beginning(begun, ctx.command.list_commands(ctx))


def with_help(ctx: click.Context, flags: Iterable[CompletionItem]) -> list[CompletionItem]:
    """Return Click's offers of options, with their help in the player's language."""
    said = {flag: described(each, ctx) for each in visible_options(ctx) for flag in each.opts}
    return [CompletionItem(flag.value, help=said.get(flag.value)) for flag in flags]


def _beginning(begun: str, words: Iterable[str]) -> list[CompletionItem]:
    """Return the words that begin as typed, or failing that, in another case or with accents."""
    safe = [word for word in dict.fromkeys(words) if printable(word) == word]
    exact = [word for word in safe if word.startswith(begun)]
    start = loose(begun)
    found = exact or [word for word in safe if start and loose(word).startswith(start)]
    return [CompletionItem(word) for word in found]


def _players() -> list[str]:
    return sorted(people(), key=loose)


def _rule_sets() -> list[str]:
    """Return the built-in ids, the config folder's house rules, and the rule files here."""
    built_in = [rules.id for rules in RULE_SETS]
    files = []
    with suppress(OSError):
        for path in house_rules_files():
            is_found_by_stem = path.suffix == ".toml" and path.stem.lower() not in built_in
            files.append(path.stem if is_found_by_stem else path.name)
        files += sorted(path.name for path in Path().glob("[!.]*.[tT][oO][mM][lL]"))
    return built_in + files


def _words_of(line: str) -> tuple[list[str], str]:
    """Return a line's finished words after the program's name, and the one that is being typed."""
    *finished, last = split_arg_string(line + "_")  # so that there is a last word after a space
    return finished[1:], last[:-1]


def _option_in(word: str) -> str:
    """Return the `--rules=` of `--rules=ma`, which Click leaves out of what it offers."""
    found = re.match(r"--[\w-]+=", word)
    return found[0] if found else ""


def _as_whole_words(offers: list[CompletionItem], begun: str) -> list[CompletionItem]:
    """Put any `--rules=` back, for a shell in which an offer replaces the whole word."""
    return [CompletionItem(_option_in(begun) + each.value, each.type, each.help) for each in offers]


class _Bash(BashComplete):
    """Completion for bash, which inserts an offer as it is and splits words at `=` and `:`.

    Click's script would leave Ann Marie as two words, and expand a name with a `*`. This one sends
    the line itself, and the tail of it that bash will replace.
    """

    source_template = """\
%(complete_func)s() {
    local type value
    COMPREPLY=()
    while IFS=, read -r type value; do
        case $type in
            file) compopt -o default ;;
            plain) COMPREPLY+=("$value") ;;
        esac
        if [[ $value == *= ]]; then compopt -o nospace; fi
    done < <(env COMP_HEAD="${COMP_LINE:0:COMP_POINT}" COMP_TAIL="$2" \\
        %(complete_var)s=bash_complete "${1/#\\~/$HOME}")
}
complete -o nosort -F %(complete_func)s %(prog_name)s
"""

    def get_completion_args(self) -> tuple[list[str], str]:
        if "COMP_HEAD" not in os.environ:  # a saved copy of Click's own script
            return super().get_completion_args()
        return _words_of(os.environ["COMP_HEAD"])

    def format_completion(self, item: CompletionItem) -> str:
        if "COMP_HEAD" not in os.environ:
            return super().format_completion(item)
        kept = os.environ["COMP_HEAD"].removesuffix(os.environ["COMP_TAIL"])
        start = _words_of(kept)[1]
        rest = item.value[len(start) - len(_option_in(start)) :]
        if kept.endswith("'"):
            rest = rest.replace("'", r"'\''")
        elif kept.endswith('"'):
            rest = re.sub(r'["$`\\]', r"\\\g<0>", rest).replace("!", r'"\!"')
        else:
            rest = re.sub(r"""[][ !"#$&'()*;<>?\\^`{|}~]""", r"\\\g<0>", rest)
        # Bash closes an open quote, unless the offer seems to have done so.
        quote = kept[-1] if kept.endswith(("'", '"')) and rest.endswith(kept[-1]) else ""
        return f"{item.type},{rest}{quote}"


class _Zsh(ZshComplete):
    """Completion for zsh, with Click's own script."""

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        return _as_whole_words(super().get_completions(args, incomplete), incomplete)


class _Fish(FishComplete):
    """Completion for fish. Click's script would cut a name at its comma."""

    source_template = """\
function %(complete_func)s
    for offer in (env %(complete_var)s=fish_complete COMP_WORDS=(commandline -cp) %(prog_name)s)
        set -l parts (string split --max 1 , -- $offer)
        switch $parts[1]
            case file
                __fish_complete_path $parts[2]
            case plain
                printf '%%s\\n' $parts[2]
        end
    end
end
complete --no-files --command %(prog_name)s --arguments "(%(complete_func)s)"
"""

    def get_completion_args(self) -> tuple[list[str], str]:
        return _words_of(os.environ["COMP_WORDS"])

    def get_completions(self, args: list[str], incomplete: str) -> list[CompletionItem]:
        return _as_whole_words(super().get_completions(args, incomplete), incomplete)


def teach_the_shells() -> None:
    """Have Click use the classes above in place of its own."""
    for shell in _Bash, _Zsh, _Fish:
        add_completion_class(shell)
