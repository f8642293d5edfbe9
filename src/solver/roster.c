#include "solver/roster.h"

#include "factory/world_rules.h"

enum {
    FINE = 256, // rates are balanced this much more finely than they are kept
    BALANCE_ROUNDS = 64,
    ROSTER_ROUNDS = 5,
    MOST_HELPERS = 16,
    MOST_TIMES_TARGET = 8,
};
#define MOST_CRAFTS (INT64_C(1) << 40)

// Genes.

// A recipe that gains the item (1) or uses it up (-1), or NO_ID.
static int16_t pick_recipe(const solver_site *site, int item, int sign, dice *luck) {
    int picked = NO_ID, seen = 0;
    for (int i = 0; i < site->recipe_count; i++) {
        const site_recipe *recipe = &site->recipes[i];
        if (recipe->output_count && site_gain(recipe, item) * sign > 0 && !roll(luck, ++seen)) {
            picked = i;
        }
    }
    return (int16_t)picked;
}

static void roll_item(const solver_site *site, roster_genes *genes, int item, dice *luck) {
    genes->items[item].maker = pick_recipe(site, item, 1, luck);
    genes->items[item].user =
        (int16_t)(chance(luck, 70) ? pick_recipe(site, item, -1, luck) : NO_ID);
    genes->items[item].chest = (uint8_t)roll(luck, UINT8_MAX);
    genes->items[item].rides = 0;
    if (site_has_railway(site) && chance(luck, 30)) {
        genes->items[item].rides = chance(luck, 85) ? 1 : 2;
    }
}

static int64_t least_rate(const solver_site *site) {
    return puzzle_total_target(site->puzzle) * RATE_UNIT;
}

roster_genes genes_random(const solver_site *site, dice *luck) {
    roster_genes genes = {.rate = least_rate(site)};
    for (int item = 0; item < site->item_count; item++) {
        roll_item(site, &genes, item, luck);
    }
    // The best rosters mostly treat all recipes alike, so most start that way.
    uint8_t usual[SITE_MAX_SIZES];
    for (int size = 0; size < SITE_MAX_SIZES; size++) {
        usual[size] = (uint8_t)roll(luck, TAKE_ENOUGH + 1);
    }
    int odd = 20 * roll(luck, 3);
    for (int i = 0; i < site->recipe_count; i++) {
        for (int size = 0; size < SITE_MAX_SIZES; size++) {
            genes.recipes[i].takes[size] =
                chance(luck, odd) ? (uint8_t)roll(luck, TAKE_COUNT) : usual[size];
        }
        genes.recipes[i].spares = (uint8_t)(site->recipes[i].yields ? roll(luck, 3) : 0);
        genes.recipes[i].sorted_apart = chance(luck, 30);
    }
    genes.one_train = chance(luck, 50);
    genes.fuel = (uint8_t)roll(luck, UINT8_MAX);
    genes.power = (uint8_t)roll(luck, TAKE_ENOUGH + 1);
    if (chance(luck, 50)) {
        int most = 1 + roll(luck, 300);
        genes.rate += genes.rate * roll(luck, most) / 100;
    }
    if (chance(luck, 60)) {
        genes_fill(site, &genes);
    }
    return genes;
}

static void mutate_recipe(const solver_site *site, roster_genes *genes, dice *luck) {
    int recipe = roll(luck, site->recipe_count), what = roll(luck, 10);
    if (what < 7) {
        int size = roll(luck, MAX(1, site->recipes[recipe].size_count - 1));
        genes->recipes[recipe].takes[size] = (uint8_t)roll(luck, TAKE_COUNT);
    } else if (what == 7) {
        genes->recipes[recipe].spares = (uint8_t)roll(luck, site->recipes[recipe].yields ? 4 : 2);
    } else if (what == 8) {
        genes->recipes[recipe].even = !genes->recipes[recipe].even;
    } else if (site->recipes[recipe].yields) {
        genes->recipes[recipe].lopsided = !genes->recipes[recipe].lopsided;
    } else {
        genes->recipes[recipe].sorted_apart = !genes->recipes[recipe].sorted_apart;
    }
}

