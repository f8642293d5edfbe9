#include "support/support.h"
#include "world/bank/bank.h"
#include "world/kitchen/kitchen.h"
#include "world/state.h"
#include "world/wealth.h"

#define YEAR (INT64_C(3600) * TICKS_PER_SECOND)

static content *base;

static bank_id bank_of(bank_kind kind) {
    for (bank_id bank = 0; bank < base->bank_count; bank++) {
        if (base->banks[bank].kind == kind) {
            return bank;
        }
    }
    return NO_ID;
}

static world *new_world(uint64_t seed, money cash) {
    world *game = world_create(base, seed);
    world_add_player(game, "Ada");
    game->players[0].cash = cash;
    return game;
}

static bool attempt(world *game, command wanted, reason *why) {
    quote terms;
    bool allowed = command_check(game, &wanted, &terms, why);
    if (allowed) {
        command_apply(game, &wanted, &terms);
    }
    return allowed;
}

static bool transact(world *game, bank_kind kind, transaction_kind what, money amount,
                     reason *why) {
    return attempt(game, (command){COMMAND_BANK, 0, .bank = {bank_of(kind), (int32_t)what, amount}},
                   why);
}

static bank_statement statement(const world *game, bank_kind kind) {
    return bank_statement_of(game, &game->players[0], bank_of(kind));
}

static money net_worth(const world *game) {
    money worth = game->players[0].cash;
    for (bank_kind kind = 0; kind < BANK_KIND_COUNT; kind++) {
        worth += statement(game, kind).deposit - statement(game, kind).loan;
    }
    return worth;
}

static void dock_at(world *game, const char *port) {
    game->players[0].ship.port = content_find_place(base, port, NULL);
}

TEST(interest_is_simple_and_stops_at_its_ceiling) {
    world *game = new_world(1, 1000);
    assert_true(transact(game, BANK_MAFIA, BANK_DEPOSIT, 1000, NULL));
    world_advance(game, 10 * YEAR);
    assert_money_equal(statement(game, BANK_MAFIA).deposit, 1100);
    world_advance(game, 200000 * YEAR);
    assert_money_equal(statement(game, BANK_MAFIA).deposit, 1000000);

    assert_true(transact(game, BANK_SYSTEM, BANK_BORROW, 1000, NULL));
    world_advance(game, 2 * YEAR);
    assert_money_equal(statement(game, BANK_SYSTEM).loan, 1400);
    world_advance(game, 720 * YEAR);
    assert_money_equal(statement(game, BANK_SYSTEM).loan, 2000);
    world_free(game);
}

TEST(no_loan_is_so_small_that_its_interest_rounds_to_nothing) {
    for (money amount = 1; amount <= 20; amount++) {
        world *game = new_world(1, 0);
        assert_true(transact(game, BANK_SYSTEM, BANK_BORROW, amount, NULL));
        world_advance(game, 1);
        assert_money_equal(statement(game, BANK_SYSTEM).loan, amount + 1);
        world_free(game);
    }
}

static void transact_at_random(world *game, dice *source) {
    bank_kind kind = (bank_kind)roll(source, 0, BANK_KIND_COUNT - 1);
    transaction_kind what = (transaction_kind)roll(source, 0, TRANSACTION_KIND_COUNT - 1);
    int64_t most = (int64_t)statement(game, kind).most[what];
    dock_at(game, kind == BANK_PLANETARY ? "Mercury" : "Earth");
    if (most) {
        assert_true(
            transact(game, kind, what, roll(source, 0, 1) ? most : roll(source, 1, most), NULL));
    }
}

TEST(no_loop_of_loans_and_deposits_pays) {
    int deposits_held = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        dice source = {seed};
        world *game = new_world(seed, 0);
        for (int step = 0; step < 60; step++) {
            transact_at_random(game, &source);
            world_advance(game, roll(&source, 0, 9) ? roll(&source, 0, YEAR / 20)
                                                    : roll(&source, 0, 500 * YEAR));
            assert_true(net_worth(game) <= 0);
            deposits_held += statement(game, BANK_PLANETARY).deposit > 0;
        }
        world_free(game);
    }
    assert_true(deposits_held > 500);
}

