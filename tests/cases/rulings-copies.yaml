# Copies.
# Answers are model-labelled, from the ruling named above each case (rulings are by Wizards of the Coast).
# Ruling: Joraga Treespeaker, 2010-06-15
title: A copy of a leveler has no levels
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: Joraga Treespeaker, id: treespeaker, counters: {level: 1}}
      - {card: Clone, id: clone, copy_of: treespeaker}
expect:
  could_produce: {treespeaker: [G], clone: []}
---
# Ruling: Vesuva, 2021-03-19
title: Vesuva copies neither counters nor Auras
rules: ["707.2"]
players:
  you:
    battlefield: [{card: Vesuva, id: vesuva, copy_of: caverns}]
  ann:
    battlefield:
      - {card: Gemstone Caverns, id: caverns, counters: {luck: 1}}
      - {card: Spreading Seas, attached_to: caverns}
expect:
  could_produce: {vesuva: [C], caverns: [U]}
---
# Ruling: Vesuva, 2021-03-19
title: Vesuva copies what a copy is copying
rules: ["707.3"]
players:
  you:
    battlefield:
      - {card: Thespian's Stage, id: stage, copy_of: Bayou}
      - {card: Vesuva, id: vesuva, copy_of: stage}
expect:
  could_produce: {vesuva: [B, G]}
---
# Ruling: Vesuva, 2021-03-19
title: Vesuva as itself has no mana
rules: ["106.7"]
players:
  you:
    battlefield: [{card: Vesuva, id: vesuva}]
expect:
  could_produce: {vesuva: []}
---
# Ruling: Thespian's Stage, 2018-12-07
title: The Stage loses its colorless ability as a copy
rules: ["707.9a"]
players:
  you:
    battlefield: [{card: Thespian's Stage, id: stage, copy_of: Island}]
expect:
  could_produce: {stage: [U]}
---
# Ruling: Phyrexian Metamorph, 2011-06-01
title: A Metamorph of a noncreature artifact is no creature
rules: ["707.9b"]
players:
  you:
    battlefield:
      - {card: Phyrexian Metamorph, id: metamorph, copy_of: Sol Ring}
      - {card: Gaea's Cradle, id: cradle}
expect:
  could_produce: {metamorph: [C], cradle: []}
---
# Ruling: Copy Artifact, 2004-10-04
title: Copy Artifact stays an enchantment but not blue
rules: ["707.9b"]
players:
  you:
    battlefield:
      - {card: Copy Artifact, copy_of: Sol Ring}
      - {card: Serra's Sanctum, id: sanctum}
      - {card: Meteor Crater, id: crater}
expect:
  could_produce: {sanctum: [W], crater: []}
---
# Ruling: Spark Double, 2019-05-03
title: A copy of a Spark Double is not legendary either
rules: ["707.9b"]
players:
  you:
    battlefield: [{card: Clone, copy_of: double}, {card: Mox Amber, id: mox}]
  ann:
    battlefield: [{card: Spark Double, id: double, copy_of: "Isamaru, Hound of Konda"}]
expect:
  could_produce: {mox: []}
---
# Ruling: Clone, 2007-07-15
title: A Clone of a token is no token
rules: ["707.2"]
players:
  you:
    battlefield:
      - {card: Saproling, id: saproling, token: true}
      - {card: Clone, id: clone, copy_of: saproling}
      - "Ashaya, Soul of the Wild"
expect:
  could_produce: {saproling: [], clone: [G]}
