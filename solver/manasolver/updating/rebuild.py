"""Rebuilding the built-in cards."""

from collections.abc import Iterable
from pathlib import Path

from manasolver.cards.folder import write_folder
from manasolver.updating.files import compile_file
from manasolver.updating.naming import Catalogue


def rebuild(files: Iterable[Path], folder: Path) -> int:
    """Compile the files into a folder, and return how many faces and tokens it then holds."""
    compiled = [compile_file(path) for path in files]
    catalogue = Catalogue(whole for file in compiled for whole in file.wholes)
    sources = [file.source for file in compiled]
    # Git and the installer already vouch for these files.
    write_folder(folder, catalogue.cards, catalogue.spellings, sources, with_checksums=False)
    return len(catalogue.cards)