TEST(time_in_pieces_equals_time_at_once_through_failures_and_wars) {
    int losses = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        world *games[2];
        for (int i = 0; i < 2; i++) {
            dice source = {seed};
            games[i] = new_world(seed, 100000);
            for (int step = 0; step < 12; step++) {
                transact_at_random(games[i], &source);
            }
        }
        dice source = {seed};
        world_advance(games[0], 400 * YEAR);
        while (games[1]->tick < games[0]->tick) {
            int64_t piece = roll(&source, 1, 9 * YEAR);
            world_advance(games[1], MIN(piece, games[0]->tick - games[1]->tick));
        }
        assert_int_equal(state_hash(games[0]), state_hash(games[1]));
        losses += games[0]->players[0].accounts[ACCOUNT_BANK_LOSSES] < 0;
        world_free(games[0]);
        world_free(games[1]);
    }
    assert_true(losses > 10);
}

TEST(an_overdue_loan_takes_a_share_of_every_sale_until_it_is_cleared) {
    world *game = new_world(1, 0);
    assert_true(transact(game, BANK_SYSTEM, BANK_BORROW, 2000, NULL));
    world_advance(game, 2 * YEAR - 60);
    assert_true(attempt(game, (command){COMMAND_SELL_JARS}, NULL));
    assert_money_equal(game->players[0].cash, 2000 + 7199);

    world_advance(game, 400 * 60);
    reason why;
    assert_false(transact(game, BANK_MAFIA, BANK_BORROW, 1, &why));
    assert_contains(why.text, "while a loan is overdue");
    money owed = statement(game, BANK_SYSTEM).loan;
    assert_true(attempt(game, (command){COMMAND_SELL_JARS}, NULL));
    assert_money_equal(game->players[0].cash, 2000 + 7199 + 300);
    assert_money_equal(statement(game, BANK_SYSTEM).loan, owed - 100);

    world_advance(game, 720 * YEAR);
    money before = net_worth(game);
    assert_true(attempt(game, (command){COMMAND_SELL_JARS}, NULL));
    assert_money_equal(statement(game, BANK_SYSTEM).loan, 0);
    assert_money_equal(game->players[0].cash, before + 720 * 3600);
    world_free(game);
}

TEST(a_refusal_names_the_most_that_would_work) {
    world *game = new_world(1, 50);
    reason why;
    assert_false(transact(game, BANK_SYSTEM, BANK_DEPOSIT, 51, &why));
    assert_string_equal(why.text,
                        "You don't have that much cash. The most that would work is $50.");
    assert_false(transact(game, BANK_SYSTEM, BANK_BORROW, 4001, &why));
    assert_contains(why.text, "$4000");
    assert_false(transact(game, BANK_SYSTEM, BANK_REPAY, 1, &why));
    assert_contains(why.text, "You don't owe that much");
    assert_false(transact(game, BANK_PLANETARY, BANK_DEPOSIT, 1, &why));
    assert_contains(why.text, "no branch open at Earth");
    dock_at(game, "Titan");
    assert_false(transact(game, BANK_SYSTEM, BANK_DEPOSIT, 1, &why));
    assert_contains(why.text, "no branch open at Titan");
    world_free(game);
}

// Within four standard deviations, near enough for odds this small or counts this large.
static void assert_odds(int64_t happened, int64_t trials, int64_t permille) {
    int64_t miss = 1000 * happened - trials * permille;
    assert_true(miss * miss <= 16 * trials * permille * (1000 - permille));
}

TEST(the_syndicate_closes_at_its_odds_and_never_twice_running) {
    int closed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        world *game = new_world(seed, 0);
        bool was_closed = true; // so the first visit must be open
        for (player *captain = game->players; captain->voyages < 600; captain->voyages++) {
            bool is_closed = !bank_is_open(game, captain, bank_of(BANK_MAFIA), NULL);
            assert_false(was_closed && is_closed);
            closed += was_closed = is_closed;
        }
        world_free(game);
    }
    assert_odds(closed, 20 * 600, 10 * base->banking.closed_percent);
}

