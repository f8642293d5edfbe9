// Replays vectors.jsonl: 300 scenarios recorded from sublee/energy 0.1.9, the Python original.
#include "base/text.h"
#include "energy/energy.h"
#include "support/support.h"

// A scenario and its steps are flat, compact objects, so a search for the key finds a value.
static const char *value_of(const char *object, const char *key) {
    char pattern[32];
    text_format(pattern, sizeof pattern, "\"%s\":", key);
    const char *found = strstr(object, pattern);
    return found ? found + strlen(pattern) : NULL;
}

// null reads as 0, which is how the library says "none".
static int64_t number(const char *object, const char *key) {
    return strtoll(value_of(object, key), NULL, 10);
}

static bool holds(const char *object, const char *key, const char *value) {
    return text_starts_with(value_of(object, key), value);
}

static energy_status apply(energy *e, const char *step, int64_t now) {
    if (holds(step, "op", "\"use\"")) {
        return energy_use(e, number(step, "quantity"), now, holds(step, "force", "true"));
    }
    if (holds(step, "op", "\"set\"")) {
        return energy_set(e, number(step, "quantity"), now);
    }
    if (holds(step, "op", "\"reset\"")) {
        return energy_reset(e, now);
    }
    if (holds(step, "op", "\"look\"")) {
        return energy_read(e, now, &(energy_reading){0});
    }
    assert_true(holds(step, "op", "\"config\""));
    energy_status status = ENERGY_OK;
    if (value_of(step, "max")) {
        status = energy_set_max(e, number(step, "max"), now);
    }
    if (status == ENERGY_OK && value_of(step, "recovery_interval")) {
        status = energy_set_interval(e, number(step, "recovery_interval"), now);
    }
    return status;
}

static void expect(const char *step, const char *key, int64_t actual) {
    if (value_of(step, key) && number(step, key) != actual) {
        fail_msg("%s is %" PRId64 " after %s", key, actual, step);
    }
}

static void replay(energy *e, const char *step) {
    int64_t now = number(step, "time");
    energy_status expected = holds(step, "error", "null")         ? ENERGY_OK
                             : holds(step, "error", "\"future\"") ? ENERGY_FUTURE
                                                                  : ENERGY_NOT_ENOUGH;
    assert_int_equal(apply(e, step, now), expected);
    if (value_of(step, "current")) {
        energy_reading reading;
        assert_int_equal(energy_read(e, now, &reading), ENERGY_OK);
        expect(step, "current", reading.current);
        expect(step, "debt", reading.debt);
        expect(step, "recover_in", reading.recover_in);
        expect(step, "recover_fully_in", reading.recover_fully_in);
    }
}

TEST(every_recorded_step_is_matched) {
    char *text = file_read_text(SOURCE_ROOT "/tests/energy/vectors.jsonl", 1 << 20, NULL);
    assert_non_null(text);
    int scenarios = 0, steps = 0;
    energy e = {0};
    char *rest = NULL;
    for (char *object = strtok_r(text, "{", &rest); object; object = strtok_r(NULL, "{", &rest)) {
        if (value_of(object, "steps")) {
            assert_int_equal(energy_init(&e, number(object, "max"),
                                         number(object, "recovery_interval"),
                                         number(object, "recovery_quantity"),
                                         number(object, "future_tolerance")),
                             ENERGY_OK);
            scenarios++;
        } else {
            replay(&e, object);
            steps++;
        }
    }
    assert_int_equal(scenarios, 300);
    assert_int_equal(steps, 4754);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_step_is_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
