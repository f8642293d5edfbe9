#include "solver/sketch.h"

#include "base/memory.h"

enum { WORK_PER_STEP = 6 };

static const sketch_tile free_tile = {.type = NO_ID};

void sketch_open(sketch *draft, const solver_site *site, dice *luck) {
    *draft = (sketch){.site = site,
                      .luck = luck,
                      .prices.of = NEW_ARRAY(int32_t, site->data->machine_count),
                      .tiles = NEW_ARRAY(sketch_tile, site->tile_count),
                      .changes = NEW_ARRAY(sketch_change, site->tile_count),
                      .walks = NEW_ARRAY(uint32_t, site->tile_count),
                      .changed = NEW_ARRAY(bool, site->tile_count)};
}

void sketch_close(sketch *draft) {
    free(draft->prices.of);
    free(draft->tiles);
    free(draft->changes);
    free(draft->changed);
    free(draft->walks);
}

// Changes.

static sketch_tile *change(sketch *draft, int at) {
    if (!draft->changed[at]) {
        draft->changed[at] = true;
        draft->changes[draft->change_count++] = (sketch_change){at, draft->tiles[at]};
    }
    return &draft->tiles[at];
}

static void copy_state(const sketch *draft, sketch_state *to, const sketch_state *from) {
    memcpy(to, from,
           offsetof(sketch_state, nodes) + (size_t)draft->plan->node_count * sizeof(sketch_node));
}

static void forget_changes(sketch *draft) {
    for (int i = 0; i < draft->change_count; i++) {
        draft->changed[draft->changes[i].at] = false;
    }
    draft->change_count = 0;
    draft->spoilt = false;
}

void sketch_commit(sketch *draft) {
    copy_state(draft, &draft->committed, &draft->state);
    forget_changes(draft);
}

void sketch_undo(sketch *draft) {
    for (int i = 0; i < draft->change_count; i++) {
        draft->tiles[draft->changes[i].at] = draft->changes[i].was;
    }
    copy_state(draft, &draft->state, &draft->committed);
    forget_changes(draft);
}

static void set_type(sketch *draft, sketch_tile *tile, machine_id type) {
    const machine_def *types = draft->site->data->machines;
    if (tile->type == type) {
        return;
    }
    if (tile->type != NO_ID) {
        measures_add(draft->state.used, &types[tile->type], -1);
        draft->state.price -= draft->prices.of[tile->type];
    }
    tile->type = (int16_t)type;
    if (type != NO_ID) {
        measures_add(draft->state.used, &types[type], 1);
        draft->state.price += draft->prices.of[type];
    }
}

static void vacate(sketch *draft, int at) {
    sketch_tile *tile = change(draft, at);
    set_type(draft, tile, NO_ID);
    *tile = free_tile;
}

// Fitting parts to flows.

// A machine refuses what it doesn't want, so offering it something does no harm.
static bool may_be_offered(const sketch *draft, const sketch_tile *taker, int stream) {
    if (taker->use != USE_NODE) {
        return taker->stream == stream;
    }
    const plan_node *node = &draft->plan->nodes[taker->node];
    return (node->kind != PART_CHEST && !part_kind_carries(node->kind)) ||
           plan_port_of(node, stream, false) != NO_ID;
}

// Whether a part of this shape would give to a neighbor, or take from one, what it must not.
static bool leaks(const sketch *draft, int at, const sketch_tile *tile, int shape) {
    const solver_site *site = draft->site;
    for (int heading = 0; heading < DIR_COUNT; heading++) {
        const sketch_tile *other = &draft->tiles[at + site->step[heading]];
        if (other->use < USE_NODE) {
            continue;
        }
        bool gives = (site->joins[shape][other->shape] & ~tile->outs) >> heading & 1;
        bool takes = (site->joins[other->shape][shape] & ~tile->ins) >> reverse(heading) & 1;
        if ((gives && !may_be_offered(draft, other, tile->stream)) ||
            (takes && !may_be_offered(draft, tile, other->stream))) {
            return true;
        }
    }
    return false;
}

// Whether it takes by all of the tile's ways in, and gives by all of its ways out.
static bool serves(const sketch_tile *tile, part_kind kind, int dir) {
    unsigned ahead = 1U << dir, back = 1U << reverse(dir);
    unsigned takes = part_kinds[kind].takes;
    unsigned ins = (takes & TAKES_BEHIND ? ahead : 0) | (takes & TAKES_SIDES ? ~(ahead | back) : 0);
    unsigned outs = part_kinds[kind].gives == GIVES_THREE_WAYS ? ~back : ahead;
    return !(tile->ins & ~ins) && !(tile->direct & ~ahead) && !(tile->outs & ~outs);
}

