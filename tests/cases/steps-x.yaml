# Answers are model-labelled, from the Comprehensive Rules and the cards' rulings.
title: A copy of a spell keeps X, and becomes a token
rules: ["707.10", "608.3f", "107.3m"]
players: {you: {}, ann: {}}
steps:
  - {cast: Endless One, by: you, id: one, x: 4}
  - {copy_spell: one, id: twin, expect: {mana_value: {twin: 4}}}
  - {resolve: all, expect: {counters: {one: {+1/+1: 4}, twin: {+1/+1: 4}}, x: {twin: 4}}}
  - {blink: twin}
  - {leave: twin, legal: false}
---
title: Without paying, X is 0, and a 0/0 does not last
rules: ["107.3b", "704.5f"]
players: {you: {}, ann: {}}
steps:
  - {cast: Walking Ballista, by: you, x: 2, free: true, legal: false}
  - {cast: Walking Ballista, by: you, id: ballista, free: true}
  - {resolve: top}
  - {leave: ballista, legal: false}
expect: {x: {ballista: 0}}
---
title: A permanent that was not cast has X = 0, and an anthem keeps it alive
rules: ["107.3g", "107.3m"]
players: {you: {battlefield: [Glorious Anthem]}, ann: {}}
steps: [{enter: Hangarback Walker, by: you, id: walker}]
expect: {x: {walker: 0}, counters: {walker: {}}}
---
title: A Clone does not get the X of what it copies
rules: ["107.3j", "707.2"]
players: {you: {battlefield: [Glorious Anthem]}, ann: {}}
steps:
  - {cast: Endless One, by: ann, id: one, x: 3}
  - {resolve: top}
  - {enter: Clone, by: you, id: clone, copy_of: one}
  - {leave: one}