TEST(banks_fail_and_bail_out_at_their_odds_and_always_after_a_rumor) {
    enum { SEEDS = 20, YEARS = 3000 };
    for (bank_kind kind = 0; kind < BANK_KIND_COUNT; kind++) {
        const bank_terms *terms = &base->banking.terms[kind];
        int failures = 0, wars = 0, lowest = 100, highest = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            world *game = new_world(seed, 0);
            for (int64_t year = 1; year <= YEARS; year++) {
                bank_outcome outcome = bank_year_outcome(game, bank_of(kind), year);
                if (outcome.by_war) {
                    wars++;
                    assert_in_range(outcome.percent_left, terms->war_low, terms->war_high);
                    assert_int_not_equal(bank_war_rumor(game, 0, year), RUMOR_NONE);
                } else if (outcome.percent_left < 100) {
                    failures++;
                    lowest = MIN(lowest, outcome.percent_left);
                    highest = MAX(highest, outcome.percent_left);
                    assert_int_not_equal(bank_failure_rumor(game, bank_of(kind), year), RUMOR_NONE);
                }
            }
            world_free(game);
        }
        assert_odds(failures, SEEDS * YEARS, (const int[]){0, 0, 3, 5}[kind]);
        assert_odds(wars, SEEDS * YEARS / 2, kind == BANK_MAFIA ? 0 : 3);
        if (failures) {
            assert_int_equal(lowest, kind == BANK_CAPITAL ? 75 : 0);
            assert_int_equal(highest, kind == BANK_CAPITAL ? 95 : 50);
        }
    }
}

TEST(capital_branches_open_and_close_on_the_most_developed_worlds) {
    world *game = new_world(1, 0);
    int open = 0;
    for (int year = 0; year < 2000; year++, world_advance(game, YEAR)) {
        assert_true(
            bank_has_branch(game, bank_of(BANK_CAPITAL), content_find_place(base, "Earth", NULL)));
        assert_false(
            bank_has_branch(game, bank_of(BANK_CAPITAL), content_find_place(base, "Ceres", NULL)));
        open +=
            bank_has_branch(game, bank_of(BANK_CAPITAL), content_find_place(base, "Jupiter", NULL));
    }
    assert_odds(open, 2000, 750);
    world_free(game);
}

TEST(or_less_clears_a_loan_that_has_grown_since_it_was_quoted) {
    world *game = new_world(1, 50000);
    assert_true(transact(game, BANK_MAFIA, BANK_BORROW, 20000, NULL));
    world_advance(game, YEAR / 10);
    command all = {COMMAND_BANK, 0, .bank = {bank_of(BANK_MAFIA), BANK_REPAY, 200, true}};
    assert_true(attempt(game, all, NULL));
    assert_money_equal(statement(game, BANK_MAFIA).loan, 21000);
    all.bank.amount = MONEY_MAX;
    assert_true(attempt(game, all, NULL));
    assert_money_equal(statement(game, BANK_MAFIA).loan, 0);
    assert_money_equal(game->players[0].cash, 48800);
    reason why;
    assert_false(attempt(game, all, &why));
    assert_contains(why.text, "You don't owe that much");
    world_free(game);
}

// As steady.yaml's banks are, but lending by wealth.
static world *wealthy_world(content **data, money cash) {
    *data = content_load((const char *[]){SOURCE_ROOT "/tests/careers/steady.yaml",
                                          SOURCE_ROOT "/tests/careers/risky.yaml"},
                         2, NULL);
    world *game = world_create(*data, 1);
    world_add_player(game, "Ada");
    game->players[0].cash = cash;
    return game;
}