static void consider(const sketch *draft, int at, const sketch_tile *tile, machine_id type, int dir,
                     tile_form *best) {
    const solver_site *site = draft->site;
    if (type == NO_ID || draft->prices.of[type] >= best->price) {
        return;
    }
    const machine_def *def = &site->data->machines[type];
    if ((int64_t)tile->load * def->period_ticks <= (int64_t)TICKS_PER_MINUTE * RATE_UNIT &&
        tile->load <= UINT16_MAX && site->faces[def->kind] >> dir & 1 &&
        serves(tile, def->kind, dir) && !leaks(draft, at, tile, shape_of(def->kind, dir))) {
        *best = (tile_form){type, shape_of(def->kind, dir), draft->prices.of[type]};
    }
}

static bool is_one_way(unsigned headings) {
    return headings && !(headings & (headings - 1));
}

tile_form sketch_fit(const sketch *draft, int at, const sketch_tile *tile) {
    const solver_site *site = draft->site;
    tile_form best = {NO_ID, .price = NO_PRICE};
    int fixed = site->tiles[at].fixed, out = __builtin_ctz(tile->outs);
    if (tile->use == USE_TRACK) {
        machine_id track = site->cheapest[PART_TRACK];
        best = (tile_form){track, shape_of(PART_TRACK, DIR_EAST), draft->prices.of[track]};
    } else if (fixed != NO_ID) {
        const factory_part *part = &site->puzzle->fixed[fixed];
        consider(draft, at, tile, part->type, (int)part->dir, &best);
    } else if (tile->use != USE_CARRIER) {
        part_kind kind = tile->use == USE_EXIT ? PART_TUNNEL_OUT : PART_TUNNEL_IN;
        consider(draft, at, tile, site->cheapest[kind], out, &best);
    } else {
        for (int i = 0; is_one_way(tile->outs) && i < site->belt_count; i++) {
            consider(draft, at, tile, site->belts[i], out, &best);
        }
        if (is_one_way(tile->ins)) {
            int in = __builtin_ctz(tile->ins);
            consider(draft, at, tile, site->cheapest[PART_PRIORITY_SPLITTER], in, &best);
            consider(draft, at, tile, site->cheapest[PART_SPLITTER], in, &best);
        }
    }
    return fixed != NO_ID && best.price != NO_PRICE ? (tile_form){NO_ID, best.shape, 0} : best;
}

static bool refit(sketch *draft, int at) {
    tile_form form = sketch_fit(draft, at, &draft->tiles[at]);
    if (form.price == NO_PRICE) {
        return false;
    }
    sketch_tile *tile = change(draft, at);
    tile->shape = (uint8_t)form.shape;
    set_type(draft, tile, form.type);
    return true;
}

// The nearest end of a tunnel that faces `dir`, looking `toward`; USE_FREE if none is in reach.
static tile_use tunnel_seen(const sketch *draft, int at, int dir, int toward, int *distance) {
    for (*distance = 1; *distance <= draft->site->reach; ++*distance) {
        at += draft->site->step[toward];
        const sketch_tile *tile = &draft->tiles[at];
        if (draft->site->tiles[at].stops_tunnels) {
            break;
        }
        if (tile->use >= USE_ENTRANCE && tile->outs >> dir & 1) {
            return (tile_use)tile->use;
        }
    }
    return USE_FREE;
}

// Tunnels that face the same way can't overlap.
static bool pairs_up(const sketch *draft, int at) {
    const sketch_tile *tile = &draft->tiles[at];
    int dir = __builtin_ctz(tile->outs), distance;
    tile_use behind = tunnel_seen(draft, at, dir, reverse(dir), &distance);
    if (tile->use == USE_EXIT) {
        return behind == USE_ENTRANCE && distance == tile->span;
    }
    return behind != USE_ENTRANCE && tunnel_seen(draft, at, dir, dir, &distance) == USE_EXIT &&
           distance == tile->span;
}

