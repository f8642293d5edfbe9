# What daily puzzles are made from. A day that has been played must never change, so leave these
# entries and their order as they are, but for their words. Give a new one a `since`, some weeks
# after the release that brings it: {since: 2028-03-01, title: ...}

words: [Ceres, Ganymede, Phobos, Deimos, Callisto, Europa, Oort, Kuiper, Triton, Vesta, Io]

parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, kiln, furnace, assembler, treadle, advanced_assembler, refinery,
        chemical_plant, still]

# The date chooses how much of an order's chain is built, and how much comes from supplies.
orders:
  - {title: Gears, products: [gear_wheel], recipes: [gear_wheel, iron_plate, iron_ore],
     about: "They want gears. They have nothing to put them in yet, but they like the noise."}
  - {title: Circuits, products: [circuit],
     recipes: [circuit, copper_cable, copper_plate, iron_plate, copper_ore, iron_ore],
     about: "Their toaster has asked for a larger brain, and nobody dares refuse it."}
  - {title: Moon Salt, products: [Moon Salt], recipes: [Moon Salt, coarse_salt, salt_rock],
     parts: [salt_mill, ball_mill, salt_pan],
     about: "Somebody made the soup for nine thousand, and forgot one thing."}
  - {title: Steel, products: [steel], recipes: [steel, iron_plate, iron_ore],
     about: "They need steel for a spoon that can stand up to the crunchy kind."}
  - {title: Red Flasks, products: [red_science],
     recipes: [red_science, gear_wheel, iron_plate, copper_plate, iron_ore, copper_ore],
     about: "They are close to learning why toast lands as it does, and need more science."}
  - {title: Honey, products: [Red Honey], recipes: [Red Honey, nectar],
     parts: [hive, tower_hive, flower_bed, honey_spinner],
     about: "They want honey. The bees have read the contract, and want flowers."}
  - {title: Plastic, products: [plastic], recipes: [plastic, flaring, crude_oil],
     about: "They have four million jars and no lids, and it is starting to rain."}
  - {title: Motors, products: [motor],
     recipes: [motor, gear_wheel, copper_cable, iron_plate, copper_plate, iron_ore, copper_ore],
     about: "They have been stirring by hand since Tuesday, and would like to stop."}
  - {title: Hardware, products: [gear_wheel, copper_cable],
     recipes: [gear_wheel, copper_cable, iron_plate, copper_plate, iron_ore, copper_ore],
     about: "They took the clock apart, and have fewer pieces than they began with."}
  - {title: Jam, products: [berry_jam], recipes: [berry_jam, star_berry],
     parts: [jam_copper, great_copper],
     about: "They have the bread and the peanut butter. You can see where this is going."}
  - {title: Gray Flasks, products: [gray_science],
     recipes: [gray_science, steel, brick, iron_plate, stone, iron_ore],
     about: "It is the dullest of the sciences, and they can't get enough of it."}
  - {title: Batteries, products: [battery], recipes: [battery, copper_plate, copper_ore],
     about: "The box said that batteries were not included. The box held a space station."}
  - {title: Cable, products: [copper_cable], recipes: [copper_cable, copper_plate, copper_ore],
     about: "The kettle is on one moon, and the socket is on another."}
  - {title: Foam, products: [Storm Foam], recipes: [Storm Foam, storm_cream, storm_cloud],
     parts: [storm_bucket, cloud_churn, frother, cyclone_frother],
     about: "They want foam on their cocoa, and they want it before it sighs."}
  - {title: Green Flasks, products: [green_science],
     recipes: [green_science, circuit, gear_wheel, copper_cable, iron_plate, copper_plate],
     about: "They hope to grow a peanut that shells itself, and have so far made one angry."}
  - {title: A Shed, products: [steel, brick],
     recipes: [steel, brick, iron_plate, stone, iron_ore],
     about: "They are building a shed. It has been getting larger at every meeting."}
  - {title: Processors, products: [processor],
     recipes: [processor, circuit, copper_cable, iron_plate, copper_plate],
     about: "Their computer has settled smooth against crunchy, and needs help to break the news."}
  - {title: Sugar, products: [sugar_lump], recipes: [sugar_lump, diamond_rain],
     parts: [sugar_press, cooler],
     about: "Asked whether they take one lump or two, they sent a purchase order."}
  - {title: Blue Flasks, products: [blue_science],
     recipes: [blue_science, circuit, plastic, copper_cable, flaring, crude_oil],
     about: "Nobody knows what the blue science does, but it looks splendid on a shelf."}
  - {title: Plates, products: [iron_plate, copper_plate],
     recipes: [iron_plate, copper_plate, iron_ore, copper_ore],
     about: "They ordered plates for a wedding. It is too late to ask which kind they meant."}
  - {title: Purple Flasks, products: [purple_science],
     recipes: [purple_science, motor, battery, gear_wheel, copper_cable],
     about: "They say that it is for research. It does go very well with ice and a straw."}
  - {title: Bricks, products: [brick], recipes: [brick, stone],
     about: "Their first two houses were straw and sticks, and they would rather not discuss it."}
  - {title: Gold Flasks, products: [gold_science],
     recipes: [gold_science, processor, plastic, circuit, flaring],
     about: "They are one discovery short of a prize, and have already built the shelf."}