void genes_mutate(const solver_site *site, roster_genes *genes, dice *luck) {
    do {
        int what = roll(luck, 20);
        if (what < 12) {
            mutate_recipe(site, genes, luck);
        } else if (what < 14) {
            roll_item(site, genes, roll(luck, site->item_count), luck);
        } else if (what < 15) {
            genes->power = (uint8_t)roll(luck, TAKE_ENOUGH + 1);
            genes->one_train = chance(luck, 50);
        } else if (what < 16) {
            genes->rate = least_rate(site);
        } else {
            genes->rate = genes->rate * (75 + roll(luck, 60)) / 100;
            genes->rate =
                CLAMP_TO(genes->rate, least_rate(site), MOST_TIMES_TARGET * least_rate(site));
            genes_fill(site, genes);
        }
    } while (chance(luck, 50));
    if (chance(luck, 30)) {
        genes_fill(site, genes);
    }
}

// Rates.

typedef struct {
    const solver_site *site;
    const roster_genes *genes;
    machine_roster *roster;
    int64_t forced[SITE_MAX_RECIPES]; // crafts that no item asks for: generators' and starters'
    int64_t wasted[SITE_MAX_RECIPES]; // crafts that take their ingredients and give nothing
    bool starts[SITE_MAX_RECIPES];
} roster_work;

static int64_t target_rate(const roster_work *work, int item) {
    return work->genes->rate * work->site->items[item].target /
           puzzle_total_target(work->site->puzzle);
}

static void add_crafts(const site_recipe *recipe, int64_t crafts, int64_t *stock) {
    for (int i = 0; i < recipe->input_count; i++) {
        stock[recipe->inputs[i].item] -= crafts * recipe->inputs[i].count;
    }
    for (int i = 0; i < recipe->output_count; i++) {
        stock[recipe->outputs[i].item] += crafts * recipe->outputs[i].count;
    }
}

typedef struct {
    int recipe;
    int64_t crafts;
} item_order;

// Withdraws what the item asked for last time, and asks for what would balance it now.
static bool reorder(const roster_work *work, int item, item_order *order, int64_t *stock) {
    const solver_site *site = work->site;
    item_order before = *order;
    add_crafts(&site->recipes[order->recipe], -order->crafts, stock);
    int64_t lacking =
        -stock[item] - (site->items[item].target ? 0 : site->items[item].supplied * FINE);
    int recipe = stock[item] > 0 ? work->genes->items[item].user : work->genes->items[item].maker;
    int64_t change = stock[item] > 0 ? -stock[item] : MAX(lacking, 0);
    *order = (item_order){0};
    if (recipe != NO_ID) {
        *order = (item_order){recipe, change / site_gain(&site->recipes[recipe], item)};
        order->crafts = MIN(order->crafts, MOST_CRAFTS);
    }
    add_crafts(&site->recipes[order->recipe], order->crafts, stock);
    return llabs(order->crafts - before.crafts) > 2;
}

