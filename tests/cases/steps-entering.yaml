# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: A check land looks at the other lands of its own controller
rules: ["614.1c", "614.12"]
players: {you: {battlefield: [Island]}, ann: {battlefield: [Forest]}}
steps:
  - {enter: Glacial Fortress, by: you, id: mine}
  - {enter: Glacial Fortress, by: ann, id: hers}
expect: {tapped: {mine: false, hers: true}}
---
title: How a permanent enters is not applied to those that are there already
rules: ["614.1c"]
players:
  you:
    battlefield:
      - {card: Spike Feeder, id: feeder, counters: {+1/+1: 1}}
      - {card: Jace Beleren, id: jace, counters: {loyalty: 1}}
      - {card: Vesuva, id: vesuva, copy_of: Forest}
      - {card: Grizzly Bears, id: bears}
      - Grumgully, the Generous
      - Orb of Dreams
  ann: {}
steps: [{enter: Llanowar Elves, id: elves}]
expect:
  counters: {elves: {+1/+1: 1}, feeder: {+1/+1: 1}, jace: {loyalty: 1}, bears: {}}
  tapped: {elves: true, vesuva: false, bears: false}
---
title: Under Humility a creature enters without the counters of its text or its keywords
rules: ["614.12", "702.43a", "702.32a"]
players: {you: {battlefield: [Humility]}, ann: {}}
steps:
  - {cast: Endless One, id: one, x: 2}
  - {resolve: top}
  - {enter: Arcbound Worker, id: worker}
  - {enter: Blastoderm, id: beast}
  - {enter: Jace Beleren, id: jace}
expect: {counters: {one: {}, worker: {}, beast: {}, jace: {loyalty: 3}}}
---
title: A creature that has lost flying keeps the counters of its other keyword
rules: ["614.12", "702.43a"]
players: {you: {battlefield: [Gravity Sphere]}, ann: {}}
steps: [{enter: Arcbound Stinger, id: stinger}]
expect: {counters: {stinger: {+1/+1: 1}}}
---
title: A planeswalker's loyalty may be X, which is 0 for a copy
rules: ["306.5b", "107.3m", "107.3j"]
players: {you: {}, ann: {battlefield: [Oath of Gideon]}}
steps:
  - {cast: "Nissa, Steward of Elements", id: nissa, x: 3}
  - {resolve: top}
  - {enter: Clever Impersonator, by: ann, id: copy, copy_of: nissa}
expect: {counters: {nissa: {loyalty: 3}, copy: {loyalty: 1}}}
---
title: Vesuva enters tapped only if it copies
rules: ["707.9", "614.1c"]
players: {you: {battlefield: [{card: Forest, id: forest}]}, ann: {}}
steps:
  - {enter: Vesuva, id: copy, copy_of: forest}
  - {enter: Vesuva, id: plain}
expect: {tapped: {copy: true, plain: false}, could_produce: {copy: [G]}}
---
title: A copy follows the entering abilities that it copied, and not its own
rules: ["614.12", "707.5"]
players: {you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Spike Feeder, id: feeder, counters: {+1/+1: 1}}], graveyard: [Spark Double]}, ann: {}}
steps:
  - {enter: Clone, id: clone, copy_of: feeder}
  - {enter: Diregraf Ghoul, id: ghoul, copy_of: bears}
expect: {counters: {clone: {+1/+1: 2}, ghoul: {}}, tapped: {clone: false, ghoul: false}}
---
title: Spark Double gets the kind of counter that suits what it copies
rules: ["707.9", "306.5b"]
players: {you: {battlefield: [{card: Jace Beleren, id: jace, counters: {loyalty: 1}}, Grizzly Bears]}, ann: {}}
steps: [{enter: Spark Double, id: double, copy_of: jace}]
expect: {counters: {double: {loyalty: 4}}}
---
title: A copier can copy only what its own text allows
rules: ["707.1", "614.1c"]
players:
  you: {battlefield: [{card: Sol Ring, id: ring}, {card: Grizzly Bears, id: bears}], graveyard: [Vesuva]}
  ann: {}
steps:
  - {enter: Clone, copy_of: ring, legal: false}
  - {enter: Sculpting Steel, id: steel, copy_of: ring}
  - {cast: Sculpting Steel, copy_of: bears}
  - {resolve: top, legal: false}
expect: {could_produce: {steel: [C]}}
---
title: Mockingbird may copy a creature that costs no more than was spent on it
rules: ["707.1"]
players: {you: {battlefield: [{card: Llanowar Elves, id: elves}]}, ann: {}}
steps: [{cast: Mockingbird, id: bird, x: 1, copy_of: elves}, {resolve: top}]
expect: {could_produce: {bird: [G]}}
---
title: Orb of Dreams does not tap itself
rules: ["614.12"]
players: {you: {}, ann: {}}
steps: [{enter: Orb of Dreams, id: orb}, {enter: Forest, id: forest}]
expect: {tapped: {orb: false, forest: true}}
---
title: A counter from another permanent is doubled, if the creature has none of its own
rules: ["614.1c", "614.16"]
players: {you: {battlefield: ["Grumgully, the Generous", Doubling Season]}, ann: {}}
steps: [{enter: Grizzly Bears, id: bears}, {enter: Endless One, id: one}]
expect: {counters: {bears: {+1/+1: 2}, one: {+1/+1: 2}}}
---
title: A permanent makes its choice while it has any ability, and a later one takes none away
rules: ["614.12"]
players: {you: {battlefield: [Blood Moon, {card: Thriving Isle, id: isle, chosen: {color: G}}]}, ann: {}}
steps:
  - {enter: Coldsteel Heart, id: heart, chosen: {color: W}}
  - {leave: blood-moon}
expect: {could_produce: {heart: [W], isle: [U, G]}}
---
title: Only a copy of a card with X has an X of 0
rules: ["107.3j", "107.3m"]
players: {you: {battlefield: [{card: Endless One, id: one, counters: {+1/+1: 1}}]}, ann: {}}
steps: [{cast: Altered Ego, id: ego, x: 3, copy_of: one}, {resolve: top}]
expect: {x: {ego: 0}, counters: {ego: {+1/+1: 3}}}
---
title: A creature that becomes a copy of a Ballista gets no counters, and dies
rules: ["704.5f"]
players:
  you:
    battlefield:
      - {card: Grizzly Bears, id: b}
      - {card: Walking Ballista, id: w, counters: {+1/+1: 1}}
  ann: {}
steps:
  - {become_copy: b, of: w}
expect: {can_activate: {b: false}}
---
title: Spark Double's counter is the only one on its copy of a Ballista
rules: ["107.3j", "707.9"]
players:
  you: {battlefield: [{card: Walking Ballista, id: ballista, counters: {+1/+1: 4}}]}
  ann: {}
steps:
  - {cast: Spark Double, id: double, copy_of: ballista}
  - {resolve: top}
expect: {counters: {double: {+1/+1: 1}}, x: {double: 0}}