static bool settle_tile(sketch *draft, int at) {
    const sketch_tile *tile = &draft->tiles[at];
    if (tile->use >= USE_CARRIER) {
        return refit(draft, at) && (tile->use == USE_CARRIER || pairs_up(draft, at));
    }
    if (tile->use != USE_NODE) {
        return true;
    }
    bool sound = !leaks(draft, at, tile, tile->shape);
    if (!sound) { // another part beside it may do instead
        for (int heading = 0; heading < DIR_COUNT; heading++) {
            int other = at + draft->site->step[heading];
            if (draft->tiles[other].use == USE_CARRIER) {
                refit(draft, other);
            }
        }
        sound = !leaks(draft, at, tile, tile->shape);
    }
    return sound;
}

bool sketch_settle(sketch *draft) {
    bool sound = !draft->spoilt;
    for (int i = 0; sound && i < draft->change_count; i++) {
        sound = settle_tile(draft, draft->changes[i].at);
        draft->work += WORK_PER_STEP;
    }
    return sound;
}

// Paths.

static void add_to_port(sketch *draft, int at, int stream, bool gives, int amount) {
    int node = draft->tiles[at].node;
    draft->state.nodes[node].flow[plan_port_of(&draft->plan->nodes[node], stream, gives)] += amount;
}

static void set_bit(uint8_t *bits, int bit, bool on) {
    *bits = (uint8_t)((*bits & ~(1U << bit)) | (unsigned)on << bit);
}

static void add_flow(sketch *draft, path_step step, int stream, int amount) {
    sketch_tile *tile = change(draft, step.at);
    int flow = tile->out[step.heading] + amount;
    draft->spoilt |= flow < 0 || flow > UINT16_MAX || tile->use != step.use;
    tile->out[step.heading] = (uint16_t)flow;
    tile->streams[step.heading] = (uint8_t)stream;
    tile->load += amount;
    set_bit(&tile->outs, step.heading, flow > 0);
    if (step.use != USE_ENTRANCE) {
        sketch_tile *next = change(draft, step.at + draft->site->step[step.heading]);
        bool direct = step.use == USE_NODE && !part_kind_carries(shape_kind(tile->shape));
        set_bit(&next->ins, step.heading, flow > 0);
        set_bit(&next->direct, step.heading, flow > 0 && direct);
    }
}

void sketch_lay(sketch *draft, const path_step *path, int length, int stream, int amount) {
    for (int i = 0; i < length; i++) {
        sketch_tile *tile = change(draft, path[i].at);
        if (tile->use == USE_FREE) {
            tile->use = path[i].use;
            tile->span = path[i].span;
            tile->stream = (uint8_t)stream;
        }
        add_flow(draft, path[i], stream, amount);
    }
    add_to_port(draft, path[0].at, stream, true, amount);
    path_step last = path[length - 1];
    add_to_port(draft, last.at + draft->site->step[last.heading], stream, false, amount);
    for (int i = 1; i < length && !draft->spoilt; i++) {
        if (draft->tiles[path[i].at].load) {
            refit(draft, path[i].at); // if it fails, a later change may yet mend it
        } else {
            vacate(draft, path[i].at);
        }
    }
    draft->work += (int64_t)WORK_PER_STEP * length;
}

static int any_heading(sketch *draft, unsigned headings) {
    for (int skip = is_one_way(headings) ? 0 : roll(draft->luck, __builtin_popcount(headings));
         skip; skip--) {
        headings &= headings - 1;
    }
    return __builtin_ctz(headings);
}

static path_step step_from(const sketch *draft, int at, int heading) {
    return (path_step){at, (uint8_t)heading, draft->tiles[at].use, draft->tiles[at].span};
}

static path_step step_before(sketch *draft, int at) {
    const sketch_tile *tile = &draft->tiles[at];
    // Nothing enters an exit from behind, so that heading is free to stand for its tunnel.
    unsigned tunnel = tile->use == USE_EXIT ? tile->outs : 0;
    int heading = any_heading(draft, tile->ins | tunnel);
    int distance = tunnel >> heading & 1 ? tile->span : 1;
    return step_from(draft, at - distance * draft->site->step[heading], heading);
}

int sketch_follow(sketch *draft, int at, bool downstream) {
    for (int steps = 0; steps < SKETCH_MAX_PATH; steps++) {
        const sketch_tile *tile = &draft->tiles[at];
        if (tile->use == USE_NODE) {
            return tile->node;
        }
        at = downstream ? sketch_next(draft, at, any_heading(draft, tile->outs))
                        : step_before(draft, at).at;
    }
    return NO_ID;
}

