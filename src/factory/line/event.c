// The functions here are inlined into a few callers, each of which passes constants for what it
// knows of a node. So the rules are written once, and the compiler drops the cases that can't be.
#include "factory/line/event.h"

#include "factory/line/belt_run.h"

#define APART static __attribute__((noinline))

typedef struct {
    event_wheel *wheel;
    int now;
    bool watched; // otherwise the wheel's `watch` is empty
    bool ahead;   // of the wheel
} moment;

// An actor, and what is known of it.
typedef struct {
    event_actor *actor;
    node_kind kind;
    int taker_kind; // if it has one output, which lets every item through; or NO_ID
} known_actor;

HOT known_actor as(event_actor *actor, node_kind kind) {
    return (known_actor){actor, kind, NO_ID};
}

HOT known_actor giving_to(event_actor *actor, node_kind kind, node_kind taker_kind) {
    return (known_actor){actor, kind, (int)taker_kind};
}

HOT known_actor any(event_actor *actor) {
    return as(actor, actor->node.kind);
}

HOT belt_run *run_of(known_actor it) {
    return (belt_run *)it.actor->ports;
}

HOT part_holder *holder_of(known_actor it) {
    return (part_holder *)it.actor->ports;
}

HOT holder_part part_of(known_actor it) {
    return (holder_part){it.kind, &it.actor->node, it.actor->craft, holder_of(it)};
}

HOT int index_of(moment at, const event_actor *actor) {
    return (int)(actor - at.wheel->layout->actors);
}

HOT int output_count(known_actor it) {
    return it.taker_kind == NO_ID ? it.actor->node.output_count : 1;
}

HOT known_actor taker_of(known_actor it, int output) {
    return it.taker_kind == NO_ID ? any(it.actor->links[output])
                                  : as(it.actor->taker, (node_kind)it.taker_kind);
}

HOT line_link link_of(moment at, known_actor it, int output) {
    return it.taker_kind == NO_ID ? node_outputs(at.wheel->layout, &it.actor->node)[output]
                                  : (line_link){.port = it.actor->port, .collapses = NO_ID};
}

// Scheduling. Waking a node needlessly does no harm, so a wake is only ever brought forward.

HOT void wake(moment at, event_actor *actor, int time) {
    event_wheel *wheel = at.wheel;
    if (time >= actor->wake_at) { // which is never later than the end of this call
        return;
    }
    if (actor->wake_at != wheel->end) {
        *actor->place = actor->next;
        if (actor->next) {
            actor->next->place = actor->place;
        }
    }
    unsigned tick = (unsigned)(time - wheel->start);
    actor->wake_at = (int16_t)time;
    actor->place = &wheel->first[tick];
    actor->next = wheel->first[tick];
    (actor->next ?: &wheel->nobody)->place = &actor->next; // a branch here could not be foreseen
    wheel->busy[tick / 64] |= UINT64_C(1) << tick % 64;
    wheel->first[tick] = actor;
}

// Only meaningful for a run once its give_at has been seen not to be NEVER.
HOT int item_offered(known_actor it) {
    if (it.kind != NODE_RUN) {
        return holder_offer(part_of(it));
    }
    int item = run_of(it)->slots[run_of(it)->head].item;
    ASSUME(item >= 0);
    return item;
}

// When the node could take the item, or NEVER if something else must happen first.
HOT int opens_to(moment at, known_actor it, int item) {
    bool wanted = it.kind == NODE_RUN || holder_wants(at.wheel->layout, part_of(it), item);
    return wanted ? it.actor->ports->take_at : NEVER;
}

HOT int output_opens(moment at, known_actor it, int output, int item) {
    bool allowed = it.taker_kind != NO_ID || output_allows(&it.actor->node, output, item);
    return allowed ? opens_to(at, taker_of(it, output), item) : NEVER;
}

