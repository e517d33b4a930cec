# Copies, names and control (613.1b, 613.2, 707).
# Answers are model-labelled, from the Comprehensive Rules and the cards' text.
title: A face-down copy has none of what it copied
rules: ["613.2b", "708.2a"]
players:
  you:
    battlefield:
      - {card: Clone, id: hidden, copy_of: Llanowar Elves, face_down: true}
      - Llanowar Elves
expect:
  could_produce: {hidden: [], llanowar-elves: [G]}
---
title: A copy makes its own choice
rules: ["707.6"]
players:
  you:
    battlefield:
      - {card: Thriving Grove, id: grove, chosen: {color: R}}
      - {card: Vesuva, id: vesuva, copy_of: grove}
expect:
  could_produce: {vesuva: depends}
---
title: A copy of Urborg works though the original does not
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: "Urborg, Tomb of Yawgmoth", id: urborg}
      - {card: Spreading Seas, attached_to: urborg}
      - {card: Forest, id: forest}
  ann:
    battlefield: [{card: Vesuva, id: vesuva, copy_of: urborg}]
expect:
  could_produce: {forest: [B, G], vesuva: [B]}
---
title: The Effigy keeps a creature's ability without being a creature
rules: ["707.9b"]
players:
  you:
    battlefield:
      - {card: Machine God's Effigy, id: effigy, copy_of: Llanowar Elves}
      - {card: Gaea's Cradle, id: cradle}
expect:
  could_produce: {effigy: [U, G], cradle: []}
---
title: A copy of a face-down creature is a blank creature
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: hidden, face_down: true}
      - {card: Clone, copy_of: hidden}
      - Gaea's Cradle
expect:
  could_produce: {Clone: []}
  tap: {Gaea's Cradle: [GG]}
---
title: A copy has the ability that its exception adds, beside the original's
rules: ["707.9a"]
players:
  you:
    battlefield: [{card: Machine God's Effigy, copy_of: Llanowar Elves}, Gaea's Cradle]
expect:
  could_produce: {Machine God's Effigy: [U, G], Gaea's Cradle: []}
---
title: A copy with an exception keeps an ability that looks at the board
rules: ["707.9b"]
players:
  you:
    battlefield: [{card: Phyrexian Metamorph, copy_of: Priest of Titania}]
expect:
  could_produce: {Phyrexian Metamorph: [G]}
---
title: A copy with an exception keeps a static ability
rules: ["707.9b"]
players:
  you:
    battlefield: [{card: Phyrexian Metamorph, copy_of: Magus of the Moon}, Ancient Tomb]
expect:
  could_produce: {Ancient Tomb: [R]}
---
title: A copy with an exception makes its own choice
rules: ["707.6"]
players:
  you:
    battlefield: [{card: Copy Land, copy_of: Thriving Grove}]
expect:
  could_produce: {Copy Land: depends}
---
title: Face-down creatures share no name
rules: ["201.2a", "708.2a"]
players:
  you:
    battlefield:
      - "Marvin, Murderous Mimic"
      - {card: Llanowar Elves, face_down: true}
      - Elves of Deep Shadow
expect:
  could_produce: {"Marvin, Murderous Mimic": [B]}
---
title: A phased-out copy is not on the battlefield
rules: ["702.26b"]
players:
  you:
    battlefield: [{card: Clone, copy_of: Llanowar Elves, phased_out: true}, Gaea's Cradle]
expect:
  could_produce: {Gaea's Cradle: []}
---
title: A resolved effect takes control of its target alone
rules: ["613.1b"]
players:
  you:
    battlefield: [{card: Gaea's Cradle, id: mine}]
    effects: [{card: Act of Treason, target: bears}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears}, Craw Wurm, {card: Gaea's Cradle, id: hers}]
expect:
  tap: {mine: [G], hers: [G]}
---
title: A resolved effect that does not take control leaves its target
rules: ["613.1b"]
players:
  you:
    battlefield: [Gaea's Cradle]
    effects: [{card: About Face, target: bears}, {card: Act of Treason, target: ooze}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Craw Wurm, id: ooze}]
expect:
  tap: {Gaea's Cradle: [G]}
---
title: An Aura that does not take control leaves its host
rules: ["303.4e"]
players:
  you:
    battlefield:
      - Reflecting Pool
      - {card: Annex, attached_to: island}
      - {card: Wild Growth, attached_to: swamp}
  ann:
    battlefield: [{card: Island, id: island}, {card: Swamp, id: swamp}]
expect:
  could_produce: {Reflecting Pool: [U]}
---
title: A phased-out control Aura takes nothing
rules: ["702.26b"]
players:
  you:
    battlefield: [Reflecting Pool, {card: Annex, attached_to: island, phased_out: true}]
  ann:
    battlefield: [{card: Island, id: island}]
expect:
  could_produce: {Reflecting Pool: []}
---
title: Timestamps decide between control Auras
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Reflecting Pool, id: mine}
      - {card: Annex, attached_to: island, timestamp: 9}
  ann:
    battlefield:
      - {card: Reflecting Pool, id: hers}
      - {card: Island, id: island}
      - {card: Confiscate, attached_to: island, timestamp: 2}
expect:
  could_produce: {mine: [U], hers: []}
---
title: Control Auras of two players leave the order open
rules: ["613.7"]
players:
  you:
    battlefield: [Reflecting Pool, {card: Annex, attached_to: island}, Forest]
  ann:
    battlefield: [{card: Island, id: island}, {card: Confiscate, attached_to: island}]
expect:
  could_produce: {Reflecting Pool: depends, island: [U], Forest: [G]}
---
title: Open control decides whose effects reach a land
rules: ["613.7"]
players:
  you:
    battlefield: [Chromatic Lantern, {card: Annex, attached_to: island}]
  ann:
    battlefield: [{card: Island, id: island}, {card: Confiscate, attached_to: island}]
expect:
  could_produce: {island: depends}
---
title: A phased-out face-down copy is not on the battlefield
rules: ["702.26b"]
players:
  you:
    battlefield:
      - {card: Clone, copy_of: Llanowar Elves, phased_out: true, face_down: true}
      - Gaea's Cradle
expect:
  could_produce: {Gaea's Cradle: []}
---
title: Control of a phased-out permanent changes nothing
rules: ["702.26b"]
players:
  you:
    battlefield: [Gaea's Cradle]
    effects: [{card: Act of Treason, target: bears}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears, phased_out: true}]
expect:
  could_produce: {Gaea's Cradle: []}
---
title: Taking a creature leaves it whichever Aura is newer elsewhere
rules: ["613.7"]
players:
  you:
    battlefield: [Gaea's Cradle, {card: Control Magic, attached_to: bears, timestamp: 1}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Island, id: island}]
  bob:
    battlefield: [{card: Annex, attached_to: island, timestamp: 7}]
expect:
  could_produce: {Gaea's Cradle: [G]}
---
title: An Aura whose control effect must resolve takes nothing by itself
rules: ["611.2a"]
players:
  you:
    battlefield: [Gaea's Cradle, Ogre Geargrabber, {card: Grizzly Bears, id: bears}]
  ann:
    battlefield: [{card: Bonesplitter, attached_to: bears}, Tolarian Academy]
expect:
  could_produce: {Tolarian Academy: [U]}
---
title: A copy of a copy that has since phased out stays a copy
rules: ["707.2", "702.26b"]
players:
  you:
    battlefield:
      - {card: Clone, id: gone, copy_of: Llanowar Elves, phased_out: true}
      - {card: Clone, id: here, copy_of: gone}
expect:
  could_produce: {here: [G]}
---
title: A copy of a face-down copy that has phased out is blank
rules: ["707.2", "708.2a"]
players:
  you:
    battlefield:
      - {card: Clone, id: gone, copy_of: Llanowar Elves, phased_out: true, face_down: true}
      - {card: Clone, id: here, copy_of: gone}
expect:
  could_produce: {here: []}
---
title: A copy of a face-down card that has phased out is blank
rules: ["707.2", "708.2a"]
players:
  you:
    battlefield:
      - {card: Llanowar Elves, id: gone, phased_out: true, face_down: true}
      - {card: Clone, id: here, copy_of: gone}
expect:
  could_produce: {here: []}
---
title: An older control Aura loses whichever is listed first
rules: ["613.7"]
players:
  you:
    battlefield:
      - {card: Reflecting Pool, id: mine}
      - {card: Annex, attached_to: island, timestamp: 2}
  ann:
    battlefield:
      - {card: Reflecting Pool, id: hers}
      - {card: Island, id: island}
      - {card: Confiscate, attached_to: island, timestamp: 9}
expect:
  could_produce: {mine: [], hers: [U]}
---
title: A copy of a transformed face has mana value 0, while the face itself has the front's
rules: ["202.3b"]
players:
  you:
    battlefield:
      - {card: Insectile Aberration, id: insect}
      - {card: Clone, id: clone, copy_of: insect}
      - {card: Vesuva, id: vesuva, copy_of: "Itlimoc, Cradle of the Sun"}
expect: {mana_value: {insect: 1, clone: 0, vesuva: 0}, could_produce: {vesuva: [G]}}
---
title: A copy of a melded permanent has mana value 0
rules: ["202.3c"]
players:
  you:
    battlefield:
      - {card: "Hanweir, the Writhing Township", id: township}
      - {card: Clone, id: clone, copy_of: township}
expect: {mana_value: {township: 3, clone: 0}}
---
title: A control Aura takes its own host, and another Aura takes nothing
rules: ["613.1b"]
players:
  you:
    battlefield:
      - Reflecting Pool
      - {card: Control Magic, attached_to: elves}
      - {card: Evil Presence, attached_to: island}
  ann:
    battlefield: [{card: Llanowar Elves, id: elves}, {card: Island, id: island}]
expect:
  could_produce: {Reflecting Pool: []}
---
title: Control of a player changes control of no permanent
rules: ["613.1b"]
players:
  you:
    battlefield: [Ilysian Caryatid, {card: Confiscate, attached_to: ann}]
    effects: [{card: Act of Treason, target: ann}]
  ann:
    battlefield: [Llanowar Elves]
expect:
  could_produce: {Ilysian Caryatid: [W, U, B, R, G]}
---
title: A stolen control Aura beside a rival is not followed
rules: ["613.8b"]
players:
  you:
    battlefield: [Gaea's Cradle, {card: Control Magic, id: magic, attached_to: bears, timestamp: 1}]
  ann:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Mind Control, attached_to: bears, timestamp: 2}]
  bob:
    battlefield: [{card: Steal Enchantment, attached_to: magic, timestamp: 3}]
expect:
  could_produce: {Gaea's Cradle: unsupported}
---
title: A stolen control Aura is followed where a rival holds something else
rules: ["613.8a"]
players:
  you:
    battlefield:
      - {card: Control Magic, id: magic, attached_to: bears}
      - {card: Gaea's Cradle, id: mine}
      - {card: Mind Control, attached_to: ogre}
  ann:
    battlefield: [{card: Grizzly Bears, id: bears}, {card: Gray Ogre, id: ogre}]
  bob:
    battlefield: [{card: Steal Enchantment, attached_to: magic}, {card: Gaea's Cradle, id: his}]
expect:
  tap: {mine: [G], his: [G]}
---
title: A copy that is given a size does not take the ability that defines one
rules: ["707.9d"]
players:
  you:
    battlefield: [Bighorner Rancher, {card: Quicksilver Gargantuan, copy_of: Tarmogoyf}]
    graveyard: [Forest]
expect:
  tap: {Bighorner Rancher: [{G: 7}]}
---
title: A copy with another exception takes the ability that defines a size
rules: ["707.9d"]
players:
  you:
    battlefield: [Bighorner Rancher, {card: Phyrexian Metamorph, copy_of: Tarmogoyf}]
    graveyard: [Forest, Shock, Ornithopter]
expect:
  tap: {Bighorner Rancher: [GGGG]}
---
title: A copy that is given a size keeps its other abilities
rules: ["707.9d"]
players:
  you:
    battlefield: [Forest, {card: Quicksilver Gargantuan, copy_of: Dryad of the Ilysian Grove}]
expect:
  could_produce: {Forest: [W, U, B, R, G]}
---
title: Face-down lands share no name
rules: ["201.2a", "708.2a"]
players:
  you:
    battlefield:
      - Sasaya's Essence
      - "Ashaya, Soul of the Wild"
      - {card: Grizzly Bears, id: one, face_down: true}
      - {card: Grizzly Bears, face_down: true}
expect:
  tap: {one: [G]}
