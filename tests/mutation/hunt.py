"""Take the checks in turn, and try each on the mutants that are still alive."""

import random
import sys
import time
from contextlib import suppress

from tests.mutation.checks import KINDS
from tests.mutation.mutants import chapters
from tests.mutation.records import Records
from tests.mutation.trials import probed, trial, use_rules

RAN_AWAY = "running away"
MOST_TOGETHER = 16
SECONDS_BETWEEN_SAVES = 15


def hunt(mutants, checks, *, resume, names, patience):
    """Each mutant's record. Only checks with one of the names are tried, beside last catchers."""
    records = Records({each.chapter for each in mutants})
    known = {each: records.of(each) for each in mutants}
    keys = {check.key for check in checks}
    for record in known.values():
        if not resume:
            record.caught_by, record.tried, record.moves = None, set(), 0
        elif record.catcher not in keys:
            record.caught_by = None
    _warm_up(checks)
    moves_before = {each: record.moves for each, record in known.items()}
    chosen = [each for each in checks if not names or any(map(each.name.count, names))]
    # Neighbouring checks are alike, so a shuffle catches sooner.
    random.Random(0).shuffle(chosen)
    chosen.sort(key=lambda check: KINDS.index(check.kind))
    catchers = {record.catcher for record in known.values()}
    rounds = [(each, True) for each in checks if each.key in catchers]
    rounds += [(each, False) for each in chosen]
    saved = time.monotonic()
    with suppress(KeyboardInterrupt):
        for check, again in rounds:
            alive = [
                each
                for each, record in known.items()
                if not record.caught_by and check.key not in record.tried
                if record.catcher == check.key or not again
                if record.moves - moves_before[each] < patience
            ]
            if alive:
                _try(check, alive, known)
            if time.monotonic() > saved + SECONDS_BETWEEN_SAVES:
                records.save()
                saved = time.monotonic()
    records.save()
    return known


def _warm_up(checks):
    """Import and read what every forked process would otherwise do again."""
    use_rules(chapters())
    for check in [each for each in checks if each.kind == KINDS[0]][::40]:
        check.passes()


def _try(check, alive, known):
    found = probed(check, alive)
    if not found:
        print(f"Left out, since it fails with no mutant: {check.name}", file=sys.__stderr__)
        return
    moved, seconds = found
    groups = list(_groups(moved, known))
    while groups:
        group = groups.pop()
        passed = trial(check, group, seconds)
        if not passed and len(group) > 1:
            groups += [group[::2], group[1::2]]
        elif not passed:
            record = known[group[0]]
            record.caught_by = RAN_AWAY if passed is None else check.kind
            record.catcher, record.tried = check.key, set()
    for each in moved:
        known[each].moves += 1
    for each in alive:
        if not known[each].caught_by:
            known[each].tried.add(check.key)


def _groups(mutants, known):
    """Those that have survived often will likely survive again, so they go together.

    One could hide another there, which can only lower the score: each catch is of one mutant.
    """
    groups = []
    for each in sorted(mutants, key=lambda each: known[each].moves):
        for group in groups:
            room = len(group) < min(1 + known[group[0]].moves // 2, MOST_TOGETHER)
            if room and all(other.original != each.original for other in group):
                group.append(each)
                break
        else:
            groups.append([each])
    return groups