// When the node could next give an item, from `soonest`; or `limit`, if not before then.
HOT int giving_time(moment at, known_actor it, int soonest, int limit) {
    int time = MAX(soonest, it.actor->ports->give_at);
    int item = time < limit ? item_offered(it) : NO_ID;
    for (int output = 0; item != NO_ID && output < output_count(it); output++) {
        int opens = output_opens(at, it, output, item);
        limit = MIN(limit, MAX(time, opens));
    }
    return limit;
}

HOT void plan_giving(moment at, known_actor it) {
    wake(at, it.actor, giving_time(at, it, at.now + 1, it.actor->wake_at));
}

HOT void offer_room(moment at, known_actor it, known_actor giver) {
    int time = MAX(at.now + 1, giver.actor->ports->give_at);
    int item = time < giver.actor->wake_at ? item_offered(giver) : NO_ID;
    if (item != NO_ID) {
        int opens = opens_to(at, it, item);
        wake(at, giver.actor, MAX(time, opens));
    }
}

HOT void made_room(moment at, known_actor it) {
    for (int i = 0; i < it.actor->node.input_count; i++) {
        offer_room(at, it, any(it.actor->links[output_count(it) + i]));
    }
}

// Moving items.

HOT void touch(moment at, const event_actor *actor) {
    if (at.watched && at.wheel->watch.touched) {
        at.wheel->watch.touched[index_of(at, actor)] = true;
    }
}

HOT void consider_starting(moment at, event_actor *machine) {
    *++at.wheel->last_starter = machine;
}

HOT void give_item(moment at, known_actor it, int output) {
    const line_node *node = &it.actor->node;
    bool was_full;
    if (it.kind == NODE_RUN) {
        was_full = run_of(it)->count == node->length;
        belt_run_give(run_of(it), node, at.now);
    } else {
        was_full = it.kind == NODE_BUFFER && holder_of(it)->queued == node->length;
        holder_give(part_of(it), at.now);
    }
    if (output_count(it) > 1) {
        it.actor->ports->give_turn = give_turn_after(node, it.actor->ports->give_turn, output);
    }
    if (was_full) {
        made_room(at, it);
    }
}

HOT void take_item(moment at, known_actor it, int port, int item) {
    const line_node *node = &it.actor->node;
    bool was_empty;
    if (it.kind == NODE_RUN) {
        was_empty = run_of(it)->count == 0;
        belt_run_take(run_of(it), node, item, at.now);
    } else {
        was_empty = it.kind == NODE_BUFFER && holder_of(it)->queued == 0;
        holder_take(part_of(it), item, at.now, at.wheel->exits);
        if (it.kind == NODE_MACHINE && !at.ahead && holder_of(it)->done_at == NEVER) {
            consider_starting(at, it.actor);
        }
    }
    if (node->input_count > 1) {
        it.actor->ports->take_turn = turn_after(port, node->input_count);
    }
    if (was_empty) {
        plan_giving(at, it);
    }
}

HOT void pass_item(moment at, known_actor it, int output, int item) {
    if (at.watched && at.wheel->watch.tally) {
        event_tally_item(
            &at.wheel->watch.tally->links[it.actor->node.first_link + (uint32_t)output], item);
    }
    known_actor taker = taker_of(it, output);
    touch(at, taker.actor);
    give_item(at, it, output);
    line_link link = link_of(at, it, output);
    if (link.collapses != NO_ID && link.collapses == item) {
        exits_add(at.wheel->exits, EXIT_COLLAPSED, 1);
    } else if (taker.kind == NODE_RUN) {
        take_item(at, as(taker.actor, NODE_RUN), link.port, item);
    } else {
        take_item(at, taker, link.port, item);
    }
}

// The first output in turn that can take the node's item now, or NO_ID.
HOT int choose_output(moment at, known_actor it, int *item) {
    const node_ports *ports = it.actor->ports;
    *item = ports->give_at > at.now ? NO_ID : item_offered(it);
    for (int attempt = 0; *item != NO_ID && attempt < output_count(it); attempt++) {
        int output =
            output_count(it) == 1 ? 0 : output_to_try(&it.actor->node, ports->give_turn, attempt);
        if (output_opens(at, it, output, *item) <= at.now) {
            return output;
        }
    }
    return NO_ID;
}

