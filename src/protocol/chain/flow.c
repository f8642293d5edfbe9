#include "protocol/chain/flow.h"

#include "protocol/chain/fix.h"
#include "protocol/messages/shared.h"
#include "world/fleet/fleet.h"
#include "world/kitchen/ladder.h"
#include "world/trade/caps.h"
#include "world/trade/holdings.h"

typedef struct {
    const world *game;
    const player *captain;
    const forecast *flow;
    const world *settled;
    arena pool;
} flow_writer;

static void add_lacking(flow_writer *self, const plot *leased, flow_plot *row) {
    const content *data = self->game->content;
    for (int i = 0; i < floor_part_count(leased->floor); i++) {
        factory_part part = floor_view_part(leased->floor, i).part;
        if (data->machines[part.type].kind != PART_SUPPLY || part.item == NO_ID) {
            continue;
        }
        good_at good = {leased->place, part.item};
        const good_flow *rates = forecast_good(self->flow, good);
        item_label label = label_of(data, part.item);
        if (rates->made + rates->unloaded <= 0 &&
            !FIND_ROW(row->lacking, commodity, label.commodity)) {
            *ADD_ROW(&self->pool, row->lacking) = label;
        }
    }
}

static flow_plot describe_plot(flow_writer *self, const plot *leased) {
    const content *data = self->game->content;
    const plot_def *land = &data->places[leased->place].plots[leased->number - 1];
    flow_plot row = {.plot = leased->number, .parts = floor_part_count(leased->floor)};
    EACH(stopped, self->flow->stops) {
        row.stopped_lines += stopped->place == leased->place && stopped->number == leased->number;
    }
    if (FIND(stopped, self->flow->stops,
             stopped->place == leased->place && stopped->number == leased->number &&
                 stopped->stop.cause == STOP_NO_STOCK)) {
        add_lacking(self, leased, &row);
    }
    for (int i = 0; i < land->deposit_count; i++) {
        item_label label = label_of(data, land->deposits[i].item);
        if (!FIND_ROW(row.deposits, commodity, label.commodity)) {
            *ADD_ROW(&self->pool, row.deposits) = label;
        }
    }
    return row;
}

static flow_good describe_good(const flow_writer *self, const good_flow *good) {
    int64_t cap = caps_of(self->game, self->captain, good->key);
    return (flow_good){
        .item = label_of(self->game->content, good->key.item),
        .made = whole_rate(good->made),
        .used = whole_rate(good->used),
        .bought = whole_rate(good->bought),
        .sold = whole_rate(good->sold + good->sold_as_surplus),
        .loaded = whole_rate(good->loaded),
        .unloaded = whole_rate(good->unloaded),
        .scrapped = whole_rate(good->scrapped),
        .backlog = whole_rate(forecast_backlog(self->flow, good->key)),
        .stock = holdings_quantity(self->captain, good->key),
        .cap = cap,
        .has_cap = cap != NO_CAP,
    };
}

static void add_world(flow_writer *self, place_id place, career_flow *out) {
    const content *data = self->game->content;
    const place_def *port = &data->places[place];
    flow_world row = {.location = port->name,
                      .look = data->bodies[port->body].look,
                      .color = data->bodies[port->body].color,
                      .capacity = holdings_capacity(self->game, self->captain, place),
                      .filled_space = holdings_space_used(self->game, self->captain, place)};
    for (int32_t number = 1; number <= port->plot_count; number++) {
        const plot *leased =
            FIND(own, self->captain->plots, own->place == place && own->number == number);
        if (leased) {
            *ADD_ROW(&self->pool, row.plots) = describe_plot(self, leased);
        }
        row.plots_to_lease += !leased && ladder_plot_is_open(self->game->content, self->captain,
                                                             place, &port->plots[number - 1]);
    }
    EACH(good, self->flow->goods) {
        double moves = good->made + good->used + good->bought + good->sold + good->sold_as_surplus +
                       good->loaded + good->unloaded;
        if (good->key.place == place && moves >= RATE_SLACK) {
            double kept = good->made + good->unloaded - good->scrapped;
            *ADD_ROW(&self->pool, row.goods) = describe_good(self, good);
            row.inflow += whole_rate(MAX(kept, 0));
            row.outflow += whole_rate(MAX(kept - good->piled, 0));
        }
    }
    if (place == data->career.home || row.plots.count || row.goods.count) {
        *ADD_ROW(&self->pool, out->worlds) = row;
    }
}

static bool takes_aboard(const fleet_order *given) {
    return given->action == DO_LOAD || given->action == DO_BUY;
}

