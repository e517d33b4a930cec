"""Laying new cards over the built-in ones, in the user's data folder."""

import os
import shutil
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from manasolver.cards import store
from manasolver.cards.folder import Source, replace_file, write_folder
from manasolver.cards.names import fold
from manasolver.errors import InputError
from manasolver.updating.files import CompiledFile, Progress, compile_file
from manasolver.updating.naming import Catalogue, Whole, is_token, stored_wholes, whole_name

SCRYFALL = "https://api.scryfall.com/bulk-data/oracle_cards"

_STORE_PREFIX = "compiled-cards-"
_LOCK_SECONDS = 20

_Shelves = dict[tuple[bool, str], set[Whole]]
"""Cards by whether they are tokens, and by name. One shelf replaces another as a whole."""


class UpdateReport(msgspec.Struct, frozen=True):
    """What an update did. The counts are of names."""

    source: Source
    folder: str
    added: int
    changed: int
    unchanged: int
    unmodelled: list[str]
    """The added and changed cards that have an ability that was not understood."""
    failures: list[str]
    """The cards that the compiler failed on, each with the fault. They might do anything."""


def update_cards(
    file: str | os.PathLike[str] | None = None,
    *,
    progress: Progress | None = None,
    endpoint: str = SCRYFALL,
) -> UpdateReport:
    """Compile a Scryfall or MTGJSON file into the user's data folder, keeping earlier updates.

    Without a file, download the bulk file that `endpoint` describes. Whatever goes wrong, the
    cards in force are either all the old ones or all the new ones.
    """
    store.reload()
    store.folders()  # A store that cannot be read is refused before any long work.
    compiled = _download(endpoint, progress) if file is None else compile_file(Path(file), progress)
    home = store.data_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with _lock(home):
            store.reload()
            return _merge(compiled, home)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"the cards could not be stored ({error})", str(home)) from error
    finally:
        store.reload()


def _download(endpoint: str, progress: Progress | None) -> CompiledFile:
    from manasolver.updating.download import download_oracle_cards

    with tempfile.TemporaryDirectory() as folder:
        path, date = download_oracle_cards(endpoint, Path(folder), progress)
        try:
            compiled = compile_file(path, progress)
        except InputError as error:
            raise InputError(error.cause, error.place.replace(str(path), path.name)) from error
    return compiled.dated(date)


@contextmanager
def _lock(home: Path) -> Iterator[None]:
    """Make updates take turns. SQLite's lock is portable, and ends with its process."""
    with closing(sqlite3.connect(home / "update.lock", timeout=_LOCK_SECONDS)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def _merge(compiled: CompiledFile, home: Path) -> UpdateReport:
    *own, built_in_folder = store.folders()
    built_in = _shelve(stored_wholes(built_in_folder))
    earlier = _shelve([whole for folder in own for whole in stored_wholes(folder)])
    new = _shelve(compiled.wholes)
    for key, shelf in new.items():
        if key[0]:  # A new token joins the built-in ones of its name, which still exist.
            shelf |= built_in.get(key, set())
    before = built_in | earlier
    different = {key: shelf for key, shelf in new.items() if shelf != before.get(key)}
    # What equals a built-in card is left out, so that it gains from a later manasolver.
    overlay = {key: shelf for key, shelf in (earlier | new).items() if shelf != built_in.get(key)}
    sources = [each for folder in own for each in folder.sources if each != compiled.source]
    _publish(Catalogue(_with_rivals(overlay, built_in)), [*sources, compiled.source], home)
    added = len(different.keys() - before.keys())
    unmodelled = {
        whole_name(whole)
        for shelf in different.values()
        for whole in shelf
        if any(face.has("unmodelled") for face in whole)
    }
    changed, unchanged = len(different) - added, len(new) - len(different)
    return UpdateReport(
        compiled.source, str(home), added, changed, unchanged, sorted(unmodelled), compiled.failures
    )


def _shelve(wholes: list[Whole]) -> _Shelves:
    shelves: _Shelves = defaultdict(set)
    for whole in wholes:
        shelves[is_token(whole), fold(whole_name(whole))].add(whole)
    return dict(shelves)


def _with_rivals(overlay: _Shelves, built_in: _Shelves) -> list[Whole]:
    """The user's cards, and the built-in ones that compete with them for a name."""
    bearers = defaultdict(list)
    for key, shelf in built_in.items():
        for name in _stems(shelf) if key not in overlay else ():
            bearers[name].append(key)
    chosen = dict(overlay)
    waiting = list(overlay.values())
    while waiting:
        for name in _stems(waiting.pop()):
            rivals = {key: built_in[key] for key in bearers.pop(name, []) if key not in chosen}
            chosen |= rivals
            waiting += rivals.values()
    return [whole for shelf in chosen.values() for whole in shelf]


def _stems(shelf: set[Whole]) -> set[str]:
    """The faces' names, without the endings that `Catalogue` might give to other cards."""
    names = (fold(face.name) for whole in shelf for face in whole)
    return {name.partition(" (")[0].removesuffix(" token") for name in names}


def _publish(catalogue: Catalogue, sources: list[Source], home: Path) -> None:
    """Write a new store beside the old one, then switch to it in one step."""
    previous = [folder.path for folder in store.folders()]
    fresh = Path(tempfile.mkdtemp(prefix=_STORE_PREFIX, dir=home))
    try:
        shutil.copymode(home, fresh)
        write_folder(fresh, catalogue.cards, catalogue.spellings, sources, with_checksums=True)
    except BaseException:
        shutil.rmtree(fresh, ignore_errors=True)
        raise
    replace_file(home / store.CURRENT, f"{fresh.name}\n".encode())
    # The previous store stays, since a command that is still running may be reading it.
    for old in home.glob(f"{_STORE_PREFIX}*"):
        if old != fresh and old not in previous:
            shutil.rmtree(old, ignore_errors=True)
