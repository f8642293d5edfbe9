id: jam-tomorrow
title: Jam Tomorrow
difficulty: 3
brief: >
  The small coppers fit in the nooks, and the great copper needs a clearing. The berries grow
  wherever is least convenient. They say that the walk does the jam good.
hints:
  - >
    One miner picks enough berries for a copper and a half.
  - >
    A straight path carries two goods, one by belt and one by tunnel. A corner carries only one.
  - >
    Treacle is wanted so slowly that one belt can serve every copper.

targets: {berry_jam: 80}
limits: {cost: 1700, footprint: 55, power: 18}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, jam_copper, great_copper]
recipes: [berry_jam]

rule: hedges
legend: {b: star_berry}
ground: |
  b..%%..b%%....%
  ...%%...%%....%
  %.............%
  %..%%%..%%....b
  =..%b%..%%%..%%
  ...%.%..%%%..%%
  =............%%
  %%%%..%%..%%%%%
fixed:
  - {type: supply, x: 0, y: 4, item: treacle}
  - {type: chest, x: 0, y: 6}