TEST(banks_share_one_limit_that_borrowed_money_does_not_raise) {
    content *data = NULL;
    world *game = wealthy_world(&data, 100000000);
    money wealth = wealth_of(game, game->players);
    assert_money_equal(statement(game, BANK_SYSTEM).loan_limit, wealth / 5);
    assert_money_equal(statement(game, BANK_MAFIA).loan_limit, wealth / 2);
    assert_true(transact(game, BANK_SYSTEM, BANK_BORROW, 20000000, NULL));
    assert_money_equal(statement(game, BANK_SYSTEM).loan, 21000000);
    assert_money_equal(statement(game, BANK_SYSTEM).most[BANK_BORROW], 0);
    money left = (wealth - 1000000) / 2 - 21000000;
    assert_money_equal(statement(game, BANK_MAFIA).most[BANK_BORROW], left);
    assert_true(transact(game, BANK_SYSTEM, BANK_DEPOSIT, 500000, NULL));
    assert_money_equal(statement(game, BANK_MAFIA).most[BANK_BORROW], left);
    world_free(game);
    content_free(data);
}

TEST(a_loan_costs_what_was_quoted_and_never_more_than_its_ceiling) {
    content *data = NULL;
    world *game = wealthy_world(&data, 100000000);
    loan_cost cost = bank_loan_cost(game, game->players, bank_of(BANK_MAFIA), 10000000);
    assert_money_equal(cost.fee, 2000000);
    assert_money_equal(cost.by_due, 3500000);
    assert_money_equal(cost.at_most, 10000000);
    assert_true(transact(game, BANK_MAFIA, BANK_BORROW, 10000000, NULL));
    world_advance(game, cost.due - game->tick);
    assert_money_equal(statement(game, BANK_MAFIA).loan, 13500000);
    assert_true(statement(game, BANK_MAFIA).overdue);
    world_advance(game, 1000 * YEAR);
    assert_money_equal(statement(game, BANK_MAFIA).loan, 20000000);
    assert_true(transact(game, BANK_MAFIA, BANK_REPAY, 20000000, NULL));
    assert_money_equal(game->players[0].cash, 90000000);
    world_free(game);
    content_free(data);
}

TEST(the_shipped_banks_lend_a_tenth_of_any_tiers_price) {
    content *data = content_load(NULL, 0, NULL);
    world *game = world_create(data, 1);
    world_add_player(game, "Ada");
    for (int tier = 1; tier < data->tier_count; tier++) {
        game->players[0].cash = data->tiers[tier].price;
        assert_true(statement(game, BANK_SYSTEM).most[BANK_BORROW] >= data->tiers[tier].price / 10);
    }
    world_free(game);
    content_free(data);
}

int main(void) {
    base = content_load((const char *[]){SOURCE_ROOT "/tests/careers/steady.yaml"}, 1, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(interest_is_simple_and_stops_at_its_ceiling),
        cmocka_unit_test(no_loan_is_so_small_that_its_interest_rounds_to_nothing),
        cmocka_unit_test(no_loop_of_loans_and_deposits_pays),
        cmocka_unit_test(time_in_pieces_equals_time_at_once_through_failures_and_wars),
        cmocka_unit_test(an_overdue_loan_takes_a_share_of_every_sale_until_it_is_cleared),
        cmocka_unit_test(a_refusal_names_the_most_that_would_work),
        cmocka_unit_test(the_syndicate_closes_at_its_odds_and_never_twice_running),
        cmocka_unit_test(banks_fail_and_bail_out_at_their_odds_and_always_after_a_rumor),
        cmocka_unit_test(capital_branches_open_and_close_on_the_most_developed_worlds),
        cmocka_unit_test(or_less_clears_a_loan_that_has_grown_since_it_was_quoted),
        cmocka_unit_test(banks_share_one_limit_that_borrowed_money_does_not_raise),
        cmocka_unit_test(a_loan_costs_what_was_quoted_and_never_more_than_its_ceiling),
        cmocka_unit_test(the_shipped_banks_lend_a_tenth_of_any_tiers_price),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    content_free(base);
    return failed;
}
