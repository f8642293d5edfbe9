// A gauge stores how much was used and when, and works out its level whenever it is asked.
// Every change is made to a copy, which replaces the gauge only if it is valid.
#include "energy.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SAVE_PREFIX "energy1"
#define WHITE_SPACE " \t\r\n"

// Arithmetic.

static bool checked_add(int64_t a, int64_t b, int64_t *sum) {
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b) {
        return false;
    }
    *sum = a + b;
    return true;
}

static bool checked_subtract(int64_t a, int64_t b, int64_t *difference) {
    if (b > 0 ? a < INT64_MIN + b : a > INT64_MAX + b) {
        return false;
    }
    *difference = a - b;
    return true;
}

// For positive factors. Ordinary ones are spared the division.
static bool product_fits(int64_t a, int64_t b) {
    return (a <= INT32_MAX && b <= INT32_MAX) || a <= INT64_MAX / b;
}

// For a positive divisor and no negative dividend. Dividing is most of what a read costs, and
// many processors do it faster in 32 bits.
static int64_t divide_down(int64_t dividend, int64_t divisor) {
    if ((dividend | divisor) <= UINT32_MAX) {
        return (uint32_t)dividend / (uint32_t)divisor;
    }
    return dividend / divisor;
}

// For positive arguments.
static int64_t divide_up(int64_t dividend, int64_t divisor) {
    return divisor > 1 ? divide_down(dividend - 1, divisor) + 1 : dividend;
}

// Reading.

// The highest level and the longest wait of a valid gauge both fit, so all lesser ones do.
static inline bool is_valid(const energy *e) {
    if (!e || e->max < 0 || e->recovery_interval < 1 || e->recovery_quantity < 1 ||
        e->future_tolerance < 0 || e->has_used_at != (e->used > 0)) {
        return false;
    }
    if (!e->has_used_at) {
        return e->used >= e->max - INT64_MAX;
    }
    return product_fits(e->used, e->recovery_interval) ||
           product_fits(divide_up(e->used, e->recovery_quantity), e->recovery_interval);
}

// Counted from used_at, for a quantity from 1 to `used`.
static int64_t time_to_recover(const energy *e, int64_t quantity) {
    return divide_up(quantity, e->recovery_quantity) * e->recovery_interval;
}

energy_status energy_read(const energy *e, int64_t now, energy_reading *out) {
    if (!out || !is_valid(e)) {
        return ENERGY_INVALID;
    }
    if (!e->has_used_at) {
        *out = (energy_reading){.current = e->max - e->used};
        return ENERGY_OK;
    }
    int64_t elapsed; // negative while `now` lags within the tolerance
    if (!checked_subtract(now, e->used_at, &elapsed) || elapsed < -e->future_tolerance) {
        return now < e->used_at ? ENERGY_FUTURE : ENERGY_INVALID;
    }
    int64_t to_full;
    if (!checked_subtract(time_to_recover(e, e->used), elapsed, &to_full)) {
        return ENERGY_INVALID;
    }
    if (to_full <= 0) {
        *out = (energy_reading){.current = e->max, .passed = elapsed, .recovered = e->used};
        return ENERGY_OK;
    }
    int64_t passed = elapsed > 0 ? elapsed : 0;
    int64_t recoveries = divide_down(passed, e->recovery_interval);
    int64_t recovered = recoveries * e->recovery_quantity;
    int64_t level = e->max - e->used + recovered;
    // In debt the wait is for the first point that shows, of which a max of 0 has none.
    int64_t next_at = level < 0 ? time_to_recover(e, e->used - e->max + (e->max > 0))
                                : (recoveries + 1) * e->recovery_interval;
    *out = (energy_reading){
        .current = level > 0 ? level : 0,
        .debt = level < 0 ? -level : 0,
        .recover_in = next_at - elapsed,
        .recover_fully_in = to_full,
        .passed = passed,
        .recovered = recovered,
    };
    return ENERGY_OK;
}

static int64_t level_of(const energy_reading *reading) {
    return reading->current - reading->debt;
}

// Changes.

static energy_status replace(energy *e, energy next) {
    next.has_used_at = next.used > 0;
    if (!next.has_used_at) {
        next.used_at = 0;
    }
    if (!e || !is_valid(&next)) {
        return ENERGY_INVALID;
    }
    *e = next;
    return ENERGY_OK;
}

// Sets the level, and counts recoveries from now.
static energy_status restart_at(energy *e, int64_t level, int64_t now) {
    energy next = *e;
    next.used_at = now;
    return checked_subtract(e->max, level, &next.used) ? replace(e, next) : ENERGY_INVALID;
}

