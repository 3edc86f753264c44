"""Bring the template and every catalogue up to date with the source's messages, and compile."""

from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import generate_po

from hatch_build import compile_catalogues, read_catalogue
from yatzy_tui.text.language import CATALOGUES

PACKAGE = CATALOGUES.parents[1]
TEMPLATE = CATALOGUES / "messages.pot"


def template() -> Catalog:
    """Return every message that the source marks for translation."""
    messages = Catalog()
    found = extract_from_dir(PACKAGE, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, line, text, comments, context in found:
        note = [" ".join(comments)] if comments else []
        messages.add(text, locations=[(file, line)], auto_comments=note, context=context)
    return messages


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return a message's or a translation's plural forms, or its one form, as a tuple."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def is_translated(message: Message) -> bool:
    """Whether every form has a translation that isn't marked as a guess."""
    return all(forms(message.string)) and not message.fuzzy


def save(catalogue: Catalog, path: Path) -> None:
    """Replace the messages of a .po or .pot file, in a layout that changes only when they do."""
    # Babel's own header has dates and blanks to fill in, so the file keeps the one it has.
    header = path.read_text(encoding="utf-8").partition("\n\n")[0]
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes the "% o" of "5% of" for a field
    entries = generate_po(
        catalogue, width=100, omit_header=True, include_lineno=False, ignore_obsolete=True
    )
    path.write_text(f"{header}\n\n{''.join(entries).rstrip()}\n", encoding="utf-8", newline="\n")


def main() -> None:
    messages = template()
    save(messages, TEMPLATE)
    for path in sorted(CATALOGUES.glob("*.po")):
        catalogue = read_catalogue(path)
        catalogue.update(messages, no_fuzzy_matching=True)
        save(catalogue, path)
        left = [message for message in catalogue if message.id and not is_translated(message)]
        print(f"{path.name}: {len(left)} to translate")
    compile_catalogues(CATALOGUES)


if __name__ == "__main__":
    main()
