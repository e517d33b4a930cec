# Paying for a mana ability, and the board that it leaves (601.2h, 602.2b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A sacrificed card is counted in the graveyard
rules: ["602.2b"]
players:
  you:
    battlefield: [Grave Altar, Grizzly Bears]
    graveyard: [Craw Wurm]
expect:
  tap: {Grave Altar: [BB]}
---
title: A sacrificed token is no card
rules: ["111.7"]
players:
  you:
    battlefield: [{card: Grave Altar, id: mine}, {card: Grizzly Bears, token: true}]
    graveyard: [Craw Wurm]
  ann:
    battlefield: [{card: Grave Altar, id: hers}, Llanowar Elves Token]
    graveyard: [Craw Wurm]
expect:
  tap: {mine: [B], hers: [B]}
---
title: A sacrificed card goes to its owner's graveyard
rules: ["400.3"]
players:
  you:
    battlefield: [Grave Altar, {card: Grizzly Bears, owner: ann}]
    graveyard: [Craw Wurm]
  ann:
    battlefield: [Forest]
expect:
  tap: {Grave Altar: [B]}
---
title: A discarded card is counted in the graveyard
rules: ["701.9a"]
players:
  you:
    battlefield: [Grave Press]
    hand: [Grizzly Bears, Forest]
    graveyard: [Craw Wurm]
expect:
  tap: {Grave Press: [B, BB]}
---
title: A discarded card has left the hand
rules: ["701.9a"]
players:
  you:
    battlefield: [Hand Press]
    hand: [Grizzly Bears, Craw Wurm, Forest]
expect:
  tap: {Hand Press: [U, UU]}
---
title: A whole hand is discarded before the count
rules: ["602.2b"]
players:
  you:
    battlefield: [Grave Flood, Hand Flood]
    hand: [Grizzly Bears, Forest]
    graveyard: [Craw Wurm]
    exile: [Maro]
  ann:
    hand: [Hill Giant]
expect:
  tap: {Grave Flood: [BB], Hand Flood: [none]}
---
title: An exiled card has moved before the count
rules: ["602.2b"]
players:
  you:
    battlefield: [Grave Kiln, Exile Kiln]
    graveyard: [Grizzly Bears, Craw Wurm]
expect:
  tap: {Grave Kiln: [B], Exile Kiln: [W]}
---
title: Counters are removed before they are counted
rules: ["602.2b"]
players:
  you:
    battlefield: [{card: Draining Cell, id: a, counters: {charge: 3, oil: 4}}]
expect:
  tap: {a: [UU]}
---
title: Removing all counters leaves none
rules: ["602.2b"]
players:
  you:
    battlefield: [{card: Emptied Cell, counters: {charge: 3}}]
expect:
  tap: {Emptied Cell: [R]}
---
title: A counter is put on before it is counted
rules: ["602.2b"]
players:
  you:
    battlefield: [{card: Filling Cell, id: a, counters: {charge: 2}}]
expect:
  tap: {a: [UUU]}
---
title: A removed counter no longer adds to power
rules: ["613.4c"]
players:
  you:
    battlefield: [{card: Wilting Druid, counters: {+1/+1: 2}}]
expect:
  tap: {Wilting Druid: [GG]}
---
title: Life is paid before it is counted
rules: ["119.4"]
players:
  you:
    battlefield: [{card: Blood Gauge, id: mine}]
  ann:
    battlefield: [{card: Blood Gauge, id: hers}]
    life: 5
expect:
  tap: {mine: [{W: 18}], hers: [WWW]}
---
title: Paying life is losing it
rules: ["119.4"]
players:
  you:
    battlefield: [{card: Scar Gauge, id: mine}]
    history: {life_lost: 1}
  ann:
    battlefield: [{card: Scar Gauge, id: hers}]
expect:
  tap: {mine: [R], hers: [B]}
---
title: A sacrificed creature is not counted
rules: ["602.2b"]
players:
  you:
    battlefield: [Crowd Altar, Grizzly Bears, {card: Clone, copy_of: Craw Wurm}, Hill Giant]
expect:
  tap: {Crowd Altar: [GG]}
---
title: Owners are the same after paying
rules: ["108.3"]
players:
  you:
    battlefield: [Loan Altar, Sol Ring, {card: Grizzly Bears, owner: ann}]
  ann:
    battlefield: [Forest]
expect:
  tap: {Loan Altar: [B]}
---
title: Commanders and life are the same after paying
rules: ["903.4"]
players:
  you:
    battlefield: [Banner Altar, Life Altar, Sol Ring]
    commanders: ["Isamaru, Hound of Konda"]
    life: 3
expect:
  tap: {Banner Altar: [W], Life Altar: [WWW]}
---
title: Timestamps are the same after paying
rules: ["613.7"]
players:
  you:
    battlefield: [Grizzly Bears, Power Altar, Sol Ring, {card: Giant Law, timestamp: 9}]
  ann:
    battlefield: [{card: Strong Law, timestamp: 2}]
expect:
  tap: {Power Altar: [{R: 4}]}
---
title: A resolved effect still misses a later permanent after paying
rules: ["611.2c"]
players:
  you:
    battlefield:
      - Power Altar
      - Sol Ring
      - {card: Grizzly Bears, timestamp: 1}
      - {card: Hill Giant, timestamp: 3}
    effects: [{card: Overrun, timestamp: 2}]
expect:
  tap: {Power Altar: [{R: 8}]}
---
title: A sacrificed source does not count itself
rules: ["602.2b"]
players:
  you:
    battlefield: [Last Census, Forest, Island]
expect:
  tap: {Last Census: [GG]}
---
title: A sacrificed source's own replacement effect has ended
rules: ["611.3b"]
players:
  you:
    battlefield: [Doubling Shard]
expect:
  tap: {Doubling Shard: [C]}
---
title: A creature is tapped or untapped before the count
rules: ["602.2b"]
players:
  you:
    battlefield:
      - Resting Gauge
      - Waking Gauge
      - Grizzly Bears
      - {card: Craw Wurm, tapped: true}
      - {card: Hill Giant, tapped: true}
expect:
  tap: {Resting Gauge: [GGG], Waking Gauge: [G]}
---
title: A sacrificed land gives its colors and not colorless
rules: ["608.2h"]
players:
  you:
    battlefield: [Color Press, Karplusan Forest, Wastes]
expect:
  tap: {Color Press: [R, G, none]}
---
title: A doubtful payment is not answered
players:
  you:
    battlefield: [Riddle Shifter, Elf Tithe, Elf Feast, Llanowar Elves]
expect:
  tap: {Elf Tithe: unsupported, Elf Feast: unsupported}
---
title: A source that would count itself in two places is not modelled
players:
  you:
    battlefield: [Last Rites Idol, {card: Last Tally, counters: {charge: 1}}]
expect:
  tap: {Last Rites Idol: unsupported, Last Tally: unsupported}
---
title: An X that changes the mana only by what it leaves is not listed
players:
  you:
    battlefield: [{card: Leaking Cell, counters: {charge: 2, oil: 1}}]
expect:
  tap: {Leaking Cell: unsupported}
