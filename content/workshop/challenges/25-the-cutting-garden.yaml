id: cutting-garden
title: The Cutting Garden
difficulty: 4
brief: >
  Your aunt's landlady has left you in charge of her cocoa. Every tree needs a cutting, every
  cutting needs a pod, and every pod needs a tree. She did not say which comes first.
hints:
  - >
    One pod in six must go back to the bench. If too few cuttings return to the tree that feeds the
    bench, the whole garden stops.
  - >
    A tree has two rows, so a belt can leave by one and another come back by the other.
  - >
    A machine gives to each of its belts in turn, and skips any that is full. That is a free
    splitter.

targets: {cocoa_powder: 75}
limits: {cost: 1900, footprint: 60, power: 22}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, cocoa_tree, old_cocoa_tree, potting_bench, quern, roller_mill]
recipes: [cocoa_pod, cocoa_cutting, cocoa_powder]

rule: sideways
legend: {s: slush}
ground: |
  ##.....#.....
  .............
  s..........#.
  .....#.......
  ............=
  s............
  ........#....
  ##.........##
fixed:
  - {type: chest, x: 12, y: 4}
