// libenergy: a gauge that players spend and that refills with time.
//
// Time is an int64_t in any unit that the caller keeps to. Nothing allocates, nothing overflows,
// and a call that fails changes nothing, its outputs included. C99 or C++; needs only libc.
#ifndef ENERGY_H
#define ENERGY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ENERGY_OK,
    ENERGY_NOT_ENOUGH,
    ENERGY_FUTURE, // the gauge was used later than `now`, by more than its tolerance
    ENERGY_INVALID // a bad argument or gauge, or a result that int64_t can't hold
} energy_status;

// Plain data: copy it, or store each field as a column. Change it only through the calls below.
typedef struct energy {
    int64_t max;               // at least 0
    int64_t recovery_interval; // time between recoveries; at least 1
    int64_t recovery_quantity; // gained by each recovery; at least 1
    int64_t future_tolerance;  // how far `now` may lag behind used_at; at least 0
    int64_t used;              // below max, before any recovery; negative for a bonus
    int64_t used_at;           // when recoveries are counted from; 0 unless has_used_at
    bool has_used_at;          // true exactly when used > 0
} energy;

// 0 means none.
typedef struct {
    int64_t current;          // what can be spent; above max with a bonus, and 0 in debt
    int64_t debt;             // what must be recovered before `current` rises
    int64_t recover_in;       // time until `current` next rises
    int64_t recover_fully_in; // time until `current` reaches max
    int64_t passed;           // time since used_at
    int64_t recovered;        // gained since used_at
} energy_reading;

// Makes a full gauge.
energy_status energy_init(energy *e, int64_t max, int64_t recovery_interval,
                          int64_t recovery_quantity, int64_t future_tolerance);

energy_status energy_read(const energy *e, int64_t now, energy_reading *out);

// Spends a bonus first. `force` allows a debt, and restarts the wait for the next recovery.
energy_status energy_use(energy *e, int64_t quantity, int64_t now, bool force);

// Clears any debt. A quantity above max is a bonus, which lasts until it is spent.
energy_status energy_set(energy *e, int64_t quantity, int64_t now);
// Each is energy_set: to max, to current + quantity, and to current - quantity.
energy_status energy_reset(energy *e, int64_t now);
energy_status energy_add(energy *e, int64_t quantity, int64_t now);
energy_status energy_subtract(energy *e, int64_t quantity, int64_t now);

// A full gauge stays full and keeps its bonus. Any other keeps its level, up to the new max.
energy_status energy_set_max(energy *e, int64_t max, int64_t now);
// Keeps the level, and as much of the time towards the next recovery as the new interval allows.
energy_status energy_set_interval(energy *e, int64_t recovery_interval, int64_t now);

// Whether two gauges would be saved alike. One that has refilled differs from one never used.
bool energy_equal(const energy *a, const energy *b);
// `order` becomes -1, 0 or 1 as the first gauge's `current` is less, equal or greater.
energy_status energy_compare(const energy *a, const energy *b, int64_t now, int *order);
energy_status energy_compare_to(const energy *e, int64_t quantity, int64_t now, int *order);

// Checks a gauge whose fields were filled in from storage.
energy_status energy_validate(const energy *e);
// Puts a stored `used` and `used_at` (NULL for none) into a gauge from energy_init.
energy_status energy_restore(energy *e, int64_t used, const int64_t *used_at);

// Room for any text that energy_save or energy_format writes.
enum { ENERGY_TEXT_SIZE = 136 };

// The whole gauge in ASCII, the same on every machine: "energy1:10:300:1:0:3:1700000000".
energy_status energy_save(const energy *e, char *out, size_t size);
energy_status energy_load(energy *e, const char *text);

// "<Energy 9/10 recover in 05:00>". `units_per_second` is 1 if time is in seconds.
energy_status energy_format(const energy *e, int64_t now, int64_t units_per_second, char *out,
                            size_t size);

const char *energy_status_text(energy_status status);

// Define ENERGY_NO_CLOCK to build without the library's only use of a clock.
#ifndef ENERGY_NO_CLOCK
// Seconds since 1970 in UTC.
int64_t energy_now(void);
#endif

#ifdef __cplusplus
}
#endif

#endif
