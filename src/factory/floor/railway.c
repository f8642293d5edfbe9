#include "factory/floor/inside.h"

#include "factory/floor/tile_map.h"

// Routes.

typedef struct {
    int stored;
    int neighbours[DIR_COUNT];
    int came_from; // in the last search, or NO_ID
} rail_tile;

typedef struct {
    const factory_floor *floor;
    tile_map index;
    rail_tile *tiles;
    int *reached; // by the last search, nearest first
} rail_network;

static rail_network lay_network(const factory_floor *floor) {
    rail_network network = {.floor = floor};
    for (int stored = 0; stored < floor->part_count; stored++) {
        if (part_kind_is_rail(floor_type(floor, stored)->kind)) {
            tile_map_set(&network.index, floor_place(floor, stored), LENGTH(network.tiles));
            arrput(network.tiles, ((rail_tile){.stored = stored, .came_from = NO_ID}));
        }
    }
    for (int i = 0; i < LENGTH(network.tiles); i++) {
        floor_tile place = floor_place(floor, network.tiles[i].stored);
        for (part_dir dir = 0; dir < DIR_COUNT; dir++) {
            network.tiles[i].neighbours[dir] =
                tile_map_get(&network.index, tile_toward(place, dir));
        }
    }
    return network;
}

// Ties go clockwise from the train's own facing, so turning a design changes nothing.
static void search_from(rail_network *network, int start, part_dir facing) {
    assert(network->tiles);
    for (int i = 0; i < LENGTH(network->reached); i++) {
        network->tiles[network->reached[i]].came_from = NO_ID;
    }
    arrsetlen(network->reached, 0U);
    arrput(network->reached, start);
    network->tiles[start].came_from = start;
    for (int i = 0; i < LENGTH(network->reached); i++) {
        int here = network->reached[i];
        for (int turn = 0; turn < DIR_COUNT; turn++) {
            int next = network->tiles[here].neighbours[part_dir_turned(facing, turn)];
            if (next != NO_ID && network->tiles[next].came_from == NO_ID) {
                network->tiles[next].came_from = here;
                arrput(network->reached, next);
            }
        }
    }
}

static int nearest_station(const rail_network *network, int number) {
    for (int i = 0; i < LENGTH(network->reached); i++) {
        int stored = network->tiles[network->reached[i]].stored;
        if (floor_settings(network->floor, stored)->station == number) {
            return network->reached[i];
        }
    }
    return NO_ID;
}

// The tiles from `from` to where the last search began.
static floor_tile *way_back(const rail_network *network, int from) {
    floor_tile *way = NULL;
    for (int last = NO_ID; from != last; last = from, from = network->tiles[from].came_from) {
        arrput(way, floor_place(network->floor, network->tiles[from].stored));
    }
    return way;
}

static void route_train(rail_network *network, floor_train *train) {
    const factory_floor *floor = network->floor;
    factory_part part = floor_part(floor, train->part);
    int home = tile_map_get(&network->index, floor_place(floor, train->part));
    int stops[PART_MAX_STOPS];
    search_from(network, home, part.dir);
    for (int i = 0; i < part.stop_count; i++) {
        stops[i] = nearest_station(network, part.schedule[i].station);
        if (stops[i] == NO_ID) {
            return;
        }
    }
    for (int i = 0; i < part.stop_count; i++) {
        const floor_station *station = floor_station_of(floor, network->tiles[stops[i]].stored);
        train->stations[i] = (int)(station - floor->stations);
        search_from(network, stops[i], part.dir);
        train->legs[i] = way_back(network, stops[(i ? i : part.stop_count) - 1]);
        if (i == 0) {
            train->legs[PART_MAX_STOPS] = way_back(network, home);
        }
    }
    train->routed = part.stop_count > 0;
}

void railway_route(factory_floor *floor) {
    if (!floor->trains) {
        return;
    }
    rail_network network = lay_network(floor);
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        route_train(&network, &floor->trains[i]);
    }
    tile_map_free(&network.index);
    arrfree(network.tiles);
    arrfree(network.reached);
}

// Running.

static const floor_tile *present_leg(const floor_train *train) {
    return train->legs[train->state.on_round ? train->state.stop : PART_MAX_STOPS];
}

static int leg_ticks(const factory_floor *floor, const floor_train *train) {
    return (LENGTH(present_leg(train)) - 1) * floor_type(floor, train->part)->period_ticks;
}

// Loads or unloads what it can, and returns whether there is any more to wait for.
static bool trade(factory_floor *floor, floor_train *train, const factory_warehouse *store) {
    floor_station *station = &floor->stations[train->stations[train->state.stop]];
    const factory_part *settings = floor_settings(floor, station->part);
    item_count *cargo = &train->state.cargo;
    if (settings->item == NO_ID || (cargo->count && cargo->item != settings->item)) {
        return false;
    }
    bool unload = floor_settings(floor, train->part)->schedule[train->state.stop].unload;
    int wanted = unload ? cargo->count : floor_type(floor, train->part)->capacity - cargo->count;
    int room = floor_type(floor, station->part)->capacity - station->stock;
    int possible = unload ? room : station->stock;
    int moved = floor_condition_holds(floor, store, settings->condition)
                    ? MAX(0, MIN(wanted, possible))
                    : 0;
    cargo->count += unload ? -moved : moved;
    station->stock += unload ? moved : -moved;
    cargo->item = cargo->count ? settings->item : NO_ID;
    return moved < wanted;
}

void railway_start_shift(factory_floor *floor, const factory_warehouse *store) {
    for (int i = 0; i < LENGTH(floor->trains); i++) {
        floor_train *train = &floor->trains[i];
        if (!train->routed) {
            continue;
        }
        train_state *state = &train->state;
        int ticks = leg_ticks(floor, train);
        state->travelled =
            state->travelled == NO_ID ? 0 : MIN(ticks, state->travelled + SHIFT_TICKS);
        if (state->travelled < ticks) {
            continue;
        }
        const factory_part *settings = floor_settings(floor, train->part);
        if (!trade(floor, train, store) || !settings->schedule[state->stop].wait) {
            state->stop = (state->stop + 1) % settings->stop_count;
            state->on_round = true;
            state->travelled = 0;
        }
    }
}

int floor_train_count(const factory_floor *floor) {
    return LENGTH(floor->trains);
}

train_view floor_view_train(const factory_floor *floor, int index) {
    const floor_train *train = &floor->trains[index];
    factory_part part = floor_part(floor, train->part);
    train_view view = {.home = {part.x, part.y},
                       .at = {part.x, part.y},
                       .heading = part.dir,
                       .stop = train->state.stop,
                       .cargo = train->state.cargo};
    if (!train->routed) {
        view.status = part.stop_count ? TRAIN_NO_ROUTE : TRAIN_NO_SCHEDULE;
        return view;
    }
    const floor_tile *leg = present_leg(train);
    int period = floor_type(floor, train->part)->period_ticks, last = LENGTH(leg) - 1;
    int ticks = train->state.travelled == NO_ID
                    ? 0
                    : train->state.travelled + (int)(floor->tick % SHIFT_TICKS);
    int tile = MIN(last, ticks / period);
    view.status = tile < last ? TRAIN_MOVING : TRAIN_AT_STATION;
    view.at = leg[tile];
    view.progress = tile < last ? 1000 * (ticks % period) / period : 0;
    if (last > 0) {
        view.heading = tile_direction(leg[MIN(tile, last - 1)], leg[MIN(tile, last - 1) + 1]);
    }
    return view;
}
