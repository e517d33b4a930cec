"""What a resolved spell or ability goes on forbidding, where that can stop a mana ability."""

import re

from manasolver.compiler.logic import EVERYONE, TARGET, YOU
from manasolver.compiler.play_risks import ALL
from manasolver.terms import Term, parse, term

MIGHT_BAN = re.compile(r"can't|[Dd]etain")

_PAYING = term("unread", Term("paying"))
_BANS = {
    re.compile(words): ban
    for words, ban in {
        r"(?:[Ii]ts|[Tt]heir|permanent's) activated abilities can't be activated(?! unless)"
        r"|activated abilities of that \w+ can't be activated(?! unless)"
        r"|[Dd]etain (?:up to \w+ )?target": (term("forbid", ALL), TARGET),
        # The board no longer shows which permanents those were.
        r"[Dd]etain (?:each|all)": (term("unread", Term("activating")), ALL),
        r"can't be sacrificed this turn|can't sacrifice those": (_PAYING, ALL),
        r"[Yy]our life total can't change|[Yy]ou can't lose life": (_PAYING, term("players", YOU)),
        r"(?:[Pp]layers?|opponents?) can't lose life": (_PAYING, term("players", EVERYONE)),
        r"player can't (?:cast spells or )?activate abilities(?! that aren't mana)": (
            term("forbid", ALL),
            parse("filter(battlefield(target_player),anything)"),
        ),
    }.items()
}


def read_bans(text: str) -> list[tuple[Term, Term]]:
    """Each Rule that the text lays down, and Whom for (docs/play-facts.md)."""
    bans = (ban for words, ban in _BANS.items() if words.search(text))
    has_target = "target" in text.lower()
    return [(rule, whom) for rule, whom in bans if has_target or "target" not in str(whom)]
