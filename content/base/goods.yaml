# What the worlds trade. What factories make is in factory.yaml, packing.yaml and science.yaml.

# A market wants a good less the farther it is in this tree from those it sells.
commodity_type:
  - {name: food, made_by: agriculture, used_by: population}
  - {name: crop, parent: food}
  - {name: seasoning, parent: food}
  - {name: delicacy, parent: food}
  - {name: spread, parent: food}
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
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 1200, shape: wheat, color: E3C16F}
  - {name: Water Ice, type: mineral, mean_price: 27, standard_deviation: 2,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 1200, shape: cube, color: BFE3F5}
  - {name: peanuts, type: crop, mean_price: 32, standard_deviation: 3,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 2000, shape: peanut, color: D9A760}
  - {name: Moon Salt, type: seasoning, mean_price: 38, standard_deviation: 3,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 220, shape: salt, color: C9C4F2,
     bin: 6000, scrap: false}
  - {name: Potatoes, type: crop, mean_price: 46, standard_deviation: 4,
     depreciation_rate: 6, space: 1, weight: 2, market_depth: 800, shape: potato, color: C49A6C}
  - {name: glass, type: mineral, mean_price: 55, standard_deviation: 4,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 2000, shape: pane, color: A8DDE0}
  - {name: Socks, type: comfort, mean_price: 72, standard_deviation: 5,
     depreciation_rate: 1, space: 1, weight: 1, market_depth: 600, shape: sock, color: E07A8F}
  - {name: Fertilizer, type: high bulk chemical, mean_price: 90, standard_deviation: 7,
     depreciation_rate: 2, space: 1, weight: 2, market_depth: 600, shape: sack, color: 8FAF5A}
  - {name: Moon Cheese, type: delicacy, mean_price: 110, standard_deviation: 10,
     depreciation_rate: 5, space: 1, weight: 1, market_depth: 500, shape: cheese, color: F2E394}
  - {name: Acid, type: high bulk chemical, mean_price: 140, standard_deviation: 11,
     depreciation_rate: 0, space: 1, weight: 2, market_depth: 500, shape: bottle, color: C6E04A}
  - {name: Coffee, type: crop, mean_price: 170, standard_deviation: 15,
     depreciation_rate: 4, space: 1, weight: 1, market_depth: 400, shape: cup, color: 8A5A3C}
  - {name: Nickel, type: metal, mean_price: 200, standard_deviation: 14,
     depreciation_rate: 0, space: 1, weight: 4, market_depth: 400, shape: coins, color: B5BDB0}
  - {name: Helium-3, type: fuel, mean_price: 250, standard_deviation: 20,
     depreciation_rate: 1, space: 1, weight: 0, market_depth: 300, shape: canister, color: 9AD1F5}
  - {name: Solar Cells, type: low bulk machine, mean_price: 480, standard_deviation: 34,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 250, shape: panel, color: 4A6FD9}
  - {name: Medicine, type: low bulk chemical, mean_price: 640, standard_deviation: 58,
     depreciation_rate: 5, space: 1, weight: 1, market_depth: 200, shape: pill, color: F08A8A}
  - {name: Postcards, type: comfort, mean_price: 85, standard_deviation: 6,
     depreciation_rate: 1, space: 1, weight: 0, market_depth: 200, shape: card, color: F2B8A2}
  - {name: Liquid Hydrogen, type: fuel, mean_price: 300, standard_deviation: 21,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 500, shape: drop, color: 7FD4E8}

  # Ingredients. Each one's port sells about 40 a minute, which is two levels of its shelf.
  # From here on, prices are multiplied by their tier's scale in ladder.yaml.
  - {name: Red Honey, type: seasoning, tier: 2, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 240, shape: honey, color: F0643F,
     bin: 6000, scrap: false}
  - {name: Storm Foam, type: seasoning, tier: 3, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 8, space: 1, weight: 1, market_depth: 220, shape: foam, color: FFB3CB,
     hold_seconds: 90, bin: 6000, scrap: false}
  - {name: Ring Brittle, type: seasoning, tier: 4, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 190, shape: brittle, color: F5DA6B,
     bin: 6000, scrap: false}
  - {name: Sideways Cocoa, type: seasoning, tier: 5, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 3, space: 1, weight: 1, market_depth: 250, shape: cocoa, color: B9744A,
     bin: 6000, scrap: false}
  - {name: Diamond Sugar, type: seasoning, tier: 6, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 350, shape: sugar, color: 9AD8FA,
     bin: 6000, scrap: false}
  - {name: Midnight Vanilla, type: seasoning, tier: 7, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 280, shape: vanilla, color: A992E8,
     bin: 6000, scrap: false}
  - {name: Star Jam, type: seasoning, tier: 8, mean_price: 8, standard_deviation: 1,
     depreciation_rate: 1, space: 1, weight: 1, market_depth: 150, shape: jam, color: E8508E,
     bin: 6000, scrap: false}

  # Three trade goods for each tier. They grow bulkier, so each tier needs its own ships.
  - {name: Canal Boats, type: comfort, tier: 2, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 600, shape: boat, color: C9774A}
  - {name: Drill Rigs, type: high bulk machine, tier: 2, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 2, space: 1, weight: 1, market_depth: 600, shape: drill, color: E0A030}
  - {name: Platinum, type: metal, tier: 2, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 0, space: 1, weight: 1, market_depth: 600, shape: ingot, color: E2E5EA}

  - {name: Umbrellas, type: comfort, tier: 3, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 1, space: 3, weight: 3, market_depth: 600, shape: umbrella, color: 6FA8DC}
  - {name: Robot Butlers, type: high bulk machine, tier: 3, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 4, space: 3, weight: 3, market_depth: 600, shape: robot, color: AAB7C9}
  - {name: Blind Caviar, type: delicacy, tier: 3, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 10, space: 3, weight: 3, market_depth: 600, shape: roe, color: 5F6F9F}

  - {name: Top Hats, type: comfort, tier: 4, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 1, space: 10, weight: 10, market_depth: 800, shape: tophat, color: 8E86A8}
  - {name: Wedding Rings, type: luxury, tier: 4, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 0, space: 10, weight: 10, market_depth: 800, shape: ring, color: F5D142}
  - {name: Tinsel, type: high bulk chemical, tier: 4, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 0, space: 10, weight: 10, market_depth: 800, shape: tinsel, color: E8A0D0}

  - {name: Spirit Levels, type: low bulk machine, tier: 5, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 1, space: 36, weight: 36, market_depth: 1000, shape: level, color: B9E06A}
  - {name: Gyroscopes, type: low bulk machine, tier: 5, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 2, space: 36, weight: 36, market_depth: 1000, shape: gyro, color: 8FD6D0}
  - {name: Hammocks, type: comfort, tier: 5, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 1, space: 36, weight: 36, market_depth: 1000, shape: hammock, color: E8B86A}

  - {name: Hard Hats, type: comfort, tier: 6, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 0, space: 130, weight: 130, market_depth: 1200, shape: hardhat, color: F2C230}
  - {name: Bottled Wind, type: fuel, tier: 6, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 6, space: 130, weight: 130, market_depth: 1200, shape: swirl, color: 9FB8FF}
  - {name: Deep Blue Paint, type: low bulk chemical, tier: 6, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 2, space: 130, weight: 130, market_depth: 1200, shape: bucket, color: 4A6FE8}

  - {name: Hot Water Bottles, type: comfort, tier: 7, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 5, space: 450, weight: 450, market_depth: 1400, shape: pouch, color: E8706A}
  - {name: Superconductors, type: low bulk machine, tier: 7, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 1, space: 450, weight: 450, market_depth: 1400, shape: magnet, color: B48EE8}
  - {name: Planet Certificates, type: luxury, tier: 7, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 0, space: 450, weight: 450, market_depth: 1400, shape: scroll, color: EDE0C0}

  - {name: Spare Gravity, type: high bulk machine, tier: 8, mean_price: 60, standard_deviation: 4,
     depreciation_rate: 0, space: 1500, weight: 1500, market_depth: 1400, shape: weight, color: 8878C8}
  - {name: Singing Crystals, type: luxury, tier: 8, mean_price: 100, standard_deviation: 7,
     depreciation_rate: 0, space: 1500, weight: 1500, market_depth: 1400, shape: chime, color: F29BE0}
  - {name: Antimatter, type: fuel, tier: 8, mean_price: 160, standard_deviation: 11,
     depreciation_rate: 4, space: 1500, weight: 1500, market_depth: 1400, shape: atom, color: FF6FD8}
