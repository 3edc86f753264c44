"""Gets a rule set's solution: from memory, from the cache folder, or by building its tables.

Each file has one builder at a time, in any process. Others wait for it and are shown its progress.
A cache that can't be read or written only makes things slower.

The app asks about tables on its way to the first screen, so numpy, filelock and zipfile are
imported only where they are used.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from os import utime
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, BinaryIO

from yatzy_tui.config import cache_folder
from yatzy_tui.engine import RuleSet
from yatzy_tui.files import drafted
from yatzy_tui.solver.progress import Progress, part_of, unwatched
from yatzy_tui.solver.states import Method, Part, build_cost, method_for

if TYPE_CHECKING:
    from yatzy_tui.solver.solution import Solution
    from yatzy_tui.solver.value_table import Arrays, Build

LONGEST_WAIT = 1.5  # the costliest build that a game waits for, in builds of `scandinavian`
MOST_BYTES = 250_000_000  # in the cache folder
CHECKPOINT_SECONDS = 3.0
_POLL_SECONDS = 0.1
_TABLE_FORMAT = 4  # raise it when the same rules would give other arrays, or other steps
_SOLUTIONS_KEPT = 4

_loaded: dict[tuple[RuleSet, Path], "Solution"] = {}  # by its table's file, the latest used last
_unsaved: dict[str, bytes] = {}  # by path, the files that the cache folder could not take


def takes_long(rules: RuleSet) -> bool:
    """Return whether the real table is too slow to build for a game to wait for it."""
    return build_cost(rules) > LONGEST_WAIT


def is_built(rules: RuleSet, *, rough: bool = False, chances: bool = False) -> bool:
    """Return whether the table is in memory or whole in the cache.

    With `chances`, the further tables that chances of winning need must be there too.
    """
    table, spread = (_path(rules, part) for part in _parts(rules, rough))
    solution = _loaded.get((rules, table))
    if not solution and not _is_stored(table):
        return False
    return not chances or bool(solution and solution.outlook.spread) or _is_stored(spread)


def needs_a_long_build(rules: RuleSet) -> bool:
    """Return whether a game should make do with the rough table for now."""
    return takes_long(rules) and not is_built(rules)


def solution_for(
    rules: RuleSet, progress: Progress = unwatched, *, rough: bool = False
) -> "Solution":
    """Load the solution, or build it. `progress` is called only if there is a build to wait for.

    A `rough` one is built in a moment, and stands in for one that `needs_a_long_build`.
    """
    from yatzy_tui.solver.solution import assemble

    table, spread = _parts(rules, rough)
    key = rules, _path(rules, table)
    solution = _loaded.pop(key, None) or assemble(
        rules, table, _arrays(rules, table, progress), lambda told: _arrays(rules, spread, told)
    )
    _loaded[key] = solution
    for old in list(_loaded)[:-_SOLUTIONS_KEPT]:
        _loaded.pop(old, None)
    return solution


def build(
    rules: RuleSet, progress: Progress = unwatched, *, rough: bool = False, chances: bool = False
) -> dict[str, bytes]:
    """Make `is_built` true, and return the files that the cache folder could not take.

    This is the job of a builder process. Another process hands what it returns to `adopt`.
    """
    table, spread = _parts(rules, rough)
    parts = [table, spread] if chances else [table]
    missing = [part for part in parts if _read(_path(rules, part)) is None]
    for done, part in enumerate(missing):
        _arrays(rules, part, part_of(progress, done, len(missing)))
    paths = (str(_path(rules, part)) for part in parts)
    return {path: _unsaved[path] for path in paths if path in _unsaved}


def adopt(files: Mapping[str, bytes]) -> None:
    """Keep in memory the files that `build` returned, and use them as if they were cached."""
    _unsaved.update(files)


def _parts(rules: RuleSet, rough: bool) -> tuple[Part, Part]:
    """Return the files for points and for chances. A quick exact table needs no stand-in."""
    method = method_for(rules)
    if method is Method.FULL and not (rough and takes_long(rules)):
        return Part.FULL, Part.FULL_SPREAD
    return Part.ROUGH if rough else Part(method), Part.FITTED_SPREAD


def _path(rules: RuleSet, part: Part) -> Path:
    return cache_folder() / "tables" / f"{_key(rules, part)}.{part}.npz"


@lru_cache(maxsize=64)
def _key(rules: RuleSet, part: Part) -> str:
    """Return a hash of all that changes a table's values, which no name or id does."""
    columns = [replace(column, name="") for column in rules.columns]
    if part in (Part.FULL, Part.FULL_SPREAD, Part.LOW_RANK):  # these are multiplied when read
        columns = [replace(column, times=1) for column in columns]
    nameless = replace(
        rules.with_columns(columns),
        id="",
        name="",
        boxes=tuple(replace(box, id="", name="") for box in rules.boxes),
        bonus_at=rules.bonus_at if rules.has_bonus else 0,
        free_jokers=rules.free_jokers and rules.has_jokers,
    )
    # Where two boxes ask for all the dice alike, an id says which of them is the Yatzy.
    return sha256(repr((_TABLE_FORMAT, nameless, rules.yatzy)).encode()).hexdigest()[:24]