int sketch_partner(sketch *draft, int node, bool downstream) {
    const sketch_node *stands = &draft->state.nodes[node];
    int edges = node_edge_count(stands), first = roll(draft->luck, edges);
    for (int i = 0; i < edges; i++) {
        node_edge edge = node_edge_at(draft->site, stands, (first + i) % edges);
        const sketch_tile *tile = &draft->tiles[edge.at];
        if (downstream ? tile->outs >> edge.heading & 1 : tile->ins >> reverse(edge.heading) & 1) {
            return sketch_follow(draft, edge.at + draft->site->step[edge.heading], downstream);
        }
    }
    return NO_ID;
}

// Follows the flow across one edge back to a giver and on to a taker, and lifts all that it can.
static void lift_across(sketch *draft, int at, int heading) {
    path_step path[2 * SKETCH_MAX_PATH];
    int first = SKETCH_MAX_PATH, last = first, amount = UINT16_MAX;
    path[first] = step_from(draft, at, heading);
    for (; first > 0 && path[first].use != USE_NODE; first--) {
        path[first - 1] = step_before(draft, path[first].at);
    }
    int next = sketch_next(draft, at, heading);
    while (last + 1 < COUNT_OF(path) && draft->tiles[next].use != USE_NODE) {
        path[++last] = step_from(draft, next, any_heading(draft, draft->tiles[next].outs));
        next = sketch_next(draft, next, path[last].heading);
    }
    if (path[first].use != USE_NODE || draft->tiles[next].use != USE_NODE) {
        draft->spoilt = true;
        return;
    }
    for (int i = first; i <= last; i++) {
        amount = MIN(amount, draft->tiles[path[i].at].out[path[i].heading]);
    }
    sketch_lay(draft, path + first, last - first + 1, draft->tiles[at].streams[heading], -amount);
}

// An exit that has lost its entrance, but is still fed from the side, becomes a belt.
static void mend_stranded(sketch *draft) {
    for (int i = 0; i < draft->change_count && !draft->spoilt; i++) {
        sketch_tile *tile = &draft->tiles[draft->changes[i].at];
        if (tile->use != USE_EXIT) {
            continue;
        }
        int back = tile->span * draft->site->step[__builtin_ctz(tile->outs)];
        if ((tile - back)->use != USE_ENTRANCE) {
            tile->use = USE_CARRIER;
            refit(draft, draft->changes[i].at);
        }
    }
}

void sketch_lift_path(sketch *draft, int at) {
    if (draft->tiles[at].outs && !draft->spoilt) {
        lift_across(draft, at, any_heading(draft, draft->tiles[at].outs));
        mend_stranded(draft);
    }
}

void sketch_clear(sketch *draft, int at) {
    while (draft->tiles[at].outs && !draft->spoilt) {
        sketch_lift_path(draft, at);
    }
    if (draft->tiles[at].use == USE_HELPER && draft->site->tiles[at].fixed == NO_ID) {
        vacate(draft, at);
    }
}

// Nodes.

bool sketch_suits(const sketch *draft, int node, int at, int dir) {
    const solver_site *site = draft->site;
    const plan_node *planned = &draft->plan->nodes[node];
    if (at == NO_ID || !(site->faces[planned->kind] >> dir & 1)) {
        return false;
    }
    sketch_node posed = node_posed(draft, node, at, dir);
    const site_tile *corner = &site->tiles[at];
    if (site_tile_at(site, corner->x + posed.width - 1, corner->y + posed.height - 1) == NO_ID) {
        return false;
    }
    for (int i = 0; i < posed.width * posed.height; i++) {
        const site_tile *tile = &site->tiles[node_tile(site, &posed, i)];
        if (!tile->open || (planned->kind == PART_MINER && tile->deposit != planned->item)) {
            return false;
        }
    }
    const plot_rules *rules = &site->puzzle->map.rules;
    return planned->kind != PART_CHEST || !rules->count ||
           plot_ground_at(rules, corner->x, corner->y) == GROUND_PAD;
}

void sketch_put_node(sketch *draft, int node, int at, int dir) {
    const solver_site *site = draft->site;
    const plan_node *planned = &draft->plan->nodes[node];
    sketch_node posed = node_posed(draft, node, at, dir);
    int shape = shape_of(planned->kind, dir);
    for (int i = 0; i < posed.width * posed.height; i++) {
        sketch_clear(draft, node_tile(site, &posed, i));
    }
    for (int i = 0; i < node_edge_count(&posed); i++) {
        node_edge edge = node_edge_at(site, &posed, i);
        int beside = edge.at + site->step[edge.heading];
        const sketch_tile *other = &draft->tiles[beside];
        if (other->use >= USE_CARRIER && other->stream != planned->gives &&
            site->joins[shape][other->shape] >> edge.heading & 1) {
            sketch_clear(draft, beside);
        }
    }
    for (int i = 0; i < posed.width * posed.height && !draft->spoilt; i++) {
        *change(draft, node_tile(site, &posed, i)) = (sketch_tile){.type = NO_ID,
                                                                   .use = USE_NODE,
                                                                   .shape = (uint8_t)shape,
                                                                   .stream = planned->gives,
                                                                   .node = (uint8_t)node};
    }
    draft->state.nodes[node] = posed;
}

