title: A sacrificed lord no longer keeps a creature too large for Delney
rules: ["611.3b", "603.2d"]
players:
  you:
    battlefield:
      - {card: Benalish Marshal, id: marshal}
      - {card: Lotus Ring, attached_to: marshal}
      - Kinnan, Bonder Prodigy
      - Delney, Streetwise Lookout
expect:
  tap: {marshal: unsupported}
---
title: A sacrificed source no longer silences a replacement effect
rules: ["611.3b"]
players:
  you:
    battlefield: [Parting Hush, Nyxbloom Ancient]
expect:
  tap: {Parting Hush: unsupported}
---
title: A sacrificed source that silenced only a bystander changes nothing
rules: ["611.3b"]
players:
  you:
    battlefield: [Parting Hush, Grizzly Bears, Mana Reflection]
expect:
  tap: {Parting Hush: [CC]}
---
title: A sacrificed source's power is as it last was
rules: ["608.2h"]
players:
  you:
    battlefield: [Parting Weight, Glorious Anthem, Mana Reflection]
expect:
  tap: {Parting Weight: [CCCCCC]}
---
title: A sacrificed source's effect on itself stays as it last was
rules: ["608.2h"]
players:
  you:
    battlefield:
      - {card: "Ashaya, Soul of the Wild", id: ashaya}
      - {card: Lotus Ring, attached_to: ashaya}
      - Vernal Bloom
expect:
  tap: {ashaya: [GG, WWWG, UUUG, BBBG, RRRG, GGGG]}
---
title: A sacrificed Aura gives back the creature that it took
rules: ["611.3b"]
players:
  you:
    battlefield:
      - {card: Parting Leash, attached_to: ancient}
  ann:
    battlefield:
      - {card: Nyxbloom Ancient, id: ancient}
expect:
  tap: {Parting Leash: unsupported}
---
title: Another Aura keeps the creature that it took
rules: ["611.3b"]
players:
  you:
    battlefield:
      - Lotus Petal
      - {card: Control Magic, attached_to: kinnan}
  ann:
    battlefield:
      - {card: "Kinnan, Bonder Prodigy", id: kinnan}
expect:
  tap: {Lotus Petal: [WW, UU, BB, RR, GG]}
---
title: A sacrificed artifact no longer meets a replacement effect's condition
rules: ["602.2b"]
players:
  you:
    battlefield: [Lotus Petal, Crystal Vein, Hoarder's Prism]
expect:
  tap: {Lotus Petal: unsupported, Crystal Vein: [CC, CCCC]}
---
title: A sacrificed artifact no longer counts for a trigger's condition
rules: ["602.2b"]
players:
  you:
    battlefield: [Lotus Petal, Sol Ring, Hoarder's Flare]
expect:
  tap: {Lotus Petal: unsupported, Sol Ring: [CCR]}
---
title: A sacrificed artifact no longer meets a static ability's condition
rules: ["611.3a"]
players:
  you:
    battlefield: [Lotus Petal, Hoarder's Hush, Nyxbloom Ancient]
expect:
  tap: {Lotus Petal: unsupported}
---
title: A sacrificed artifact no longer adds to a creature's size
rules: ["611.3a"]
players:
  you:
    battlefield:
      - Lotus Petal
      - {card: "Kinnan, Bonder Prodigy", id: kinnan}
      - {card: Cranial Plating, attached_to: kinnan}
      - Delney, Streetwise Lookout
expect:
  tap: {Lotus Petal: unsupported}
---
title: A count of every permanent must leave out the sacrificed one
rules: ["602.2b"]
players:
  you:
    battlefield: [Parting Roll Call]
expect:
  tap: {Parting Roll Call: unsupported}
---
title: A trigger's count of every permanent must leave out the sacrificed one
rules: ["602.2b"]
players:
  you:
    battlefield: [Crystal Vein, Roll Call Flare]
expect:
  tap: {Crystal Vein: unsupported}
---
title: A sacrificed source adds nothing to devotion
rules: ["602.2b"]
players:
  you:
    battlefield: [Parting Shrine, Grizzly Bears]
expect:
  tap: {Parting Shrine: [G]}
---
title: A lord that stays keeps a creature too large for Delney
rules: ["603.2d"]
players:
  you:
    battlefield:
      - Lotus Petal
      - Kinnan, Bonder Prodigy
      - Delney, Streetwise Lookout
      - Glorious Anthem
expect:
  tap: {Lotus Petal: [WW, UU, BB, RR, GG]}
---
title: Effects that do not count the sacrificed artifact stand beside one that does
rules: ["611.3a"]
players:
  you:
    battlefield:
      - Hoarder's Shard
      - Hoarder's Hush
      - Noon Prism
      - Mana Reflection
      - Tinker's Boon
      - Tinker's Flare
      - Cranial Plating
expect:
  tap: {Hoarder's Shard: [CCCCR, UUUUR]}
---
title: An Aura sees the sacrificed land that it was on as it last existed
rules: ["608.2h"]
players:
  you:
    battlefield:
      - {card: Crystal Vein, id: vein}
      - {card: Nature's Embrace, attached_to: vein}
      - Mana Flare
expect:
  tap: {vein: [CC, CCC, WWW, UUU, BBB, RRR, GGG]}
