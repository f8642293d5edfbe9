id: lesson-islands
title: The Ice Train
difficulty: 1
brief: >
  Everything is built but the railway, and one tile after the crusher. The crusher puts chips and
  grit on the same belt. The tumbler wants only the grit, and the oven only the chips, so that tile
  must sort them by a filter.
lesson: >
  Only trains cross a gap, from station to station, one good at a time. A filter sorts the grit from
  the chips for as long as the grit has somewhere to go, so never let the tumbler's belt back up.
hints:
  - >-
    Lay track from one station to the other, and put a train on it. It should load at station 1 and
    unload at station 2.
  - >-
    With no filter, a chip takes the tumbler's belt and blocks it. {floor_edit} on a part sets it up.
  - >-
    The empty tile wants a priority splitter. Set its filter to grit, and its first side to the
    front.

rule: islands
legend: {i: ring_ice}
ground: |
  ~~~~~~~~~.......~
  ~..~~~~~.........
  i...~~~~.........
  i..~~~~~........=
  ~~~~~~~~~.......=
fixed:
  - {type: ice_crusher, x: 9, y: 0, recipe: ring_chips}
  - {type: belt, x: 11, y: 0}
  - {type: belt, x: 13, y: 0}
  - {type: grit_tumbler, x: 14, y: 0, recipe: tumbled_chips}
  - {type: belt, x: 12, y: 1, dir: south}
  - {type: belt, x: 14, y: 1, dir: south}
  - {type: miner, x: 0, y: 2, recipe: ring_ice}
  - {type: belt, x: 1, y: 2}
  - {type: belt, x: 2, y: 2}
  - {type: station, x: 3, y: 2, station: 1, item: ring_ice}
  - {type: station, x: 8, y: 2, station: 2, item: ring_ice}
  - {type: belt, x: 9, y: 2}
  - {type: belt, x: 10, y: 2, dir: north}
  - {type: belt, x: 12, y: 2, dir: south}
  - {type: belt, x: 13, y: 2, dir: south}
  - {type: belt, x: 14, y: 2, dir: west}
  - {type: candy_oven, x: 11, y: 3, recipe: Ring Brittle}
  - {type: belt, x: 14, y: 3, dir: west}
  - {type: belt, x: 15, y: 3, dir: west}
  - {type: supply, x: 16, y: 3, item: Moon Salt}
  - {type: belt, x: 14, y: 4}
  - {type: belt, x: 15, y: 4}
  - {type: chest, x: 16, y: 4}

parts: [priority_splitter, track, train]
recipes: [ring_ice, ring_chips, tumbled_chips, Ring Brittle]
targets: {Ring Brittle: 40}
