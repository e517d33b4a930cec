"""Take the checks in turn, and try each on the mutants that are still alive."""

import random
import sys
import time
from collections import Counter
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
            record.restart()
        elif record.catcher not in keys:
            record.caught_by = None
    _warm_up(checks)
    chosen = [each for each in checks if not names or any(map(each.name.count, names))]
    # Neighbouring checks are alike, so a shuffle catches sooner.
    random.Random(0).shuffle(chosen)
    chosen.sort(key=lambda check: KINDS.index(check.kind))
    saved = time.monotonic()
    with suppress(KeyboardInterrupt):
        for some, is_due, most_together in (
            (checks, lambda key, record: key == record.catcher and key not in record.tried, 1),
            (chosen, lambda key, record: key not in record.tried, MOST_TOGETHER),
            (chosen, lambda key, record: key in record.in_company, 1),
        ):
            survived = Counter()
            for check in some:
                due = [
                    each
                    for each, record in known.items()
                    if not record.caught_by and is_due(check.key, record)
                    if survived[each, check.kind] < patience
                ]
                moved = _try(check, due, known, most_together) if due else ()
                survived.update((each, check.kind) for each in moved)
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


def _try(check, due, known, most_together):
    """Note what the check does to each mutant, and give those that changed its answer sets."""
    found = probed(check, due)
    if not found:
        print(f"Left out, since it fails with no mutant: {check.name}", file=sys.__stderr__)
        return []
    moved, seconds = found
    groups = _groups(moved, known, most_together)
    for each in moved:
        known[each].moves += check.key not in known[each].tried
    for each in due:
        known[each].tried.add(check.key)
        known[each].in_company.discard(check.key)
    while groups:
        group = groups.pop()
        passed = trial(check, group, seconds)
        if len(group) == 1 and not passed:
            record = known[group[0]]
            record.restart()
            record.catcher, record.caught_by = check.key, RAN_AWAY if passed is None else check.kind
        elif not passed:
            groups += [group[::2], group[1::2]]
        elif len(group) > 1:
            for each in group:
                known[each].in_company.add(check.key)
    return moved


def _groups(mutants, known, most):
    """Those that have survived often will likely survive again, so they go together."""
    groups = []
    for each in sorted(mutants, key=lambda each: known[each].moves):
        for group in groups:
            room = len(group) < min(1 + known[group[0]].moves // 2, most)
            if room and all(other.original != each.original for other in group):
                group.append(each)
                break
        else:
            groups.append([each])
    return groups
