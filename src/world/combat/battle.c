#include "world/combat/battle.h"

#include "base/hash.h"
#include "world/fleet/fleet.h"

enum {
    EVEN_ESCAPE_PERCENT = 45,
    LEAST_ESCAPE_PERCENT = 5,
    MOST_ESCAPE_PERCENT = 95,
    LUCK_PERCENT = 50,    // a volley is up to this much weaker or stronger than its mean
    MOVE_DRAWS = 2000000, // apart from those of volleys and bands
};

// One hash is cut into the several small numbers that a volley needs.
typedef struct {
    uint64_t bits;
} roll;

static int32_t take(roll *self, int32_t sides) {
    int32_t face = (int32_t)(self->bits % (uint64_t)sides);
    self->bits /= (uint64_t)sides;
    return face;
}

void battle_line_up(const content *data, const vessel *ships, battlefield *field) {
    memset(field->sides[SIDE_OURS], 0, sizeof field->sides[SIDE_OURS]);
    for (int i = 0; i < LENGTH(ships); i++) {
        const ship_type_def *type = &data->ship_types[ships[i].type];
        field->sides[SIDE_OURS][ships[i].cell] = (fighter){type->name,
                                                           type->armor,
                                                           MAX(type->armor - ships[i].damage, 0),
                                                           ships[i].lasers,
                                                           type->cover_percent,
                                                           type->speed_percent,
                                                           vessel_hold(data, &ships[i]),
                                                           .look = type->look};
    }
}

// A bit for each cell with a ship that can still fight.
static unsigned standing(const fighter *side) {
    unsigned cells = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        cells |= (unsigned)(side[cell].hull > 0) << cell;
    }
    return cells;
}

static unsigned in_lane(unsigned cells, int lane) {
    return lane < 0 || lane >= GRID_LANES ? 0
                                          : cells >> lane * GRID_RANKS & ((1U << GRID_RANKS) - 1);
}

static int choose_lane(unsigned targets, int own, roll *dice) {
    int way = take(dice, 2) ? 1 : -1;
    for (int reach = 0;; reach++) {
        if (in_lane(targets, own + way * reach)) {
            return own + way * reach;
        }
        if (in_lane(targets, own - way * reach)) {
            return own - way * reach;
        }
    }
}

static int32_t choose_target(const fighter *enemy, unsigned targets, int from, roll *dice) {
    int lane = choose_lane(targets, from / GRID_RANKS, dice);
    unsigned ranks = in_lane(targets, lane);
    for (int32_t cell = lane * GRID_RANKS;; cell++, ranks >>= 1) {
        if (ranks == 1 || (ranks & 1 && take(dice, 100) < enemy[cell].cover_percent)) {
            return cell;
        }
    }
}

static int32_t damage_of(const combat_rules *rules, const fighter *gunner, int cell,
                         int32_t percent, roll *dice) {
    int32_t luck = 100 - LUCK_PERCENT + take(dice, 2 * LUCK_PERCENT + 1);
    int64_t power = (int64_t)gunner->lasers * rules->aim_percent[cell % GRID_RANKS] * luck;
    return (int32_t)((power * percent / 100 + take(dice, 10000)) / 10000);
}

typedef struct {
    const combat_rules *rules;
    battlefield *field;
    uint64_t dice;
    battle_log *log;
    unsigned able[BATTLE_SIDES]; // as the turn began
} battle;

static void fire(const battle *self, battle_side side, int32_t percent) {
    int32_t turn = self->field->turn;
    fighter *enemy = self->field->sides[!side];
    for (int32_t from = 0; from < GRID_CELLS && percent; from++) {
        const fighter *gunner = &self->field->sides[side][from];
        if (!(self->able[side] >> from & 1) || !gunner->lasers) {
            continue;
        }
        roll dice = {hash_int(self->dice, (turn * BATTLE_SIDES + (int)side) * GRID_CELLS + from)};
        int32_t to = choose_target(enemy, self->able[!side], from, &dice);
        int32_t damage = damage_of(self->rules, gunner, from, percent, &dice);
        damage = MIN(damage, enemy[to].hull);
        enemy[to].hull -= damage;
        if (self->log) {
            self->log->volleys[self->log->count++] = (volley){turn, side, from, to, damage};
        }
    }
}

// At each try.
static int32_t battle_escape_percent(const battlefield *field) {
    int32_t slowest = INT32_MAX;
    int32_t fastest = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const fighter *ours = &field->sides[SIDE_OURS][cell];
        slowest = ours->name ? MIN(slowest, ours->speed_percent) : slowest;
        fastest = MAX(fastest, field->sides[SIDE_PIRATES][cell].speed_percent);
    }
    return CLAMP_TO(EVEN_ESCAPE_PERCENT + (slowest - fastest) / 2, LEAST_ESCAPE_PERCENT,
                    MOST_ESCAPE_PERCENT);
}

