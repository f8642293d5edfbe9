id: mind-the-gap
title: Mind the Gap
difficulty: 3
brief: >
  The ice is on one island and the oven's salt is on another. Somewhere between them the ice must
  become chips. A crusher is cheap, and makes grit. A saw makes none, and knows what it is worth.
hints:
  - >
    Give each station an item and a number, and the train a stop at each. Track joins on every side.
  - >
    A priority splitter with a filter takes the grit out. It can stand right against the crusher,
    and feed the tumbler directly.
  - >
    If the grit's way is ever blocked, it goes in with the chips. Give the tumbler's belt the right
    of way.

targets: {Ring Brittle: 80}
limits: {cost: 4400, footprint: 50, power: 40}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, ice_crusher, grit_tumbler, ice_saw, candy_oven, track, station, train]
recipes: [ring_ice, ring_chips, tumbled_chips, sawed_chips, Ring Brittle]

rule: islands
legend: {i: ring_ice}
ground: |
  ~i....~~~~~~~~~~
  i......~~~.....~
  i......~~......=
  ~i....~~~......=
  ~~~~~~~~~~.....~
fixed:
  - {type: supply, x: 15, y: 2, item: Moon Salt}
  - {type: chest, x: 15, y: 3}
