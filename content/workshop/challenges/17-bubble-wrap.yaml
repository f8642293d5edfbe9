id: bubble-wrap
title: Bubble Wrap
difficulty: 4
brief: >
  The builder was paid by the dome. There are nine of them, none is bigger than a bathroom, and a
  pan takes up nearly half of one. He has since retired to somewhere with a lot of lawn.
hints:
  - >
    Decide first where the pans go. Each needs a way in and a way out.
  - >
    Tunnels may cross each other, and may pass under a whole dome's edge, machines and all.
  - >
    A ball mill on a drill wastes a quarter of the drill. It may still be worth it.

targets: {Moon Salt: 160}
limits: {cost: 3600, footprint: 70, power: 56}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, salt_mill, ball_mill, salt_pan]
recipes: [salt_rock, coarse_salt, Moon Salt]

rule: domes
legend: {s: salt_rock}
ground: |
  ss.__...__...
  s..__...__...
  ...__...__...
  _____________
  ...__...__...
  s..__...__..=
  ss.__...__...
  _____________
  s..__...__...
  ...__...__...
  ...__...__...
fixed:
  - {type: chest, x: 12, y: 5}
