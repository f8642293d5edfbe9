// Sorts the forecast into lanes: one for each shelf, and a few for the goods that earn most.
#include "ui/chain/internal.h"

enum { ROOMY_LANES = 7 };

const flow_good *good_at(const flow_world *world, const char *commodity) {
    static const flow_good none;
    int index = world ? ROW_INDEX(world->goods, item.commodity, commodity) : -1;
    return index >= 0 ? &world->goods.rows[index] : &none;
}

static const flow_world *world_named(const career_flow *flow, const char *location) {
    int index = ROW_INDEX(flow->worlds, location, location);
    return index >= 0 ? &flow->worlds.rows[index] : NULL;
}

static void add_sources(chain_lane *lane, const career_flow *flow) {
    int64_t most = 0;
    EACH_ROW(world, flow->worlds) {
        const flow_good *good = good_at(world, lane->item.commodity);
        lane->made += good->made;
        lane->bought += good->bought;
        lane->backlog += good->made ? good->backlog : 0;
        if (good->made + good->bought > most) {
            most = good->made + good->bought;
            lane->source = world->location;
        }
    }
}

static bool belongs_in(const chain_lane *lane, const career_flow *flow, const flow_load *load) {
    bool to_shelf = !load->sold && text_equal(load->to, flow->home);
    return text_equal(load->item.commodity, lane->item.commodity) &&
           (lane->shelf ? to_shelf : load->sold || !lane->market);
}

static void add_fleets(chain_lane *lane, const career_flow *flow) {
    int64_t most = -1;
    EACH_ROW(fleet, flow->fleets) {
        EACH_ROW(load, fleet->loads) {
            if (belongs_in(lane, flow, load)) {
                lane->fleets++;
                lane->ships += (int)fleet->ships;
                lane->carried += load->carried;
                lane->fleet = load->carried > most ? fleet : lane->fleet;
                most = MAX(most, load->carried);
            }
        }
    }
}

static chain_lane lane_for(const career_flow *flow, item_label item, const flow_shelf *shelf) {
    chain_lane lane = {item, shelf, 1, shelf ? shelf->source : ""};
    lane.delivered = shelf ? shelf->rate : 0;
    EACH_ROW(market, flow->markets) {
        if (!shelf && text_equal(market->item.commodity, item.commodity)) {
            lane.market = lane.market ?: market;
            lane.delivered += market->sold;
            lane.revenue = money_add(lane.revenue, market->revenue);
        }
    }
    add_sources(&lane, flow);
    add_fleets(&lane, flow);
    lane.bought = MIN(lane.bought, lane.carried); // the rest is bought for another lane
    return lane;
}

static int find_lane(const chain_view *view, int first, const char *commodity) {
    for (int i = first; i < LENGTH(view->lanes); i++) {
        if (view->lanes[i].goods == 1 && text_equal(view->lanes[i].item.commodity, commodity)) {
            return i;
        }
    }
    return -1;
}

static void add_lane_once(chain_view *view, int first, item_label item) {
    if (find_lane(view, first, item.commodity) < 0) {
        arrput(view->lanes, lane_for(view->flow, item, NULL));
    }
}

// Makes one lane of all from `first` on. A fleet with several of their goods counts once.
static void merge_lanes(chain_view *view, int first) {
    chain_lane rest = view->lanes[first];
    for (int i = first + 1; i < LENGTH(view->lanes); i++) {
        const chain_lane *lane = &view->lanes[i];
        rest.goods++;
        rest.made += lane->made;
        rest.bought += lane->bought;
        rest.backlog += lane->backlog;
        rest.carried += lane->carried;
        rest.delivered += lane->delivered;
        rest.revenue = money_add(rest.revenue, lane->revenue);
        rest.fleet = rest.fleet ?: lane->fleet;
    }
    rest.fleets = rest.ships = 0;
    EACH_ROW(fleet, view->flow->fleets) {
        bool serves = false;
        EACH_ROW(load, fleet->loads) {
            int lane = find_lane(view, first, load->item.commodity);
            serves |= lane >= 0 && belongs_in(&view->lanes[lane], view->flow, load);
        }
        rest.fleets += serves;
        rest.ships += serves ? (int)fleet->ships : 0;
    }
    view->lanes[first] = rest;
    arrsetlen(view->lanes, first + 1);
}

