# Resolving and entering. Answers are model-labelled, from the Comprehensive Rules.
title: Targets are checked once, so a spell may go on with one that it has made illegal
rules: ["608.2b"]
players: {you: {}, ann: {battlefield: [{card: Llanowar Elves, id: elves, tapped: true}]}}
steps: [{cast: Brief Loan, targets: [elves]}, {resolve: top}]
expect: {tapped: {elves: false}, can_activate: {elves: false}}
---
title: A trigger's "if" is not checked again between its instructions
rules: ["603.4", "608.2a"]
players: {you: {battlefield: [Forest]}, ann: {}}
steps: [{enter: Lone Founder, id: founder}, {resolve: top}]
expect: {counters: {founder: {+1/+1: 1}}}
---
title: Each opponent loses the life, and only you gain it
rules: ["119.3"]
players:
  you: {life: 5, battlefield: [{card: Griselbrand, id: mine}]}
  ann: {life: 9, battlefield: [{card: Griselbrand, id: hers}]}
  bob: {life: 8, battlefield: [{card: Griselbrand, id: his}]}
steps: [{cast: Shared Toll, x: 2}, {resolve: top}]
expect: {can_activate: {mine: true, hers: true, his: false}}
---
title: A counter on a spell does not come with it onto the battlefield
rules: ["122.2"]
players: {you: {}, ann: {}}
steps: [{cast: Sol Ring, id: ring}, {cast: Marked Spell, targets: [ring]}, {resolve: all}]
expect: {counters: {ring: {}}}
---
title: A spell that may counter the others counters neither itself nor a permanent
rules: ["608.2c"]
players: {you: {battlefield: [{card: Llanowar Elves, id: elves, tapped: true}]}, ann: {}}
steps: [{cast: Odd Denial}, {resolve: top}]
expect: {tapped: {elves: false}, mana_value: {elves: 1}}
---
title: A card that is targeted beside a creature leaves the other creatures alone
rules: ["115.1", "608.2b"]
players:
  you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Llanowar Elves, id: elves}], graveyard: [Forest]}
  ann: {}
steps: [{cast: Grave Tap, targets: [bears]}, {resolve: top}]
expect: {tapped: {bears: true, elves: false}}
---
title: A replacement effect on mana does nothing from a graveyard, or to a spell that adds none
rules: ["113.6", "614.1a"]
players: {you: {graveyard: [Murky Spring]}, ann: {}}
steps:
  - {cast: Dark Ritual}
  - {resolve: top}
  - {enter: Murky Spring}
  - {cast: Flat Toll}
  - {resolve: top}
expect: {mana_pool: {you: BBB}}
---
title: A copier's own counters come on top of those that it copies
rules: ["707.9", "614.1c"]
players: {you: {battlefield: [{card: Spike Feeder, id: feeder, counters: {+1/+1: 1}}]}, ann: {}}
steps:
  - {cast: Stout Mimic, id: mimic, x: 5, copy_of: feeder}
  - {resolve: top}
expect: {counters: {mimic: {+1/+1: 4}}, tapped: {mimic: false}}
---
title: Two abilities that give as many counters both count, and a negative number is none
rules: ["614.1c", "107.1b"]
players: {you: {}, ann: {}}
steps:
  - {cast: Layered Golem, id: small, x: 1}
  - {cast: Layered Golem, id: large, x: 4}
  - {resolve: all}
expect: {counters: {small: {+1/+1: 4}, large: {+1/+1: 2}}}
---
title: An effect on every Dragon that enters misses the Dragon that brings it
rules: ["614.12"]
players: {you: {}, ann: {}}
steps: [{enter: Charged Drake, id: first}, {enter: Charged Drake, id: second}]
expect: {counters: {first: {}, second: {+1/+1: 1}}}
---
title: A spell goes on after it may have removed its own target
rules: ["608.2b"]
players: {you: {battlefield: [{card: Grizzly Bears, id: bears}, {card: Forest, id: forest, tapped: true}]}, ann: {}}
steps: [{cast: Odd Errand, targets: [bears]}, {resolve: top}]
expect: {tapped: {forest: false}}
---
title: A later instruction finds no target once an earlier one has removed it
rules: ["400.7", "608.2c"]
players: {you: {battlefield: [{card: Llanowar Elves, id: elves}]}, ann: {}}
steps: [{cast: Cold Return, targets: [elves]}, {resolve: top}]
expect: {can_activate: {elves: false}}
---
title: A spell that has exiled itself goes on resolving
rules: ["608.2m"]
players: {you: {battlefield: [{card: Grizzly Bears, id: bears, tapped: true}]}, ann: {}}
steps: [{cast: Vanishing Thought}, {resolve: top}]
expect: {tapped: {bears: false}}
---
title: A doubt about one permanent does not stop another from being copied
rules: ["707.1"]
players: {you: {battlefield: [{card: Forest, id: forest}, {card: Llanowar Elves, id: elves}]}, ann: {}}
steps:
  - {cast: Odd Gift, targets: [forest]}
  - {resolve: top}
  - {enter: Clone, id: clone, copy_of: elves}
expect: {could_produce: {clone: [G]}}
---
title: A card with no copying ability of its own may enter as a copy of anything
rules: ["707.1"]
players: {you: {battlefield: [Soul Warden, {card: Forest, id: forest}]}, ann: {}}
steps:
  - {cast: Odd Gift, targets: [forest]}
  - {resolve: top}
  - {enter: Sol Ring, id: ring, copy_of: forest}
expect: {could_produce: {ring: [G]}}
