id: lesson-seasons
title: One Minute in Five
brief: >
  The vine flowers for one minute, and the still could work for all five if the pods were kept.
  But the still gives water back, and the spring fills the tank that it needs. Two of these belts
  aren't bolted down.
lesson: >
  A buffer turns a burst into a steady flow. A gate keeps room in the buffer beside it, so that
  what comes back round a loop always has somewhere to go.
hints:
  - >-
    The vine makes 120 pods in its minute, and the still takes 40. Put a buffer between them.
  - >-
    While the vine sleeps, the still's water can only go into the tank. If the tank is full, the
    still stops.
  - >-
    The spring's belt passes the tank. Put a gate on the tile that touches the tank, and it shuts
    when the tank is half full.

rule: seasons
legend: {w: meltwater}
ground: |
  ...........
  w..........
  ...........
  ...........
  ...........
  ..........=
fixed:
  - {type: miner, x: 0, y: 1, recipe: meltwater}
  - {type: belt, x: 1, y: 1}
  - {type: belt, x: 2, y: 1}
  - {type: belt, x: 4, y: 1}
  - {type: belt, x: 5, y: 1, dir: south}
  - {type: belt, x: 5, y: 2, dir: west}
  - {type: belt, x: 4, y: 2, dir: west}
  - {type: buffer, x: 3, y: 2, dir: west}
  - {type: belt, x: 2, y: 2, dir: west}
  - {type: belt, x: 1, y: 2, dir: south}
  - {type: belt, x: 1, y: 3, dir: south}
  - {type: vanilla_vine, x: 0, y: 4, recipe: vanilla_pod}
  - {type: essence_still, x: 4, y: 4, recipe: vanilla_essence}
  - {type: belt, x: 6, y: 5}
  - {type: priority_splitter, x: 7, y: 5, filter: vanilla_essence}
  - {type: belt, x: 8, y: 5}
  - {type: belt, x: 9, y: 5}
  - {type: chest, x: 10, y: 5}
  - {type: belt, x: 7, y: 4, dir: north}
  - {type: belt, x: 7, y: 3, dir: north}
  - {type: belt, x: 7, y: 2, dir: west}
  - {type: belt, x: 6, y: 2, dir: west}
start:
  - {type: belt, x: 3, y: 1}
  - {type: belt, x: 3, y: 4}

parts: [belt, buffer, gate]
targets: {vanilla_essence: 24}
par:
  - {name: Gated, throughput: 24, cost: 520, footprint: 29, power: 5}
