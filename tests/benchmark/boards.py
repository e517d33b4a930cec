"""Fresh boards of each kind that the benchmark times, drawn from a seeded generator."""

import json
from functools import cache
from pathlib import Path

import manasolver
from manasolver.cards.store import all_cards
from manasolver.engine.choices import Choices

PLAYERS = ("you", "ann", "bob", "cal")
STATIC_EFFECTS = (
    "Contamination", "Damping Sphere", "Infernal Darkness", "Mana Reflection", "Naked Singularity",
    "Nyxbloom Ancient", "Pulse of Llanowar", "Reality Twist", "Ritual of Subdual",
    "Virtue of Strength",
)  # fmt: skip
RESOLVED_EFFECTS = (
    {"card": "Chaos Moon", "chosen": {"mode": "even"}},
    {"card": "Deep Water"},
    {"card": "False Dawn"},
    {"card": "Hall of Gemstone", "chosen": {"color": "G"}},
    {"card": "Harvest Mage"},
    {"card": "Pale Moon"},
    {"card": "Quarum Trench Gnomes", "target": "land"},
)


@cache
def _shared_battlefields():
    lines = (Path(__file__).parents[1] / "properties" / "boards.jsonl").read_text().splitlines()
    sides = [side["battlefield"] for line in lines for side in json.loads(line)["players"].values()]
    return [len(side) for side in sides], [name for side in sides for name in side]


def small(rng):
    """Like the shared boards: the same sizes and card frequencies, in new combinations."""
    sizes, names = _shared_battlefields()
    return _board(rng.choices(names, k=rng.choice(sizes)) for _ in range(2))


@cache
def _permanents():
    legal = [card for card in all_cards() if "\nlegal(" in card.facts]
    kinds = ("creature", "artifact", "enchantment", "planeswalker")
    lands = [card.name for card in legal if _is(card, "land")]
    others = [card.name for card in legal if any(_is(card, kind) for kind in kinds)]
    return lands, others


def _is(card, kind):
    return f'",type({kind})).' in card.facts


def assorted(rng):
    """Four players, each with 20 lands and 30 other permanents from all tournament-legal cards."""
    lands, others = _permanents()
    return _board(rng.sample(lands, 20) + rng.sample(others, 30) for _ in range(4))


def assorted_and_settled(rng):
    """The same, with every choice stated and every timestamp given."""
    data = assorted(rng)
    choices = Choices(manasolver.load(data))
    numbers = iter(range(1, len(choices.objects) + 1))
    for player in data["players"].values():
        player["battlefield"] = [
            {"card": name, "timestamp": number, "chosen": _chosen(rng, choices, number)}
            for name, number in zip(player["battlefield"], numbers, strict=False)
        ]
    return data


def _chosen(rng, choices, number):
    names = {str(fact.arguments[1]) for fact in choices.objects[number - 1].card.atoms("choice")}
    values = {each: choices.values(number, each) for each in sorted(names)}
    return {each: rng.choice(found[:-1] or found) for each, found in values.items()}


def readers(rng):
    """200 Pools and Orchards, fed by three lands."""
    sides = [rng.choices(["Reflecting Pool", "Exotic Orchard"], k=50) for _ in range(4)]
    for land in rng.sample(["Forest", "Island", "Wastes", "Tundra", "Bayou"], 3):
        rng.choice(sides).append(land)
    return _board(sides)


def thirty_effects(rng):
    return _under(rng, rng.sample(STATIC_EFFECTS + RESOLVED_EFFECTS, 10) * 3)


def all_effects(rng):
    return _under(rng, [*STATIC_EFFECTS, *RESOLVED_EFFECTS])


def eight_effects(rng):
    """Eight that all apply to a Forest."""
    usable = [name for name in STATIC_EFFECTS if name != "Damping Sphere"]
    return _under(rng, rng.sample(usable, 8), ["Forest"])


def _under(
    rng, effects, lands=("Forest", "Plains", "Mountain", "Plateau", "Karoo", "City of Brass")
):
    rng.shuffle(effects)
    battlefield = [{"card": rng.choice(lands), "id": "land"}]
    battlefield += [effect for effect in effects if isinstance(effect, str)]
    resolved = [effect for effect in effects if not isinstance(effect, str)]
    return {"players": {"you": {"battlefield": battlefield, "effects": resolved}, "ann": {}}}


def _board(sides):
    named = zip(PLAYERS, sides, strict=False)
    return {"players": {name: {"battlefield": side} for name, side in named}}