// Whether another node could yet offer the taker an item in this tick.
HOT bool may_be_contested(moment at, const event_actor *taker) {
    if (taker->node.input_count == 1) {
        return false;
    }
    // What a tally sees of a machine depends on the order within a tick, so it keeps to one order.
    bool rival = at.watched && at.wheel->contender_count > 0;
    for (int i = 0; i < taker->node.input_count; i++) {
        const event_actor *giver = taker->links[taker->node.output_count + i];
        rival |= giver->contending | (giver->wake_at == at.now);
    }
    return rival;
}

// One round among the contenders, as in the reference engine. Those with nowhere left to try drop
// out, and that includes the last round's winners.
APART void settle_contests(moment at) {
    event_wheel *wheel = at.wheel;
    int staying = 0, contested = 0;
    for (int i = 0; i < wheel->contender_count; i++) {
        known_actor it = any(wheel->contenders[i]);
        int item, output = choose_output(at, it, &item);
        if (output == NO_ID) {
            it.actor->contending = false;
            plan_giving(at, it);
            continue;
        }
        wheel->contenders[staying++] = it.actor;
        line_link link = link_of(at, it, output);
        event_actor *taker = it.actor->links[output];
        int rank = input_rank(&taker->node, taker->ports->take_turn, link.port);
        best_offer *best = &wheel->offers[link.node];
        if (best->giver == NO_ID) {
            wheel->contested[contested++] = taker;
        }
        if (best->giver == NO_ID || rank < best->rank) {
            *best = (best_offer){index_of(at, it.actor), output, rank};
        }
    }
    wheel->contender_count = staying;
    for (int i = 0; i < contested; i++) {
        best_offer *best = &wheel->offers[index_of(at, wheel->contested[i])];
        known_actor winner = any(&wheel->layout->actors[best->giver]);
        pass_item(at, winner, best->output, item_offered(winner));
        best->giver = NO_ID;
    }
}

// Running ahead. A run's ring says when each item and each gap will come, so its two ends need not
// be worked in order of time. A node that deals only with ends of runs goes on as far as it can
// see.

HOT void pass_ahead(moment at, known_actor it) {
    for (int end = at.wheel->end; (at.now = giving_time(at, it, at.now, end)) < end;) {
        pass_item(at, it, 0, item_offered(it));
    }
}

HOT known_actor feeder_of(const event_actor *machine, int input) {
    return giving_to(machine->links[1 + input], NODE_RUN, NODE_MACHINE);
}

// What a lone machine has to do next, as far as it can see.
typedef struct {
    int time;   // the soonest of these, or the end of its craft
    int unseen; // when an item or a gap that is not yet in its runs could first come
    int may_give_at, takes_at, input;
} machine_outlook;

HOT void look_at_feeder(moment at, const event_actor *machine, int input, machine_outlook *next) {
    known_actor feeder = feeder_of(machine, input);
    if (feeder.actor->ports->give_at == NEVER) {
        next->unseen = MIN(next->unseen, at.now + belt_run_ticks(&feeder.actor->node));
        return;
    }
    int time = giving_time(at, feeder, at.now, NEVER), turn = machine->ports->take_turn;
    if (input == 0 || time < next->takes_at ||
        (time == next->takes_at &&
         input_rank(&machine->node, turn, input) < input_rank(&machine->node, turn, next->input))) {
        next->takes_at = time;
        next->input = input;
    }
}

