# Counts, totals, power and toughness (107.1, 613.4, 700.5).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: Belbe needs an opponent who lost life
players:
  you:
    battlefield: ["Belbe, Corrupted Observer"]
  ann:
    history: {life_lost: 3}
expect:
  could_produce: {"Belbe, Corrupted Observer": [C]}
---
title: An anthem gives power to a creature that has none
rules: ["613.4c"]
players:
  you:
    battlefield: [{card: Viridian Joiner, id: joiner, counters: {-1/-1: 1}}, Glorious Anthem]
  ann:
    battlefield: [{card: Viridian Joiner, id: other, counters: {-1/-1: 1}}]
expect:
  could_produce: {joiner: [G], other: []}
---
title: Equipment adds to power
rules: ["613.4c"]
players:
  you:
    battlefield:
      - {card: "Marwyn, the Nurturer", id: marwyn, counters: {+1/+1: 1}}
      - {card: Bonesplitter, attached_to: marwyn}
expect:
  tap: {marwyn: [GGGG]}
---
title: Negative power adds no mana
rules: ["107.1b"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, id: joiner}
      - {card: Sensory Deprivation, attached_to: joiner}
expect:
  could_produce: {joiner: []}
---
title: Power decides whether Damping Sphere applies
rules: ["106.12b", "613.4c"]
players:
  you:
    battlefield:
      - "Ashaya, Soul of the Wild"
      - {card: Viridian Joiner, id: joiner}
      - Glorious Anthem
      - Damping Sphere
expect:
  could_produce: {joiner: [G, C]}
---
title: Baldur's Gate counts only other Gates
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Baldur's Gate, id: gate}]
  ann:
    battlefield: [{card: Baldur's Gate, id: gate-2}, Azorius Guildgate]
expect:
  could_produce: {gate: [C], gate-2: [W, U, B, R, G, C]}
---
title: The Altar raises its controller's devotion alone
rules: ["700.5a"]
players:
  you:
    battlefield: [{card: Karametra's Acolyte, id: mine}, Altar of the Pantheon, Sol Ring]
    graveyard: [Altar of the Pantheon]
  ann:
    battlefield: [{card: Karametra's Acolyte, id: hers}]
expect:
  tap: {mine: [GG], hers: [G]}
---
title: The Altar gives devotion to every color
rules: ["700.5a"]
players:
  you:
    battlefield: [Nyx Lotus, Altar of the Pantheon]
expect:
  could_produce: {Nyx Lotus: [W, U, B, R, G]}
---
title: The Altar raises no other count
rules: ["700.5a"]
players:
  you:
    battlefield: [Gaea's Cradle, Altar of the Pantheon, Karametra's Acolyte]
expect:
  tap: {Gaea's Cradle: [G]}
---
title: Devotion counts symbols of that color, hybrids too
rules: ["700.5"]
players:
  you:
    battlefield: [Karametra's Acolyte, Kitchen Finks, Hill Giant, Watchwolf]
expect:
  tap: {Karametra's Acolyte: [{G: 4}]}
---
title: Counters change only their own creature
rules: ["613.4c"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, id: a, counters: {-1/-1: 1}}
      - {card: Viridian Joiner, id: b}
      - {card: Glorious Anthem, phased_out: true}
expect:
  could_produce: {a: [], b: [G]}
---
title: A board with too many far-reaching abilities is refused
players:
  you:
    battlefield: [320 Chromatic Lantern, {card: Forest, id: forest}]
expect:
  could_produce: {forest: unsupported}
---
title: A board with too many abilities that each count the others is refused
players:
  you:
    battlefield: [320 Arbor Adherent, {card: Forest, id: forest}]
expect:
  could_produce: {forest: unsupported}
---
title: A large board of simple abilities is answered
players:
  you:
    battlefield: [200 Gaea's Cradle, 120 Viridian Joiner, {card: Forest, id: forest}]
expect:
  could_produce: {forest: [G]}
---
title: Only the chosen mode of an effect applies
rules: ["607.2d"]
players:
  you:
    battlefield:
      - {card: Viridian Joiner, counters: {-1/-1: 1}}
      - {card: Painter's Servant, chosen: {color: R}}
      - {card: Chaos Moon, chosen: {mode: odd}}
expect:
  could_produce: {Viridian Joiner: [G]}
---
title: Two mana of different colors may be any colors
rules: ["106.1a"]
players:
  you:
    battlefield: [Guild Globe]
expect:
  could_produce: {Guild Globe: [W, U, B, R, G]}
---
title: The chosen mode of an effect applies for certain
rules: ["607.2d"]
players:
  you:
    battlefield:
      - Viridian Joiner
      - {card: Painter's Servant, chosen: {color: R}}
      - {card: Chaos Moon, chosen: {mode: even}}
expect:
  could_produce: {Viridian Joiner: []}
---
title: The Altar raises devotion, and not a count of mana symbols
rules: ["700.5a"]
players:
  you:
    battlefield: [Bighorner Rancher, Primalcrux, Altar of the Pantheon]
expect:
  tap: {Bighorner Rancher: [{G: 7}]}
---
title: A permanent that an effect has changed still gives its devotion
rules: ["700.5"]
players:
  you:
    battlefield: [Karametra's Acolyte, Llanowar Elves, Cryptolith Rite]
expect:
  tap: {Karametra's Acolyte: [GGG, W, U, B, R, G]}
---
title: A count on the battlefield takes in every player, and one that you control does not
rules: ["109.5"]
players:
  you:
    battlefield: [Priest of Titania, Gaea's Cradle]
  ann:
    battlefield: [Llanowar Elves]
expect:
  tap: {Priest of Titania: [GG], Gaea's Cradle: [G]}
