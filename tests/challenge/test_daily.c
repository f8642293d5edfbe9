// Daily puzzles: their dates, their proofs, the pin that keeps them as they are, and the diary.
#include "base/array.h"
#include "base/hash.h"
#include "base/text.h"
#include "challenge/daily/daily.h"
#include "challenge/daily/diary.h"
#include "challenge/daily/plan.h"
#include "challenge/rules.h"
#include "fixture.h"

static puzzle_book *book;

static int day_named(const char *id) {
    int day = 0;
    assert_true(day_from_id(id, &day, NULL));
    return day;
}

TEST(days_are_counted_in_utc_and_written_back_as_they_were_read) {
    assert_int_equal(day_named("daily-2000-01-01"), DAY_FIRST);
    assert_int_equal(day_named("daily-9999-12-31"), DAY_LAST);
    assert_string_equal(day_words(day_at(1835395199999)).text, "Monday 28 February 2028");
    assert_string_equal(day_id(day_at(1835395200000)).text, "daily-2028-02-29");
    for (int day = DAY_FIRST; day <= DAY_LAST; day += 367) {
        assert_int_equal(day_named(day_id(day).text), day);
    }
}

TEST(a_bad_date_is_refused_with_the_cause) {
    const char *const cases[][2] = {{"daily", "Write daily-YYYY-MM-DD"},
                                    {"daily-2027-1-2", "Write daily-YYYY-MM-DD"},
                                    {"daily-2027-01-02x", "Write daily-YYYY-MM-DD"},
                                    {"daily-2027-13-01", "from 01 to 12"},
                                    {"daily-2100-02-29", "February 2100 run from 01 to 28"},
                                    {"daily-2027-04-00", "April 2027 run from 01 to 30"},
                                    {"daily-1999-12-31", "before the first"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        reason why;
        assert_null(puzzle_book_find(book, cases[i][0], &why));
        assert_contains(why.text, cases[i][1]);
    }
}

static uint64_t hash_item(uint64_t hash, item_id item) {
    return hash_text(hash, item == NO_ID ? "" : book->data->items[item].name);
}

// All that decides whether a design is a solution, but for the limits.
static uint64_t hash_ground(uint64_t hash, const puzzle_def *puzzle) {
    const plot_rules *rules = &puzzle->map.rules;
    hash = hash_bytes(hash_int(hash, rules->width), rules->ground,
                      (size_t)rules->width * (size_t)rules->height);
    for (int i = 0; i < rules->count; i++) {
        hash = hash_text(hash, book->data->rules[rules->ids[i]].name);
    }
    for (int i = 0; i < puzzle->map.deposit_count; i++) {
        deposit_def ore = puzzle->map.deposits[i];
        hash = hash_int(hash_item(hash, ore.item),
                        ((ore.x * 100 + ore.y) * 100 + ore.width) * 100 + ore.height);
    }
    for (int i = 0; i < puzzle->fixed_count; i++) {
        const factory_part *part = &puzzle->fixed[i];
        hash = hash_int(hash_item(hash, part->item), part->x * 100 + part->y);
    }
    for (int i = 0; i < puzzle->target_count; i++) {
        hash = hash_int(hash_item(hash, puzzle->targets[i].item), puzzle->targets[i].count);
    }
    for (int i = 0; i < puzzle->part_count; i++) {
        hash = hash_text(hash, book->data->machines[puzzle->parts[i]].name);
    }
    for (int i = 0; i < puzzle->recipe_count; i++) {
        hash = hash_text(hash, book->data->recipes[puzzle->recipes[i]].name);
    }
    return hash;
}

static void check_proofs(const puzzle_def *puzzle) {
    assert_int_equal(puzzle->par_count, 3);
    for (int i = 0; i < puzzle->par_count; i++) {
        blueprint plan;
        const puzzle_par *par = &puzzle->pars[i];
        assert_true(blueprint_from_text(book->data, par->code, BLUEPRINT_MAX_BYTES, &plan, NULL));
        puzzle_verdict verdict = verdict_on(book, puzzle, &plan.design);
        assert_true(verdict.valid);
        assert_memory_equal(&verdict.scores, &par->scores, sizeof par->scores);
        for (int other = 0; other < puzzle->par_count; other++) {
            assert_false(score_dominates(&puzzle->pars[other].scores, &par->scores));
        }
        verdict_free(&verdict);
        design_free(&plan.design);
    }
}

// Players' solutions and boards rest on these. The ground's hash must never change. The limits'
// may, with the prices, but only in a new version of the workshop. bench/challenge/daily.c tries a
// whole year.
TEST(each_day_is_proven_three_ways_and_stays_as_it_was_released) {
    static const char *const dates[] = {
        "2027-01-02", "2027-01-03", "2027-01-04", "2027-01-06", "2027-01-07", "2027-01-08",
        "2027-01-13", "2027-01-14", "2027-01-15", "2027-01-18", "2027-01-21", "2027-01-25",
        "2027-01-28", "2027-01-29", "2027-02-02", "2027-07-02", "2028-09-03"};
    uint64_t grounds = 0, limits = 0;
    for (int i = 0; i < COUNT_OF(dates); i++) {
        char id[32];
        text_format(id, sizeof id, DAY_PREFIX "%s", dates[i]);
        const puzzle_def *puzzle = puzzle_book_find(book, id, NULL);
        assert_non_null(puzzle);
        assert_string_equal(puzzle->title, daily_heading_of(book, day_named(id)).title);
        check_proofs(puzzle);
        grounds = hash_ground(grounds, puzzle);
        for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
            limits = hash_int(limits, puzzle->limits[kind]);
        }
    }
    assert_string_equal(hash_format(grounds).text, "0a9abba93232d22f");
    assert_string_equal(hash_format(limits).text, "818d3213262dd3a7");
}

