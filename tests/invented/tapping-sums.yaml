# Adding up the mana of triggers, and of the triggers that this mana sets off (605.1b).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A Sun hears a land's trigger only if it adds the chosen color
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Caged Sun, chosen: {color: G}}
      - "Ashaya, Soul of the Wild"
      - "Kinnan, Bonder Prodigy"
      - Mox Emerald
      - Mox Ruby
expect:
  tap: {Mox Emerald: [GGG], Mox Ruby: [RR]}
---
title: A Sun does not hear a trigger that pays another player
rules: ["605.1b"]
players:
  you:
    battlefield: ["Ashaya, Soul of the Wild", "Kinnan, Bonder Prodigy", Mox Emerald]
  ann:
    battlefield: [{card: Caged Sun, chosen: {color: G}}]
expect:
  tap: {Mox Emerald: [GG]}
---
title: Each ability that hears a trigger's mana adds its own
rules: ["605.1b"]
players:
  you:
    battlefield: [2 Gray Listener, "Ashaya, Soul of the Wild", "Kinnan, Bonder Prodigy", Mox Ruby]
expect:
  tap: {Mox Ruby: [RRCC]}
---
title: A choice in a trigger that another sets off is not answered
rules: ["605.1b"]
players:
  you:
    battlefield: [Idle Listener, "Ashaya, Soul of the Wild", "Kinnan, Bonder Prodigy", Mox Ruby]
expect:
  tap: {Mox Ruby: unsupported}
---
title: A restriction in a trigger that another sets off is not answered
rules: ["106.6"]
players:
  you:
    battlefield: [Strict Listener, "Ashaya, Soul of the Wild", "Kinnan, Bonder Prodigy", Mox Ruby]
expect:
  tap: {Mox Ruby: unsupported}
---
title: An echo of another trigger's mana is not answered
rules: ["605.1b"]
players:
  you:
    battlefield: [Mocking Listener, "Ashaya, Soul of the Wild", "Kinnan, Bonder Prodigy", Mox Ruby]
expect:
  tap: {Mox Ruby: unsupported}
---
title: Two echoes are shared out among three types in six ways
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Swelling Echo, counters: {charge: 2}}, Threefold Spring]
expect:
  tap: {Threefold Spring: [WWWUB, WUUUB, WUBBB, WWUUB, WWUBB, WUUBB]}
---
title: Echoes of a single type have no limit
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Swelling Echo, counters: {charge: 1000000}}, Forest]
expect:
  tap: {Forest: [{G: 1000001}]}
---
title: Too many echoes among five types are refused
rules: ["106.12a"]
players:
  you:
    battlefield: [{card: Swelling Echo, counters: {charge: 1000}}, Crystal Quarry]
expect:
  tap: {Crystal Quarry: unsupported}
---
title: Triggers may add hundreds of millions
rules: ["605.4a"]
players:
  you:
    battlefield: [{card: Vast Flare, count: 2, counters: {charge: 80000}}, Forest]
expect:
  tap: {Forest: [{G: 800000001}]}
---
title: Triggers that together add over a billion are refused
rules: ["605.4a"]
players:
  you:
    battlefield: [{card: Vast Flare, count: 6, counters: {charge: 80000}}, Forest]
expect:
  tap: {Forest: unsupported}
---
title: Adding nothing counts as a third type towards the limit on sums
rules: ["605.4a"]
players:
  you:
    battlefield: [{card: Swelling Echo, counters: {charge: 60}}, Idle Listener, Karoo]
expect:
  tap: {Karoo: unsupported}
---
title: With no mana there is nothing for Contamination to replace, or for a trigger to hear
rules: ["106.12a", "614.7"]
players:
  you:
    battlefield: [Gaea's Cradle, Contamination, Gray Listener]
expect:
  tap: {Gaea's Cradle: [none]}
