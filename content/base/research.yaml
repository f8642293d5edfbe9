# The research tree: three branches, each listed from its root down. Research with several levels
# is a leaf, and each of its levels costs twice as much as the last. At a fork, the way for a player
# who is at the keys comes first. Names of up to 14 characters fit a terminal of 80 columns.
#
# Nothing that a ready-made line or a plot's layout uses may be locked here.

research:
  # The kitchen.
  - {name: Egg Timer, tier: 2, gives: {boost_seconds: 10}, cost: {red_science: 10},
     about: "It runs slow, and nobody has complained."}
  - {name: Nicer Labels, after: Egg Timer, gives: {jar_price: 5}, levels: 8,
     cost: {red_science: 20},
     about: "The same jar, now with a picture of a farm on it."}
  - {name: Strong Coffee, after: Egg Timer, gives: {energy_max: 3}, cost: {red_science: 40},
     about: "The spoon stands up in it, and salutes."}
  - {name: Espresso, after: Strong Coffee, tier: 3, gives: {boost_factor: 1, boost_seconds: -30},
     cost: {red_science: 80, green_science: 80},
     about: "All of the morning at once."}
  - {name: Tailwind, after: Espresso, tier: 5, gives: {rush_boost: 1},
     cost: {green_science: 200, blue_science: 150},
     about: "The kitchen hears you coming, and looks busy."}
  - {name: Thermos, after: Strong Coffee, instead_of: Espresso, tier: 3,
     gives: {energy_max: 10}, cost: {red_science: 80, green_science: 80},
     about: "Still warm when you get back, whenever that is."}
  - {name: Hammock, after: Thermos, tier: 5, gives: {energy_speed: 25},
     cost: {green_science: 200, blue_science: 150},
     about: "Slung between two shelves, for supervising."}
  - {name: Recipe Cards, after: Egg Timer, tier: 3, gives: {kept_levels: 2},
     cost: {green_science: 20},
     about: "Somebody finally writes it down."}
  - {name: Lids That Open, after: Recipe Cards, tier: 4, gives: {jar_price: 7, pantry: 50}, levels: 8,
     cost: {green_science: 30, gray_science: 30},
     about: "A first for the industry."}
  - {name: Second Oven, after: Recipe Cards, tier: 5, gives: {batch_rate_cap: 1},
     cost: {gray_science: 60, blue_science: 60},
     about: "It had been holding up the first one."}
  - {name: No Oil on Top, after: Second Oven, tier: 6, gives: {jar_price: 6, pantry: 100}, levels: 8,
     cost: {blue_science: 50, purple_science: 50},
     about: "Sixty scientists, and one of them thought of stirring."}
  - {name: Extra Helpings, after: Second Oven, tier: 8, gives: {jar_price: 25}, levels: 20,
     cost: {red_science: 500, blue_science: 500, gold_science: 500},
     about: "There is always room."}
  - {name: Display Jars, after: Egg Timer, tier: 4, gives: {empty_shelf: 3},
     cost: {red_science: 100, gray_science: 60},
     about: "Brown paint, on the inside. Please do not open."}
  - {name: Long Spoon, after: Display Jars, tier: 5, gives: {click_power: 20},
     cost: {gray_science: 200, blue_science: 200},
     about: "It reaches the bottom, and some way beyond."}
  - {name: Crock Pot, after: Display Jars, instead_of: Long Spoon, tier: 5,
     gives: {slow_cooking: 10}, cost: {gray_science: 200, blue_science: 200},
     about: "It works best when nobody lifts the lid."}

  # Trade.
  - {name: Bigger Boxes, tier: 2, gives: {module_space: 5}, cost: {red_science: 10},
     about: "The old ones go inside."}
  - {name: Tidy Stacking, after: Bigger Boxes, gives: {hold: 6}, levels: 8,
     cost: {red_science: 30},
     about: "It turns out that the boxes fit better with the corners lined up."}
  - {name: Telescope, after: Bigger Boxes, gives: {live_prices: 1}, cost: {red_science: 60},
     about: "Most ports chalk their prices on the roof."}
  - {name: Star Atlas, after: Telescope, tier: 4, gives: {atlas: 1},
     cost: {green_science: 150, gray_science: 100},
     about: "With the restrooms marked."}
  - {name: Black Flag, after: Telescope, tier: 4, gives: {danger_pay: 1},
     cost: {red_science: 200, gray_science: 150},
     about: "Rough ports pay more to someone who looks the part."}
  - {name: White Flag, after: Telescope, instead_of: Black Flag, tier: 4, gives: {toll: -50},
     cost: {red_science: 200, gray_science: 150},
     about: "There is a rate for regulars."}
  - {name: Wax Polish, after: Bigger Boxes, tier: 3, gives: {ageless_ships: 1},
     cost: {green_science: 20},
     about: "One careful owner, who only flew it to Pluto on Sundays."}
  - {name: Racing Stripes, after: Wax Polish, gives: {speed: 5}, levels: 7,
     cost: {red_science: 20, green_science: 40},
     about: "The engineers are annoyed that it works."}
  - {name: Forklifts, after: Wax Polish, tier: 5, gives: {turnaround: -10},
     cost: {gray_science: 60, blue_science: 40},
     about: "Until now it was done with forks."}
  - {name: Folded Cargo, after: Forklifts, gives: {hold: 8, speed: 4}, levels: 8,
     cost: {gray_science: 60, blue_science: 50},
     about: "Along the dotted line, through the fourth dimension."}
  - {name: Packed Lunches, after: Forklifts, tier: 7, gives: {upkeep: -50},
     cost: {purple_science: 200, gold_science: 150},
     about: "You can guess what is in the sandwiches."}
  - {name: Shorter Miles, after: Forklifts, tier: 8, gives: {speed: 10}, levels: 20,
     cost: {green_science: 500, gray_science: 500, purple_science: 500},
     about: "The Bureau has agreed to look the other way."}

  # Factories.
  - {name: Garden Shed, tier: 2, gives: {port_storage: 100}, cost: {red_science: 10},
     about: "One at every port, each with the same broken rake."}
  - {name: Power Strips, after: Garden Shed, gives: {power: 20}, levels: 8,
     cost: {red_science: 25},
     about: "The socket was behind the sofa all along."}
  - {name: Rag and Bone, after: Garden Shed, tier: 3, gives: {scrap: 50},
     cost: {green_science: 20},
     about: "A man with a cart, and no questions."}
  - {name: Taller Ladders, after: Rag and Bone, gives: {warehouse: 1200, power: 20}, levels: 8,
     cost: {green_science: 50},
     about: "Warehouses had a top half."}
  - {name: Lab Notebooks, after: Rag and Bone, tier: 4, gives: {science_cost: -10},
     cost: {red_science: 150, gray_science: 150},
     about: "It had all been discovered twice already."}
  - {name: Firebricks, after: Garden Shed, tier: 4, parts: [furnace],
     cost: {red_science: 20, green_science: 20},
     about: "Six smelters, and only one door to burn your hand on."}
  - {name: Bellows, after: Firebricks, recipes: [blast_steel, slag_brick],
     cost: {gray_science: 60},
     about: "Steel straight from the ore, and something to do with the slag."}
  - {name: Extra Arms, after: Firebricks, tier: 6, parts: [manufactory],
     cost: {gray_science: 40, blue_science: 40},
     about: "Twelve assemblers in a trench coat."}
  - {name: Woolly Socks, after: Extra Arms, gives: {power: 160, warehouse: 3000}, levels: 8,
     cost: {purple_science: 70},
     about: "Forty million of them, and one very long carpet."}
  - {name: Fine Sieves, after: Garden Shed, tier: 5, recipes: [refining, cracking, burn_tar],
     cost: {green_science: 40, gray_science: 40},
     about: "There was more in the oil than a nice flame."}
  - {name: Sticky Cells, after: Fine Sieves, tier: 6, recipes: [tar_battery],
     cost: {blue_science: 80},
     about: "Twice the batteries, and they stay where you put them."}
  - {name: Tall Chimneys, after: Sticky Cells, tier: 7, parts: [refinery_tower],
     cost: {blue_science: 50, purple_science: 50},
     about: "The smell now lands on somebody else."}
  - {name: Rock Candy, after: Fine Sieves, tier: 7, recipes: [grow_crystal],
     cost: {blue_science: 40, purple_science: 40},
     about: "A crystal, a string and a little patience."}
  - {name: Autoclave, after: Rock Candy, parts: [reactor],
     cost: {purple_science: 50, gold_science: 30},
     about: "When it whistles, run."}