// Lowers the level, or raises it short of max, and leaves the next recovery where it was.
static energy_status lower_by(energy *e, int64_t quantity) {
    energy next = *e;
    return checked_add(e->used, quantity, &next.used) ? replace(e, next) : ENERGY_INVALID;
}

energy_status energy_init(energy *e, int64_t max, int64_t recovery_interval,
                          int64_t recovery_quantity, int64_t future_tolerance) {
    return replace(e, (energy){.max = max,
                               .recovery_interval = recovery_interval,
                               .recovery_quantity = recovery_quantity,
                               .future_tolerance = future_tolerance});
}

energy_status energy_use(energy *e, int64_t quantity, int64_t now, bool force) {
    energy_reading at;
    energy_status status = energy_read(e, now, &at);
    if (status != ENERGY_OK) {
        return status;
    }
    if (quantity < 0) {
        return ENERGY_INVALID;
    }
    if (level_of(&at) < quantity && !force) {
        return ENERGY_NOT_ENOUGH;
    }
    int64_t level;
    if (!checked_subtract(level_of(&at), quantity, &level)) {
        return ENERGY_INVALID;
    }
    bool restarts = level < e->max && (level_of(&at) >= e->max || force);
    return restarts ? restart_at(e, level, now) : lower_by(e, quantity);
}

energy_status energy_set(energy *e, int64_t quantity, int64_t now) {
    // Filling up needs no past, so it also mends a gauge that was used in the future.
    if (is_valid(e) && quantity >= e->max) {
        return restart_at(e, quantity, now);
    }
    energy_reading at;
    energy_status status = energy_read(e, now, &at);
    if (status != ENERGY_OK) {
        return status;
    }
    if (quantity < 0) {
        return ENERGY_NOT_ENOUGH;
    }
    return level_of(&at) >= e->max ? restart_at(e, quantity, now)
                                   : lower_by(e, level_of(&at) - quantity);
}

energy_status energy_reset(energy *e, int64_t now) {
    return e ? energy_set(e, e->max, now) : ENERGY_INVALID;
}

static energy_status set_from_current(energy *e, bool combine(int64_t, int64_t, int64_t *),
                                      int64_t quantity, int64_t now) {
    energy_reading at;
    energy_status status = energy_read(e, now, &at);
    if (status != ENERGY_OK) {
        return status;
    }
    int64_t level;
    return combine(at.current, quantity, &level) ? energy_set(e, level, now) : ENERGY_INVALID;
}

energy_status energy_add(energy *e, int64_t quantity, int64_t now) {
    return set_from_current(e, checked_add, quantity, now);
}

energy_status energy_subtract(energy *e, int64_t quantity, int64_t now) {
    return set_from_current(e, checked_subtract, quantity, now);
}

energy_status energy_set_max(energy *e, int64_t max, int64_t now) {
    energy_reading at;
    energy_status status = energy_read(e, now, &at);
    if (status != ENERGY_OK) {
        return status;
    }
    if (max < 0) {
        return ENERGY_INVALID;
    }
    energy next = *e;
    next.max = max;
    if (level_of(&at) < e->max) {
        if (level_of(&at) >= max) {
            next.used = 0;
        } else if (!checked_add(e->used, max - e->max, &next.used)) {
            return ENERGY_INVALID;
        }
    }
    return replace(e, next);
}

energy_status energy_set_interval(energy *e, int64_t recovery_interval, int64_t now) {
    if (!e || recovery_interval < 1) {
        return ENERGY_INVALID;
    }
    // A clock that lags counts as no time passed, so a new setting applies to every gauge.
    energy_reading at;
    energy_status status = energy_read(e, now > e->used_at ? now : e->used_at, &at);
    if (status != ENERGY_OK) {
        return status;
    }
    energy next = *e;
    next.recovery_interval = recovery_interval;
    if (e->has_used_at && (at.recovered == e->used || recovery_interval != e->recovery_interval)) {
        int64_t progress = at.passed % e->recovery_interval;
        int64_t kept = progress < recovery_interval ? progress : recovery_interval - 1;
        next.used -= at.recovered;
        next.used_at += at.passed - kept;
    }
    return replace(e, next);
}

// Comparing.

bool energy_equal(const energy *a, const energy *b) {
    return a && b && a->max == b->max && a->recovery_interval == b->recovery_interval &&
           a->recovery_quantity == b->recovery_quantity &&
           a->future_tolerance == b->future_tolerance && a->used == b->used &&
           a->has_used_at == b->has_used_at && (!a->has_used_at || a->used_at == b->used_at);
}

energy_status energy_compare_to(const energy *e, int64_t quantity, int64_t now, int *order) {
    energy_reading at;
    energy_status status = order ? energy_read(e, now, &at) : ENERGY_INVALID;
    if (status == ENERGY_OK) {
        *order = (at.current > quantity) - (at.current < quantity);
    }
    return status;
}

