"""Reads a whole file: chooses each game's rules, dates it, and gathers what there is to say."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from yatzy_tui.engine import RuleSet
from yatzy_tui.engine.rule_sets import RULE_SETS
from yatzy_tui.records.paper import PaperGame
from yatzy_tui.text.language import _
from yatzy_tui.text.paper.cards import Checked, checked
from yatzy_tui.text.paper.cells import BadSheet, Calendar, Cell, refusal
from yatzy_tui.text.paper.layouts import Sheet, WrittenGame, no_scores
from yatzy_tui.text.paper.words import Field, Labels, in_every_language, key
from yatzy_tui.text.play import listed
from yatzy_tui.text.rules import RULES_NAMES

_GAMES_PER_REPORT = 100


class Reading(NamedTuple):
    """What a file holds."""

    games: list[PaperGame]  # the finished ones, in the order of their numbers or of the file
    dates: list[Cell | None]  # as each of those has it written
    unfinished: int
    notes: list[str]  # sums that differ, and whatever was assumed or left out


def read_games(
    text: str,
    given: RuleSet | None = None,
    house_rules: Iterable[tuple[str, RuleSet]] = (),
    report: Callable[[float], None] = lambda _share: None,
) -> Reading:
    """Return a CSV file's games, or raise `BadSheet` at the first thing that is wrong.

    The rules may be `given`. A file may name a built-in set, or any of the named `house_rules`.
    """
    chooser = _RuleChooser(given, house_rules)
    sheet = Sheet(text, chooser.everything)
    finished = _in_order([game for game in sheet.games if game.says(Field.FINISHED, True)])
    if not sheet.games or not all(game.cards for game in finished):
        raise BadSheet(_("The file has headings, but no games."))
    dates = [game.about.get(Field.DATE) for game in finished]
    calendar = Calendar(sorted(filter(None, dates)))

    choices = chooser.choices(finished)
    games, differences = [], []
    unused: dict[str, str] = {}
    for written, date, its_rules in zip(finished, dates, choices, strict=True):
        game, its_differences, its_unused = _checked_under_best(written, its_rules)
        undated = written.says(Field.UNDATED, False) or date is None
        readings = calendar.readings(date) if date else ()
        games.append(game._replace(readings=readings, undated=undated, number=written.number))
        differences += its_differences
        for entry in its_unused:
            unused.setdefault(entry.label, no_scores(entry.line, entry.label or entry.text or ""))
        if len(games) % _GAMES_PER_REPORT == 0:
            report(len(games) / len(finished))
    notes = [calendar.assumption(), *differences, *sheet.notes, *unused.values()]
    return Reading(games, dates, len(sheet.games) - len(games), list(filter(None, notes)))


def _in_order(games: list[WrittenGame]) -> list[WrittenGame]:
    """Return the games by their numbers, if each has its own. An export has the newest first."""
    by_number = {game.number: game for game in games if game.number}
    return [by_number[n] for n in sorted(by_number)] if len(by_number) == len(games) else games


def _checked_under_best(written: WrittenGame, choices: Sequence[Labels]) -> Checked:
    """Check a game under the rules that agree best with the file's own sums.

    There are several to choose from when a family has changed its house rules and kept their name.
    """
    fits, errors = [], []
    for labels in choices:
        try:
            fits.append(checked(written, labels))
        except BadSheet as error:
            errors.append(error)
        if fits and not fits[-1].differences:
            break
    if not fits:
        raise errors[0]
    return min(fits, key=lambda fit: len(fit.differences))


class _RuleChooser:
    """Chooses each game's rules among those that are given, built in or the family's own."""

    def __init__(self, given: RuleSet | None, house_rules: Iterable[tuple[str, RuleSet]]) -> None:
        named = [(given.name or given.id, given)] if given else []
        named += [(rules.id, rules) for rules in RULE_SETS]
        named += house_rules
        named += [(name, r) for r in RULE_SETS for name in in_every_language(RULES_NAMES[r.id])]
        labels = {rules: Labels(rules) for rules in dict.fromkeys(r for _name, r in named)}
        self.everything = list(labels.values())
        self._given = [labels[given]] if given else []
        self._built_in = [labels[rules] for rules in RULE_SETS]
        self._by_name: defaultdict[str, list[Labels]] = defaultdict(list)
        self._by_key: defaultdict[str, list[Labels]] = defaultdict(list)
        for name, rules in named:
            self._by_name[name].append(labels[rules])
            self._by_key[key(name)].append(labels[rules])

    def choices(self, games: Sequence[WrittenGame]) -> list[Sequence[Labels]]:
        """Return for each game the rules that it may have, the likeliest first."""
        names = [game.about.get(Field.RULES) for game in games]
        is_mixed = len({key(name.text) for name in names if name}) > 1
        unnamed = [game for game, name in zip(games, names, strict=True) if not name]
        guessed = {} if self._given else self._guesses(unnamed)
        return [
            self._called(name, is_mixed) if name else self._given or [guessed[id(game)]]
            for game, name in zip(games, names, strict=True)
        ]

    def _called(self, name: Cell, is_mixed: bool) -> Sequence[Labels]:
        """Return the rules of this name, or those given with --rules.

        The given ones win, except over a known name in a file that mixes several rule sets.
        """
        known = list(dict.fromkeys(self._by_name[name.text] + self._by_key[key(name.text)]))
        if self._given and not (is_mixed and known):
            return self._given
        if not known:
            said = _(
                "The rules “{given}” are not known here. Give their file with --rules FILE, "
                "or put it among your house rules. The built-in sets are: {valid}."
            )
            valid = ", ".join(rules.id for rules in RULE_SETS)
            raise refusal(name.line, said, given=name.text, valid=valid)
        return known

    def _guesses(self, games: Iterable[WrittenGame]) -> Mapping[int, Labels]:
        """Return each game's rules, by its `id`. Games with the same labels share theirs."""
        alike = defaultdict(list)
        for game in games:
            entries = (entry for card in game.cards.values() for entry in card.entries)
            labels = {(entry.label, entry.column) for entry in entries}
            alike[frozenset((key(label), key(column)) for label, column in labels)].append(game)
        guesses: dict[int, Labels] = {}
        for group in alike.values():
            guesses |= dict.fromkeys(map(id, group), self._only_fit(group))
        return guesses

    def _only_fit(self, games: Sequence[WrittenGame]) -> Labels:
        """Return the one built-in set that the games' boxes and scores fit, or raise `BadSheet`."""
        entries = [e for game in games for card in game.cards.values() for e in card.entries]
        listed_labels = {(entry.label, entry.column) for entry in entries}
        filled = {(entry.label, entry.column) for entry in entries if entry.text}

        def misfits(labels: Labels) -> int:
            """Count the boxes that only the file has, or only these rules."""
            missing = set(labels.rules.cell_ids) - {labels.meaning(*each) for each in listed_labels}
            return len(missing) + sum(labels.meaning(*each) is None for each in filled)

        least = min(map(misfits, self._built_in))
        nearest = [labels for labels in self._built_in if misfits(labels) == least]
        if len(nearest) == 1 and not least:
            return nearest[0]  # whatever is wrong with a score is then said of these rules
        errors = {labels: error for labels in nearest if (error := _first_error(games, labels))}
        fits = [labels for labels in nearest if labels not in errors]
        if len(fits) == 1:
            return fits[0]
        if fits:
            said = _("These boxes and scores fit several rule sets: {valid}. Choose with --rules.")
            raise refusal(games[0].line, said, valid=listed([fit.rules.id for fit in fits], 20))
        furthest = max(nearest, key=lambda labels: errors[labels].line)
        said = _("No built-in rule set fits; the nearest is {id}. House rules need --rules FILE.")
        raise BadSheet(f"{errors[furthest]} {said.format(id=furthest.rules.id)}")


def _first_error(games: Iterable[WrittenGame], labels: Labels) -> BadSheet | None:
    try:
        for game in games:
            checked(game, labels)
    except BadSheet as error:
        return error
    return None
