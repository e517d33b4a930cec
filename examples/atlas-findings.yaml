# The boards of docs/atlas.md, each with the answer that the rules give.
title: "1. A doubled Forest under Damping Sphere has no color"
rules: ["614.5", "616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Forest, id: land}, Damping Sphere, Mana Reflection]
expect: {could_produce: {land: [C], stone: []}}
---
title: "2. Contamination always beats Damping Sphere"
rules: ["616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Ancient Tomb, id: land}, Contamination, Damping Sphere]
expect: {could_produce: {land: [B], stone: [B]}}
---
title: "2. Infernal Darkness does not"
rules: ["616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Ancient Tomb, id: land}, Damping Sphere, Infernal Darkness]
expect: {could_produce: {land: [B, C], stone: [B]}}
---
title: "3. Contamination switches Serra's Sanctum on"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Serra's Sanctum, id: land}, Contamination]
expect: {could_produce: {land: [B], stone: [B]}}
---
title: "3. Damping Sphere switches Tolarian Academy on"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Tolarian Academy, id: land}, Damping Sphere]
expect: {could_produce: {land: [U], stone: [U]}}
---
title: "3. A second artifact takes the blue away again"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Tolarian Academy, id: land}, Damping Sphere, Naked Singularity]
expect: {could_produce: {land: [C], stone: []}}
---
title: "4. Reality Twist colors a land that it does not touch"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Meteor Crater, id: land}, Reality Twist]
expect: {could_produce: {land: [U], stone: [U]}}
---
title: "5. Contamination gives a lone Reflecting Pool nothing"
rules: ["106.7", "614.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Reflecting Pool, id: land}, Contamination]
expect: {could_produce: {land: [], stone: []}}
---
title: "6. Storage mana escapes Contamination"
rules: ["106.12", "106.12b"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Calciform Pools, id: land}, Contamination]
expect: {could_produce: {land: [W, U, B], stone: [W, U, B]}}
---
title: "7. Crumbling Vestige keeps every color under Ritual of Subdual"
rules: ["106.7", "106.12b"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Crumbling Vestige, id: land}, Ritual of Subdual]
expect: {could_produce: {land: [W, U, B, R, G, C], stone: [W, U, B, R, G]}}
---
title: "7. False Dawn reaches its trigger"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Crumbling Vestige, id: land}]
    effects: [False Dawn]
expect: {could_produce: {land: [W, C], stone: [W]}}
---
title: "8. Under False Dawn and the Gnomes, a Plains cannot make white"
rules: ["616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Plains, id: land}]
    effects: [False Dawn, {card: Quarum Trench Gnomes, target: land}]
expect: {could_produce: {land: [C], stone: []}}
---
title: "8. An Island can"
rules: ["614.5", "616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Island, id: land}]
    effects: [False Dawn, {card: Quarum Trench Gnomes, target: land}]
expect: {could_produce: {land: [W, C], stone: [W]}}
---
title: "9. Hall of Gemstone leaves Wastes alone"
rules: ["106.1a"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Wastes, id: land}]
    effects: [{card: Hall of Gemstone, chosen: {color: G}}]
expect: {could_produce: {land: [C], stone: []}}
---
title: "9. With Contamination, Wastes could make the Hall's color"
rules: ["616.1f"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Wastes, id: land}, Contamination]
    effects: [{card: Hall of Gemstone, chosen: {color: G}}]
expect: {could_produce: {land: [B, G], stone: [B, G]}}
---
title: "10. The stone is settled where the land is not"
rules: ["106.7"]
players:
  you: {battlefield: [{card: Fellwar Stone, id: stone}]}
  opponent:
    battlefield: [{card: Black Dragon Gate, id: land}]
    effects: [{card: Hall of Gemstone, chosen: {color: U}}, {card: Quarum Trench Gnomes, target: land}]
expect: {could_produce: {land: depends, stone: [U]}}
