#include "ui/workshop/differences.h"

#include "base/memory.h"
#include "base/text.h"
#include "factory/scores.h"

#include <math.h>

typedef enum { UNIT_RATE, UNIT_PERCENT, UNIT_DOLLARS, UNIT_COUNT } unit;

// Rates and percentages are in hundredths.
static formatted format_value(money value, unit of) {
    formatted text = of == UNIT_DOLLARS ? format_money(value)
                     : of == UNIT_COUNT ? format_count(value)
                                        : fraction_decimal(fraction_of((int64_t)value, 100));
    text_append(text.text, sizeof text.text, "%s", of == UNIT_PERCENT ? "%" : "");
    return text;
}

static difference measure(const char *label, unit of, money before, money after) {
    difference row = {.before = format_value(before, of),
                      .after = format_value(after, of),
                      .change = {"same"},
                      .is_product = of == UNIT_RATE};
    text_format(row.label, sizeof row.label, "%s%s", label, of == UNIT_RATE ? " / min" : "");
    if (before == after) {
        return row;
    }
    bool rose = after > before, more_is_better = of == UNIT_RATE || of == UNIT_PERCENT;
    money change = rose ? after - before : before - after;
    row.verdict = rose == more_is_better ? VERDICT_BETTER : VERDICT_WORSE;
    text_format(row.change.text, sizeof row.change.text, "%c%s%s", rose ? '+' : '-',
                format_value(change, of == UNIT_PERCENT ? UNIT_RATE : of).text,
                of == UNIT_PERCENT ? " pts" : "");
    if (before > 0 && of != UNIT_PERCENT) {
        double percent = 100 * (double)(after - before) / (double)before;
        text_format(row.percent.text, sizeof row.percent.text, "%+.*f%%", fabs(percent) < 1,
                    percent);
    }
    return row;
}

static int64_t rate_of(const factory_analysis *analysis, item_id item) {
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        if (analysis->items[i].item == item) {
            return fraction_scaled(scores_item_rate(&analysis->items[i]), 100);
        }
    }
    return 0;
}

static difference measure_share(const char *label, fraction before, fraction after) {
    return measure(label, UNIT_PERCENT, 100 * fraction_scaled(before, 100),
                   100 * fraction_scaled(after, 100));
}

difference *differences_between(const content *data, const factory_analysis *before,
                                const factory_analysis *after) {
    difference *rows = NULL;
    int64_t largest_change = 0;
    for (item_id item = 0; item < data->item_count; item++) {
        int64_t was = rate_of(before, item), is = rate_of(after, item);
        if (was || is) {
            difference row = measure(data->items[item].title, UNIT_RATE, was, is);
            arrput(rows, row);
            if (llabs(is - was) > largest_change) {
                largest_change = llabs(is - was);
                arrlast(rows) = rows[0];
                rows[0] = row;
            }
        }
    }
    if (!rows) {
        arrput(rows, measure("Output", UNIT_RATE, 0, 0));
    }
    arrput(rows, measure_share("Efficiency", before->efficiency, after->efficiency));
    arrput(rows, measure_share("Machine use", before->use, after->use));
    arrput(rows, measure("Cost", UNIT_DOLLARS, before->cost, after->cost));
    arrput(rows, measure("Footprint", UNIT_COUNT, before->footprint, after->footprint));
    arrput(rows, measure("Power", UNIT_COUNT, before->power, after->power));
    return rows;
}

void differences_in_parts(const content *data, const factory_design *before,
                          const factory_design *after, char *out, size_t size) {
    int *changes = NEW_ARRAY(int, data->machine_count);
    for (int i = 0; i < LENGTH(before->parts); i++) {
        changes[before->parts[i].type]--;
    }
    for (int i = 0; i < LENGTH(after->parts); i++) {
        changes[after->parts[i].type]++;
    }
    *out = '\0';
    // Backwards, since content lists belts before the machines that matter more.
    for (machine_id type = data->machine_count - 1; type >= 0; type--) {
        if (changes[type]) {
            text_append(out, size, "%s%+d %s", *out ? ", " : "", changes[type],
                        data->machines[type].title);
        }
    }
    free(changes);
}