energy_status energy_compare(const energy *a, const energy *b, int64_t now, int *order) {
    energy_reading other;
    energy_status status = energy_read(b, now, &other);
    return status == ENERGY_OK ? energy_compare_to(a, other.current, now, order) : status;
}

// Saving and text.

energy_status energy_validate(const energy *e) {
    return is_valid(e) ? ENERGY_OK : ENERGY_INVALID;
}

energy_status energy_restore(energy *e, int64_t used, const int64_t *used_at) {
    if (!e || (used > 0 && !used_at)) {
        return ENERGY_INVALID;
    }
    energy next = *e;
    next.used = used;
    next.used_at = used_at ? *used_at : 0;
    return replace(e, next);
}

static energy_status copy_text(const char *text, char *out, size_t size) {
    size_t needed = strlen(text) + 1;
    if (!out || size < needed) {
        return ENERGY_INVALID;
    }
    memcpy(out, text, needed);
    return ENERGY_OK;
}

energy_status energy_save(const energy *e, char *out, size_t size) {
    if (!is_valid(e)) {
        return ENERGY_INVALID;
    }
    char used_at[24] = "none";
    if (e->has_used_at) {
        snprintf(used_at, sizeof used_at, "%" PRId64, e->used_at);
    }
    char text[2 * ENERGY_TEXT_SIZE];
    snprintf(text, sizeof text,
             SAVE_PREFIX ":%" PRId64 ":%" PRId64 ":%" PRId64 ":%" PRId64 ":%" PRId64 ":%s", e->max,
             e->recovery_interval, e->recovery_quantity, e->future_tolerance, e->used, used_at);
    return copy_text(text, out, size);
}

// Moves past `word` if it comes next.
static bool skip(const char **text, const char *word) {
    size_t length = strlen(word);
    if (strncmp(*text, word, length) != 0) {
        return false;
    }
    *text += length;
    return true;
}

// A colon and an integer. Unlike strtoll, this has no locale and leaves errno alone.
static bool read_field(const char **text, int64_t *out) {
    if (!skip(text, ":")) {
        return false;
    }
    int64_t sign = skip(text, "-") ? -1 : 1;
    const char *first = *text;
    for (*out = 0; **text >= '0' && **text <= '9'; ++*text) {
        if (*out > INT64_MAX / 10 || *out < INT64_MIN / 10 ||
            !checked_add(*out * 10, sign * (**text - '0'), out)) {
            return false;
        }
    }
    return *text != first;
}

energy_status energy_load(energy *e, const char *text) {
    if (!text) {
        return ENERGY_INVALID;
    }
    energy next = {0};
    text += strspn(text, WHITE_SPACE);
    bool parsed = skip(&text, SAVE_PREFIX) && read_field(&text, &next.max) &&
                  read_field(&text, &next.recovery_interval) &&
                  read_field(&text, &next.recovery_quantity) &&
                  read_field(&text, &next.future_tolerance) && read_field(&text, &next.used) &&
                  (skip(&text, ":none") ? next.used <= 0 : read_field(&text, &next.used_at));
    return parsed && text[strspn(text, WHITE_SPACE)] == '\0' ? replace(e, next) : ENERGY_INVALID;
}

energy_status energy_format(const energy *e, int64_t now, int64_t units_per_second, char *out,
                            size_t size) {
    energy_reading reading;
    energy_status status = units_per_second < 1 ? ENERGY_INVALID : energy_read(e, now, &reading);
    if (status != ENERGY_OK) {
        return status;
    }
    char countdown[64] = "";
    if (reading.current < e->max) {
        // Rounded up, so that it never shows 00:00 with time still to wait.
        int64_t seconds = divide_up(reading.recover_in, units_per_second);
        snprintf(countdown, sizeof countdown, " recover in %02" PRId64 ":%02" PRId64, seconds / 60,
                 seconds % 60);
    }
    char text[ENERGY_TEXT_SIZE];
    snprintf(text, sizeof text, "<Energy %" PRId64 "/%" PRId64 "%s>", reading.current, e->max,
             countdown);
    return copy_text(text, out, size);
}

const char *energy_status_text(energy_status status) {
    switch (status) {
    case ENERGY_OK:
        return "done";
    case ENERGY_NOT_ENOUGH:
        return "not enough energy";
    case ENERGY_FUTURE:
        return "the energy was used in the future";
    case ENERGY_INVALID:
        return "a value is out of range";
    }
    return "unknown status";
}

#ifndef ENERGY_NO_CLOCK
#include <time.h>

int64_t energy_now(void) {
    return (int64_t)time(NULL);
}
#endif
