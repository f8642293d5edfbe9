#include "challenge/daily/plan.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "challenge/daily/days.h"

enum { CANDIDATES = 48, MOST_STEPS = 6 };

// The theme.

#define DEAL(list, count, day) deal(#list, stock->list, sizeof *stock->list, stock->count, day)

// The entries that the day may use, as an stb_ds array. They are shuffled afresh for each round of
// as many days, and cut so that the day's own comes first: each turns up once in a round.
static const void **deal(const char *what, const void *entries, size_t size, int count, int day) {
    const void **deck = NULL;
    formatted date = day_text(day);
    for (int i = 0; i < count; i++) {
        const void *card = (const char *)entries + (size_t)i * size;
        const char *since = *(const char *const *)card;
        if (!since || strcmp(since, date.text) <= 0) {
            arrput(deck, card);
        }
    }
    int dealt = LENGTH(deck);
    const void **cut = NULL;
    // Each half keeps to its half of the round, so no entry ends one round and begins the next.
    for (int i = 1; i < dealt; i++) {
        int other = day_dice((uint64_t)(day / dealt), what, i, i < dealt / 2 ? 0 : dealt / 2, i);
        const void *swapped = deck[i];
        deck[i] = deck[other];
        deck[other] = swapped;
    }
    for (int i = 0; i < dealt; i++) {
        arrput(cut, deck[(day + i) % dealt]);
    }
    arrfree(deck);
    return cut;
}

// A rule about ground needs that ground, and sideways belts are trouble enough alone.
static bool suits(const content *data, const plot_rules *of_order, const daily_ground *ground) {
    rule_id own = ground->rule_count ? ground->rules[0] : NO_ID;
    if (plot_rule_of_kind(data, of_order, RULE_DOMES) ||
        plot_rule_of_kind(data, of_order, RULE_HEDGES)) {
        return own != NO_ID && plot_has_rule(of_order, own);
    }
    return !of_order->count || own == NO_ID || data->rules[own].kind != RULE_SIDEWAYS;
}

static void add_rule(const content *data, plot_rules *rules, rule_id rule) {
    if (rule != NO_ID && !plot_has_rule(rules, rule)) {
        (void)plot_add_rule(data, rules, rule);
    }
}

bool theme_of_day(const content *data, const daily_stock *stock, int day, day_theme *out) {
    const void **orders = DEAL(orders, order_count, day);
    const void **grounds = DEAL(grounds, ground_count, day);
    const void **clients = DEAL(clients, client_count, day);
    *out = (day_theme){orders ? orders[0] : NULL, .client = clients ? clients[0] : NULL};
    for (int i = 0; out->order && i < out->order->recipe_count; i++) {
        add_rule(data, &out->rules, data->recipes[out->order->recipes[i]].rule);
    }
    // If its own ground doesn't suit, the day takes one from well away in the round.
    for (int i = 0; !out->ground && i < LENGTH(grounds); i++) {
        int others = LENGTH(grounds) - 1;
        const daily_ground *ground = grounds[i ? 1 + (others / 3 + i) % others : 0];
        out->ground = suits(data, &out->rules, ground) ? ground : NULL;
    }
    for (int i = 0; out->ground && i < out->ground->rule_count; i++) {
        add_rule(data, &out->rules, out->ground->rules[i]);
    }
    arrfree(orders);
    arrfree(grounds);
    arrfree(clients);
    return out->order && out->ground && out->client;
}

// The chain.

int machine_output(const content *data, machine_id type, recipe_id recipe) {
    return TICKS_PER_MINUTE / part_craft_ticks(data, type, recipe) * data->machines[type].batch *
           data->recipes[recipe].outputs[0].count;
}

int plan_rate_step(const content *data, recipe_id recipe) {
    enum { FAST = 60, SMALL_STEP = 20 };
    int each = machine_output(data, data->recipes[recipe].machine, recipe);
    return each > FAST ? SMALL_STEP : each;
}

int plan_machine_count(const day_plan *plan) {
    int count = 0;
    for (int i = 0; i < plan->stage_count; i++) {
        count += plan->stages[i].count;
    }
    return count;
}

const plan_stage *plan_stage_making(const content *data, const day_plan *plan, item_id item) {
    for (int i = 0; i < plan->stage_count; i++) {
        if (data->recipes[plan->stages[i].recipe].outputs[0].item == item) {
            return &plan->stages[i];
        }
    }
    return NULL;
}

machine_id plan_part(const content *data, const day_plan *plan, part_kind kind) {
    for (int i = 0; i < plan->part_count; i++) {
        if (data->machines[plan->parts[i]].kind == kind) {
            return plan->parts[i];
        }
    }
    return NO_ID;
}

static int rate_wanted(const content *data, const day_plan *plan, item_id item) {
    int rate = 0;
    for (int i = 0; i < plan->target_count; i++) {
        rate += plan->targets[i].item == item ? plan->targets[i].count : 0;
    }
    for (int i = 0; i < plan->stage_count; i++) {
        const recipe_def *recipe = &data->recipes[plan->stages[i].recipe];
        for (int n = 0; n < recipe->input_count; n++) {
            int used = plan->stages[i].rate * recipe->inputs[n].count;
            rate +=
                recipe->inputs[n].item == item ? (int)divide_up(used, recipe->outputs[0].count) : 0;
        }
    }
    return rate;
}

