"""Rebuilding the built-in cards."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from manasolver.cards.folder import write_folder
from manasolver.errors import InputError
from manasolver.updating.files import CompiledFile, compile_file
from manasolver.updating.naming import Catalogue


def rebuild(files: Iterable[Path], folder: Path, dates: Sequence[str] = ()) -> int:
    """Compile the files into a folder, and return how many faces and tokens it then holds.

    `dates` are those of the first files, in place of what their contents suggest.
    """
    compiled = [compile_file(path) for path in files]
    compiled[: len(dates)] = map(CompiledFile.dated, compiled, dates)
    if failures := [failure for file in compiled for failure in file.failures]:
        raise InputError(f"the compiler failed on {'; '.join(failures)}")
    catalogue = Catalogue(whole for file in compiled for whole in file.wholes)
    sources = [file.source for file in compiled]
    # Git and the installer already vouch for these files.
    write_folder(folder, catalogue.cards, catalogue.spellings, sources, with_checksums=False)
    return len(catalogue.cards)
