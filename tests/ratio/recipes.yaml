# A small farm, with one of each kind of awkward recipe.
machine:
  - {name: field, speed: 0.5, power: 0.25}
  - {name: mill, speed: 1.25, power: 3}
  - {name: big_mill, runs: mill, speed: 1.25, batch: 4, power: 20}
  - {name: stove, kind: generator, power: 50}
  - {name: chute, kind: belt, period_ticks: 40}
recipe:
  # A loop that gains.
  - {name: grow, machine: field, seconds: 30, inputs: {seed: 1, water: 2.5}, outputs: {pod: 4}}
  - {name: sort, machine: mill, seconds: 5, inputs: {pod: 1}, outputs: {seed: 1}}
  # A by-product, with a costly way to be rid of it, and a generator that burns it.
  - {name: shell, machine: mill, seconds: 2.5, inputs: {pod: 3}, outputs: {nut: 6, husk: 2}}
  - {name: dissolve, machine: mill, seconds: 10, inputs: {husk: 1, acid: 7}}
  - {name: burn, machine: stove, seconds: 1, inputs: {husk: 1}}
  # A catalyst, and one that wears out.
  - {name: brine, machine: mill, seconds: 1, inputs: {water: 1, pan: 1}, outputs: {salt: 0.1, pan: 1}}
  - {name: grind, machine: mill, seconds: 1, inputs: {corn: 1, stone: 1}, outputs: {meal: 1, stone: 0.99}}
  # A loop that can't gain, two steps below what is wanted.
  - {name: hatch, machine: field, seconds: 1, inputs: {egg: 1}, outputs: {hen: 1}}
  - {name: lay, machine: field, seconds: 1, inputs: {hen: 1, meal: 1}, outputs: {egg: 1}}
  - {name: whisk, machine: mill, seconds: 1, inputs: {egg: 2}, outputs: {batter: 1}}
  - {name: bake, machine: mill, seconds: 1, inputs: {batter: 1, salt: 1}, outputs: {cake: 1}}
  # Something from nothing.
  - {name: net, machine: field, seconds: 3, outputs: {dew: 1}}