grounds:
  - {title: on the Rocks, shape: boulders,
     about: "The surveyor calls the site mostly flat, and is sticking to the mostly."}
  - {title: in the Maze, shape: maze, rule: hedges,
     about: "The gardener has been told about the belts, and has planted more hedge."}
  - {title: by the Crater, shape: lake,
     about: "The last factory here stood in the middle. You may prefer the edge."}
  - {title: under Glass, shape: bubbles, rule: domes,
     about: "Air is provided in the marked areas."}
  - {title: in the Canyon, shape: canyon,
     about: "The site is long, thin and cheap, and says everything twice. Twice."}
  - {title: Sideways, shape: boulders, rule: sideways,
     about: "The planet is lying down, and asks that you not make it get up."}
  - {title: in the Cellar, shape: pillars,
     about: "Please leave the pillars where they are. There is an opera house on top."}
  - {title: in the Garden, shape: rooms, rule: hedges,
     about: "It is a listed garden, so go round, and wipe your belts."}
  - {title: at the Pass, shape: hourglass,
     about: "The site has two fine halves, which are barely on speaking terms."}
  - {title: over the Rift, shape: river, rule: domes,
     about: "There is a small crack in the dome. The landlord calls it ventilation."}
  - {title: in a Cave, shape: cave,
     about: "The rent is low because of the bear, who says that you will hardly notice him."}
  - {title: in the Orchard, shape: pillars, rule: hedges,
     about: "Every bush here has a name, and a lawyer."}
  - {title: at the Corner, shape: elbow,
     about: "The plot was a rectangle until the neighbors read the deeds."}
  - {title: Lying Down, shape: lake, rule: sideways,
     about: "North and south are closed for repairs. Please use the subway."}
  - {title: in Four Rooms, shape: rooms, rule: domes,
     about: "The architect was very proud of the walls, and hopes to get to doors next year."}
  - {title: past the Ridge, shape: river,
     about: "A ridge runs through the site. It was there first, and knows it."}
  - {title: on the Lawn, shape: boulders, rule: hedges,
     about: "The shrubs are clipped into the shapes of former directors. Mind their noses."}

clients:
  - {who: the Ganymede Lawn Bowls Club}
  - {who: "your aunts, who do not expect to pay"}
  - {who: the Ministry of Sandwiches}
  - {who: three pirates in one long coat}
  - {who: the monks of Phobos}
  - {who: the Kuiper Belt and Braces Company}
  - {who: a school trip that has been stranded since spring}
  - {who: the Royal Society for Leaving Things Alone}
  - {who: the night shift on Ceres}
  - {who: a committee of retired robots}
  - {who: the Europa Swimming Baths}
  - {who: "the lighthouse keepers of the Oort Cloud, by very slow post"}
  - {who: the Guild of Jar Openers}
  - {who: "some people called Smith, who paid in cash"}
  - {who: the Deimos Amateur Opera}
  - {who: the people who own the other half of Vesta}
  - {who: the Io Volunteer Fire Brigade}
  - {who: "the Triton Backward Walking Society, who have just left"}
  - {who: the crew of a ship that is definitely not lost}