// Of several orders for one good, the one that moves most says where it comes from, or goes.
static flow_load describe_load(const flow_writer *self, int index, item_id item) {
    const content *data = self->game->content;
    const fleet *group = &self->settled->players->fleets[index];
    const order_flow *seen = self->flow->fleets[index].orders;
    const fleet_order *from = NULL, *to = NULL;
    double carried = 0;
    for (int i = 0; i < LENGTH(group->orders); i++) {
        const fleet_order *given = &group->orders[i], **end = takes_aboard(given) ? &from : &to;
        if (given->item == item) {
            *end = !*end || seen[i].moved > seen[*end - group->orders].moved ? given : *end;
            carried += takes_aboard(given) ? 0 : seen[i].moved;
        }
    }
    double left = from ? forecast_backlog(self->flow, (good_at){from->place, item}) : 0;
    return (flow_load){
        .item = label_of(data, item),
        .from = place_name(data, from ? from->place : NO_ID),
        .to = place_name(data, to ? to->place : NO_ID),
        .bought = from && from->action == DO_BUY,
        .sold = to && to->action == DO_SELL,
        .carried = whole_rate(carried),
        .could_carry =
            whole_rate(MAX(hauling_capacity(self->settled, self->flow, index, item), carried)),
        .offered = whole_rate(carried + left),
    };
}

static flow_fleet describe_fleet(flow_writer *self, int index) {
    const content *data = self->game->content;
    const fleet *group = &self->settled->players->fleets[index];
    const vessel *largest = group->ships;
    EACH(ship, group->ships) {
        largest = vessel_hold(data, ship) > vessel_hold(data, largest) ? ship : largest;
    }
    flow_fleet row = {.name = group->name,
                      .paused = fleet_is_paused(group),
                      .ships = LENGTH(group->ships),
                      .type = data->ship_types[largest->type].name,
                      .look = data->ship_types[largest->type].look,
                      .holdspace = fleet_rate(data, group).hold,
                      .profit = self->flow->fleets[index].profit};
    EACH(given, group->orders) {
        if (FIND(first, group->orders, first->item == given->item) == given) {
            *ADD_ROW(&self->pool, row.loads) = describe_load(self, index, given->item);
        }
    }
    return row;
}

// Where most is made, or else bought.
static place_id source_of(const flow_writer *self, item_id item) {
    bool is_made = forecast_made(self->flow, item) >= RATE_SLACK;
    place_id source = NO_ID;
    double most = 0;
    EACH(good, self->flow->goods) {
        double rate = good->key.item != item ? 0 : is_made ? good->made : good->bought;
        source = rate > most ? good->key.place : source;
        most = MAX(most, rate);
    }
    return source;
}

static flow_shelf describe_shelf(const flow_writer *self, const shelf_flow *row) {
    const content *data = self->game->content;
    return (flow_shelf){.item = label_of(data, row->item),
                        .level = row->level,
                        .multiplier = row->multiplier,
                        .rate = whole_rate(row->drawn),
                        .supply = whole_rate(row->supply),
                        .next_rate = whole_rate(row->next_rate),
                        .has_next_rate = row->next_rate > 0,
                        .source = place_name(data, source_of(self, row->item))};
}

static int compare_markets(const void *left, const void *right) {
    const flow_market *a = left, *b = right;
    if (a->revenue != b->revenue) {
        return a->revenue > b->revenue ? -1 : 1;
    }
    return strcmp(a->location, b->location) ?: strcmp(a->item.commodity, b->item.commodity);
}

static void add_markets(flow_writer *self, career_flow *out) {
    const content *data = self->game->content;
    EACH(good, self->flow->goods) {
        if (good->revenue > 0) {
            *ADD_ROW(&self->pool, out->markets) =
                (flow_market){.item = label_of(data, good->key.item),
                              .location = place_name(data, good->key.place),
                              .sold = whole_rate(good->sold + good->sold_as_surplus),
                              .revenue = good->revenue,
                              .traded = forecast_made(self->flow, good->key.item) == 0};
        }
    }
    if (out->markets.count) {
        qsort(out->markets.rows, (size_t)out->markets.count, sizeof(flow_market), compare_markets);
    }
}

json_t *flow_describe(const world *game, const world *settled, const forecast *flow) {
    const content *data = game->content;
    flow_writer self = {game, game->players, flow, settled};
    career_flow out = {.ready = true,
                       .home = place_name(data, data->career.home),
                       .income = flow->income,
                       .kitchen_income = flow->kitchen_income,
                       .market_income = flow->income - flow->kitchen_income};
    add_world(&self, data->career.home, &out);
    for (place_id place = 0; place < data->place_count; place++) {
        if (place != data->career.home) {
            add_world(&self, place, &out);
        }
    }
    for (int i = 1; i < LENGTH(self.captain->fleets); i++) {
        *ADD_ROW(&self.pool, out.fleets) = describe_fleet(&self, i);
    }
    out.multiplier = 1;
    EACH(row, flow->shelves) {
        *ADD_ROW(&self.pool, out.shelves) = describe_shelf(&self, row);
        out.multiplier *= row->multiplier;
    }
    add_markets(&self, &out);
    json_t *event = record_encode(&career_flow_type, &out);
    arena_free(&self.pool);
    return event;
}
