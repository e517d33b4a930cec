title: The Emissary turns a Bolt around
players:
  you: {}
  ann: {battlefield: [{card: Llanowar Elves, id: elves}]}
  bob: {}
steps:
  - {enter: Emissary of Grudges, by: you, id: emissary, chosen: {player: ann}}
  - {cast: Lightning Bolt, by: ann, id: bolt, targets: [you]}
  - {activate: emissary, targets: [bolt]}
  - {resolve: top, new_targets: [elves]}
  - {activate: emissary, targets: [bolt], legal: false}
expect: {targets: {bolt: [elves]}}
