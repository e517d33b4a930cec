"""Exactly what a step leaves in doubt, where something that is not modelled may change it."""

import pytest

from tests.steps import trace_of
from tests.steps.doubting import after


def whim(kind, targets):
    """An invented spell that may or may not do one thing to its targets."""
    return after(f"Whim of {kind}", targets)


def card(name, id, more=""):
    return f"{{card: '{name}', id: {id}, {more}}}"


def elves(id, more=""):
    return card("Llanowar Elves", id, more)


def doubts(moment):
    return {(str(one.subject), str(one.aspect)) for one in moment.state.doubts}


TAPPED = "tapped: true"
STUNNED = "tapped: true, counters: {stun: 1}"
MY_TURN, HER_TURN = "{begin_turn: you}", "{begin_turn: ann}"
ANY_STEP = "{enter: Wastes}"
ORB = f"Winter Orb, {card('Forest', 'down', TAPPED)}, {card('Forest', 'up')}"
TWINS = f"{elves('a', TAPPED)}, {elves('b', TAPPED)}"
MUSE = card("Seedborn Muse", "muse")
FARMED = "effects: [{card: Orcish Farmer, target: a}]"
LANDS = f"battlefield: [{card('Forest', 'a')}, {card('Forest', 'b')}]"

TURNS = {
    "a limit on untapping": (ORB, MY_TURN, "down tapped"),
    "an unread rule for another player's turn": (
        f"Storage Matrix, {elves('a', TAPPED)}, {elves('up')}, "
        + elves("out", "tapped: true, phased_out: true"),
        HER_TURN,
        "a tapped",
    ),
    "a lock that may be gone": (
        f"{card('Back to Basics', 'lock')}, {card('Tundra', 'a', TAPPED)}, {card('Tundra', 'up')}",
        f"{whim('Ruin', 'lock')}, {MY_TURN}",
        "a tapped",
    ),
    "a stun counter that may be there": (TWINS, f"{whim('Torpor', 'a')}, {MY_TURN}", "a tapped"),
    "abilities that may have changed": (TWINS, f"{whim('Wings', 'a')}, {MY_TURN}", "a tapped"),
    "neither in another's turn": (TWINS, f"{whim('Torpor', 'a')}, {HER_TURN}", ""),
    "a controller in doubt": (
        f"{TWINS}, {elves('up')}",
        f"{whim('Theft', 'a, up')}, {HER_TURN}",
        "a tapped",
    ),
    "a Muse that may be gone": (
        f"{TWINS}, {MUSE}",
        f"{whim('Ruin', 'muse')}, {HER_TURN}",
        "a tapped; b tapped",
    ),
    "that Muse in its own turn": (f"{TWINS}, {MUSE}", f"{whim('Ruin', 'muse')}, {MY_TURN}", ""),
    "an effect of unknown length on a target": (
        f"{{{LANDS}, {FARMED}}}",
        HER_TURN,
        "future mana_rules; a traits size control",
    ),
    "that effect within its turn": (f"{{{LANDS}, {FARMED}}}", ANY_STEP, ""),
    "an effect of unknown length with no target": (
        f"{{battlefield: [{elves('a')}], effects: [Lingering Zeal]}}",
        HER_TURN,
        "future mana_rules; a traits size control",
    ),
    "an effect of unknown length on mana alone": (
        f"{{{LANDS}, effects: [Lingering Murk]}}",
        HER_TURN,
        "future mana_rules",
    ),
}

UNTAPPING = {
    "a stun counter that may be there": (
        f"{TWINS}, {card('Forest', 'land', TAPPED)}",
        f"{whim('Torpor', 'a, land')}, {after('Vitalize')}",
        "a tapped",
    ),
    "a missed untap step does not stop a spell": (
        TWINS,
        f"{whim('Frost', 'a')}, {after('Vitalize')}, {{activate: a}}",
        "",
    ),
    "a stun counter on what may be untapped": (
        f"{elves('a', STUNNED)}, {elves('b', TAPPED)}, {card('Forest', 'land', STUNNED)}",
        f"{whim('Rest', 'a, b, land')}, {after('Vitalize')}",
        "a counters",
    ),
    "a stun counter that may be gone": (
        f"{elves('a', STUNNED)}, {elves('b', TAPPED)}",
        f"{whim('Charge', 'a, b')}, {after('Vitalize')}",
        "a tapped",
    ),
}

GUARDED = ", ".join(
    [
        elves("plain"),
        elves("shielded", "counters: {shield: 1}"),
        elves("mended"),
        elves("armored"),
        card("Hyena Umbra", "umbra", "attached_to: armored"),
        card("Agent Frank Horrigan", "frank"),
    ]
)
MENDED = whim("Mending", "mended")

