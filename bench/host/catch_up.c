// Catching a finished career up, as the bot left it and as players spoil it, under today's rules
// and under the released ones. Each line ends with the state's hash, to compare between versions.
//   bench_host_catch_up [PART_OF_A_NAME [DAYS]]
// It runs from the project's root, and keeps its saves in away/ beside itself. Delete that
// folder to have them made afresh.
#include "away.h"
#include "factory/view.h"
#include "host/host.h"
#include "world/industry/plots.h"
#include "world/state.h"
#include "world/trade/holdings.h"

enum { SPOILED_PLOTS = 13, MOST_MEGABYTES = 256 };

// For nothing, and whatever the career has unlocked. Frees the edits.
static bool try_edits(factory_floor *floor, floor_edit *edits) {
    static factory_warehouse bin;
    bool fits = edits && floor_check_edits(floor, edits, LENGTH(edits), &(edit_quote){0}, NULL);
    if (fits) {
        floor_apply_edits(floor, edits, LENGTH(edits), &bin);
    }
    arrfree(edits);
    return fits;
}

static bool is_idle_twin(const content *data, const factory_floor *floor, int index,
                         const factory_part *part) {
    part_kind kind = data->machines[part->type].kind;
    return (kind == PART_CRAFTER || kind == PART_SOLAR) && part->recipe == NO_ID &&
           floor_view_part(floor, index).part.type == part->type;
}

// With a margin, it touches nothing that works, and so stays a line of its own.
static bool build_at(const content *data, factory_floor *floor, const factory_design *design,
                     floor_tile at, int margin) {
    floor_edit *edits = NULL;
    EACH(part, design->parts) {
        floor_edit edit = {EDIT_BUILD, *part};
        edit.part.x += at.x;
        edit.part.y += at.y;
        grid_rect box = part_bounds(data, &edit.part);
        for (int y = box.y - margin; y < box.y + box.height + margin; y++) {
            for (int x = box.x - margin; x < box.x + box.width + margin; x++) {
                int there = floor_part_at(floor, x, y);
                if (there != NO_ID && !(margin && is_idle_twin(data, floor, there, part))) {
                    arrfree(edits);
                    return false;
                }
            }
        }
        arrput(edits, edit);
    }
    return try_edits(floor, edits);
}

// The design's first part is at 0, 0, and must stand on `ore` unless that is NO_ID.
static bool build_anywhere(const content *data, const plot *leased, factory_design *design,
                           item_id ore, int margin) {
    const plot_def *land = plots_land(data, leased->place, leased->number, NULL);
    for (int way = 0; way < 2 * DIR_COUNT; way++) {
        for (int tile = 0; tile < land->width * land->height; tile++) {
            floor_tile at = {tile % land->width, tile / land->width};
            if (plot_deposit_at(land, at.x, at.y) == ore &&
                build_at(data, leased->floor, design, at, margin)) {
                return true;
            }
        }
        design_flip(data, design);
        if (way % 2) {
            design_turn(data, design);
        }
    }
    return false;
}

static bool build_one(const content *data, const plot *leased, factory_part part) {
    factory_design lone = {0};
    arrput(lone.parts, part);
    bool built = build_anywhere(data, leased, &lone, NO_ID, 1);
    design_free(&lone);
    return built;
}

static bool is_short_of_power(const plot *leased) {
    power_view power = floor_view_power(leased->floor);
    return power.wanted > power.supplied;
}

static void add_power(const content *data, const plot *leased) {
    while (is_short_of_power(leased) &&
           build_one(data, leased, part_named(data, "sun_mirror", NULL, 0, 0, DIR_EAST))) {
    }
}

