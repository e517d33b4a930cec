"""Card names as people type them."""

import re
import unicodedata

# Unicode's own decomposition leaves these alone.
_PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "\ua789": ":", "®": "", "™": ""}
    | dict.fromkeys("\u2018\u2019\u02bc\u2032\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014", "-")
)
_PUNCTUATION = re.compile(r"\W+")
_MARKS = ("Mn", "Cf")


def fold(name: str) -> str:
    """The name without its letter case, accents, ligatures and typographic punctuation."""
    folded = name.casefold().translate(_PLAIN)
    if not folded.isascii():
        letters = unicodedata.normalize("NFKD", folded).casefold()
        folded = "".join(each for each in letters if unicodedata.category(each) not in _MARKS)
    return " ".join(folded.split())


def search_key(name: str) -> str:
    """The folded name without punctuation. A few real cards differ only by a comma."""
    folded = fold(name)
    return _PUNCTUATION.sub(" ", folded.replace("'", "")).strip() or folded