HOT machine_outlook look_ahead(moment at, known_actor it, int input_count) {
    int opens = it.actor->taker->ports->take_at;
    machine_outlook next = {.unseen = at.wheel->end,
                            .may_give_at = MAX(opens, it.actor->ports->give_at),
                            .takes_at = NEVER};
    if (opens == NEVER) {
        next.unseen = MIN(next.unseen, at.now + it.actor->taker->node.length);
    }
    for (int input = 0; input < input_count; input++) {
        look_at_feeder(at, it.actor, input, &next);
    }
    next.time = MIN(next.takes_at, holder_of(it)->done_at);
    if (next.may_give_at < next.time && item_offered(it) != NO_ID) {
        next.time = MAX(at.now, next.may_give_at);
    }
    return next;
}

HOT void work_ahead_with(moment at, event_actor *actor, int input_count) {
    known_actor it = giving_to(actor, NODE_MACHINE, NODE_RUN);
    part_holder *holder = holder_of(it);
    machine_outlook next = look_ahead(at, it, input_count);
    if (machine_can_start(actor->craft, holder)) {
        next.time = at.now;
    }
    for (; next.time < next.unseen; next = look_ahead(at, it, input_count)) {
        moment then = {at.wheel, next.time, .ahead = true};
        if (holder->done_at == then.now) {
            machine_finish(&actor->node, actor->craft, holder, at.wheel->exits);
        }
        int item = next.may_give_at <= then.now ? item_offered(it) : NO_ID;
        if (item != NO_ID) {
            pass_item(then, it, 0, item);
        }
        if (input_count && next.takes_at == then.now) {
            known_actor feeder = feeder_of(actor, next.input);
            pass_item(then, feeder, 0, item_offered(feeder));
        }
        if (machine_start(&actor->node, actor->craft, holder, then.now)) {
            holder->ports.take_at = (int16_t)(then.now + 1); // the room that it made is new
        }
    }
    wake(at, actor, next.time);
}

HOT void work_ahead(moment at, event_actor *actor) {
    if (actor->node.input_count == 0) {
        work_ahead_with(at, actor, 0);
    } else if (actor->node.input_count == 1) {
        work_ahead_with(at, actor, 1);
    } else {
        work_ahead_with(at, actor, actor->node.input_count);
    }
}

APART void run_ahead(event_wheel *wheel, int now, event_actor *actor) {
    moment at = {wheel, now, .ahead = true};
    if (actor->route == ROUTE_LONE_RUN_TO_CHEST) {
        pass_ahead(at, giving_to(actor, NODE_RUN, NODE_CHEST));
    } else if (actor->route == ROUTE_LONE_RUN_TO_RUN) {
        pass_ahead(at, giving_to(actor, NODE_RUN, NODE_RUN));
    } else if (actor->route == ROUTE_LONE_SUPPLY) {
        pass_ahead(at, giving_to(actor, NODE_SUPPLY, NODE_RUN));
    } else {
        work_ahead(at, actor->route == ROUTE_LONE_FEEDER ? actor->taker : actor);
    }
}

// A tick.

HOT void try_start(moment at, event_actor *actor) {
    known_actor it = as(actor, NODE_MACHINE);
    bool started = machine_start(&actor->node, actor->craft, holder_of(it), at.now);
    if (started) {
        wake(at, actor, holder_of(it)->done_at);
        made_room(at, it);
    }
    if (at.watched && at.wheel->watch.tally) {
        event_tally_start(&at.wheel->watch.tally->nodes[index_of(at, actor)], actor->craft,
                          holder_of(it), started);
    }
}

HOT void visit(moment at, known_actor it) {
    if (it.kind == NODE_MACHINE) {
        part_holder *holder = holder_of(it);
        if (holder->done_at == at.now) {
            machine_finish(&it.actor->node, it.actor->craft, holder, at.wheel->exits);
        }
        if (holder->done_at == NEVER) {
            consider_starting(at, it.actor);
        } else {
            wake(at, it.actor, holder->done_at);
        }
    }
    int item, output = choose_output(at, it, &item);
    if (output != NO_ID) {
        touch(at, it.actor);
        if (may_be_contested(at, taker_of(it, output).actor)) {
            it.actor->contending = true;
            at.wheel->contenders[at.wheel->contender_count++] = it.actor;
            return;
        }
        pass_item(at, it, output, item);
    }
    plan_giving(at, it);
}