// Every supply becomes optional, and each plot gains a smelter that wants more ore than there is.
static int starve_supplies(world *game, int count) {
    const content *data = game->content;
    int done = 0;
    EACH(leased, game->players->plots) {
        factory_design built = floor_design(leased->floor);
        floor_edit *edits = NULL;
        EACH(part, built.parts) {
            part->optional = data->machines[part->type].kind == PART_SUPPLY;
            if (part->optional) {
                arrput(edits, ((floor_edit){EDIT_CHANGE, *part}));
            }
        }
        try_edits(leased->floor, edits);
        design_free(&built);

        item_id ore = content_find_item(data, "iron_ore", NULL);
        factory_design user = {0}, mine = {0};
        arrput(user.parts, part_named(data, "supply", NULL, 0, 0, DIR_EAST));
        user.parts[0].item = ore;
        user.parts[0].optional = true;
        arrput(user.parts, part_named(data, "furnace", "iron_plate", 1, 0, DIR_EAST));
        arrput(user.parts, part_named(data, "chest", NULL, 3, 0, DIR_EAST));
        arrput(mine.parts, part_named(data, "miner", "iron_ore", 0, 0, DIR_WEST));
        arrput(mine.parts, part_named(data, "chest", NULL, -1, 0, DIR_WEST));
        if (done < count && build_anywhere(data, leased, &user, NO_ID, 1)) {
            build_anywhere(data, leased, &mine, ore, 0);
            add_power(data, leased);
            done++;
        }
        design_free(&user);
        design_free(&mine);
    }
    return done;
}

static void remove_parts(const content *data, const plot *leased, bool only_solar) {
    factory_design built = floor_design(leased->floor);
    floor_edit *edits = NULL;
    EACH(part, built.parts) {
        if (!only_solar || data->machines[part->type].kind == PART_SOLAR) {
            arrput(edits, ((floor_edit){EDIT_REMOVE, *part}));
        }
    }
    try_edits(leased->floor, edits);
    design_free(&built);
}

// The solar panels go, and idle machines use up the free power, until lines must take turns.
static int cut_power(world *game, int count) {
    const content *data = game->content;
    int done = 0;
    EACH(leased, game->players->plots) {
        if (done < count && floor_line_count(leased->floor)) {
            remove_parts(data, leased, true);
            factory_part idle = part_named(data, "refinery_tower", NULL, 0, 0, DIR_EAST);
            while (!is_short_of_power(leased) && build_one(data, leased, idle)) {
            }
            done += is_short_of_power(leased);
        }
    }
    return done;
}

// A shift passes after each, so that no two are in step.
static int fill_with_rows(world *game, const plot *leased, int count, int margin) {
    static const char *const metals[][2] = {{"iron_ore", "iron_plate"},
                                            {"copper_ore", "copper_plate"},
                                            {"sand", "glass"},
                                            {"stone", "brick"}};
    const content *data = game->content;
    int done = 0;
    for (int i = 0; i < COUNT_OF(metals); i++) {
        factory_design row = splitter_row(data, metals[i][0], metals[i][1]);
        item_id ore = content_find_item(data, metals[i][0], NULL);
        for (; done < count && build_anywhere(data, leased, &row, ore, margin); done++) {
            add_power(data, leased);
            world_advance(game, SHIFT_TICKS);
        }
        design_free(&row);
    }
    return done;
}

static void lease_all(world *game) {
    const content *data = game->content;
    for (place_id place = 0; place < data->place_count; place++) {
        for (int number = 1; number <= data->places[place].plot_count; number++) {
            if (!plots_find(game, game->players, place, number, NULL)) {
                plots_apply_lease(game, game->players, &(command){.plot = {place, number}},
                                  &(quote){0});
            }
        }
    }
}

// On the empty plots, and then in place of what the others hold.
static int place_rows(world *game, int count, int margin) {
    lease_all(game);
    int done = 0;
    plot *built_on = NULL;
    EACH(leased, game->players->plots) {
        if (floor_part_count(leased->floor)) {
            arrput(built_on, *leased);
        } else {
            done += fill_with_rows(game, leased, count - done, margin);
        }
    }
    EACH(leased, built_on) {
        const plot_def *land = plots_land(game->content, leased->place, leased->number, NULL);
        if (done < count && land->width > ROW_SPLITTERS + 2 && !land->rules.count) {
            remove_parts(game->content, leased, false);
            done += fill_with_rows(game, leased, count - done, margin);
        }
    }
    arrfree(built_on);
    return done;
}

static int add_rows(world *game, int count) {
    return place_rows(game, count, 1);
}

// Rows that touch become one line, whose states are the product of theirs.
static int add_joined_rows(world *game, int count) {
    return place_rows(game, count, 0);
}