int stage_tiles(const content *data, const plan_stage *stage) {
    enum { TILES_A_BELT = 3 };
    int belts = data->recipes[stage->recipe].input_count + 1;
    return stage->count * (machine_area(&data->machines[stage->machine]) + TILES_A_BELT * belts);
}

static plan_stage stage_of(const content *data, recipe_id recipe, machine_id type, int rate) {
    return (plan_stage){recipe, type, (int)divide_up(rate, machine_output(data, type, recipe)),
                        rate};
}

bool plan_equip(const content *data, day_plan *plan, machine_choice choice) {
    bool carried = true;
    for (int i = 0; i < plan->stage_count; i++) {
        plan_stage *stage = &plan->stages[i];
        const recipe_def *recipe = &data->recipes[stage->recipe];
        int rate = rate_wanted(data, plan, recipe->outputs[0].item);
        *stage = stage_of(data, stage->recipe, recipe->machine, rate);
        for (int n = 0; choice != MACHINES_PLAIN && n < plan->part_count; n++) {
            if (part_can_run(data, plan->parts[n], stage->recipe)) {
                plan_stage other = stage_of(data, stage->recipe, plan->parts[n], rate);
                bool better = stage_tiles(data, &other) < stage_tiles(data, stage);
                *stage = better ? other : *stage;
            }
        }
        carried &= rate <= PLAN_MAX_FLOW;
    }
    for (int i = 0; i < plan->source_count; i++) {
        carried &= rate_wanted(data, plan, plan->sources[i].item) <= PLAN_MAX_FLOW;
    }
    return carried;
}

static void add_source(day_plan *plan, item_id item, bool dug) {
    bool known = false;
    for (int i = 0; i < plan->source_count; i++) {
        known |= plan->sources[i].item == item;
    }
    if (!known && plan->source_count < PLAN_MAX_SOURCES) {
        plan->sources[plan->source_count++] = (plan_source){item, dug};
    }
}

static void offer(const content *data, day_plan *plan, const machine_id *parts, int count) {
    for (int i = 0; i < count && plan->part_count < PLAN_MAX_PARTS; i++) {
        bool useful = part_kinds[data->machines[parts[i]].kind].role != ROLE_MACHINE;
        for (int n = 0; n < plan->stage_count; n++) {
            useful |= part_can_run(data, parts[i], plan->stages[n].recipe);
        }
        if (useful) {
            plan->parts[plan->part_count++] = parts[i];
        }
    }
}

static bool is_product(const daily_order *order, item_id item) {
    return order->products[0] == item || order->products[order->product_count - 1] == item;
}

// Each ingredient is either made here, or comes from a supply.
static day_plan any_plan(const content *data, const daily_stock *stock, const daily_order *order,
                         uint64_t seed) {
    day_plan plan = {0};
    for (int i = 0; i < MIN(order->recipe_count, PLAN_MAX_STAGES); i++) {
        const recipe_def *recipe = &data->recipes[order->recipes[i]];
        item_id item = recipe->outputs[0].item;
        if (is_product(order, item) && plan.target_count < ORDER_MAX_PRODUCTS) {
            int each = plan_rate_step(data, order->recipes[i]);
            plan.targets[plan.target_count++] =
                (item_count){item, each * day_dice(seed, "steps", i, 1, MOST_STEPS)};
        }
        int rate = rate_wanted(data, &plan, item);
        if (rate && (is_product(order, item) || data->items[item].half_made ||
                     day_dice(seed, "made here", i, 0, 2))) {
            plan.stages[plan.stage_count++] =
                stage_of(data, order->recipes[i], recipe->machine, rate);
        }
    }
    for (int i = 0; i < plan.stage_count; i++) {
        const recipe_def *recipe = &data->recipes[plan.stages[i].recipe];
        if (!recipe->input_count) {
            add_source(&plan, recipe->outputs[0].item, true);
        }
        for (int n = 0; n < recipe->input_count; n++) {
            if (!plan_stage_making(data, &plan, recipe->inputs[n].item)) {
                add_source(&plan, recipe->inputs[n].item, false);
            }
        }
    }
    offer(data, &plan, stock->parts, stock->part_count);
    offer(data, &plan, order->parts, order->part_count);
    return plan;
}

// Lower is better. A puzzle needs more than one stage, a use for larger machines, and room on its
// belts to go faster.
static int rank_plan(const content *data, const day_plan *plan, int machines) {
    enum { UNFIT = 100 };
    day_plan fewest = *plan, faster = *plan;
    (void)plan_equip(data, &fewest, MACHINES_FEWEST);
    for (int i = 0; i < plan->target_count; i++) {
        faster.targets[i].count += plan->targets[i].count / 2;
    }
    int count = plan_machine_count(plan);
    int faults = (plan->stage_count < 2) + (plan_machine_count(&fewest) == count) +
                 !plan_equip(data, &faster, MACHINES_PLAIN);
    return UNFIT * faults + abs(count - machines) / 2 +
           MAX(machines / 3 + 1 - plan->stage_count, 0);
}

day_plan plan_choose(const content *data, const daily_stock *stock, const day_theme *theme,
                     uint64_t seed, int machines) {
    day_plan best = any_plan(data, stock, theme->order, seed);
    int best_rank = rank_plan(data, &best, machines);
    for (int i = 1; best_rank && i < CANDIDATES; i++) {
        day_plan other = any_plan(data, stock, theme->order, hash_int(seed, i));
        int rank = rank_plan(data, &other, machines);
        if (rank < best_rank) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}
