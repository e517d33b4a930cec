title: Doubling Season would change the counters that Empowered Autogenerator then counts
rules: ["614.1a"]
players:
  you:
    battlefield:
      - Empowered Autogenerator
      - {card: Everflowing Chalice, counters: {charge: 1}}
      - Doubling Season
expect:
  tap: {Empowered Autogenerator: unsupported, Everflowing Chalice: [C]}
---
title: Solemnity would stop the counter that Empowered Autogenerator then counts
rules: ["614.17"]
players:
  you:
    battlefield: [Empowered Autogenerator, Vulshok Factory, Solemnity]
expect:
  tap: {Empowered Autogenerator: unsupported, Vulshok Factory: [R]}
---
title: An effect on +1/+1 counters leaves Empowered Autogenerator alone
rules: ["614.1a"]
players:
  you:
    battlefield: [Empowered Autogenerator, Hardened Scales]
    graveyard: [Doubling Season]
expect:
  tap: {Empowered Autogenerator: [W, U, B, R, G]}
---
title: A tapped Empowered Autogenerator adds nothing, whatever would change its counters
rules: ["107.5"]
players:
  you:
    battlefield:
      - {card: Empowered Autogenerator, tapped: true}
      - Doubling Season
expect:
  tap: {Empowered Autogenerator: []}
