# Each does a plain machine's work on half the power, and takes more money and more room. So the
# design that draws least is seldom the cheapest or the smallest. The career has no copy.

machine:
  - {name: kiln, look: kiln, cost: 200, power: 2, length: 2, width: 2, batch: 2, runs: smelter,
     about: Does the work of 2 smelters on the power of one.}
  - {name: treadle, look: spinner, cost: 360, power: 2, length: 2, width: 2, batch: 2, runs: assembler,
     about: Does the work of 2 assemblers on the power of one.}
  - {name: still, look: still, cost: 300, power: 2, length: 2, width: 2, runs: chemical_plant,
     about: Does the work of a chemical plant on half the power.}
