"""Reading an entry of `effects`: a resolved spell or ability that is still in force."""

from manasolver.boards import limits, traits, values
from manasolver.boards.choices import read_chosen
from manasolver.boards.entries import EFFECT_KEYS, listed, read_entry
from manasolver.boards.model import Effect
from manasolver.boards.scope import Scope
from manasolver.boards.values import Fault, Path
from manasolver.cards import store
from manasolver.cards.card import Card
from manasolver.text import quoted


def read_effects(value: object, path: Path, scope: Scope, controller: str) -> tuple[Effect, ...]:
    """One player's effects, oldest first, with counts expanded."""
    effects: list[Effect] = []
    for index, item in listed(value, path):
        place = (*path, index)
        entry = read_entry(item, place, EFFECT_KEYS)
        fields = entry.fields
        card = _lasting_face(entry.card, place)
        ability = _ability(card, fields.get("ability"), (*place, "ability"))
        targets = scope.targets(fields.get("target"), (*place, "target"))
        if not targets and traits.needs_target(card, ability):
            targets = tuple(scope.named(card.name))
            if len(targets) != 1 or not traits.affects_its_source(card, ability):
                raise Fault(f'the effect of {card.name} needs a "target"', place)
        chosen = read_chosen(fields.get("chosen"), (*place, "chosen"), scope, card, controller)
        timestamp = read_timestamp(fields.get("timestamp"), (*place, "timestamp"))
        effects += [Effect(card, ability, chosen, targets, timestamp)] * entry.count
        if len(effects) > limits.EFFECTS:
            raise values.too_many(limits.EFFECTS, "effects", place)
    return tuple(effects)


def read_timestamp(value: object, path: Path) -> int | None:
    if value is None:
        return None
    return values.integer(value, path, -limits.TIMESTAMP, limits.TIMESTAMP)


def default_ability(card: Card) -> int | None:
    """Its only lasting ability, or else the only one that bears on mana."""
    abilities = list(traits.lasting_abilities(card).values())
    if len(abilities) > 1:
        abilities = [number for number in abilities if traits.bears_on_mana(card, number)]
    return abilities[0] if len(abilities) == 1 else None


def _lasting_face(card: Card, path: Path) -> Card:
    if traits.lasting_abilities(card):
        return card
    faces = [face for face in store.faces(card) if traits.lasting_abilities(face)]
    if len(faces) == 1:
        return faces[0]
    advice = 'put it under "battlefield"' if traits.is_permanent(card) else "leave it out"
    raise Fault(f"{quoted(card.name)} leaves no effect that could bear on mana; {advice}", path)


def _ability(card: Card, value: object, path: Path) -> int:
    abilities = traits.lasting_abilities(card)
    if value is None:
        found = default_ability(card)
        cause = f"{card.name} has several abilities that last"
    else:
        written = values.integer(value, path, 1)
        found = abilities.get(written)
        cause = f"{card.name} has no ability {written} that lasts"
    if found is not None:
        return found
    from manasolver.cards.describe import describe_ability

    options = (f"\n  {key}: {describe_ability(card, number)}" for key, number in abilities.items())
    raise Fault(f'{cause}; give "ability" as one of{"".join(options)}', path)