APART void visit_any(moment at, event_actor *actor) {
    visit(at, any(actor));
}

HOT bool runs_ahead(moment at, const event_actor *actor) {
    return !at.watched && actor->route >= ROUTE_LONE_RUN_TO_RUN;
}

HOT void visit_by_route(moment at, event_actor *actor) {
    if (runs_ahead(at, actor)) {
        run_ahead(at.wheel, at.now, actor);
    } else if (actor->route == ROUTE_RUN_TO_RUN) {
        visit(at, giving_to(actor, NODE_RUN, NODE_RUN));
    } else if (actor->route == ROUTE_BUFFER) {
        visit(at, as(actor, NODE_BUFFER));
    } else if (actor->route == ROUTE_RUN_TO_BUFFER) {
        visit(at, giving_to(actor, NODE_RUN, NODE_BUFFER));
    } else if (actor->route == ROUTE_MACHINE_TO_RUN) {
        visit(at, giving_to(actor, NODE_MACHINE, NODE_RUN));
    } else {
        visit_any(at, actor);
    }
}

HOT void run_tick(moment at, event_actor *first) {
    event_wheel *wheel = at.wheel;
    for (event_actor *actor = first, *next; actor; actor = next) {
        next = actor->next;
        actor->wake_at = (int16_t)wheel->end;
        visit_by_route(at, actor);
    }
    while (wheel->contender_count) {
        settle_contests(at);
    }
    while (*wheel->last_starter) {
        try_start(at, *wheel->last_starter--);
    }
}

HOT int first_wake(moment at, known_actor it) {
    int time = at.wheel->end;
    if (it.kind == NODE_MACHINE) {
        bool starts = machine_can_start(it.actor->craft, holder_of(it));
        time = starts ? at.now : MIN(time, holder_of(it)->done_at);
    }
    return output_count(it) ? giving_time(at, it, at.now, time) : time;
}

HOT void turn_wheel(event_wheel *wheel, bool watched) {
    moment at = {wheel, wheel->start, watched};
    event_actor *end = wheel->layout->actors + wheel->layout->size.node_count;
    for (event_actor *actor = wheel->layout->actors; actor < end; actor++) {
        if (!runs_ahead(at, actor)) {
            wake(at, actor, first_wake(at, any(actor)));
        } else if (actor->route != ROUTE_LONE_FEEDER) {
            run_ahead(wheel, at.now, actor);
        }
    }
    for (int word = 0; word < COUNT_OF(wheel->busy); word++) {
        for (uint64_t busy; (busy = wheel->busy[word]);) {
            int tick = 64 * word + __builtin_ctzll(busy);
            event_actor *first = wheel->first[tick];
            wheel->busy[word] = busy & (busy - 1);
            wheel->first[tick] = NULL;
            at.now = wheel->start + tick;
            run_tick(at, first);
        }
    }
}

APART void turn_watched_wheel(event_wheel *wheel) {
    turn_wheel(wheel, true);
}

void event_run(event_wheel *wheel, const line_layout *layout, uint8_t *memory, int now, int ticks,
               line_exits *exits, event_watch watch) {
    assert(ticks <= SHIFT_TICKS && layout->size.node_count <= wheel->node_capacity);
    wheel->layout = layout;
    wheel->exits = exits;
    wheel->watch = watch;
    wheel->start = now;
    wheel->end = now + ticks;
    event_actor *end = layout->actors + layout->size.node_count;
    for (event_actor *actor = layout->actors; actor < end; actor++) {
        actor->ports = (node_ports *)(memory + actor->node.ports);
        actor->wake_at = (int16_t)(now + ticks);
    }
    if (watch.tally || watch.touched) {
        turn_watched_wheel(wheel);
    } else {
        turn_wheel(wheel, false);
    }
}
