id: crystals
title: Crystals
difficulty: 3
optional: true
brief: >
  The first plant coaxes five crystals a minute out of bare stone. The second turns each crystal
  into three, and spends most of its day waiting for one. There is no money for a third plant.
lesson: >
  When a recipe takes what it makes, lead some of its output back to its input. The loop needs only
  one seed, and once its belt is full, all the rest goes on to the chest.
hints:
  - >-
    The second plant could grow 20 crystals a minute, and is given 5. Where are there more crystals?
  - >-
    A machine gives, in turn, to every belt that leads away from it.
  - >-
    Start a belt at the second plant, and bring it round until it points back into the same plant.

width: 12
height: 7
fixed:
  - {type: supply, x: 0, y: 3, item: stone}
  - {type: chemical_plant, x: 2, y: 3, recipe: seed_crystal}
  - {type: chemical_plant, x: 6, y: 3, recipe: grow_crystal}
  - {type: chest, x: 11, y: 3}
start:
  - {type: belt, x: 1, y: 3}
  - {type: belt, x: 4, y: 3}
  - {type: belt, x: 5, y: 3}
  - {type: belt, x: 8, y: 3}
  - {type: belt, x: 9, y: 3}
  - {type: belt, x: 10, y: 3}
  - {type: belt, x: 0, y: 4, dir: south}
  - {type: belt, x: 0, y: 5}
  - {type: belt, x: 1, y: 5}
  - {type: belt, x: 2, y: 5}
  - {type: belt, x: 3, y: 5}
  - {type: belt, x: 4, y: 5}
  - {type: belt, x: 5, y: 5}
  - {type: belt, x: 6, y: 5, dir: north}
  - {type: belt, x: 6, y: 4, dir: north}

parts: [belt, splitter, priority_splitter, merger]
recipes: [seed_crystal, grow_crystal]
targets: {crystal: 40}
par:
  - {name: Round again, throughput: 45, cost: 496, footprint: 25, power: 8}
