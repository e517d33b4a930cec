# What puts the triggers of a tapping in doubt, and what does not.
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A trigger on becoming tapped is not a mana ability
rules: ["605.5a"]
players:
  you:
    battlefield: [Spark Tremor, Forest, Sol Ring]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC]}
---
title: A land that makes no mana still becomes tapped
rules: ["603.2e"]
players:
  you:
    battlefield: [Riddle Tremor, Gaea's Cradle]
expect:
  tap: {Gaea's Cradle: unsupported}
---
title: A trigger that gives every player mana is not answered
rules: ["106.4"]
players:
  you:
    battlefield: [Communal Flare, Forest]
  ann:
    battlefield: []
expect:
  tap: {Forest: unsupported}
---
title: A trigger whose amount only the event could say is not answered
rules: ["605.1b"]
players:
  you:
    battlefield: [Matching Flare, Forest]
expect:
  tap: {Forest: unsupported}
---
title: A trigger whose amount its controller picks is not answered
rules: ["605.1b"]
players:
  you:
    battlefield: [Revealing Flare, Forest]
    hand: [Grizzly Bears]
expect:
  tap: {Forest: unsupported}
---
title: A trigger that adds other mana beside the type produced is not answered
rules: ["106.12a"]
players:
  you:
    battlefield: [Grafted Flare, Island]
expect:
  tap: {Island: unsupported}
---
title: A trigger that waits for a color in doubt is not answered
rules: ["106.12a"]
players:
  you:
    battlefield: [Hue Chime, Riddle of Hues, Grizzly Bears, Island]
expect:
  tap: {Island: unsupported}
---
title: A trigger whose mana turns on a doubtful condition is not answered
rules: ["608.2c"]
players:
  you:
    battlefield: [Elf Ember Flare, Riddle Shifter, Island]
expect:
  tap: {Island: unsupported}
---
title: A trigger that reads an unknown land is not answered
rules: ["106.7"]
players:
  you:
    battlefield: [Spying Flare, Forest]
  ann:
    battlefield: [Riddle Well]
expect:
  tap: {Forest: unsupported}
---
title: A trigger on an opponent's Elves ignores yours, whatever their type
rules: ["109.5"]
players:
  you:
    battlefield: [{card: Riddle Shifter, id: mine}, Black Rite Stone, Elf Gauge]
  ann:
    battlefield: [Own Elf Flare, Riddle Shifter]
expect:
  tap: {mine: [B]}
---
title: A trigger that is lost does not care what was tapped
rules: ["305.7"]
players:
  you:
    battlefield:
      - {card: Elf Flare, id: flare}
      - {card: Song of the Dryads, attached_to: flare}
      - Riddle Shifter
      - Black Rite Stone
expect:
  tap: {Riddle Shifter: [B]}
---
title: A trigger that reads only types is open with the type, though the size is unknown
rules: ["106.12a"]
players:
  you:
    battlefield:
      - Elf Flare
      - {card: Conspiracy, chosen: {type: Goblin}}
      - Riddle of Growth
      - Power Gauge
      - Birds of Paradise
  ann:
    battlefield: [Plain Elves]
expect:
  tap: {Birds of Paradise: depends}
---
title: A trigger's condition is settled though its twin's is not
rules: ["603.4"]
players:
  you:
    battlefield: [Elf Bloom, Riddle Shifter, Llanowar Elves, Forest]
  ann:
    battlefield: [Elf Bloom, Riddle Shifter]
expect:
  tap: {Forest: [GG]}
---
title: A trigger that needs two things does not fire with one missing
rules: ["603.4"]
players:
  you:
    battlefield: [Elf Relic Bloom, Riddle Shifter, Forest]
expect:
  tap: {Forest: [G]}
---
title: A granted trigger is in doubt with the control of its permanent
rules: ["109.5"]
players:
  you:
    battlefield: [{card: Fickle Leash, attached_to: listener}, Llanowar Elves, Forest]
  ann:
    battlefield: [{card: Wakeful Listener, id: listener}]
expect:
  tap: {Forest: unsupported}
---
title: A Sun that may be lost might hear the trigger of a land
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Caged Sun, id: hushed, chosen: {color: G}}
      - {card: Riddle of Silence, attached_to: hushed}
      - "Ashaya, Soul of the Wild"
      - "Kinnan, Bonder Prodigy"
      - Mox Emerald
expect:
  tap: {Mox Emerald: unsupported}
---
title: A Sun that may be lost hears nothing if no land adds mana
rules: ["605.1b"]
players:
  you:
    battlefield:
      - {card: Caged Sun, id: hushed, chosen: {color: G}}
      - {card: Riddle of Silence, attached_to: hushed}
      - Forest
      - Mox Emerald
expect:
  tap: {Mox Emerald: [G]}
---
title: A Flare that may be lost does not hear the trigger of a land
rules: ["106.12"]
players:
  you:
    battlefield:
      - {card: Mana Flare, id: hushed}
      - {card: Riddle of Silence, attached_to: hushed}
      - "Ashaya, Soul of the Wild"
      - "Kinnan, Bonder Prodigy"
      - Mox Emerald
expect:
  tap: {Mox Emerald: [GG]}
---
title: A delayed trigger is not repeated, whether or not the repeater works
rules: ["603.2d"]
players:
  you:
    battlefield:
      - {card: Echoes of Eternity, id: hushed}
      - {card: Riddle of Silence, attached_to: hushed}
      - {card: Chaos Moon, chosen: {mode: odd}}
      - Thran Lens
      - Mountain
expect:
  tap: {Mountain: [RR]}
---
title: An effect on adding mana that may be lost might change a trigger's mana
rules: ["614.1a"]
players:
  you:
    battlefield: [Forest]
  ann:
    battlefield:
      - Mana Flare
      - {card: Lasting Dawn, id: hushed}
      - {card: Riddle of Silence, attached_to: hushed}
expect:
  tap: {Forest: unsupported}
---
title: An unknown effect on adding mana might change a trigger's mana
rules: ["614.1a"]
players:
  you:
    battlefield: [Forest]
  ann:
    battlefield: [Mana Flare, Riddle of Dawn]
expect:
  tap: {Forest: unsupported}
---
title: Doubtful effects on tapping leave a trigger's mana alone
rules: ["106.12b"]
players:
  you:
    battlefield: [Forest]
  ann:
    battlefield:
      - Mana Flare
      - Riddle of Springs
      - {card: Mana Reflection, id: hushed}
      - {card: Riddle of Silence, attached_to: hushed}
expect:
  tap: {Forest: [GG]}
---
title: A trigger that adds mana and has a target is not a mana ability
rules: ["605.5a"]
players:
  you:
    battlefield: [Goading Flare, Forest]
expect:
  tap: {Forest: unsupported}
---
title: A trigger's source that may be an Elf may set off what hears Elves
rules: ["605.1b"]
players:
  you:
    battlefield:
      - Elf Listener
      - {card: "Kinnan, Bonder Prodigy", id: kinnan}
      - {card: Riddle of Kin, attached_to: kinnan}
      - Mox Ruby
expect:
  tap: {Mox Ruby: unsupported}
---
title: How often a trigger fires is open with the type that a Throne chose
rules: ["603.2d"]
players:
  you:
    battlefield: [Roaming Throne, "Kinnan, Bonder Prodigy", Mox Ruby]
expect:
  tap: {Mox Ruby: depends}
---
title: A doubtful trigger on Elves ignores a land that another doubtful trigger hears
rules: ["106.12a"]
players:
  you:
    battlefield:
      - {card: Elf Flare, id: flare}
      - {card: Riddle of Silence, attached_to: flare}
      - {card: Manabarbs, id: barbs}
      - {card: Riddle of Silence, attached_to: barbs}
      - Forest
expect:
  tap: {Forest: [G]}
---
title: A tapped land sets off no unknown trigger
rules: ["107.5"]
players:
  you:
    battlefield: [{card: Forest, tapped: true}, Riddle Flare]
expect:
  tap: {Forest: []}
---
title: A trigger that a granted ability grants in turn is not answered
rules: ["113.10"]
players:
  you:
    battlefield: [Nested Flare Rite, Grizzly Bears, Forest]
expect:
  tap: {Forest: unsupported}
---
title: An unknown effect on a player's abilities might change their delayed trigger's mana
rules: ["603.7d"]
players:
  you:
    battlefield: [Island]
  ann:
    battlefield: [Riddle of Noon]
    effects: [High Tide]
expect:
  tap: {Island: unsupported}
---
title: An unknown effect on a player's abilities leaves another's delayed trigger alone
rules: ["603.7d"]
players:
  you:
    battlefield: [Island, Mana Reflection]
    effects: [High Tide]
  ann:
    battlefield: [Riddle of Noon]
expect:
  tap: {Island: [UUU]}
---
title: A trigger that adds mana once each turn may have done so already
rules: ["603.2"]
players:
  you:
    battlefield: [Forest, Sol Ring, Daily Flare]
expect:
  tap: {Forest: unsupported, Sol Ring: [CC]}
---
title: A doubtful effect on tapping leaves a delayed trigger's mana alone
rules: ["106.12b"]
players:
  you:
    battlefield: [Island]
  ann:
    battlefield:
      - {card: Mana Reflection, id: hushed}
      - {card: Riddle of Silence, attached_to: hushed}
    effects: [High Tide]
expect:
  tap: {Island: [UU]}
