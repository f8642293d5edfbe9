// Every kind of part: PART_KIND(id, its name in packs, the fields of part_traits).
// Rules and screens ask for these traits, and name a kind only for what is special to it.

PART_KIND(PART_BELT, "belt",
          .role = ROLE_CELL, .takes = TAKES_BEHIND | TAKES_SIDES, .gives = GIVES_AHEAD,
          .flat = true, .family = FAMILY_BELT)
PART_KIND(PART_TUNNEL_IN, "tunnel_in",
          .role = ROLE_CELL, .takes = TAKES_BEHIND | TAKES_SIDES, .gives = GIVES_UNDERGROUND,
          .tunnel = true, .family = FAMILY_TUNNEL, .labels = {"In", "In", "In"})
PART_KIND(PART_TUNNEL_OUT, "tunnel_out",
          .role = ROLE_CELL, .takes = TAKES_SIDES, .gives = GIVES_AHEAD,
          .tunnel = true, .family = FAMILY_TUNNEL, .labels = {"Ou", "Out", "Out"})
PART_KIND(PART_SPLITTER, "splitter",
          .role = ROLE_JUNCTION, .takes = TAKES_BEHIND, .gives = GIVES_THREE_WAYS,
          .family = FAMILY_SPLITTER, .labels = {"Sp", "Spl", "Split"})
PART_KIND(PART_PRIORITY_SPLITTER, "priority_splitter",
          .role = ROLE_JUNCTION, .takes = TAKES_BEHIND, .gives = GIVES_THREE_WAYS,
          .settings = HAS_FIRST_SIDE | HAS_FILTER,
          .family = FAMILY_SPLITTER, .labels = {"Pr", "Pri", "Prio"})
PART_KIND(PART_MERGER, "merger",
          .role = ROLE_JUNCTION, .takes = TAKES_BEHIND | TAKES_SIDES, .gives = GIVES_AHEAD,
          .family = FAMILY_MERGER, .labels = {"Mg", "Mrg", "Merge"})
PART_KIND(PART_BUFFER, "buffer",
          .role = ROLE_BUFFER, .takes = TAKES_BEHIND, .gives = GIVES_AHEAD,
          .family = FAMILY_MERGER, .labels = {"Bu", "Buf", "Buffer"})

PART_KIND(PART_MINER, "miner",
          .role = ROLE_MACHINE, .gives = GIVES_TO_CARRIERS,
          .settings = HAS_RECIPE, .ground = ON_DEPOSIT,
          .family = FAMILY_MINER, .labels = {"Mi", "Mine", "Miner"})
PART_KIND(PART_CRAFTER, "crafter",
          .role = ROLE_MACHINE, .takes = TAKES_ALL_ROUND, .gives = GIVES_TO_CARRIERS,
          .settings = HAS_RECIPE, .any_size = true,
          .family = FAMILY_SMELTER, .labels = {"Sm", "Smlt", "Smelt"})
PART_KIND(PART_GENERATOR, "generator",
          .role = ROLE_GENERATOR, .takes = TAKES_ALL_ROUND,
          .settings = HAS_RECIPE, .any_size = true, .gives_power = true,
          .family = FAMILY_POWER, .labels = {"Ge", "Gen", "Gener."})
PART_KIND(PART_SOLAR, "solar",
          .any_size = true, .gives_power = true,
          .family = FAMILY_POWER, .labels = {"So", "Sol", "Solar"})
PART_KIND(PART_SUPPLY, "supply",
          .role = ROLE_SUPPLY, .gives = GIVES_TO_CARRIERS,
          .settings = HAS_ITEM | HAS_CONDITION | HAS_OPTIONAL,
          .family = FAMILY_CHEST, .labels = {"Su", "Sup", "Supply"})
PART_KIND(PART_CHEST, "chest",
          .role = ROLE_CHEST, .takes = TAKES_ALL_ROUND,
          .family = FAMILY_CHEST, .labels = {"Ch", "Chst", "Chest"})

PART_KIND(PART_TRACK, "track",
          .rail = true, .flat = true, .family = FAMILY_TRAINS)
PART_KIND(PART_STATION, "station",
          .role = ROLE_STATION, .takes = TAKES_ALL_ROUND, .gives = GIVES_TO_CARRIERS,
          .settings = HAS_ITEM | HAS_CONDITION | HAS_NUMBER, .rail = true,
          .family = FAMILY_TRAINS, .labels = {"St", "Stn", "Stop"})
PART_KIND(PART_TRAIN, "train",
          .settings = HAS_SCHEDULE, .rail = true,
          .family = FAMILY_TRAINS, .labels = {"Tr", "Trn", "Train"})