// Each item in turn is balanced by its own recipe, until loops and by-products have settled.
static bool balance(roster_work *work) {
    const solver_site *site = work->site;
    machine_roster *roster = work->roster;
    int64_t stock[SITE_MAX_ITEMS] = {0};
    item_order orders[SITE_MAX_ITEMS] = {0};
    for (int item = 0; item < site->item_count; item++) {
        stock[item] = -target_rate(work, item) * FINE;
    }
    for (int i = 0; i < site->recipe_count; i++) {
        site_recipe spoilt = site->recipes[i];
        spoilt.output_count = 0;
        add_crafts(&spoilt, work->wasted[i] * FINE, stock);
        add_crafts(&site->recipes[i], work->forced[i] * FINE, stock);
        roster->crafts[i] = work->forced[i];
    }
    bool changed = true;
    for (int round = 0; changed && round < BALANCE_ROUNDS; round++) {
        changed = false;
        for (int item = site->item_count - 1; item >= 0; item--) {
            changed |= reorder(work, item, &orders[item], stock);
        }
    }
    bool sound = !changed;
    for (int item = 0; item < site->item_count; item++) {
        int64_t left = stock[item] / FINE;
        roster->crafts[orders[item].recipe] += (orders[item].crafts + FINE / 2) / FINE;
        roster->delivered[item] = target_rate(work, item) + (left > RATE_SLACK ? left : 0);
        sound &= -left <= site->items[item].supplied + RATE_SLACK;
        sound &= !roster->delivered[item] || !site->data->items[site->items[item].id].half_made;
    }
    return sound;
}

// Where none is on offer, a fixed one must run it.
static machine_id smallest_for(const solver_site *site, const site_recipe *recipe) {
    return recipe->size_count ? recipe->sizes[recipe->size_count - 1]
                              : site->data->recipes[recipe->id].machine;
}

// A recipe that takes its own product needs one machine of another to start it.
static void find_starters(roster_work *work) {
    const solver_site *site = work->site;
    for (int i = 0; i < site->recipe_count; i++) {
        const site_recipe *loop = &site->recipes[i];
        for (int n = 0; work->roster->crafts[i] && n < loop->input_count; n++) {
            int item = loop->inputs[n].item;
            for (int other = 0; site_gain(loop, item) > 0 && other < site->recipe_count; other++) {
                const site_recipe *starter = &site->recipes[other];
                if (other != i && site_gain(starter, item) > 0) {
                    work->starts[other] = true;
                    work->forced[other] = site_crafts(site, starter, smallest_for(site, starter));
                    break;
                }
            }
        }
    }
}

// Machines.

static int yield_with(const rule_def *rule, int helpers, int near) {
    return rule->kind == RULE_BEDS ? rule_bed_yield(rule, helpers)
                                   : rule_heat_yield(rule, rule_heat(rule, near, helpers));
}

int roster_helpers(const rule_def *rule, int yield, int near) {
    int helpers = 0;
    while (helpers < MOST_HELPERS && yield_with(rule, helpers, near) < yield) {
        helpers++;
    }
    return helpers;
}

static int64_t count_taken(take_rule rule, int64_t wanted, int64_t each) {
    int64_t full = (wanted + 1) / each;
    switch (wanted > 1 ? rule : TAKE_NONE) {
    case TAKE_FULL:
        return full;
    case TAKE_ENOUGH:
        return (wanted - 2) / each + 1;
    case TAKE_ONE:
        return 1;
    case TAKE_ONE_FEWER:
        return MAX(0, full - 1);
    default:
        return 0;
    }
}

// Gives the crafts that the machine can do, or NO_ID if there is no room in the roster.
static int64_t hire(roster_work *work, int recipe, machine_id type, int fixed) {
    machine_roster *roster = work->roster;
    if (roster->count == SOLVER_MAX_MACHINES) {
        return NO_ID;
    }
    int64_t most = site_crafts(work->site, &work->site->recipes[recipe], type);
    roster->machines[roster->count++] =
        (roster_machine){type, recipe, fixed, FULL_YIELD, 0, most, work->starts[recipe]};
    return most;
}

