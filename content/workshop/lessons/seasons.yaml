id: lesson-seasons
title: One Minute in Five
brief: >
  The vine flowers for one minute, and the still could work for all five if the pods were kept.
  But the still gives water back, and the spring has already filled the tank. Change two belts.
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
    The spring's belt passes the tank. Put a gate on the tile that touches it, and it shuts when the
    tank is half full.

rule: seasons
legend: {w: meltwater}
ground: |
  w..........
  ...........
  ...........
  ...........
  ..........=
  ...........
fixed:
  - {type: miner, x: 0, y: 0, recipe: meltwater}
  - {type: belt, x: 1, y: 0}
  - {type: belt, x: 2, y: 0}
  - {type: belt, x: 4, y: 0}
  - {type: belt, x: 5, y: 0, dir: south}
  - {type: belt, x: 5, y: 1, dir: west}
  - {type: belt, x: 4, y: 1, dir: west}
  - {type: buffer, x: 3, y: 1, dir: west}
  - {type: belt, x: 2, y: 1, dir: west}
  - {type: belt, x: 1, y: 1, dir: south}
  - {type: belt, x: 1, y: 2, dir: south}
  - {type: vanilla_vine, x: 0, y: 3, recipe: vanilla_pod}
  - {type: essence_still, x: 4, y: 3, recipe: vanilla_essence}
  - {type: belt, x: 6, y: 4}
  - {type: priority_splitter, x: 7, y: 4, filter: vanilla_essence}
  - {type: belt, x: 8, y: 4}
  - {type: belt, x: 9, y: 4}
  - {type: chest, x: 10, y: 4}
  - {type: belt, x: 7, y: 3, dir: north}
  - {type: belt, x: 7, y: 2, dir: north}
  - {type: belt, x: 7, y: 1, dir: west}
  - {type: belt, x: 6, y: 1, dir: west}
start:
  - {type: belt, x: 3, y: 0}
  - {type: belt, x: 3, y: 3}

parts: [belt, buffer, gate]
targets: {vanilla_essence: 24}
par:
  - {name: Gated, throughput: 24, cost: 520, footprint: 29, power: 5}
