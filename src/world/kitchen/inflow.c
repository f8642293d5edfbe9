#include "world/kitchen/inflow.h"

#include "base/fixed.h"
#include "content/formulas.h"

enum { LOADS_TO_BE_SURE = 3, STEADY_MINUTES = 3 };

static bool is_blank(shelf_minute minute) {
    return !minute.arrived && !minute.used && !minute.made;
}

// A shelf that nothing happens to comes to remember nothing, and so needs no stepping.
void inflow_record(shelf *self, shelf_minute latest) {
    if (!LENGTH(self->minutes) && is_blank(latest)) {
        return;
    }
    arrput(self->minutes, latest);
    int stale = MAX(LENGTH(self->minutes) - INFLOW_MINUTES_KEPT, 0);
    while (stale < LENGTH(self->minutes) && is_blank(self->minutes[stale])) {
        stale++;
    }
    arrdeln(self->minutes, 0, (size_t)stale);
}

// The minutes that brought the average, or half of the most. So a steady line makes each a
// delivery, and beside a fleet's loads makes none. Gives how many, newest first.
static int find_deliveries(const shelf *self, int *found) {
    int64_t most = 1, total = 1;
    EACH(minute, self->minutes) {
        most = MAX(most, minute->arrived);
        total += minute->arrived;
    }
    int length = LENGTH(self->minutes), count = 0;
    int64_t least = MIN(divide_up(most, 2), divide_up(total, MAX(length, 1)));
    for (int i = length - 1; i >= 0; i--) {
        found[count] = i;
        count += self->minutes[i].arrived >= least;
    }
    return count;
}

// Lines are steady, so a few minutes tell their rate. Loads are known only to the minute, and a
// shelf that has been misled once goes by all that it remembers.
static int64_t span_needed(const shelf *self, int64_t gap) {
    enum { LUMPY_MINUTES = 15 };
    return self->fell_short ? INFLOW_MINUTES_KEPT
           : gap > 1        ? MAX(LUMPY_MINUTES, 2 * gap)
                            : STEADY_MINUTES;
}

// Measured from one delivery to another, since any fixed span would hold now one load, now two.
inflow inflow_of(const content *data, const shelf *self) {
    int deliveries[INFLOW_MINUTES_KEPT];
    int count = find_deliveries(self, deliveries);
    inflow found = {{0, 1},
                    {0, 1},
                    count > 1 ? 1 : data->kitchen.shelf_wait_minutes,
                    1,
                    .was_interrupted = true};
    if (!count) {
        return found;
    }
    for (int i = 1; i < count; i++) {
        found.gap = MAX(found.gap, deliveries[i - 1] - deliveries[i]);
    }
    int now = LENGTH(self->minutes) - 1;
    int last = deliveries[0];
    int first = last;
    for (int i = 1; i < count && last - first < span_needed(self, found.gap); i++) {
        first = deliveries[i];
    }
    int end = count == 1 || now - last > found.gap ? now : last;
    int64_t used = 0;
    for (int i = first + 1; i <= end; i++) {
        found.arriving.units += self->minutes[i].arrived;
        used += self->minutes[i].used;
    }
    // A first few loads may have come up to a minute further apart than they seem.
    bool is_unsure = found.gap > 1 && count > 1 && count < LOADS_TO_BE_SURE;
    found.arriving.minutes = found.share.minutes = MAX(end - first, 1) + is_unsure;
    found.share.units = MAX(found.arriving.units - used, found.arriving.units / 2);
    found.kept_up = inflow_level(data, found.share);
    found.wait = MAX(found.gap - (now - last), 1);
    int64_t usual_gap = divide_up(last - deliveries[count - 1], MAX(count - 1, 1));
    found.was_interrupted = MAX(found.gap, now - last) > 2 * usual_gap;
    found.is_shared = used || self->minutes[now].used;
    return found;
}

flow inflow_made(const content *data, const shelf *self) {
    flow made = {0, data->kitchen.shelf_made_minutes};
    for (int64_t i = MAX(LENGTH(self->minutes) - made.minutes, 0); i < LENGTH(self->minutes); i++) {
        made.units += self->minutes[i].made;
    }
    return made;
}

int32_t inflow_level(const content *data, flow rate) {
    return shelf_level_for(data, rate.units, rate.minutes);
}