expect: {x: {clone: 0, one: 3}, counters: {clone: {}}, mana_value: {clone: 0}}
---
title: Altered Ego keeps its own X, and what it copies uses 0
rules: ["107.3j", "107.3m"]
players:
  you: {}
  ann: {battlefield: [{card: Endless One, id: one, counters: {+1/+1: 5}}, {card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Altered Ego, by: you, id: first, x: 3, copy_of: one}
  - {resolve: top}
  - {cast: Altered Ego, by: you, id: second, x: 2, copy_of: bears}
  - {resolve: top}
expect: {counters: {first: {+1/+1: 3}, second: {+1/+1: 2}}, mana_value: {first: 0, second: 2}, x: {second: 2}}
---
title: A Clone's copied enters trigger has X = 0
rules: ["107.3j"]
players: {you: {}, ann: {}}
steps:
  - {cast: "Gadwick, the Wizened", by: ann, id: gadwick, x: 4}
  - {resolve: all}
  - {cast: Clone, by: you, id: clone, copy_of: gadwick}
  - {resolve: top}
expect: {x: {gadwick: 4, clone: 0, clone.trigger: 0}, mana_value: {clone: 3}}
---
title: A trigger uses its X after its source has left and come back
rules: ["107.3m", "113.7a"]
players:
  you: {battlefield: [{card: Llanowar Elves, id: elves}, {card: Shivan Dragon, id: dragon}]}
  ann: {}
steps:
  - {cast: Spiteful Banditry, by: you, id: banditry, x: 2}
  - {resolve: top}
  - {blink: banditry, expect: {x: {banditry: 0}}}
  - {resolve: top, expect: {can_activate: {elves: true}}}
  - {resolve: top}
expect: {can_activate: {elves: false, dragon: true}}
---
title: The Meathook Massacre shrinks by its spell's X
rules: ["107.3m", "704.5f"]
players:
  you: {}
  ann: {battlefield: [{card: Prodigal Sorcerer, id: sorcerer}, {card: Shivan Dragon, id: dragon}]}
steps:
  - {cast: The Meathook Massacre, by: you, x: 4}
  - {resolve: all}
expect: {can_activate: {sorcerer: false, dragon: true}}
---
title: Amounts that are worked out from X
rules: ["107.3m", "202.3e"]
players: {you: {}, ann: {}}
steps:
  - {cast: Apocalypse Hydra, id: small, x: 4}
  - {cast: Apocalypse Hydra, id: large, x: 5}
  - {cast: Banquet Guests, id: guests, x: 3}
  - {cast: Slumbering Trudge, id: trudge, x: 1}
  - {cast: Astral Cornucopia, id: horn, x: 2, expect: {mana_value: {horn: 6}}}
  - {cast: Tyranid Prime, x: 1, legal: false}
  - {resolve: all}
expect:
  counters: {small: {+1/+1: 4}, large: {+1/+1: 10}, guests: {+1/+1: 6}, trudge: {stun: 2}, horn: {charge: 2}}
  tapped: {trudge: true}
  tap: {horn: [WW, UU, BB, RR, GG]}
---
title: The X of a kicker cost is carried too
rules: ["107.3m", "702.33d"]
players: {you: {}, ann: {}}
steps:
  - {cast: "Kangee, Aerie Keeper", id: kangee, x: 3, expect: {mana_value: {kangee: 4}}}
  - {resolve: all}
expect: {counters: {kangee: {feather: 3}}}
---
title: A trigger takes as many targets as X, and a limit of X
rules: ["107.3m", "603.3d"]
players:
  you: {}
  ann: {battlefield: [{card: Sol Ring, id: ring}, {card: Mind Stone, id: stone}, {card: Grizzly Bears, id: bears}]}
steps:
  - {cast: Thieving Skydiver, by: you, id: diver, x: 1}
  - {resolve: top, trigger_targets: [stone], legal: false}
  - {resolve: top, trigger_targets: [ring], expect: {targets: {diver.trigger: [ring]}}}
  - {cast: Lost in the Maze, by: you, x: 2}
  - {resolve: top, trigger_targets: [bears], legal: false}
  - {resolve: top, trigger_targets: [bears, diver]}
---
title: Replacement effects add to the counters that it enters with
rules: ["614.1c", "122.6"]
players:
  you: {battlefield: [Hardened Scales]}
  ann: {battlefield: [Doubling Season]}
steps:
  - {cast: Walking Ballista, by: you, id: mine, x: 2}
  - {cast: Walking Ballista, by: ann, id: hers, x: 2}
  - {cast: Chalice of the Void, by: you, id: chalice, x: 1}
  - {resolve: all}
expect: {counters: {mine: {+1/+1: 3}, hers: {+1/+1: 4}, chalice: {charge: 1}}}
---
title: A Ballista that spends its last counter still deals the damage
rules: ["704.5f", "113.7a", "704.5g"]
players:
  you: {}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
steps:
  - {cast: Walking Ballista, by: you, id: ballista, x: 1}
  - {resolve: top}
  - {activate: ballista, targets: [elves], expect: {can_activate: {ballista: false, elves: true}}}
  - {resolve: top}
expect: {can_activate: {elves: false}}
---
title: Ravenous is an enters replacement with X
rules: ["702.156a"]
players: {you: {}, ann: {}}
steps:
  - {cast: Zoanthrope, by: you, id: beast, x: 2, trigger_targets: [ann]}
  - {resolve: top}
expect: {counters: {beast: {+1/+1: 2}}, targets: {beast.trigger: [ann]}, x: {beast.trigger: 2}}
---
title: Solemnity keeps the counters off, and X is still known
rules: ["107.3m"]
players:
  you: {battlefield: [Solemnity, Glorious Anthem]}
  ann: {}
steps:
  - {cast: Walking Ballista, id: k, x: 2}
  - {resolve: all}
expect: {counters: {k: {}}, x: {k: 2}}
---
title: Another permanent adds a counter to those for X
rules: ["614.1c"]
players:
  you: {battlefield: ['Grumgully, the Generous']}
  ann: {}
steps:
  - {cast: Walking Ballista, id: k, x: 2}
  - {resolve: all}
expect: {counters: {k: {+1/+1: 3}}}
---
title: Torpor Orb stops the trigger that would use X
rules: ["603.2"]
players:
  you: {battlefield: [Torpor Orb]}
  ann: {}
steps:
  - {cast: 'Wan Shi Tong, Librarian', id: k, x: 3}
  - {resolve: all}
expect: {counters: {k: {}}, x: {k: 3}}
---
title: A trigger whose source has left still deals X damage
rules: ["107.3m"]
players:
  you: {}
  ann: {battlefield: [{card: Llanowar Elves, id: e}]}
steps:
  - {cast: Zoanthrope, id: a, x: 2, trigger_targets: [e]}
  - {resolve: top}
  - {leave: a}
  - {resolve: all}
expect: {can_activate: {e: false}}
---
title: X counts toward the mana value of a spell that is targeted
rules: ["202.3e"]
players:
  you: {}
  ann: {}
steps:
  - {cast: Walking Ballista, id: a, x: 1}
  - {cast: Spell Snare, by: ann, targets: [a]}
  - {cast: Mental Misstep, by: ann, targets: [a], legal: false}
