#include "solver/drawing.h"

#include "base/memory.h"

static part_side side_toward(int facing, int heading) {
    part_side side = SIDE_FRONT;
    while ((int)part_side_dir((part_dir)facing, side) != heading) {
        side++;
    }
    return side;
}

// A machine takes no more than those after it will take from it.
static int appetite_from(sketch *draft, int node) {
    int appetite = PLAN_MAX_APPETITE;
    for (int depth = 0; depth < 5 && node != NO_ID; depth++) {
        appetite = MIN(appetite, draft->plan->nodes[node].appetite);
        node = sketch_partner(draft, node, true);
    }
    return appetite;
}

// Lower for what should be served sooner: by rank, and then whatever is the least able to take more
// than its share. Where the way forks, the greediest of a few ends counts.
static int claim_toward(sketch *draft, int at, int heading) {
    int rank = RANK_CHEST, appetite = 0;
    for (int tries = 0; tries < 6; tries++) {
        int node = sketch_follow(draft, sketch_next(draft, at, heading), true);
        if (node != NO_ID) {
            int own = appetite_from(draft, node);
            rank = MIN(rank, (int)draft->plan->nodes[node].rank);
            appetite = MAX(appetite, own);
        }
    }
    return rank * (PLAN_MAX_APPETITE + 1) + appetite;
}

static void set_first(sketch *draft, int at, first_style style, factory_part *part) {
    const sketch_tile *tile = &draft->tiles[at];
    int64_t least = INT64_MAX;
    int first = 0, lowest = INT32_MAX, highest = 0;
    for (unsigned outs = tile->outs; outs; outs &= outs - 1) {
        int heading = __builtin_ctz(outs), claim = claim_toward(draft, at, heading);
        int64_t order = (int64_t)claim << 16 | tile->out[heading];
        order += style == FIRST_BY_CHANCE ? roll(draft->luck, 100 << 16) : 0;
        first = order < least ? heading : first;
        least = MIN(least, order);
        lowest = MIN(lowest, claim);
        highest = MAX(highest, claim);
    }
    machine_id priority = draft->site->cheapest[PART_PRIORITY_SPLITTER];
    bool needed = style == FIRST_BY_CHANCE ? __builtin_popcount(tile->outs) > 1
                                           : style == FIRST_BY_RANK && lowest < highest;
    part->type = needed && priority != NO_ID ? priority : part->type;
    part->first = part->type == priority ? side_toward((int)part->dir, first) : SIDE_FRONT;
}

// What a filter can't pass overflows to the other side. That does no harm if a machine stands
// there, and never happens if the filter's side leads to a chest.
static void set_filter(sketch *draft, const plan_node *sorter, int at, first_style style,
                       factory_part *part) {
    const sketch_tile *tile = &draft->tiles[at];
    const recipe_def *recipe = &draft->site->data->recipes[sorter->recipe];
    int best = INT32_MIN;
    for (unsigned outs = tile->outs; outs; outs &= outs - 1) {
        int heading = __builtin_ctz(outs);
        const sketch_tile *next = &draft->tiles[sketch_next(draft, at, heading)];
        bool choosy = next->use == USE_NODE && shape_kind(next->shape) == PART_CRAFTER;
        int merit = choosy ? -1 : claim_toward(draft, at, heading);
        merit += style == FIRST_AS_PRICED || choosy ? 0 : roll(draft->luck, 200);
        if (merit > best) {
            best = merit;
            part->first = side_toward((int)part->dir, heading);
            part->filter =
                recipe->outputs[plan_port_of(sorter, tile->streams[heading], true) - 1].item;
        }
    }
}

static void draw_node(sketch *draft, int index, first_style style, factory_design *design) {
    const plan_node *node = &draft->plan->nodes[index];
    const sketch_node *stands = &draft->state.nodes[index];
    const site_tile *corner = &draft->site->tiles[stands->at];
    int dir = part_kind_carries(node->kind) ? stands->dir : stands->dir % 2;
    factory_part part = part_make(node->type, corner->x, corner->y, (part_dir)dir);
    if (node->kind == PART_PRIORITY_SPLITTER) {
        set_filter(draft, node, stands->at, style, &part);
    } else if (node->kind == PART_STATION) {
        part.item = node->item;
        part.station = (uint8_t)node->station;
    } else {
        part.recipe = node->recipe;
    }
    arrput(design->parts, part);
}

// A train stands on the first tile of its track that is not fixed. With one load to carry it waits
// to unload; with more, that could hold up the very machines that it is waiting for.
static void set_train(sketch *draft, int at, bool *has_train, factory_part *part) {
    int stream = draft->tiles[at].stream, stops = draft->plan->streams[stream].stops;
    if (!stops || has_train[stream]) {
        return;
    }
    has_train[stream] = true;
    int first = draft->plan->nodes[sketch_follow(draft, at, false)].station;
    part->type = draft->site->cheapest[PART_TRAIN];
    part->stop_count = (uint8_t)stops;
    for (int i = 0; i < stops; i++) {
        part->schedule[i] = (train_stop){(uint8_t)(first + i), i % 2, .wait = stops == 2 && i};
    }
}

factory_design sketch_draw(sketch *draft, first_style style) {
    const solver_site *site = draft->site;
    factory_design design = {.caps = site->puzzle->caps};
    bool has_train[PLAN_MAX_STREAMS] = {0};
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        arrput(design.parts, site->puzzle->fixed[i]);
    }
    for (int at = 0; at < site->tile_count; at++) {
        const sketch_tile *tile = &draft->tiles[at];
        if (tile->use == USE_NODE && site->tiles[at].open &&
            draft->state.nodes[tile->node].at == at) {
            draw_node(draft, tile->node, style, &design);
        }
        if (tile->type == NO_ID) {
            continue;
        }
        factory_part part = part_make(tile->type, site->tiles[at].x, site->tiles[at].y,
                                      (part_dir)shape_dir(tile->shape));
        if (tile->use == USE_TRACK) {
            set_train(draft, at, has_train, &part);
        } else if (part_kinds[shape_kind(tile->shape)].gives == GIVES_THREE_WAYS) {
            set_first(draft, at, style, &part);
        }
        arrput(design.parts, part);
    }
    draft->work += site->tile_count;
    return design;
}