void sketch_lift_node(sketch *draft, int node) {
    const solver_site *site = draft->site;
    sketch_node *lifted = &draft->state.nodes[node];
    for (int i = 0; i < node_edge_count(lifted); i++) {
        node_edge edge = node_edge_at(site, lifted, i);
        int beside = edge.at + site->step[edge.heading], inward = reverse(edge.heading);
        while (draft->tiles[edge.at].ins >> inward & 1 && !draft->spoilt) {
            lift_across(draft, beside, inward);
            mend_stranded(draft);
        }
        sketch_clear(draft, edge.at);
    }
    for (int i = 0; i < lifted->width * lifted->height && !draft->spoilt; i++) {
        vacate(draft, node_tile(site, lifted, i));
    }
    lifted->at = NO_ID;
}

void sketch_put_helper(sketch *draft, int at, machine_id type) {
    sketch_tile *tile = change(draft, at);
    tile->use = USE_HELPER;
    tile->shape = (uint8_t)shape_of(draft->site->data->machines[type].kind, DIR_EAST);
    set_type(draft, tile, draft->site->tiles[at].fixed == NO_ID ? type : NO_ID);
}

// The whole sketch.

static void set_prices(sketch *draft, const int64_t *weights) {
    const content *data = draft->site->data;
    memcpy(draft->prices.weights, weights, sizeof draft->prices.weights);
    for (int i = 0; i < data->machine_count; i++) {
        int64_t measures[SCORE_BALANCED] = {0}, price = 0;
        measures_add(measures, &data->machines[i], 1);
        for (int kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
            price += MIN(measures[kind], INT32_MAX) * weights[kind] >> 16;
        }
        draft->prices.of[i] = (int32_t)CLAMP_TO(price, 1, 1000 * PRICE_UNIT);
    }
}

void sketch_reset(sketch *draft, const solver_plan *plan, const int64_t *weights) {
    const solver_site *site = draft->site;
    draft->plan = plan;
    set_prices(draft, weights);
    draft->state = (sketch_state){0};
    memcpy(draft->state.used, plan->bare, sizeof plan->bare);
    for (int at = 0; at < site->tile_count; at++) {
        draft->tiles[at] = free_tile;
    }
    forget_changes(draft);
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        const factory_part *part = &site->puzzle->fixed[i];
        part_kind kind = site->data->machines[part->type].kind;
        if (kind == PART_BED || kind == PART_COOLER) {
            sketch_put_helper(draft, site_tile_at(site, part->x, part->y), part->type);
        }
    }
    for (int node = 0; node < plan->node_count; node++) {
        draft->state.nodes[node].at = NO_ID;
        if (plan->nodes[node].fixed != NO_ID) {
            const factory_part *part = &site->puzzle->fixed[plan->nodes[node].fixed];
            sketch_put_node(draft, node, site_tile_at(site, part->x, part->y), (int)part->dir);
        }
    }
    draft->work += site->tile_count;
    sketch_commit(draft);
}

void sketch_save(sketch *draft, sketch_copy *copy) {
    size_t size = (size_t)draft->site->tile_count * sizeof(sketch_tile);
    copy->tiles = copy->tiles ? copy->tiles : memory_resize(NULL, size);
    memcpy(copy->tiles, draft->tiles, size);
    copy_state(draft, &copy->state, &draft->state);
    draft->work += draft->site->tile_count / 8;
}

void sketch_load(sketch *draft, const sketch_copy *copy) {
    forget_changes(draft);
    memcpy(draft->tiles, copy->tiles, (size_t)draft->site->tile_count * sizeof(sketch_tile));
    copy_state(draft, &draft->state, &copy->state);
    draft->state.price = 0;
    for (int at = 0; at < draft->site->tile_count; at++) {
        machine_id type = draft->tiles[at].type;
        draft->state.price += type == NO_ID ? 0 : draft->prices.of[type];
    }
    draft->work += draft->site->tile_count / 2;
    sketch_commit(draft);
}