def _arrays(rules: RuleSet, part: Part, progress: Progress) -> "Arrays":
    """Read a file's arrays, wait for whoever is building them, or build them."""
    from yatzy_tui.solver.solution import plan_build

    path = _path(rules, part)
    if arrays := _read(path):
        return arrays
    progress(0)
    with _as_the_only_builder(path, progress) as report:
        if not (arrays := _read(path)):
            checkpoint = path.with_suffix(".checkpoint")
            arrays = _finish(plan_build(rules, part), checkpoint, report)
            if not _write(path, arrays):
                _pack(path, arrays, content := BytesIO())
                _unsaved[str(path)] = content.getvalue()
            with suppress(OSError):
                checkpoint.unlink()
    progress(1)
    return arrays


def _finish(build: "Build", checkpoint: Path, progress: Progress) -> "Arrays":
    """Run the steps that the checkpoint lacks, and save a new one every few seconds."""
    if saved := _read(checkpoint):
        build.restore(saved)
    saved_at = monotonic()
    while not build.is_finished:
        if monotonic() - saved_at >= CHECKPOINT_SECONDS:
            _write(checkpoint, build.state())
            saved_at = monotonic()
        build.take_a_step(progress)
    return build.arrays


@contextmanager
def _as_the_only_builder(path: Path, progress: Progress) -> Iterator[Progress]:
    """Wait for a file's lock, passing on its holder's progress. Yield how to report our own.

    The system frees the lock of a process that dies, so a waiter then takes over.
    """
    from filelock import FileLock, Timeout

    folder = cache_folder() / "locks"
    lock, note = FileLock(folder / f"{path.stem}.lock"), folder / f"{path.stem}.progress"
    furthest, noted_at = 0.0, -_POLL_SECONDS

    def show(share: float) -> None:
        nonlocal furthest
        furthest = max(furthest, share)  # going back to a checkpoint doesn't move the bar back
        progress(furthest)

    def report(share: float) -> None:
        nonlocal noted_at
        if monotonic() - noted_at >= _POLL_SECONDS:
            noted_at = monotonic()
            with suppress(OSError):
                note.write_text(f"{share:.4f}")
        show(share)

    while not lock.is_locked:
        try:
            lock.acquire(timeout=_POLL_SECONDS)
        except Timeout:
            show(_noted_share(note))
        except (OSError, NotImplementedError):
            break  # where no lock can be made, everyone builds for themselves
    try:
        yield report
    finally:
        with suppress(OSError):
            note.unlink()
        lock.release()


def _noted_share(note: Path) -> float:
    try:
        return min(float(note.read_text()), 1)
    except (OSError, ValueError):  # the builder is just starting, or in the middle of writing
        return 0


def _open(path: Path) -> BinaryIO:
    return BytesIO(_unsaved[str(path)]) if str(path) in _unsaved else path.open("rb")


def _is_stored(path: Path) -> bool:
    """Return whether a file holds this table. One that was cut short lacks the zip's index."""
    from zipfile import BadZipFile, ZipFile

    try:
        with _open(path) as file, ZipFile(file) as archive:
            return f"{path.stem}.0.npy" in archive.namelist()
    except (OSError, BadZipFile, ValueError, NotImplementedError):
        return False


def _read(path: Path) -> "Arrays | None":
    """Return a file's arrays, or None if it is missing, damaged or made for other rules."""
    import numpy as np

    if not _is_stored(path):
        return None
    with suppress(OSError):
        utime(path)  # its time says when it was last used
    # Damaged bytes make zipfile and its decompressors raise errors of many kinds.
    with suppress(Exception), _open(path) as file, np.load(file) as archive:
        if archive.zip.testzip() is None:
            return [archive[f"{path.stem}.{at}"] for at in range(len(archive))]
    return None


def _pack(path: Path, arrays: "Arrays", file: BinaryIO) -> None:
    """Write the arrays. Their names hold the file's, so a renamed file passes for no other."""
    import numpy as np

    named: dict[str, Any] = {f"{path.stem}.{at}": array for at, array in enumerate(arrays)}
    np.savez(file, **named)


def _write(path: Path, arrays: "Arrays") -> bool:
    """Write a file whole, and return whether the cache folder took it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _make_room(path, sum(array.nbytes for array in arrays))
        with drafted(path) as draft, draft.open("wb") as file:
            _pack(path, arrays, file)
    except OSError:
        return False
    return True


def _make_room(new: Path, size: int) -> None:
    """Remove the files that were used least lately, until the new one fits."""
    # The last three are the tables of earlier releases.
    ours, files = (".npz", ".checkpoint", ".tmp", ".table", ".rough", ".spread"), []
    for path in new.parent.iterdir():
        if path.suffix in ours and path.stem != new.stem:
            with suppress(OSError):  # another window may be at it too
                files.append((path.stat(), path))
    for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
        size += status.st_size
        if size > MOST_BYTES:
            with suppress(OSError):
                path.unlink()
