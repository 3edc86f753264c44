"""Bring the template and every catalogue up to date with the messages in the source."""

from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

from yatzy_tui.text.language import CATALOGUES

PACKAGE = CATALOGUES.parents[1]
TEMPLATE = CATALOGUES / "messages.pot"


def template() -> polib.POFile:
    messages = polib.POFile(wrapwidth=100)
    messages.metadata = {
        "Project-Id-Version": "yatzy-tui",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    merged: dict[tuple[str | None, str], polib.POEntry] = {}
    for entry in _entries():
        first = merged.setdefault((entry.msgctxt, entry.msgid), entry)
        first.occurrences = sorted({*first.occurrences, *entry.occurrences})
        first.comment = first.comment or entry.comment
    messages.extend(merged.values())
    return messages


def _entries() -> Iterator[polib.POEntry]:
    found = extract_from_dir(PACKAGE, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, comments, context in found:
        singular, *plural = (message,) if isinstance(message, str) else message
        entry = polib.POEntry(msgid=singular, msgctxt=context, comment=" ".join(comments))
        # No line numbers: they would change every catalogue with every edit.
        entry.occurrences = [(Path(file).as_posix(), "")]
        entry.flags = ["python-brace-format"] if "{" in singular else []
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural[0], {0: "", 1: ""}
        yield entry


def main() -> None:
    messages = template()
    messages.save(str(TEMPLATE))
    for path in sorted(CATALOGUES.glob("*.po")):
        old = polib.pofile(str(path))
        known = {(entry.msgctxt, entry.msgid): entry for entry in old}
        new = template()
        new.header, new.metadata = old.header, old.metadata
        for entry in new:
            if was := known.get((entry.msgctxt, entry.msgid)):
                entry.msgstr, entry.tcomment = was.msgstr, was.tcomment
                entry.flags += ["fuzzy"] if was.fuzzy else []
                entry.msgstr_plural = was.msgstr_plural or entry.msgstr_plural
        new.save(str(path))
        print(f"{path.name}: {len(new) - len(new.translated_entries())} to translate")


if __name__ == "__main__":
    main()