pirate_move battle_move(uint64_t dice, int32_t turn) {
    return (pirate_move)(hash_int(dice, MOVE_DRAWS + turn) % MOVE_COUNT);
}

damage_percents battle_exchange(const combat_rules *rules, const battlefield *field, tactic chosen,
                                pirate_move move) {
    damage_percents percents =
        chosen == TACTIC_FIRE ? (damage_percents){100, 100} : rules->exchanges[chosen][move];
    percents.deals = percents.deals * (field->aimed ? rules->aimed_percent : 100) / 100;
    return percents;
}

int64_t battle_mean_damage(const combat_rules *rules, const battlefield *field, battle_side side,
                           int32_t percent) {
    int64_t power = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const fighter *ship = &field->sides[side][cell];
        power += ship->hull ? (int64_t)ship->lasers * rules->aim_percent[cell % GRID_RANKS] : 0;
    }
    return (power * percent + 5000) / 10000;
}

tactic battle_order_at(battle_orders orders, int32_t turn) {
    static_assert(TACTIC_COUNT == 1 << BITS_AN_ORDER, "any bits are an order");
    return turn < orders.count ? (tactic)((orders.packed >> BITS_AN_ORDER * turn) % TACTIC_COUNT)
                               : TACTIC_FIRE;
}

battle_orders battle_add_order(battle_orders orders, tactic chosen) {
    return (battle_orders){orders.count + 1,
                           orders.packed | (int32_t)chosen << BITS_AN_ORDER * orders.count};
}

// False if the fight is over.
static bool begin_turn(battle *self) {
    self->able[SIDE_OURS] = standing(self->field->sides[SIDE_OURS]);
    self->able[SIDE_PIRATES] = standing(self->field->sides[SIDE_PIRATES]);
    if (self->log) {
        self->log->turns = self->field->turn;
    }
    return self->able[SIDE_OURS] && self->able[SIDE_PIRATES] &&
           self->field->turn < self->rules->turns;
}

static void play_turn(const battle *self, tactic chosen, bool holds_fire) {
    battlefield *field = self->field;
    damage_percents percents =
        battle_exchange(self->rules, field, chosen, battle_move(self->dice, field->turn));
    fire(self, SIDE_OURS, holds_fire ? 0 : percents.deals);
    fire(self, SIDE_PIRATES, percents.takes);
    field->aimed = chosen == TACTIC_AIM;
    field->turn++;
}

bool battle_follow(const combat_rules *rules, battlefield *field, battle_orders orders,
                   uint64_t dice, battle_log *log) {
    battle self = {rules, field, dice, log};
    while (begin_turn(&self)) {
        if (field->turn >= orders.count) {
            return true;
        }
        play_turn(&self, battle_order_at(orders, field->turn), false);
    }
    return false;
}

fight_outcome battle_run(const combat_rules *rules, battlefield *field, bool fleeing, uint64_t dice,
                         battle_log *log) {
    battle self = {rules, field, dice, log};
    while (begin_turn(&self)) {
        if (fleeing &&
            (int32_t)(hash_int(dice, -1 - field->turn) % 100) < battle_escape_percent(field)) {
            return OUTCOME_ESCAPED;
        }
        play_turn(&self, TACTIC_FIRE, fleeing);
    }
    return !self.able[SIDE_PIRATES] ? OUTCOME_WON
           : self.able[SIDE_OURS]   ? OUTCOME_DRAWN
                                    : OUTCOME_LOST;
}

static int32_t hull_of(const fighter *side) {
    int32_t hull = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        hull += side[cell].hull;
    }
    return hull;
}

static int by_damage(const void *left, const void *right) {
    return *(const int32_t *)left - *(const int32_t *)right;
}

damage_forecast battle_forecast(const combat_rules *rules, const battlefield *field,
                                battle_side side, int32_t percent) {
    enum { TRIALS = 1000 };
    int32_t found[TRIALS];
    int64_t sum = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        battlefield after = *field;
        battle self = {rules, &after, hash_int(0, trial)};
        if (begin_turn(&self)) {
            fire(&self, side, percent);
        }
        found[trial] = hull_of(field->sides[!side]) - hull_of(after.sides[!side]);
        sum += found[trial];
    }
    qsort(found, TRIALS, sizeof *found, by_damage);
    int tail = TRIALS / 20;
    return (damage_forecast){(int32_t)((sum + TRIALS / 2) / TRIALS), found[tail],
                             found[TRIALS - 1 - tail]};
}

int32_t battle_plunder_permille(const combat_rules *rules, const battlefield *field,
                                fight_outcome outcome) {
    int64_t all = 0;
    int64_t disabled = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const fighter *ours = &field->sides[SIDE_OURS][cell];
        all += ours->hold;
        disabled += ours->hull ? 0 : ours->hold;
    }
    bool robbed = all && outcome != OUTCOME_WON && outcome != OUTCOME_PAID;
    return robbed ? (int32_t)(disabled * rules->plunder_percent * 10 / all) : 0;
}

