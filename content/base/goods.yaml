# What the worlds trade. What factories make is in factory.yaml.

# A market wants a good less the farther it is in this tree from those it sells.
commodity_type:
  - {name: food, made_by: agriculture, used_by: population}
  - {name: crop, parent: food}
  - {name: seasoning, parent: food}
  - {name: delicacy, parent: food}
  - {name: material, made_by: mining, used_by: industry}
  - {name: ore, parent: material}
  - {name: mineral, parent: material}
  - {name: metal, parent: material}
  - {name: fuel, parent: material}
  - {name: manufacture, made_by: industry, used_by: population}
  - {name: chemical, parent: manufacture}
  - {name: low bulk chemical, parent: chemical}
  - {name: high bulk chemical, parent: chemical, used_by: agriculture}
  - {name: machinery, parent: manufacture, used_by: industry}
  - {name: component, parent: machinery}
  - {name: low bulk machine, parent: machinery}
  - {name: high bulk machine, parent: machinery, used_by: mining}
  - {name: comfort, parent: manufacture}
  - {name: luxury, parent: comfort, made_by: population}

commodity:
  # Near home: a few clicks buy a first load.
  - {name: Grain, type: crop, mean_price: 20, standard_deviation: 2,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 1200, shape: crate, color: E3C16F}
  - {name: Water Ice, type: mineral, mean_price: 27, standard_deviation: 2,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 1200, shape: lump, color: BFE3F5}
  - {name: peanuts, type: crop, mean_price: 32, standard_deviation: 3,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 2000, shape: lump, color: D9A760}
  - {name: Moon Salt, type: seasoning, mean_price: 38, standard_deviation: 3,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 800, shape: jar, color: F1F1EC}
  - {name: Potatoes, type: crop, mean_price: 46, standard_deviation: 4,
     depreciation_rate: 6, space: 1, weight: 2, market_depth: 800, shape: lump, color: C49A6C}
  - {name: glass, type: mineral, mean_price: 55, standard_deviation: 4,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 2000, shape: plate, color: A8DDE0}
  - {name: Socks, type: comfort, mean_price: 72, standard_deviation: 5,
     depreciation_rate: 1, space: 1, weight: 1, market_depth: 600, shape: crate, color: E07A8F}
  - {name: Fertilizer, type: high bulk chemical, mean_price: 90, standard_deviation: 7,
     depreciation_rate: 2, space: 1, weight: 2, market_depth: 600, shape: crate, color: 8FAF5A}
  - {name: Moon Cheese, type: delicacy, mean_price: 110, standard_deviation: 10,
     depreciation_rate: 5, space: 1, weight: 1, market_depth: 500, shape: lump, color: F2E394}
  - {name: Acid, type: high bulk chemical, mean_price: 140, standard_deviation: 11,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 500, shape: jar, color: C6E04A}
  - {name: Coffee, type: crop, mean_price: 170, standard_deviation: 15,
     depreciation_rate: 4, space: 1, weight: 1, market_depth: 400, shape: jar, color: 8A5A3C}
  - {name: Nickel, type: metal, mean_price: 200, standard_deviation: 14,
     depreciation_rate: 0, space: 1, weight: 4, market_depth: 400, shape: plate, color: B5BDB0}
  - {name: Helium-3, type: fuel, mean_price: 250, standard_deviation: 20,
     depreciation_rate: 1, space: 1, weight: 0, market_depth: 300, shape: jar, color: 9AD1F5}
  - {name: Red Honey, type: seasoning, mean_price: 320, standard_deviation: 26,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 300, shape: jar, color: D9582B}
  - {name: Solar Cells, type: low bulk machine, mean_price: 480, standard_deviation: 34,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 250, shape: chip, color: 4A6FD9}
  - {name: Medicine, type: low bulk chemical, mean_price: 640, standard_deviation: 58,
     depreciation_rate: 5, space: 1, weight: 1, market_depth: 200, shape: jar, color: F08A8A}
  - {name: Drill Rigs, type: high bulk machine, mean_price: 1700, standard_deviation: 120,
     depreciation_rate: 2, space: 2, weight: 12, market_depth: 120, shape: gear, color: E0A030}

  # The belt and the giants.
  - {name: Liquid Hydrogen, type: fuel, mean_price: 1000, standard_deviation: 80,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 500, shape: jar, color: 7FD4E8}
  - {name: Platinum, type: metal, mean_price: 1500, standard_deviation: 120,
     depreciation_rate: 0, space: 1, weight: 6, market_depth: 200, shape: plate, color: E2E5EA}
  - {name: Plastics, type: high bulk chemical, mean_price: 1900, standard_deviation: 130,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 400, shape: coil, color: E8A0D0}
  - {name: Storm Foam, type: seasoning, mean_price: 2600, standard_deviation: 240,
     depreciation_rate: 8, space: 1, weight: 0, market_depth: 300, shape: jar, color: F0C9A0}
  - {name: Robot Butlers, type: high bulk machine, mean_price: 7800, standard_deviation: 550,
     depreciation_rate: 4, space: 2, weight: 8, market_depth: 150, shape: gear, color: AAB7C9}
  - {name: Blind Caviar, type: delicacy, mean_price: 6500, standard_deviation: 620,
     depreciation_rate: 10, space: 1, weight: 1, market_depth: 200, shape: jar, color: 5F6F9F}
  - {name: Ring Brittle, type: seasoning, mean_price: 14000, standard_deviation: 1100,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 250, shape: plate, color: E6CF9A}
  - {name: Wedding Rings, type: luxury, mean_price: 32000, standard_deviation: 2900,
     depreciation_rate: 0, space: 1, weight: 0, market_depth: 150, shape: coil, color: F5D142}

  # The far worlds.
  - {name: Postcards, type: comfort, mean_price: 9000, standard_deviation: 800,
     depreciation_rate: 1, space: 1, weight: 0, market_depth: 200, shape: plate, color: F2B8A2}
  - {name: Gyroscopes, type: low bulk machine, mean_price: 48000, standard_deviation: 3400,
     depreciation_rate: 2, space: 1, weight: 3, market_depth: 200, shape: gear, color: 8FD6D0}
  - {name: Sideways Cocoa, type: seasoning, mean_price: 70000, standard_deviation: 5600,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 200, shape: lump, color: 7A4A32}
  - {name: Bottled Wind, type: fuel, mean_price: 160000, standard_deviation: 15000,
     depreciation_rate: 6, space: 1, weight: 0, market_depth: 150, shape: jar, color: 9FB8FF}
  - {name: Diamond Sugar, type: seasoning, mean_price: 300000, standard_deviation: 24000,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 150, shape: lump, color: DFF3FF}
  - {name: Superconductors, type: low bulk machine, mean_price: 650000, standard_deviation: 46000,
     depreciation_rate: 1, space: 1, weight: 2, market_depth: 120, shape: coil, color: B48EE8}
  - {name: Midnight Vanilla, type: seasoning, mean_price: 1200000, standard_deviation: 100000,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 120, shape: jar, color: F3E9C6}

  # Beyond the gate.
  - {name: Singing Crystals, type: luxury, mean_price: 2500000, standard_deviation: 230000,
     depreciation_rate: 0, space: 1, weight: 3, market_depth: 120, shape: lump, color: F29BE0}
  - {name: Spare Gravity, type: high bulk machine, mean_price: 8000000, standard_deviation: 560000,
     depreciation_rate: 0, space: 2, weight: 900, market_depth: 80, shape: crate, color: 8878C8}
  - {name: Star Jam, type: seasoning, mean_price: 6000000, standard_deviation: 480000,
     depreciation_rate: 1, space: 1, weight: 1, market_depth: 120, shape: jar, color: C2306B}
  - {name: Antimatter, type: fuel, mean_price: 14000000, standard_deviation: 1300000,
     depreciation_rate: 4, space: 1, weight: 0, market_depth: 80, shape: jar, color: FF6FD8}
