# Triggers on tapping for mana that no real card has (106.12a), on the cards of tapping-triggers.jsonl.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A trigger that is granted twice triggers twice
rules: ["113.2c"]
players:
  you:
    battlefield: [Forest, Grizzly Bears, 2 Flare Rite, Cryptolith Rite]
expect:
  tap: {Forest: [RRG]}
---
title: A grant that first takes all abilities away leaves one instance
rules: ["613.1f"]
players:
  you:
    battlefield: [Forest, Grizzly Bears, 2 Hushed Flare Rite]
expect:
  tap: {Forest: [RG]}
---
title: A delayed trigger exists only once its ability has resolved
rules: ["603.7a"]
players:
  you:
    battlefield: [Forest, Spark Fetish]
  ann:
    battlefield: [Island]
    effects: [Spark Fetish]
expect:
  tap: {Forest: [G], Island: [UR]}
---
title: A sacrificed source is gone before its own trigger could see the mana
rules: ["106.12a", "603.10"]
players:
  you:
    battlefield: [Parting Flare, Forest]
expect:
  tap: {Parting Flare: [G], Forest: [RG]}
---
title: A trigger does not count the source that was sacrificed
rules: ["608.2h"]
players:
  you:
    battlefield: [Census Flare, Basal Thrull, Lotus Petal, Sol Ring]
expect:
  tap: {Lotus Petal: [WR, UR, BR, RR, RG], Basal Thrull: [BBRR]}
---
title: A trigger that asks about the tapped land sees a sacrificed one as it was
rules: ["608.2h"]
players:
  you:
    battlefield: [Crystal Vein, Snow Law, Thaw Law, Snowfall]
expect:
  tap: {Crystal Vein: [U, UUU, C, UUC, CC, UUCC]}
---
title: A trigger's mana goes to its own controller unless it says otherwise
rules: ["106.4", "109.5"]
players:
  you:
    battlefield: [{card: Forest, id: forest}]
  ann:
    battlefield: [Jealous Flare]
steps: [{activate: forest}]
expect:
  mana_pool: {you: G, ann: R}
---
title: An echo that is optional may be declined
rules: ["603.5"]
players:
  you:
    battlefield: [Forest, Shy Flare]
expect:
  tap: {Forest: [G, GG]}
---
title: An echo is as large as its count
rules: ["106.12a"]
players:
  you:
    battlefield: [Island, Elf Echo, 2 Llanowar Elves]
  ann:
    battlefield: [Swamp, Elf Echo]
expect:
  tap: {Island: [UUU], Swamp: [B]}
---
title: An effect on your abilities reaches your delayed trigger only while its condition holds
rules: ["603.7d", "611.3a"]
players:
  you:
    battlefield: [{card: Island, id: mine}, Elf Daybreak, Llanowar Elves]
    effects: [High Tide]
  ann:
    battlefield: [{card: Island, id: hers}, Elf Daybreak]
    effects: [High Tide]
expect:
  tap: {mine: [WWU], hers: [WUU]}
---
title: A trigger can wait for the colors that other lands could produce
rules: ["106.12a", "106.7"]
players:
  you:
    battlefield: [Rival Flare, Forest, Swamp]
  ann:
    battlefield: [Tropical Island]
expect:
  tap: {Forest: [GC], Swamp: [B]}
---
title: Caged Sun hears an opponent's land that makes its controller add mana
rules: ["605.1b", "106.4"]
players:
  you:
    battlefield: [Gift Field]
  ann:
    battlefield: [{card: Caged Sun, chosen: {color: G}}]
expect:
  tap: {Gift Field: [G, GG]}