money battle_loot(const battlefield *field, fight_outcome outcome) {
    money loot = 0;
    for (int cell = 0; cell < GRID_CELLS && outcome == OUTCOME_WON; cell++) {
        loot += field->sides[SIDE_PIRATES][cell].loot;
    }
    return loot;
}

enum { RATING_PER_SHIP = 3, BAND_DRAWS = 1000000 }; // the draws are apart from a battle's own

static const pirate_def *nth_kind(const content *data, int32_t danger, int skipped) {
    const pirate_def *kind = data->pirates;
    while (!pirate_haunts(kind, danger) || skipped-- > 0) {
        kind++;
    }
    return kind;
}

// It takes the foremost free place in that lane, or a later one.
static fighter *add_pirate(battlefield *field, const pirate_def *kind, int lane) {
    fighter *side = field->sides[SIDE_PIRATES];
    int cell = lane * GRID_RANKS;
    while (side[cell].name) {
        cell = (cell + 1) % GRID_CELLS;
    }
    side[cell] =
        (fighter){kind->name,          kind->armor,         kind->armor,        kind->lasers,
                  kind->cover_percent, kind->speed_percent, .loot = kind->loot, .look = kind->look};
    return &side[cell];
}

void pirates_assemble(const content *data, int32_t danger, uint64_t dice, battlefield *field) {
    memset(field->sides[SIDE_PIRATES], 0, sizeof field->sides[SIDE_PIRATES]);
    int kinds = pirates_count_kinds(data, danger);
    int ships = 1 + danger / RATING_PER_SHIP + (int)(hash_int(dice, BAND_DRAWS) % 2);
    for (int i = 1; i <= ships && kinds; i++) {
        uint64_t draw = hash_int(dice, BAND_DRAWS + i);
        add_pirate(field, nth_kind(data, danger, (int)(draw % (uint64_t)kinds)),
                   (int)((draw >> 32) % GRID_LANES));
    }
}

static int32_t strengthened(const combat_rules *rules, int64_t amount, int32_t falls) {
    enum { MOST = 1000000 }; // so that damage fits
    int64_t hundredths = 100 * amount;
    for (int32_t i = 0; i < falls && hundredths < INT64_C(100) * MOST; i++) {
        hundredths += hundredths * rules->rebuilt_percent / 100;
    }
    return (int32_t)MIN(hundredths / 100, MOST);
}

void pirates_garrison(const content *data, place_id place, int32_t falls, battlefield *field) {
    int32_t danger = pirates_danger(data, place, place);
    pirates_assemble(data, danger, hash_int(hash_text(0, data->places[place].name), falls), field);
    const pirate_def *kind = pirates_fort(data, place);
    if (kind) { // a pack may have dropped it since the fight
        fighter *fort = add_pirate(field, kind, GRID_LANES / 2);
        fort->armor *= danger;
        fort->lasers *= danger;
    }
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        fighter *ship = &field->sides[SIDE_PIRATES][cell];
        ship->hull = ship->armor = strengthened(&data->combat, ship->armor, falls);
        ship->lasers = strengthened(&data->combat, ship->lasers, falls);
    }
}

money odds_repairs(const content *data, const vessel *ships, const battlefield *after) {
    money cost = 0;
    for (int i = 0; i < LENGTH(ships); i++) {
        const fighter *fought = &after->sides[SIDE_OURS][ships[i].cell];
        vessel hurt = ships[i];
        hurt.damage = fought->armor - fought->hull;
        cost += vessel_repair_cost(data, &hurt) - vessel_repair_cost(data, &ships[i]);
    }
    return cost;
}

odds odds_of(const content *data, const vessel *ships, const battlefield *band, int32_t danger,
             bool fleeing) {
    odds sum = {0};
    for (int trial = 0; trial < ODDS_TRIALS; trial++) {
        uint64_t dice = hash_int(0, trial);
        battlefield field = band ? *band : (battlefield){0};
        if (!band) {
            pirates_assemble(data, danger, dice, &field);
            battle_line_up(data, ships, &field);
        }
        fight_outcome outcome = battle_run(&data->combat, &field, fleeing, dice, NULL);
        sum.percents[outcome] += 100;
        sum.plunder_permille += battle_plunder_permille(&data->combat, &field, outcome);
        sum.loot += battle_loot(&field, outcome);
        sum.repairs += odds_repairs(data, ships, &field);
    }
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        sum.percents[outcome] /= ODDS_TRIALS;
    }
    sum.plunder_permille /= ODDS_TRIALS;
    sum.loot /= ODDS_TRIALS;
    sum.repairs /= ODDS_TRIALS;
    return sum;
}
