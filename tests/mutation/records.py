"""What each mutant has been through, kept in .mutation/ from one run to the next."""

from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[2] / ".mutation"


class Record(msgspec.Struct):
    catcher: str | None = None
    """The key of the check that caught it last."""
    caught_by: str | None = None
    """That check's kind, if the catch still counts."""
    tried: set[str] = set()
    """The checks that it has passed."""
    in_company: set[str] = set()
    """Those of them that it has passed only beside other mutants, which could have hidden it."""
    moves: int = 0
    """In how many of those it changed the answer set."""

    def restart(self):
        self.caught_by, self.tried, self.in_company, self.moves = None, set(), set(), 0


class Records:
    def __init__(self, chapters):
        self._chapters = {chapter: self._read(chapter) for chapter in chapters}

    @staticmethod
    def _path(chapter):
        return FOLDER / f"{chapter.replace('/', '-')}.json"

    def _read(self, chapter):
        path = self._path(chapter)
        text = path.read_bytes() if path.exists() else b"{}"
        return msgspec.json.decode(text, type=dict[str, Record])

    def of(self, mutant):
        return self._chapters[mutant.chapter].setdefault(mutant.key, Record())

    def save(self):
        FOLDER.mkdir(exist_ok=True)
        for chapter, records in self._chapters.items():
            draft = self._path(chapter).with_suffix(".new")
            draft.write_bytes(msgspec.json.encode(records))
            draft.replace(self._path(chapter))
