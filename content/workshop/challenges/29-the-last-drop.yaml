id: last-drop
title: The Last Drop
difficulty: 5
brief: >
  Pluto has one spring and one water tank, and is proud of both. Every drop that the stills give
  back has to go somewhere, and most of it comes while the vines are asleep.
hints:
  - >
    Filter the essence, which always has somewhere to go. Filter the water, and it jams the way to
    the chest whenever the tank is full.
  - >
    A gate beside the tank can hold the spring back. Leave room for half of what the vines drink.
  - >
    The tank must still be nearly full when the vines wake, or they run dry before the minute is up.

targets: {vanilla_essence: 72}
limits: {cost: 2100, footprint: 80, power: 22}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        buffer, gate, vanilla_vine, essence_still, essence_tower]
recipes: [vanilla_pod, vanilla_essence]

rule: seasons
legend: {w: meltwater}
ground: |
  w.#.........#
  ..#..........
  .............
  .............
  .............
  #...........=
  ##...........
  ###.......###
fixed:
  - {type: miner, x: 0, y: 0, recipe: meltwater}
  - {type: buffer, x: 1, y: 3}
  - {type: chest, x: 12, y: 5}