// Every plot without a rule is leased, and covered with long lines from a supply to a chest.
static int crowd_plots(world *game, int count) {
    const content *data = game->content;
    lease_all(game);
    int parts = 0;
    EACH(leased, game->players->plots) {
        const plot_def *land = plots_land(data, leased->place, leased->number, NULL);
        if (!land->rules.count) {
            remove_parts(data, leased, false);
        }
        floor_edit *edits = NULL;
        for (int tile = 0; !land->rules.count && tile < land->width * land->height; tile++) {
            int x = tile % land->width, y = tile / land->width;
            bool smelts = x == 1 + y % (land->width - 2);
            const char *type = x == 0                 ? "supply"
                               : x == land->width - 1 ? "chest"
                               : smelts               ? "smelter"
                                                      : "belt";
            floor_edit edit = {
                EDIT_BUILD, part_named(data, type, smelts ? "iron_plate" : NULL, x, y, DIR_EAST)};
            edit.part.item = x == 0 ? content_find_item(data, "iron_ore", NULL) : NO_ID;
            arrput(edits, edit);
        }
        try_edits(leased->floor, edits);
        parts += floor_part_count(leased->floor);
        good_at ore = {leased->place, content_find_item(data, "iron_ore", NULL)};
        holdings_add(game, game->players, ore, (lot){100000, 0, game->tick});
    }
    world_advance(game, 5 * TICKS_PER_MINUTE);
    return MIN(parts, count);
}

typedef struct {
    const char *name;
    int (*spoil)(world *game, int count); // gives how many plots, rows or parts it managed
    int count, days;
    double target;
} away_case;

static const away_case cases[] = {
    {"plain", NULL, 0, 30, 0.4},
    {"year", NULL, 0, 365, 4},
    {"optional", starve_supplies, SPOILED_PLOTS, 30, 1.5},
    {"power", cut_power, SPOILED_PLOTS, 30, 1.5},
    {"rows4", add_rows, 4, 30, 1.5},
    {"rows52", add_rows, 52, 30, 10},
    {"joined52", add_joined_rows, 52, 30, 10},
    {"crowded", crowd_plots, 20000, 30, 10},
};

static void make_career(const char *rules) {
    file_path save = save_named(rules);
    if (file_exists(save.text)) {
        return;
    }
    shell(path_format("mkdir -p '%s'", path_folder(save.text).text));
    shell(text_equal(rules, "new")
              ? path_format("'%s' bot --strategy mixed --hours 12 --seed 1 --save '%s' >/dev/null",
                            file_beside_program("starjar").text, save.text)
              : path_format("gzip -dc tests/released/0d27c8a/careers/finished.starjar.gz >'%s'",
                            save.text));
}

static void make_case(const char *rules, const away_case *wanted, const char *path) {
    make_career(rules);
    shell(path_format("cp '%s' '%s'", save_named(rules).text, path));
    host *game = script_host_open(&(host_options){path}, &why);
    require(game);
    int done = wanted->spoil ? wanted->spoil(game->career.game, wanted->count) : 0;
    require(script_host_close(game, &why));
    if (done < wanted->count) {
        remove(path);
        require(REFUSE(&why, "%s has only %d of %d.", path, done, wanted->count));
    }
}

static void time_case(const char *name, const away_case *wanted, int days) {
    file_path copy = save_named("running");
    copy_case(name, copy.text);
    host *opened = script_host_open(&(host_options){copy.text}, &why);
    require(opened);
    world *game = opened->career.game;
    int64_t start = clock_cpu_ns();
    world_advance(game, (int64_t)days * 24 * TICKS_PER_HOUR);
    double seconds = seconds_since(start);
    double target = wanted->target * days / wanted->days;
    long megabytes = peak_megabytes();
    printf("%-18s %3d days %6.2f s %4ld MB   target %5.2f s   %s   %016" PRIx64 "\n", name, days,
           seconds, megabytes, target,
           seconds < target && megabytes < MOST_MEGABYTES ? "pass" : "MISS", state_hash(game));
    require(script_host_close(opened, &why));
}

int main(int count, char **arguments) {
    static const char *const editions[] = {"new", "released"};
    int days = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 0;
    for (int i = 0; i < COUNT_OF(editions) * COUNT_OF(cases); i++) {
        const char *rules = editions[i / COUNT_OF(cases)];
        const away_case *wanted = &cases[i % COUNT_OF(cases)];
        file_path name = path_format("%s-%s", rules, wanted->name), save = save_named(name.text);
        if (count > 1 && !strstr(name.text, arguments[1])) {
            continue;
        }
        if (!file_exists(save.text) && is_child()) {
            make_case(rules, wanted, save.text);
            return EXIT_SUCCESS;
        }
        if (is_child()) {
            time_case(name.text, wanted, days ?: wanted->days);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_SUCCESS;
}
