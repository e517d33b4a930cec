"""Reading `where`, and what its conditions leave open to collapsing."""

from pathlib import Path as FilePath
from typing import Any, NamedTuple

from manasolver.boards import values
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.engine.answers import MANA_TYPES
from manasolver.sweeps.answers import NUMBERS
from manasolver.sweeps.model import Combination, Condition, Property, UserProperty, leaves
from manasolver.sweeps.profiles import Depth
from manasolver.sweeps.programs import ABOUT_CARDS, read_program
from manasolver.sweeps.symmetry import Swaps, swaps_keeping
from manasolver.text import hint, quoted

PROPERTIES = (
    "order_matters",
    "replacement_matters",
    "cycle",
    "undefined",
    "tap_differs",
    "interpretation",
)
MOST_PROPERTIES = 100
MOST_FILES = 5

_COMPARISONS = ("includes", "excludes", "exactly")
_HEADS = (*PROPERTIES, "could_produce", "not", "any_of", "all_of", "file")
_OWNERS = {"reading": "interpretation"} | dict.fromkeys(_COMPARISONS, "could_produce")
_EVERY_TYPE = NUMBERS[MANA_TYPES]


class Needs(NamedTuple):
    depth: Depth
    names: bool
    """A condition can tell cards apart by more than their behaviour."""
    swaps: Swaps
    """The swaps of colors that no condition could notice."""


def needs_of(where: Condition) -> Needs:
    properties = [each for each in leaves(where) if isinstance(each, Property)]
    programs = [each for each in leaves(where) if isinstance(each, UserProperty)]
    names = {each.name for each in properties}
    depth: Depth = "explain" if "interpretation" in names else "produce"
    sets = tuple(each.detail or 0 for each in properties if each.name == "produces")
    return Needs(
        "tap" if "tap_differs" in names else depth,
        any(name in ABOUT_CARDS for program in programs for name in program.reads),
        (0,) if programs or "tap_differs" in names else swaps_keeping(sets),
    )


def read_where(value: object, scope: Scope, folder: FilePath) -> Combination:
    """The conditions, all of which must hold. A file is looked for in `folder`. Raises `Fault`."""
    return Combination("all_of", _Reader(scope, folder).several(value, ("where",)))


def _negated(*parts: Condition) -> Combination:
    return Combination("not_all_of", parts)


class _Reader:
    def __init__(self, scope: Scope, folder: FilePath) -> None:
        self.scope = scope
        self.folder = folder
        self.count = self.files = 0

    def several(self, value: object, path: Path) -> tuple[Condition, ...]:
        if value is None or isinstance(value, list | tuple):
            listed = enumerate(values.items(value, path))
            return tuple(self.one(item, (*path, index)) for index, item in listed)
        return (self.one(value, path),)

    def one(self, value: object, path: Path) -> Condition:
        self.count += 1
        if self.count > MOST_PROPERTIES:
            raise values.too_many(MOST_PROPERTIES, "conditions", path)
        if isinstance(value, str):
            if value.lower().endswith(".lp"):
                return self.file(value, path)
            if (name := values.plain_key(value)) not in PROPERTIES:
                raise Fault(f"unknown property {quoted(value)}{hint(name, PROPERTIES)}", path)
            return Property(name)
        fields = values.mapping(value, path, (*_HEADS, *_OWNERS))
        for key, owner in _OWNERS.items():
            if key in fields and owner not in fields:
                raise Fault(f"{quoted(key)} goes with {quoted(owner)}", (*path, key))
        parts = [self.headed(key, fields, path) for key in fields if key in _HEADS]
        if not parts:
            raise values.wrong_type(value, path, "a condition, such as order_matters: ID")
        return Combination("all_of", tuple(parts))

    def headed(self, key: str, fields: dict[str, Any], path: Path) -> Condition:
        value, place = fields[key], (*path, key)
        if key == "file":
            return self.file(value, place)
        if key in ("not", "all_of", "any_of"):
            if not (parts := self.several(value, place)):
                raise values.wrong_type(None, place, "a condition")
            if key == "all_of":
                return Combination(key, parts)
            either = _negated(*map(_negated, parts))
            return either if key == "any_of" else _negated(either)
        if value in (True, False, "true", "false") and value not in self.scope.cards:
            anywhere = self.headed(key, fields | {key: None}, path)
            return anywhere if values.boolean(value, place) else _negated(anywhere)
        if key == "could_produce":
            return _compared(self.scope.id_of(value, place), fields, path)
        subject = None if value is None else self.scope.id_of(value, place)
        if key == "interpretation" and "reading" in fields:
            return Property(key, subject, _reading(fields["reading"], (*path, "reading")))
        return Property(key, subject)

    def file(self, value: object, path: Path) -> UserProperty:
        self.files += 1
        if self.files > MOST_FILES:
            raise values.too_many(MOST_FILES, "property files", path)
        return read_program(file_beside(self.folder, value, path))


def file_beside(folder: FilePath, value: object, path: Path) -> FilePath:
    """A file that the sweep names, which must exist."""
    written = values.text(value, path, 1_000)
    try:
        if (file := folder / FilePath(written).expanduser()).is_file():
            return file
    except (OSError, RuntimeError):
        pass
    raise Fault(f"there is no file {quoted(written)}; a path starts at the sweep's folder", path)


def _compared(subject: str, fields: dict[str, Any], path: Path) -> Condition:
    sets = {
        key: NUMBERS[values.mana_types(fields[key], (*path, key))]
        for key in _COMPARISONS
        if key in fields
    }
    if not sets:
        raise Fault('"could_produce" needs "includes", "excludes" or "exactly"', path)
    for key in ("includes", "excludes"):
        if sets.get(key) == 0:
            raise Fault(f'{quoted(key)} needs a type; for no mana, write "exactly: none"', path)
    needed = sets.get("includes", 0) | sets.get("exactly", 0)
    barred = sets.get("excludes", 0) | _EVERY_TYPE & ~sets.get("exactly", _EVERY_TYPE)
    parts: list[Condition] = [
        Property("produces", subject, 1 << place) for place in range(6) if needed >> place & 1
    ]
    if barred:
        parts.append(_negated(Property("produces", subject, barred)))
    return Combination("all_of", tuple(parts))


def _reading(value: object, path: Path) -> int:
    from manasolver.explain.citations import READINGS

    if (number := values.integer(value, path)) not in READINGS:
        ours = ", ".join(map(str, READINGS))
        raise Fault(f"reading {number} is not one of our interpretations, which are {ours}", path)
    return number
