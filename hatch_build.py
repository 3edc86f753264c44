"""The build hook that compiles the translations, so that the game needn't parse them to start."""

from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Spelled out because the package can't be imported before it is built.
LOCALES = "yatzy_tui/text/locales"


def read_catalogue(path: Path) -> Catalog:
    """Return the messages of a .po or .pot file. A malformed line is an error, not skipped."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_catalogues(folder: Path) -> None:
    """Write a .mo file beside each .po file in the folder."""
    for path in folder.glob("*.po"):
        catalogue = read_catalogue(path)
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalogue)


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    """Compiles the catalogues for a wheel. An editable install is built as a wheel too."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root, LOCALES))
        # Hatch leaves out what Git ignores, unless it is named as an artifact.
        build_data["artifacts"].append(f"/{LOCALES}/*.mo")