static bool hire_for(roster_work *work, int index) {
    const solver_site *site = work->site;
    const site_recipe *recipe = &site->recipes[index];
    int64_t wanted = work->roster->crafts[index];
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        const factory_part *part = &site->puzzle->fixed[i];
        wanted -= part->recipe == recipe->id ? hire(work, index, part->type, i) : 0;
    }
    int area = 0, spares = work->genes->recipes[index].spares;
    for (int size = 0; size < recipe->size_count; size++) {
        machine_id type = recipe->sizes[size];
        bool last = size == recipe->size_count - 1;
        take_rule rule = last ? TAKE_ENOUGH : (take_rule)work->genes->recipes[index].takes[size];
        int64_t each = site_crafts(site, recipe, type), count = count_taken(rule, wanted, each);
        count += rule == TAKE_ENOUGH && count && recipe->output_count ? spares : 0;
        for (; count; count--) {
            if (hire(work, index, type, NO_ID) == NO_ID) {
                return false;
            }
            wanted -= each;
            area += machine_area(&site->data->machines[type]);
        }
    }
    return wanted <= 1 && (recipe->kind != PART_MINER || area <= recipe->room);
}

// Adds beds or coolers one at a time, until the machines yield enough between them.
static bool raise_yields(const roster_work *work, roster_machine *team, int count) {
    const site_recipe *recipe = &work->site->recipes[team->recipe];
    int most = site_helper(work->site, recipe->yields) == NO_ID ? 0 : MOST_HELPERS;
    int full = MIN(most, roster_helpers(recipe->yields, FULL_YIELD, 0));
    bool lopsided = work->genes->recipes[team->recipe].lopsided;
    for (int helpers = 0; helpers <= full * count; helpers++) {
        int64_t total = 0;
        for (int i = 0; i < count; i++) {
            int share = lopsided ? CLAMP_TO(helpers - i * full, 0, full)
                                 : (helpers + count - 1 - i) / count;
            team[i].yield = yield_with(recipe->yields, share, 0);
            team[i].most =
                site_crafts(work->site, recipe, team[i].type) * team[i].yield / FULL_YIELD;
            total += team[i].most;
        }
        if (total + 1 >= work->roster->crafts[team->recipe]) {
            return true;
        }
    }
    return false;
}

static bool share_work(roster_work *work, roster_machine *team, int count) {
    int recipe = team->recipe;
    if (work->site->recipes[recipe].yields && !raise_yields(work, team, count)) {
        return false;
    }
    int64_t left = work->roster->crafts[recipe], able = 0;
    for (int i = 0; i < count; i++) {
        able += team[i].most;
    }
    bool even = work->genes->recipes[recipe].even || work->genes->recipes[recipe].spares;
    work->wasted[recipe] = 0;
    for (int i = 0; i < count; i++) {
        team[i].crafts = even && able ? left * team[i].most / able : MIN(left, team[i].most);
        left -= team[i].crafts;
        able -= team[i].most;
        work->wasted[recipe] +=
            team[i].crafts * FULL_YIELD / MAX(team[i].yield, 1) - team[i].crafts;
    }
    return true;
}

// Power.

static int64_t power_lacking(const roster_work *work) {
    const solver_site *site = work->site;
    const machine_def *types = site->data->machines;
    int64_t lacking = -site->puzzle->caps.power;
    for (int i = 0; i < site->puzzle->fixed_count; i++) {
        const machine_def *type = &types[site->puzzle->fixed[i].type];
        lacking += type->kind == PART_GENERATOR ? 0 : part_power_draw(type);
    }
    for (int i = 0; i < work->roster->count; i++) {
        const roster_machine *machine = &work->roster->machines[i];
        const rule_def *rule = site->recipes[machine->recipe].yields;
        lacking += machine->fixed == NO_ID ? MAX(0, part_power_draw(&types[machine->type])) : 0;
        if (rule && site_helper(site, rule) != NO_ID) {
            lacking += (int64_t)roster_helpers(rule, machine->yield, 0) *
                       types[site_helper(site, rule)].power;
        }
    }
    for (int item = 0; item < site->item_count && site_has_railway(site); item++) {
        lacking +=
            2 * (int64_t)work->genes->items[item].rides * types[site->cheapest[PART_STATION]].power;
    }
    return lacking;
}