// Which takes no search, so it can cover all of the stock.
TEST(themes_stay_as_they_were_and_never_repeat_the_day_before) {
    uint64_t hash = 0;
    day_theme before = {0}, theme;
    for (int day = day_named("daily-2026-01-01"); day < day_named("daily-2027-03-01"); day++) {
        assert_true(theme_of_day(book->data, &book->stock, day, &theme));
        assert_ptr_not_equal(theme.order, before.order);
        day_plan plan = plan_choose(book->data, &book->stock, &theme, (uint64_t)day, 8);
        hash = hash_int(hash_int(hash, theme.ground->shape), theme.rules.count);
        hash = hash_int(hash_item(hash, plan.targets[0].item), plan_machine_count(&plan));
        before = theme;
    }
    assert_string_equal(hash_format(hash).text, "1ae71ed878293602");
}

TEST(new_stock_changes_no_day_before_its_date) {
    daily_stock grown = book->stock;
    daily_order *orders = NEW_ARRAY(daily_order, grown.order_count + 1);
    memcpy(orders + 1, grown.orders, (size_t)grown.order_count * sizeof *orders);
    orders[0] = orders[1];
    orders[0].since = "2030-01-01";
    grown.orders = orders;
    grown.order_count++;
    int first = day_named("daily-2030-01-01"), uses = 0;
    for (int day = first - 60; day < first + 60; day++) {
        day_theme old, new;
        assert_true(theme_of_day(book->data, &book->stock, day, &old));
        assert_true(theme_of_day(book->data, &grown, day, &new));
        assert_true(day >= first || (new.order - orders == old.order - book->stock.orders + 1 &&
                                     new.ground == old.ground));
        uses += new.order == orders;
    }
    assert_true(uses > 0);
    free(orders);
}

TEST(a_day_may_be_given_up_at_any_step) {
    for (int steps = 0; steps < 12; steps += 2) {
        daily_maker *maker = daily_start(book, day_named("daily-2027-01-02"));
        for (int i = 0; i < steps; i++) {
            assert_true(daily_step(maker));
        }
        daily_free(maker);
    }
}

TEST(a_cache_of_rules_makes_a_day_in_steps) {
    rules_cache cache = {0};
    assert_false(rules_cache_prepare(&cache, "first-gears"));
    int steps = 0;
    while (rules_cache_prepare(&cache, steps ? "" : "daily-2027-01-04")) {
        steps++;
    }
    assert_true(steps > 3);
    assert_string_equal(puzzle_book_held(cache.book, "daily-2027-01-04")->title,
                        "Gray Flasks in a Cave");
    assert_false(rules_cache_prepare(&cache, "daily-2027-01-04"));
    rules_cache_free(&cache);
}

TEST(a_streak_counts_only_days_solved_on_the_day) {
    setenv("XDG_DATA_HOME", scratch_path("streak").text, 1);
    int today = day_named("daily-2027-03-02");
    daily_diary one = diary_open(), other = diary_open();
    for (int day = today - 6; day < today; day++) {
        daily_diary *game = day % 2 ? &one : &other;
        assert_true(diary_note(game, (solved_day){day, day != today - 3, MEDAL_SILVER}, NULL));
    }
    assert_true(diary_note(&one, (solved_day){today - 1, false, MEDAL_GOLD}, NULL));
    diary_close(&one);
    diary_close(&other);

    one = diary_open();
    assert_int_equal(LENGTH(one.days), 6);
    assert_int_equal(diary_find(&one, today - 1)->medal, MEDAL_GOLD);
    assert_int_equal(diary_streak(&one, today).current, 2);
    assert_int_equal(diary_streak(&one, today).longest, 3);
    assert_int_equal(diary_streak(&one, today + 1).current, 0);

    assert_true(file_write(one.path.text, "{oops", 5, NULL));
    assert_true(diary_note(&one, (solved_day){today, true}, NULL));
    assert_true(file_exists(scratch_path("streak/starjar/daily-damaged.json").text));
    assert_int_equal(diary_streak(&one, today).current, 3);
    diary_close(&one);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(days_are_counted_in_utc_and_written_back_as_they_were_read),
        cmocka_unit_test(a_bad_date_is_refused_with_the_cause),
        cmocka_unit_test(each_day_is_proven_three_ways_and_stays_as_it_was_released),
        cmocka_unit_test(themes_stay_as_they_were_and_never_repeat_the_day_before),
        cmocka_unit_test(new_stock_changes_no_day_before_its_date),
        cmocka_unit_test(a_day_may_be_given_up_at_any_step),
        cmocka_unit_test(a_cache_of_rules_makes_a_day_in_steps),
        cmocka_unit_test(a_streak_counts_only_days_solved_on_the_day)};
    book = shipped_book();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    puzzle_book_free(book);
    return failed;
}