LEAVING = {
    "what may survive being destroyed": (
        GUARDED,
        f"{MENDED}, {after('Day of Judgment')}",
        "shielded presence; mended presence; armored presence; umbra presence; frank presence;"
        "game cards",
    ),
    "the same, when only another is destroyed": (
        GUARDED,
        f"{MENDED}, {after('Murder', 'plain')}",
        "",
    ),
    "a replaced death": (f"Rest in Peace, {elves('a')}", after("Murder", "a"), "game cards"),
    "no death to replace": (f"Rest in Peace, {elves('a')}", after("Unsummon", "a"), ""),
    "an unstated zone": (elves("a"), "{leave: a}", "game cards"),
}

VORINCLEX = "'Vorinclex, Monstrous Raider'"
BALLISTA = card("Walking Ballista", "ballista", "counters: {+1/+1: 1}")
BEARS = f"{card('Grizzly Bears', 'a')}, {card('Grizzly Bears', 'b')}"

COUNTERS = {
    "a ban that may be gone": (
        f"{card('Solemnity', 'ban')}, {BEARS}",
        f"{whim('Ruin', 'ban')}, {after('Battlegrowth', 'a')}",
        "a counters",
    ),
    "a bonus that may be gone": (
        f"{card('Hardened Scales', 'bonus')}, {BEARS}",
        f"{whim('Ruin', 'bonus')}, {after('Battlegrowth', 'a')}",
        "a counters",
    ),
    "an order that matters": (
        f"Hardened Scales, Branching Evolution, {BEARS}",
        after("Battlegrowth", "a"),
        "a counters",
    ),
    "too many doublings": (
        f"32 Doubling Season, {BEARS}",
        after("Battlegrowth", "a"),
        "a counters",
    ),
    "an unread replacement": (
        f"{VORINCLEX}, {BEARS}, {BALLISTA}",
        after("Battlegrowth", "a"),
        "a counters",
    ),
    "the same, for -1/-1 counters": (
        f"{VORINCLEX}, {BEARS}",
        after("Scar", "a"),
        "a counters presence; game cards",
    ),
    "the same, for a 0/0 that enters": (
        VORINCLEX,
        "{enter: Spike Feeder, id: a}",
        "a counters presence; game cards",
    ),
    "the same, for a 1/1 that enters": (VORINCLEX, "{enter: Triskelion, id: a}", "a counters"),
}

GIANTS = f"{card('Hill Giant', 'a')}, {card('Hill Giant', 'b')}"
JACE = card("Jace Beleren", "jace", "counters: {loyalty: 3}")
BATTLE = card("Invasion of Zendikar", "battle", "counters: {defense: 3}")
HURT = "a presence; game life"


def pinger(more):
    return f"{card('Prodigal Sorcerer', 'it', more)}, {GIANTS}"


PING = "{activate: it, targets: [a]}, {resolve: top}"

DAMAGE = {
    "an unread replacement": (f"Furnace of Rath, {GIANTS}", after("Shock", "a"), HURT),
    "the same, for a player": ("Furnace of Rath", after("Shock", "ann"), "game life"),
    "the same, for a planeswalker": (
        f"Furnace of Rath, {JACE}",
        after("Shock", "jace"),
        "jace presence counters; game life",
    ),
    "a shield that may be there": (GIANTS, f"{whim('Mending', 'a')}, {after('Shock', 'a')}", HURT),
    "a shield counter": (
        f"{card('Hill Giant', 'a', 'counters: {shield: 1}')}, "
        + card("Hill Giant", "b", "counters: {shield: 1}"),
        after("Shock", "a"),
        f"a counters; {HURT}",
    ),
    "protection from an unread quality": (
        card("Voice of All", "a"),
        after("Pyroclasm"),
        HURT,
    ),
    "protection that it may have": (
        f"Riddle of Embers, {card('Hill Giant', 'a')}, Forest",
        after("Pyroclasm"),
        HURT,
    ),
    "deathtouch": (pinger("counters: {deathtouch: 1}"), PING, HURT),
    "lifelink": (pinger("counters: {lifelink: 1}"), PING, "game life"),
    "another's lifelink": (f"{pinger('')}, Vampire Nighthawk", PING, ""),
    "infect": (f"{card('Fallen Ferromancer', 'it')}, {GIANTS}", PING, f"a counters; {HURT}"),
    "keywords that may have been gained": (
        pinger(""),
        "{activate: it, targets: [a]}, " + whim("Wings", "it") + ", {resolve: top}",
        f"a counters; {HURT}",
    ),
    "keywords that a source had as it left": (
        f"{card('Walking Ballista', 'it', 'counters: {+1/+1: 1}')}, {GIANTS}, "
        "{card: Basilisk Collar, attached_to: it}",
        PING,
        HURT,
    ),
    "a battle": (BATTLE, after("Shock", "battle"), "battle presence counters; game life"),
    "a battle that is not hit": (f"{BATTLE}, {GIANTS}", after("Shock", "a"), ""),
    "a replaced gain of life": ("Boon Reflection", after("Sacred Nectar"), "game life"),
    "no life to replace": ("Boon Reflection", ANY_STEP, ""),
}


def denied(step):
    """The step's spell or ability resolves, though it may have been countered."""
    return f"{step}, {whim('Denial', 'top')}, {{resolve: top}}"


