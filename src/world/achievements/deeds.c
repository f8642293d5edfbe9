#include "world/achievements/deeds.h"

#include "world/bank/bank.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/shelves.h"

static void note_banking(const world *game, player *captain, const command *done) {
    bank_id bank = done->bank.bank;
    bool borrowed = done->bank.kind == BANK_BORROW;
    deeds_count(captain, MEASURE_LOANS, borrowed);
    deeds_count(captain, MEASURE_MAFIA_LOANS,
                borrowed && game->content->banks[bank].kind == BANK_MAFIA);
    deeds_count(captain, MEASURE_LOANS_CLEARED,
                done->bank.kind == BANK_REPAY &&
                    !FIND(held, captain->bank_accounts, held->bank == bank && held->loan));
}

void deeds_note_command(const world *game, player *captain, const command *done,
                        const quote *checked) {
    int64_t last_seen = MAX(captain->deeds.last_command, ladder_bought_at(captain, 1));
    deeds_record(captain, MEASURE_MINUTES_AWAY, (game->tick - last_seen) / TICKS_PER_MINUTE);
    captain->deeds.last_command = game->tick;

    command_kind kind = done->kind;
    deeds_count(captain, MEASURE_BOOSTS, kind == COMMAND_BOOST);
    deeds_count(captain, MEASURE_RUSHES, kind == COMMAND_RUSH);
    deeds_count(captain, MEASURE_TOWS, kind == COMMAND_FLY && checked->towed);
    deeds_count(captain, MEASURE_FLEETS_RENAMED, kind == COMMAND_RENAME_FLEET);
    deeds_count(captain, MEASURE_LOSING_SALES,
                kind == COMMAND_ORDER && !done->order.buy && LENGTH(captain->past_orders) &&
                    arrlast(captain->past_orders).profit < 0);
    deeds_count(captain, MEASURE_TIERS_IN_DEBT,
                kind == COMMAND_BUY_TIER && bank_total_loans(game, captain));
    if (kind == COMMAND_BANK) {
        note_banking(game, captain, done);
    }
    deeds_note_shelves(game->content, captain);
}

static void count_part(player *captain, int32_t kind) {
    part_tally *tally = FIND(row, captain->deeds.built, row->kind == kind);
    if (tally) {
        tally->count++;
    } else {
        arrput(captain->deeds.built, ((part_tally){kind, 1}));
    }
}

void deeds_note_edits(const content *data, player *captain, const floor_edit *edits) {
    EACH(edit, edits) {
        if (edit->kind == EDIT_BUILD) {
            count_part(captain, (int32_t)data->machines[edit->part.type].kind);
        }
    }
}

void deeds_note_fight(player *captain, const fight_report *report, int32_t turns) {
    bool won = report->outcome == OUTCOME_WON;
    deeds_count(captain, MEASURE_TOLLS, report->outcome == OUTCOME_PAID);
    deeds_count(captain, MEASURE_ESCAPES, report->outcome == OUTCOME_ESCAPED);
    deeds_count(captain, MEASURE_WINS_AT_ONCE, won && turns == 1);
    deeds_count(captain, MEASURE_WINS_WITH_ORDERS, won && report->orders.count);
    deeds_count(captain, MEASURE_LONE_STORMS,
                won && report->from == report->to && LENGTH(report->ships) == 1);
}

void deeds_note_shelves(const content *data, player *captain) {
    int32_t bought = shelves_bought_levels(data, &captain->kitchen);
    int64_t highest = 0, levels = 0, running = 0, home_made = 0;
    EACH(row, captain->kitchen.shelves) {
        highest = MAX(highest, row->level);
        levels += row->level;
        running += row->level > 0;
        home_made += row->level > bought;
    }
    deeds_record(captain, MEASURE_SHELF_LEVEL, highest);
    deeds_record(captain, MEASURE_SHELF_LEVELS, levels);
    deeds_record(captain, MEASURE_SHELVES_RUNNING, running);
    deeds_record(captain, MEASURE_SHELVES_HOME_MADE, home_made);
}
