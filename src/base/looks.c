#include "base/looks.h"

const char *const looks_of_items[] = {
    "ampoule", "atom",      "barrel",   "basket",  "battery", "beaker",  "beam",    "bean",
    "berg",    "berry",     "blot",     "board",   "boat",    "bolt",    "book",    "bottle",
    "boulder", "bowl",      "brick",    "brittle", "bubbles", "bucket",  "bud",     "bulb",
    "cake",    "candy",     "canister", "card",    "case1",   "case2",   "case3",   "case4",
    "case5",   "case6",     "case7",    "case8",   "cheese",  "chime",   "chip",    "cinder",
    "cloud",   "cocoa",     "coil",     "coins",   "crate",   "crisps",  "crystal", "cube",
    "cup",     "dish",      "drill",    "drop",    "flakes",  "flask",   "flower",  "foam",
    "fruit",   "gear",      "gem",      "gravel",  "gyro",    "hammock", "hardhat", "heap",
    "honey",   "honeycomb", "ingot",    "jam",     "jar",     "jars",    "jug",     "leaf",
    "lens",    "level",     "lump",     "magnet",  "medal0",  "medal1",  "medal2",  "medal3",
    "motor",   "nuggets",   "orb",      "pane",    "panel",   "paste",   "peanut",  "pill",
    "plate",   "pod",       "pot",      "potato",  "pouch",   "puddle",  "rain",    "retort",
    "ring",    "robot",     "rocket",   "roe",     "roll",    "sack",    "salt",    "scroll",
    "shaker",  "shard",     "sheets",   "slab",    "slush",   "sock",    "sprig",   "star",
    "storm",   "sugar",     "swirl",    "tin",     "tinsel",  "toast",   "tophat",  "umbrella",
    "vanilla", "vial",      "weight",   "wheat",   NULL};

const char *const looks_of_machines[] = {
    "apiary", "arms",       "atom",    "barn",    "bolt",    "bottler", "bucket",  "bush",
    "churn",  "conche",     "cutter",  "cyclone", "drill",   "flame",   "furnace", "gear",
    "gears",  "greenhouse", "grinder", "hive",    "intake",  "kettle",  "kiln",    "lab",
    "laser",  "magnet",     "mill",    "mirror",  "oven",    "packer",  "pan",     "planter",
    "press",  "pump",       "rig",     "roaster", "sapling", "sieve",   "silo",    "spinner",
    "still",  "tower",      "towers",  "tumbler", "turbine", "vat",     "vine",    "whipper",
    "whisk",  NULL};

const char *const looks_of_grounds[] = {"bench", "clouds", "deep",  "dunes", "fields", "garden",
                                        "ice",   "moon",   "night", "plain", "rings",  NULL};

const char *const looks_of_ships[] = {
    "ark",      "barge",     "carrier", "clipper", "corsair",  "corvette", "cruiser",
    "cutter",   "freighter", "galleon", "hulk",    "ironclad", "liner",    "raider",
    "runabout", "saucer",    "scout",   "skiff",   "tanker",   "tug",      NULL};

const char *const looks_of_worlds[] = {
    "banded", "clouded", "continents", "cracked", "cratered", "dusty",  "frosted", "gate",   "hazy",
    "jungle", "maria",   "molten",     "ringed",  "rubble",   "stormy", "swirled", "tilted", NULL};

const char *const looks_of_jars[] = {"crunchy", "diamond", "honey",   "night", "plain",
                                     "star",    "swirl",   "whipped", NULL};

const char *const looks_of_ports[] = {"apiary", "carpark",  "hedge", "home",  "hotels",
                                      "icebox", "sideways", "tower", "whisk", NULL};

const char *const looks_of_faces[] = {
    "grout",           "grout_cross",     "grout_glad",     "grout_sad",
    "grout_surprised", "marge",           "marge_cross",    "marge_glad",
    "marge_sad",       "marge_surprised", "pell",           "pell_cross",
    "pell_glad",       "pell_sad",        "pell_surprised", NULL};

const char *const looks_of_visitors[] = {"everyone", "nobody", "pell", "pell_and_grout", NULL};
