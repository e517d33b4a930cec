# Where and when abilities work (113.6, 605.1a, 611, 613.1f).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A static ability does nothing from a graveyard or a hand
rules: ["113.6"]
players:
  you:
    battlefield: [Ancient Tomb]
    graveyard: [Blood Moon, Hall of Gemstone]
    hand: [Contamination]
expect:
  could_produce: {Ancient Tomb: [C]}
---
title: A granted ability with a target escapes the Ritual
rules: ["605.1a"]
players:
  you:
    battlefield:
      - {card: Wastes, id: wastes}
      - {card: Bigger on the Inside, attached_to: wastes}
      - Ritual of Subdual
expect:
  could_produce: {wastes: [W, U, B, R, G, C]}
---
title: A delayed trigger that reads the library leaves a mana ability one
rules: ["605.1a"]
players:
  you:
    battlefield:
      - {card: "Codie, Vociferous Codex", id: codie}
      - "Ashaya, Soul of the Wild"
      - Ritual of Subdual
expect:
  could_produce: {codie: [C]}
---
title: A granted ability without the tap symbol escapes the Ritual
rules: ["106.12"]
players:
  you:
    battlefield: [{card: Forest, id: forest}, Ritual of Subdual]
    effects: [Rain of Filth]
expect:
  could_produce: {forest: [B, C]}
---
title: A haste counter lifts summoning sickness
rules: ["122.1b"]
players:
  you:
    battlefield: [{card: Llanowar Elves, id: elves, summoning_sick: true, counters: {haste: 1}}]
expect:
  can_activate: {elves: true}
---
title: An ability that has not resolved does nothing
rules: ["611.2a"]
players:
  you:
    battlefield:
      - Mutavault
      - Gaea's Cradle
      - {card: Harvest Mage, face_down: true}
      - Quarum Trench Gnomes
      - Plains
expect:
  tap: {Gaea's Cradle: [GG]}
  could_produce: {Plains: [W]}
---
title: A Saga's second chapter needs two lore counters
rules: ["714.2b"]
players:
  you:
    battlefield: [{card: Roar of the Fifth People, counters: {lore: 1, charge: 2}}, Grizzly Bears]
  ann:
    battlefield: [{card: Roar of the Fifth People, counters: {lore: 2}}, Craw Wurm]
expect:
  could_produce: {Grizzly Bears: [], Craw Wurm: [W, R, G]}
---
title: A phased-out Saga grants nothing
rules: ["702.26b"]
players:
  you:
    battlefield:
      - {card: Roar of the Fifth People, counters: {lore: 2}, phased_out: true}
      - Grizzly Bears
expect:
  could_produce: {Grizzly Bears: []}
---
title: A Hall's listed effect stands for the Hall
rules: ["611.2a"]
players:
  you:
    battlefield: [Hall of Gemstone, Forest]
    effects: [{card: Hall of Gemstone, chosen: {color: U}}]
expect:
  could_produce: {Forest: [U]}
---
title: One listed effect accounts for one of two Halls
rules: ["611.2a"]
players:
  you:
    battlefield: [2 Hall of Gemstone, Forest]
    effects: [{card: Hall of Gemstone, chosen: {color: U}}]
expect:
  could_produce: {Forest: depends}
---
title: A Hall with its own color counts beside a listed effect
rules: ["616.1"]
players:
  you:
    battlefield: [{card: Hall of Gemstone, chosen: {color: R}}, Forest]
    effects: [{card: Hall of Gemstone, chosen: {color: U}}]
expect:
  could_produce: {Forest: [U, R]}
---
title: Another card's effect does not stand for a Hall
rules: ["611.2a"]
players:
  you:
    battlefield: [Hall of Gemstone, Forest]
  ann:
    effects: [Deep Water]
expect:
  could_produce: {Forest: depends}
---
title: Bolas borrows loyalty abilities alone
rules: ["613.1f"]
players:
  you:
    battlefield: ["Nicol Bolas, Dragon-God", Chromatic Lantern]
  ann:
    battlefield: [Koth of the Hammer, Mountain]
  bob:
    battlefield: ["Chandra, Torch of Defiance"]
expect:
  could_produce: {"Nicol Bolas, Dragon-God": [R]}
---
title: A borrower is as open as its lender's chosen type
rules: ["613.1f"]
players:
  you:
    battlefield:
      - Manascape Refractor
      - {card: Phantasmal Terrain, attached_to: forest}
      - {card: Forest, id: forest}
expect:
  could_produce: {Manascape Refractor: depends}
---
title: A borrower is as open as its lender's timestamps
rules: ["613.7"]
players:
  you:
    battlefield: [Manascape Refractor, Blood Moon]
  ann:
    battlefield: [{card: Ancient Tomb, id: tomb}, {card: Spreading Seas, attached_to: tomb}]
expect:
  could_produce: {Manascape Refractor: depends}
---
title: A borrowed chosen color is undefined
rules: ["607.5a"]
players:
  you:
    battlefield: [Manascape Refractor, {card: Thriving Grove, chosen: {color: U}}]
expect:
  could_produce: {Manascape Refractor: [G]}
---
title: Lore counters on another permanent unlock no chapter
rules: ["714.2b"]
players:
  you:
    battlefield: [Urza's Saga, {card: Forest, counters: {lore: 2}}]
expect:
  could_produce: {Urza's Saga: [], Forest: [G]}
---
title: A borrower of lands does not wait for a loss that only creatures suffer
rules: ["613.8a"]
players:
  you:
    battlefield: [Manascape Refractor, Forest, Llanowar Elves, Humility]
expect:
  could_produce: {Manascape Refractor: [G]}
---
title: A phased-out Hall sets no color
rules: ["702.26b"]
players:
  you:
    battlefield: [{card: Hall of Gemstone, phased_out: true, chosen: {color: R}}, Forest]
expect:
  could_produce: {Forest: [G]}
