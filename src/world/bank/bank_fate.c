#include "world/bank/bank_fate.h"

#include "base/hash.h"
#include "world/trade/price.h"
#include "world/trade/travel.h"

int64_t bank_year_ticks(const content *data) {
    return (int64_t)data->career.year_seconds * TICKS_PER_SECOND;
}

const bank_terms *bank_terms_of(const content *data, bank_id bank) {
    return &data->banking.terms[data->banks[bank].kind];
}

static int32_t draw(const world *game, random_purpose purpose, uint64_t subject, int64_t time,
                    int32_t sides) {
    return (int32_t)(random_at(game->seed, purpose, subject, time) % (uint64_t)sides);
}

static uint64_t subject_of(const world *game, bank_id bank) {
    return hash_text(0, game->content->banks[bank].name);
}

static int32_t development(const place_def *port) {
    return port->ratings[RATING_POPULATION] + port->ratings[RATING_INDUSTRY];
}

// The head office is at the most developed port, and never closes.
static bool has_capital_branch(const world *game, bank_id bank, place_id place) {
    const content *data = game->content;
    const place_def *port = &data->places[place];
    int ports = 0;
    int ahead = 0;
    for (const place_def *other = data->places; other < data->places + data->place_count; other++) {
        if (other->system == port->system) {
            ports++;
            ahead += development(other) > development(port) ||
                     (development(other) == development(port) && other < port);
        }
    }
    int32_t roll = draw(game, RANDOM_BRANCH, hash_text(subject_of(game, bank), port->name),
                        game->tick / bank_year_ticks(data), 100);
    return ahead == 0 || (100 * ahead < data->banking.capital_percent * ports &&
                          roll < data->banking.branch_open_percent);
}

static place_id planetary_home(const content *data, const bank_def *bank) {
    place_id home = bank->place;
    for (place_id place = 0; home == NO_ID && place < data->place_count; place++) {
        home = data->places[place].system == bank->system ? place : NO_ID;
    }
    return home;
}

bool bank_has_branch(const world *game, bank_id bank, place_id place) {
    const bank_def *def = &game->content->banks[bank];
    const place_def *port = &game->content->places[place];
    switch (def->kind) {
    case BANK_SYSTEM:
        return port->system == def->system && !port->pirate_world;
    case BANK_CAPITAL:
        return port->system == def->system && has_capital_branch(game, bank, place);
    case BANK_PLANETARY:
        return place == planetary_home(game->content, def);
    default:
        return true;
    }
}

// Visits come in threes: the first is open, and one of the other two may be closed. So two closed
// visits never meet, and nothing need be remembered. Above a third, they come in twos.
static bool bank_syndicate_closed(const world *game, const player *captain) {
    int32_t percent = game->content->banking.closed_percent;
    int32_t group = 3 * percent <= 100 ? 3 : 2;
    uint64_t subject = (uint64_t)(captain - game->players);
    int32_t roll =
        draw(game, RANDOM_SYNDICATE, subject, captain->voyages / group, 100 * (group - 1));
    return roll % 100 < group * percent && captain->voyages % group == 1 + roll / 100;
}

bool bank_is_open(const world *game, const player *captain, bank_id bank, reason *why) {
    const bank_def *def = &game->content->banks[bank];
    place_id here = captain->ship.port;
    if (!travel_is_docked_at(game, captain, here, why)) {
        return false;
    }
    if (!bank_has_branch(game, bank, here)) {
        return REFUSE(why, "%s has no branch open at %s.", def->name,
                      game->content->places[here].name);
    }
    return def->kind != BANK_MAFIA || !bank_syndicate_closed(game, captain) ||
           REFUSE(why, "%s is closed on this visit. It will be open on your next.", def->name);
}

// A new world's first year is a calm one.
static omen omen_of(const world *game, random_purpose purpose, uint64_t subject, int64_t year,
                    int32_t permille) {
    int32_t roll = year && permille ? draw(game, purpose, subject, year, 1000) : INT32_MAX;
    return roll < permille                                                ? OMEN_TRUE
           : roll < permille * game->content->banking.rumors_per_disaster ? OMEN_RUMOR
                                                                          : OMEN_NONE;
}

omen bank_failure_omen(const world *game, bank_id bank, int64_t year) {
    return omen_of(game, RANDOM_FAILURE, subject_of(game, bank), year,
                   bank_terms_of(game->content, bank)->failure_permille);
}

omen bank_war_omen(const world *game, system_id system, int64_t year) {
    return omen_of(game, RANDOM_WAR, hash_text(0, game->content->systems[system].name), year,
                   game->content->banking.war_permille);
}

bool bank_fears_war(const content *data, bank_id bank) {
    return bank_terms_of(data, bank)->war_low < 100;
}

bank_outcome bank_year_outcome(const world *game, bank_id bank, int64_t year) {
    const content *data = game->content;
    const bank_terms *terms = bank_terms_of(data, bank);
    bool by_war =
        bank_fears_war(data, bank) &&
        bank_war_omen(game, data->banks[bank].system, year) == OMEN_TRUE &&
        draw(game, RANDOM_WAR, subject_of(game, bank), year, 100) < data->banking.war_reach_percent;
    if (!by_war && bank_failure_omen(game, bank, year) != OMEN_TRUE) {
        return (bank_outcome){100, false};
    }
    int32_t low = by_war ? terms->war_low : terms->bailout_low;
    int32_t high = MAX(low, by_war ? terms->war_high : terms->bailout_high);
    return (bank_outcome){
        low + draw(game, RANDOM_BANK_LOSS, subject_of(game, bank), year, high - low + 1), by_war};
}