// Where an empty shelf could be supplied from: the world of its fix, or else one that sells it.
static const char *likely_source(const chain_view *view, bottleneck_row_list limits,
                                 const char *commodity) {
    int fix = ROW_INDEX(limits, shelf, commodity);
    if (fix >= 0) {
        return limits.rows[fix].location;
    }
    int shelf = ROW_INDEX(view->kitchen->shelves, item.commodity, commodity);
    text_list sellers = shelf >= 0 ? view->kitchen->shelves.rows[shelf].sold_at : (text_list){0};
    return sellers.count ? sellers.rows[0] : view->flow->home;
}

static void add_lane_of_limit(chain_view *view, const bottleneck_row *limit) {
    if (!*limit->location || find_lane(view, 0, limit->commodity) >= 0) {
        return;
    }
    market_row_list goods =
        ASK_EVERY(view->on->client, 30, query_market_info, .location = limit->location)->goods;
    int good = ROW_INDEX(goods, item.commodity, limit->commodity);
    if (good >= 0) {
        add_lane_once(view, 0, goods.rows[good].item);
        chain_lane *lane = &arrlast(view->lanes);
        lane->source = *lane->source ? lane->source : limit->location;
    }
}

// Moves the limit's lane out of those that are to be merged. Gives the first of those.
static int spare_from_merging(chain_view *view, int first, const bottleneck_row *limit) {
    int own = *limit->shelf ? -1 : find_lane(view, first, limit->commodity);
    if (own < 0) {
        return first;
    }
    int place = MAX(first - 1, view->flow->shelves.count);
    chain_lane spared = view->lanes[own];
    memmove(&view->lanes[place + 1], &view->lanes[place], (size_t)(own - place) * sizeof spared);
    view->lanes[place] = spared;
    return place + 1;
}

void lanes_build(chain_view *view, bottleneck_row_list limits, const bottleneck_row *limit) {
    const career_flow *flow = view->flow;
    EACH_ROW(shelf, flow->shelves) {
        arrput(view->lanes, lane_for(flow, shelf->item, shelf));
    }
    EACH_ROW(market, flow->markets) {
        add_lane_once(view, flow->shelves.count, market->item);
    }
    EACH_ROW(world, flow->worlds) {
        EACH_ROW(good, world->goods) {
            if (good->backlog > 0) {
                add_lane_once(view, 0, good->item);
            }
        }
    }
    if (limit && !*limit->shelf) {
        add_lane_of_limit(view, limit);
    }
    int last = MAX(ROOMY_LANES - 1, flow->shelves.count);
    if (LENGTH(view->lanes) > last + 1) {
        merge_lanes(view, limit ? spare_from_merging(view, last, limit) : last);
    }
    for (int i = 0; i < LENGTH(view->lanes); i++) {
        chain_lane *lane = &view->lanes[i];
        if (!*lane->source) {
            lane->source = likely_source(view, limits, lane->item.commodity);
        }
        lane->world = world_named(flow, lane->source);
        int64_t rate = MAX(lane_supply(lane), MAX(lane->carried, lane->delivered));
        view->busiest = MAX(view->busiest, rate / lane->goods);
    }
}

int64_t lane_supply(const chain_lane *lane) {
    return lane->made + lane->bought;
}

bool lane_is_local(const chain_view *view, const chain_lane *lane) {
    return !lane->fleets &&
           (lane->shelf ? text_equal(lane->source, view->flow->home) : lane->market != NULL);
}

int lane_pile(const chain_lane *lane, int most) {
    double share = fraction_done(lane->backlog, lane->made);
    return share >= 0.1 ? 1 + (int)((most - 1) * share + 0.5) : 0;
}

chain_node node_of_limit(const chain_view *view, const bottleneck_row *limit) {
    int count = LENGTH(view->lanes);
    int lane = *limit->shelf ? find_lane(view, 0, limit->shelf)
                             : find_lane(view, view->flow->shelves.count, limit->commodity);
    lane = lane >= 0 ? lane : find_lane(view, 0, limit->commodity);
    if (lane < 0 && count > 0 && view->lanes[count - 1].goods > 1) {
        lane = count - 1;
    }
    const char *step = limit->at.step;
    if (lane < 0 || text_equal(step, "plot")) {
        return (chain_node){lane, STEP_WORLD};
    }
    if (text_equal(step, "warehouse")) {
        bool in_depot = view->lanes[lane].shelf && text_equal(limit->location, view->flow->home);
        return (chain_node){lane, in_depot ? STEP_STOCK : STEP_WORLD};
    }
    return (chain_node){lane, text_equal(step, "fleet") ? STEP_FLEET : STEP_END};
}
