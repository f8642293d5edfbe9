// How long 20 fleets take to catch up on 30 days, and whether the state grows meanwhile.
// Short hops are the worst case, since the work is done at the stops.
#include "platform/clock.h"
#include "world/command.h"
#include "world/fleet/fleet.h"
#include "world/fleet/shipyard.h"
#include "world/state.h"
#include "world/trade/travel.h"

enum { FLEETS = 20, DAYS = 30, TICKS_PER_DAY = 24 * TICKS_PER_HOUR };

typedef struct {
    const char *good, *from, *to;
} trade_route;

// The first ten are among the inner worlds.
static const trade_route routes[FLEETS] = {
    {"Grain", "Earth", "Luna"},
    {"Socks", "Earth", "Mars"},
    {"Coffee", "Earth", "Mercury"},
    {"Medicine", "Earth", "Mars"},
    {"Moon Cheese", "Luna", "Venus"},
    {"Helium-3", "Luna", "Mars"},
    {"Red Honey", "Mars", "Venus"},
    {"Solar Cells", "Mercury", "Luna"},
    {"Acid", "Venus", "Mercury"},
    {"Drill Rigs", "Mars", "Mercury"},
    {"Platinum", "Ceres", "Saturn"},
    {"Drill Rigs", "Mars", "Ceres"},
    {"Robot Butlers", "Jupiter", "Earth"},
    {"Blind Caviar", "Europa", "Saturn"},
    {"Tinsel", "Titan", "Jupiter"},
    {"Wedding Rings", "Saturn", "Uranus"},
    {"Gyroscopes", "Uranus", "Neptune"},
    {"Diamond Sugar", "Neptune", "Pluto"},
    {"Superconductors", "Pluto", "Kiln"},
    {"Star Jam", "Bramble", "Earth"},
};

static bool add_fleet(world *game, trade_route wanted) {
    const content *data = game->content;
    player *captain = game->players;
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Fleet %d", LENGTH(captain->fleets));
    fleet *convoy = fleet_add(captain, name, data->career.home);
    convoy->stance = STANCE_FIGHT;
    shipyard_launch(game, captain, convoy, content_find_ship_type(data, "Freighter", NULL), 0);
    shipyard_launch(game, captain, convoy, content_find_ship_type(data, "Cruiser", NULL), 0);
    arrlast(convoy->ships).lasers = 16;
    command take = {COMMAND_FLEET_ROUTE, 0,
                    .fleet = {.name = name,
                              .item = content_find_item(data, wanted.good, NULL),
                              .from = content_find_place(data, wanted.from, NULL),
                              .to = content_find_place(data, wanted.to, NULL)}};
    if (data->places[take.fleet.from].pirates + data->places[take.fleet.to].pirates == 0) {
        arrpop(convoy->ships); // an escort would only eat the profit
    }
    quote terms;
    reason why;
    if (!command_check(game, &take, &terms, &why)) {
        fprintf(stderr, "%s\n", why.text);
        return false;
    }
    command_apply(game, &take, &terms);
    return true;
}

static size_t state_bytes(const world *game) {
    json_t *state = state_export(game);
    size_t bytes = json_dumpb(state, NULL, 0, JSON_COMPACT);
    json_decref(state);
    return bytes;
}

static bool measure(const content *data, const char *title, int different_routes) {
    world *game = world_create(data, 1);
    world_add_player(game, "Ada");
    player *captain = game->players;
    captain->cash = MONEY_MAX / 1000;
    for (; captain->kitchen.tier < data->tier_count - 1; captain->kitchen.tier++) {
        arrput(captain->rungs, (rung){0});
    }
    for (place_id place = 0; place < data->place_count; place++) {
        travel_note_visit(captain, place, 0);
    }
    bool ready = true;
    for (int i = 0; i < FLEETS && ready; i++) {
        ready = add_fleet(game, routes[i % different_routes]);
    }
    world_advance(game, TICKS_PER_DAY);
    size_t before = state_bytes(game);
    int64_t start = clock_cpu_ns();
    world_advance(game, (int64_t)DAYS * TICKS_PER_DAY);
    double seconds = (double)(clock_cpu_ns() - start) / 1e9;
    int64_t laps = 0;
    int working = 0;
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        laps += captain->fleets[i].laps;
        working += !fleet_is_paused(&captain->fleets[i]);
    }
    printf("%d fleets %s, %d days: %.2f s of CPU (target: under 1 s)\n"
           "  %d still at work, %" PRId64 " laps, %" PRId64
           " fights; state %zu bytes before, %zu after\n",
           FLEETS, title, DAYS, seconds, working, laps, captain->fights.count, before,
           state_bytes(game));
    world_free(game);
    return ready;
}

int main(void) {
    reason why;
    content *data = content_load(NULL, 0, &why);
    if (!data) {
        fprintf(stderr, "%s\n", why.text);
        return EXIT_FAILURE;
    }
    bool done = measure(data, "across both systems", FLEETS) &&
                measure(data, "on the inner worlds' short hops", FLEETS / 2);
    content_free(data);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