static int pick_fuel(const roster_work *work) {
    int fuels[SITE_MAX_RECIPES], count = 0;
    for (int i = 0; i < work->site->recipe_count; i++) {
        if (work->site->recipes[i].kind == PART_GENERATOR) {
            fuels[count++] = i;
        }
    }
    return count ? fuels[work->genes->fuel % count] : NO_ID;
}

static bool supply_power(roster_work *work) {
    const solver_site *site = work->site;
    const machine_def *types = site->data->machines;
    machine_id solar = site->cheapest[PART_SOLAR];
    int64_t lacking = power_lacking(work);
    int fuel = pick_fuel(work);
    if (fuel != NO_ID) {
        const site_recipe *recipe = &site->recipes[fuel];
        machine_id type = smallest_for(site, recipe);
        take_rule rule = solar == NO_ID ? TAKE_ENOUGH : (take_rule)work->genes->power;
        int64_t each = MAX(types[type].power, 1);
        int64_t count = count_taken(rule, lacking * FINE, each * FINE);
        work->forced[fuel] = count * site_crafts(site, recipe, type);
        lacking -= count * each;
    }
    int64_t each = solar == NO_ID ? 1 : MAX(types[solar].power, 1);
    work->roster->solar_panels = (int)count_taken(TAKE_ENOUGH, lacking * FINE, each * FINE);
    // Coolers were counted one set to a press, so if they are shared there may yet be enough.
    bool cooled = site->cheapest[PART_COOLER] != NO_ID;
    work->roster->solar_panels *= solar != NO_ID;
    return solar != NO_ID || lacking <= 0 || cooled;
}

// Fuel, waste and starters each need more machines, which may need more of them in turn.
bool roster_of(const solver_site *site, const roster_genes *genes, machine_roster *out) {
    roster_work work = {site, genes, out};
    out->rate = genes->rate;
    out->solar_panels = 0;
    for (int round = 0; round < ROSTER_ROUNDS && site->recipe_count; round++) {
        roster_work before = work;
        if (!balance(&work)) {
            return false;
        }
        out->count = 0;
        for (int recipe = 0; recipe < site->recipe_count; recipe++) {
            int first = out->count;
            if (out->crafts[recipe] > 1 &&
                (!hire_for(&work, recipe) ||
                 !share_work(&work, &out->machines[first], out->count - first))) {
                return false;
            }
        }
        find_starters(&work);
        if (site->puzzle->caps.power_capped && !supply_power(&work)) {
            return false;
        }
        if (!memcmp(before.forced, work.forced, sizeof work.forced) &&
            !memcmp(before.wasted, work.wasted, sizeof work.wasted)) {
            return true;
        }
    }
    return false;
}

// The rate at which the first recipe runs out of machines, judging by two nearby rates.
static int64_t rate_when_full(const solver_site *site, const machine_roster *now,
                              const machine_roster *lower) {
    int64_t most[SITE_MAX_RECIPES] = {0}, rate = MOST_TIMES_TARGET * least_rate(site);
    for (int i = 0; i < now->count; i++) {
        most[now->machines[i].recipe] += now->machines[i].most;
    }
    for (int i = 0; i < site->recipe_count; i++) {
        int64_t rise = now->crafts[i] - lower->crafts[i];
        if (rise > RATE_SLACK) {
            rate = MIN(rate,
                       now->rate + (most[i] - now->crafts[i]) * (now->rate - lower->rate) / rise);
        }
    }
    return rate;
}

void genes_fill(const solver_site *site, roster_genes *genes) {
    machine_roster now, lower;
    roster_genes tried = *genes;
    tried.rate /= 2;
    if (!roster_of(site, genes, &now) || !roster_of(site, &tried, &lower)) {
        return;
    }
    // Rounding would leave it just short, or just over.
    const int64_t grain = RATE_UNIT / 30;
    int64_t rate = (rate_when_full(site, &now, &lower) + grain / 2) / grain * grain;
    genes->rate = MAX(genes->rate, rate);
}
