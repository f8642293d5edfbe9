// Random play, checked by counting on small numbers and by 128-bit arithmetic on extreme ones.
#include "energy/energy.h"
#include "support/support.h"

typedef __int128 wide;
typedef enum { USE, FORCE, SET, ADD, SUBTRACT, SET_MAX, SET_INTERVAL, LAST = SET_INTERVAL } action;

static energy_status act(energy *e, action what, int64_t value, int64_t now) {
    static energy_status (*const calls[])(energy *, int64_t,
                                          int64_t) = {[SET] = energy_set,
                                                      [ADD] = energy_add,
                                                      [SUBTRACT] = energy_subtract,
                                                      [SET_MAX] = energy_set_max,
                                                      [SET_INTERVAL] = energy_set_interval};
    return what <= FORCE ? energy_use(e, value, now, what == FORCE) : calls[what](e, value, now);
}

static wide level_at(const energy *e, wide now) {
    wide passed = e->has_used_at ? MAX(now - e->used_at, 0) : 0;
    wide recovered = MIN(passed / e->recovery_interval * e->recovery_quantity, MAX(e->used, 0));
    return (wide)e->max - e->used + recovered;
}

static wide level_wanted(const energy *before, action what, wide value, int64_t now) {
    wide level = level_at(before, now);
    switch (what) {
    case USE:
    case FORCE:
        return level - value;
    case SET:
        return value;
    case ADD:
        return MAX(level, 0) + value;
    case SUBTRACT:
        return MAX(level, 0) - value;
    case SET_MAX:
        return level >= before->max ? level - before->max + value : MIN(level, value);
    default:
        return level;
    }
}

static bool act_and_check(energy *e, action what, int64_t value, int64_t now) {
    energy before = *e;
    if (act(e, what, value, now) != ENERGY_OK) {
        assert_true(energy_equal(e, &before));
        return false;
    }
    assert_true(level_at(e, now) == level_wanted(&before, what, value, now));
    char text[ENERGY_TEXT_SIZE];
    energy loaded;
    assert_int_equal(energy_save(e, text, sizeof text), ENERGY_OK);
    assert_int_equal(energy_load(&loaded, text), ENERGY_OK);
    assert_true(energy_equal(e, &loaded));
    return true;
}

static int64_t count_until(const energy *e, int64_t now, int64_t level) {
    for (int64_t wait = 0;; wait++) {
        energy_reading reading;
        assert_int_equal(energy_read(e, now + wait, &reading), ENERGY_OK);
        if (reading.current - reading.debt >= level) {
            return wait;
        }
    }
}

TEST(each_countdown_names_the_exact_moment) {
    dice source = {1};
    int waits = 0;
    for (int game = 0; game < 1000; game++) {
        int64_t max = roll(&source, 0, 12), interval = roll(&source, 1, 9);
        int64_t quantity = roll(&source, 1, 4), tolerance = roll(&source, 0, 4), now = -50;
        energy e;
        assert_int_equal(energy_init(&e, max, interval, quantity, tolerance), ENERGY_OK);
        for (int step = 0; step < 30; step++) {
            action what = (action)roll(&source, 0, LAST);
            act_and_check(&e, what, roll(&source, -1, 14), now);
            now += roll(&source, -4, 12);
            energy_reading reading;
            if (energy_read(&e, now, &reading) != ENERGY_OK) {
                assert_true(e.used_at - now > tolerance);
                continue;
            }
            int64_t next = MIN(reading.current + 1, e.max);
            assert_int_equal(reading.recover_in, count_until(&e, now, next));
            assert_int_equal(reading.recover_fully_in, count_until(&e, now, e.max));
            waits += reading.recover_in > 0;
        }
    }
    assert_true(waits > 10000);
}

static int64_t extreme(dice *source) {
    static const int64_t edges[] = {0, 0, 300, INT32_MAX, 3037000500, INT64_MAX / 2, INT64_MAX};
    wide value = edges[roll(source, 0, COUNT_OF(edges) - 1)];
    value += roll(source, -2, 2);
    value *= roll(source, 0, 3) ? 1 : -1;
    return (int64_t)CLAMP_TO(value, INT64_MIN, INT64_MAX);
}

static void assert_reached_after(const energy *e, wide now, int64_t wait, wide level) {
    assert_true(level_at(e, now + wait) >= level);
    assert_true(wait == 0 || level_at(e, now + wait - 1) < level);
}

static void check_reading(const energy *e, int64_t now) {
    energy_reading reading;
    energy_status status = energy_read(e, now, &reading);
    wide passed = e->has_used_at ? (wide)now - e->used_at : 0;
    if (-passed > e->future_tolerance) {
        assert_int_equal(status, ENERGY_FUTURE);
    } else if (passed > INT64_MAX || level_at(e, (wide)now + INT64_MAX) < e->max) {
        assert_int_equal(status, ENERGY_INVALID);
    } else {
        char text[ENERGY_TEXT_SIZE];
        assert_int_equal(status, ENERGY_OK);
        assert_true(reading.current - reading.debt == level_at(e, now));
        assert_reached_after(e, now, reading.recover_in, MIN((wide)reading.current + 1, e->max));
        assert_reached_after(e, now, reading.recover_fully_in, e->max);
        assert_int_equal(energy_format(e, now, 1, text, sizeof text), ENERGY_OK);
    }
}

TEST(extreme_values_give_the_true_answer_or_a_refusal) {
    dice source = {2};
    int done = 0, refused = 0;
    for (int game = 0; game < 30000; game++) {
        int64_t values[6];
        for (int i = 0; i < COUNT_OF(values); i++) {
            values[i] = extreme(&source);
        }
        energy e;
        if (energy_init(&e, values[0], values[1], values[2], values[3]) != ENERGY_OK) {
            continue;
        }
        energy_restore(&e, values[4], &values[5]);
        for (int step = 0; step < 20; step++) {
            action what = (action)roll(&source, 0, LAST);
            int64_t value = extreme(&source), now = extreme(&source);
            *(act_and_check(&e, what, value, now) ? &done : &refused) += 1;
            check_reading(&e, extreme(&source));
        }
    }
    assert_true(done > 20000 && refused > 20000);
}

TEST(the_longest_saved_string_fits) {
    energy e;
    assert_int_equal(energy_init(&e, INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX), ENERGY_OK);
    assert_true(act_and_check(&e, USE, INT64_MAX, INT64_MIN));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_countdown_names_the_exact_moment),
        cmocka_unit_test(extreme_values_give_the_true_answer_or_a_refusal),
        cmocka_unit_test(the_longest_saved_string_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
