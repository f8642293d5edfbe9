id: true-grit
title: True Grit
difficulty: 5
brief: >
  Two ovens fill the home island, and the ice is on a pebble. That leaves the long island in the
  middle for the dirty work, and a timetable for you.
hints:
  - >
    A train carries one good at a time, but it may carry another on its next leg. One train can do
    the whole round.
  - >
    Two stations side by side need no track between them, and a train counts as a tile of track.
  - >
    A station costs less than a saw, and far less than a train.

targets: {Ring Brittle: 160}
limits: {cost: 7500, footprint: 85, power: 64}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, ice_crusher, grit_tumbler, ice_saw, candy_oven, track, station, train]
recipes: [ring_ice, ring_chips, tumbled_chips, sawed_chips, Ring Brittle]

rule: islands
legend: {i: ring_ice}
ground: |
  ~~~~~.......~~~~~~~~~
  ii.~.........~~.....~
  i..~.........~......~
  ii.~.........~......=
  ~~~~~.......~~......=
  ~~~~~~~~~~~~~~......~
  ~~~~~~~~~~~~~~~.....~
fixed:
  - {type: supply, x: 20, y: 3, item: Moon Salt}
  - {type: chest, x: 20, y: 4}