PERHAPS = {
    "a boost": (
        card("Hill Giant", "a"),
        denied("{cast: Giant Growth, id: top, targets: [a]}"),
        "a brief(size)",
    ),
    "a change of control": (
        f"{GIANTS}, {card('Empress Galina', 'it')}",
        denied("{activate: it, id: top, targets: [it]}"),
        "it control",
    ),
    "attaching": (
        f"{card('Hill Giant', 'a')}, {card('Bonesplitter', 'it')}",
        denied("{activate: it, id: top}"),
        "a traits size; it traits size",
    ),
    "protection for a player": (
        card("Guardian Archon", "it", "chosen: {player: ann}"),
        denied("{activate: it, id: top}"),
        "it brief(traits); you brief(traits)",
    ),
}

HUGE = card("Grizzly Bears", "huge", "counters: {+999/+999: 1000000}")
MANTLE = card("Paradise Mantle", "mantle", "attached_to: a")

STATE_BASED = {
    "a 0/0 that an unread effect may save": (
        f"Coat of Arms, {card('Hill Giant', 'b')}",
        "{enter: Walking Ballista, id: a}",
        "a presence",
    ),
    "the same, saved by a counter as it enters": (
        "Coat of Arms, 'Grumgully, the Generous'",
        "{enter: Force of Savagery}",
        "",
    ),
    "damage on a creature of unknown size": (
        f"Coat of Arms, {GIANTS}",
        after("Shock", "a"),
        "a presence",
    ),
    "lethal damage on what may be indestructible": (
        card("Agent Frank Horrigan", "a"),
        "{cast: Blaze, x: 6, targets: [a]}, {resolve: top}",
        "a presence",
    ),
    "less than lethal damage on it": (card("Agent Frank Horrigan", "a"), after("Shock", "a"), ""),
    "sizes past the limit": (HUGE, "{enter: Walking Ballista, id: a}", "a presence"),
    "an unread effect that shrinks": (
        f"{{battlefield: [{card('Nyxathid', 'a')}, Hill Giant, Coat of Arms], "
        "graveyard: [Nyxathid]}",
        ANY_STEP,
        "a presence",
    ),
    "loyalty that may have been added": (
        f"{JACE}, {card('Hill Giant', 'b')}",
        f"{whim('Charge', 'jace, b')}, {after('Lightning Bolt', 'jace')}",
        "jace presence",
    ),
    "an Aura whose host may be gone": (
        f"{GIANTS}, {card('Animate Dead', 'aura', 'attached_to: a')}, {MANTLE}",
        whim("Ruin", "a"),
        "a presence; aura presence; game cards",
    ),
    "an Aura whose host may have changed": (
        f"{GIANTS}, {card('Pacifism', 'aura', 'attached_to: a')}, "
        + card("Pacifism", "other", "attached_to: b"),
        whim("Wings", "a"),
        "a traits; aura presence",
    ),
    "an Aura that is on a card": (card("Animate Dead", "aura"), ANY_STEP, "aura presence"),
    "an Aura that enters with several possible hosts": (
        GIANTS,
        "{enter: Pacifism, id: aura}",
        "aura presence; future anything",
    ),
    "an Aura that its own protection may not remove": (
        f"{GIANTS}, {card('Pale Ward', 'aura', 'attached_to: a')}",
        ANY_STEP,
        "aura presence",
    ),
    "Equipment that protection may not remove": (
        f"{GIANTS}, {MANTLE}, {card('Rustless Ward', 'aura', 'attached_to: a')}",
        ANY_STEP,
        "a traits size; aura presence",
    ),
    "Equipment on what may be a creature": (
        f"{card('Forest', 'a')}, {card('Forest', 'b')}, {MANTLE}, Riddle of Roots",
        ANY_STEP,
        "a traits size",
    ),
}

PLAYERS = {
    "protection for a player": ("", after("Hymn of Safety"), "you traits"),
    "counters for what enters later": ("", after("Promise of Growth"), "future counters"),
}

TABLES = {
    "turns": TURNS,
    "untapping": UNTAPPING,
    "leaving": LEAVING,
    "counters": COUNTERS,
    "damage": DAMAGE,
    "perhaps countered": PERHAPS,
    "state-based": STATE_BASED,
    "unread effects": PLAYERS,
}


@pytest.mark.parametrize(
    ("you", "steps", "expected"),
    [
        pytest.param(*row, id=f"{topic}: {name}")
        for topic, table in TABLES.items()
        for name, row in table.items()
    ],
)
def test_a_step_doubts_all_that_might_change_and_nothing_else(you, steps, expected):
    """The last step adds just those doubts. Each is a subject and then its aspects."""
    *_, before, last = trace_of(you, steps).moments
    groups = [group.split() for group in expected.split(";") if group]
    added = {(subject, aspect) for subject, *aspects in groups for aspect in aspects}
    assert (last.verdict, doubts(last) - doubts(before)) == ("legal", added)
