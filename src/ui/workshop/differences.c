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

// Of an item or a part, on each side.
typedef struct {
    const char *name, *title;
    int64_t amounts[2];
} tally;

// In an stb_ds array, to which it is added if need be.
static tally *tally_named(tally **tallies, const char *name, const char *title) {
    for (int i = 0; i < LENGTH(*tallies); i++) {
        if (text_equal((*tallies)[i].name, name)) {
            return &(*tallies)[i];
        }
    }
    arrput(*tallies, ((tally){name, title}));
    return &arrlast(*tallies);
}

static void tally_products(tally **tallies, compared_design design, int side) {
    for (int i = 0; i < LENGTH(design.analysis->items); i++) {
        const item_report *report = &design.analysis->items[i];
        const item_def *item = &design.data->items[report->item];
        tally_named(tallies, item->name, item->title)->amounts[side] =
            fraction_scaled(scores_item_rate(report), 100);
    }
}

static void tally_parts(tally **tallies, compared_design design, int side) {
    int *counts = NEW_ARRAY(int, design.data->machine_count);
    for (int i = 0; i < LENGTH(design.design->parts); i++) {
        counts[design.design->parts[i].type]++;
    }
    for (machine_id type = 0; type < design.data->machine_count; type++) {
        const machine_def *part = &design.data->machines[type];
        tally_named(tallies, part->name, part->title)->amounts[side] = counts[type];
    }
    free(counts);
}

static difference measure_share(const char *label, fraction before, fraction after) {
    return measure(label, UNIT_PERCENT, 100 * fraction_scaled(before, 100),
                   100 * fraction_scaled(after, 100));
}

difference *differences_between(compared_design first, compared_design second) {
    const factory_analysis *before = first.analysis, *after = second.analysis;
    tally *products = NULL;
    tally_products(&products, first, 0);
    tally_products(&products, second, 1);
    difference *rows = NULL;
    int64_t largest_change = 0;
    for (int i = 0; i < LENGTH(products); i++) {
        int64_t was = products[i].amounts[0], is = products[i].amounts[1];
        if (was || is) {
            difference row = measure(products[i].title, UNIT_RATE, was, is);
            arrput(rows, row);
            if (llabs(is - was) > largest_change) {
                largest_change = llabs(is - was);
                arrlast(rows) = rows[0];
                rows[0] = row;
            }
        }
    }
    arrfree(products);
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

void differences_in_parts(compared_design before, compared_design after, char *out, size_t size) {
    tally *parts = NULL;
    tally_parts(&parts, before, 0);
    tally_parts(&parts, after, 1);
    *out = '\0';
    // Backwards, since content lists belts before the machines that matter more.
    for (int i = LENGTH(parts) - 1; i >= 0; i--) {
        int64_t change = parts[i].amounts[1] - parts[i].amounts[0];
        if (change) {
            text_append(out, size, "%s%+" PRId64 " %s", *out ? ", " : "", change, parts[i].title);
        }
    }
    arrfree(parts);
}
