"""Small pieces of English that the descriptions share."""

from collections.abc import Mapping, Sequence

from manasolver.terms import Term, Value


def words(value: Value) -> str:
    """Any term, read out. It stands in where a term has no better wording."""
    if not isinstance(value, Term):
        return str(value)
    name = value.name.replace("_", " ")
    if not value.arguments:
        return name
    return f"{name} ({', '.join(map(words, value.arguments))})".lstrip()


def worded(value: Value, table: Mapping[str, str]) -> str:
    """A constant's entry in a table, or else its own words."""
    return table.get(str(value)) or words(value)


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """ "a", "a and b", or "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def operands(value: Value, operator: str) -> list[Value]:
    """The leaves of a chain such as `or(w,or(u,b))`."""
    if isinstance(value, Term) and value.name == operator:
        return [leaf for argument in value.arguments for leaf in operands(argument, operator)]
    return [value]


def indefinite(noun: str) -> str:
    """The noun after "a" or "an"."""
    if noun.startswith("other "):
        return "an" + noun
    return ("an " if noun[:1].lower() in "aeiou" and not noun.startswith("Uni") else "a ") + noun


def ordinal(number: int) -> str:
    """ "1st", "2nd" and so on."""
    suffixes = {1: "st", 2: "nd", 3: "rd"} if number % 100 // 10 != 1 else {}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def counted(number: int, noun: str) -> str:
    """ "1 card" or "2,000 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
