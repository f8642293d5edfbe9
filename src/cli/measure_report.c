#include "cli/measure_report.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/cli.h"

enum { SHORT_LIST = 20, SHORT_BOTTLENECKS = 5 };

// 20, 22.5, or 13.33 (40/3).
static formatted rate_text(fraction rate) {
    formatted out = fraction_decimal(rate);
    if (100 % rate.denominator) {
        text_append(out.text, sizeof out.text, " (%s)", fraction_exact(rate).text);
    }
    return out;
}

// Only what is truly full or idle shows as 100% or 0%.
static int percent(fraction share) {
    int rounded = (int)fraction_scaled(share, 100);
    return share.numerator <= 0 || share.numerator >= share.denominator ? rounded
                                                                        : CLAMP_TO(rounded, 1, 99);
}

static formatted place_text(floor_tile at) {
    formatted out;
    text_format(out.text, sizeof out.text, "%d,%d", at.x, at.y);
    return out;
}

static void print_left_out(int count) {
    if (count > 0) {
        printf("  ... and %d more; --all lists them.\n", count);
    }
}

static void print_rates(const content *data, const item_rate *rates) {
    for (int i = 0; i < LENGTH(rates); i++) {
        printf("%s%s %s", i ? ", " : "", rate_text(rates[i].rate).text,
               data->items[rates[i].item].name);
    }
    puts(rates ? "" : "nothing");
}

static void print_products(const content *data, const factory_analysis *analysis) {
    puts("Delivered a minute");
    bool any = false;
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        const item_report *item = &analysis->items[i];
        if (!item->ceiling.numerator) {
            continue;
        }
        fraction total = fraction_add(item->delivered, item->estimated);
        printf("  %-20s %s%s, of a possible %s\n", data->items[item->item].name,
               item->estimated.numerator ? "about " : "",
               (item->estimated.numerator ? fraction_decimal(total) : rate_text(total)).text,
               fraction_decimal(item->ceiling).text);
        any = true;
    }
    printf("%s\nCost %s   Footprint %" PRId64 "   Power %" PRId64, any ? "" : "  Nothing.\n",
           format_money(analysis->cost).text, analysis->footprint, analysis->power);
    if (analysis->power_supplied != NO_ID) {
        printf(" of %" PRId64, analysis->power_supplied);
    }
    printf("   Efficiency %d%%   Machine use %d%%\n", percent(analysis->efficiency),
           percent(analysis->use));
}

static void print_unsettled(const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->lines); i++) {
        if (!analysis->lines[i].settled && count++ < most) {
            printf("%sThe line at %s never settles.\n", count == 1 ? "\n" : "",
                   place_text(analysis->lines[i].anchor).text);
        }
    }
    print_left_out(count - most);
    if (count) {
        cli_print_wrapped(
            "", "No repeat was found within the limit, so those figures are averages, and such "
                "a line slows catching up. The usual cause is a long chain of even splitters "
                "that is short of items: use priority splitters. Buffers that are still filling "
                "are another.");
    }
}

static bool are_alike(const bottleneck *a, const bottleneck *b) {
    return !fraction_compare(a->gain, b->gain) && text_equal(a->title, b->title) &&
           text_equal(a->fix, b->fix);
}

static void print_bottleneck(const content *data, const bottleneck *entry, int number, int alike) {
    printf("%3d. %s, at %s", number, entry->title, place_text(entry->at).text);
    for (int i = 0; i < LENGTH(entry->changes); i++) {
        item_rate change = entry->changes[i];
        printf("%s %s%s %s", i ? "," : ":", change.rate.numerator > 0 ? "+" : "",
               fraction_decimal(change.rate).text, data->items[change.item].name);
    }
    puts(entry->changes ? " a minute" : "");
    cli_print_wrapped("     ", entry->fix);
    if (alike) {
        printf("     There %s %d more like it.\n", alike == 1 ? "is" : "are", alike);
    }
}

static void print_bottlenecks(const content *data, const factory_analysis *analysis, bool all) {
    const bottleneck *entries = analysis->bottlenecks;
    int count = LENGTH(entries), shown = 0, left = count;
    bool *covered = NEW_ARRAY(bool, count);
    if (count || analysis->settled) {
        puts(count ? "\nBottlenecks, worst first" : "\nNo bottleneck was found.");
    }
    for (int i = 0; i < count && (all || shown < SHORT_BOTTLENECKS); i++) {
        int alike = 0;
        for (int other = i + 1; !all && !covered[i] && other < count; other++) {
            if (are_alike(&entries[i], &entries[other])) {
                covered[other] = true;
                alike++;
            }
        }
        if (!covered[i]) {
            print_bottleneck(data, &entries[i], ++shown, alike);
            left -= 1 + alike;
        }
    }
    free(covered);
    print_left_out(left);
    if (analysis->settled && !analysis->searched) {
        printf("  Not every fix could be simulated within the limit%s.\n",
               all ? "" : "; --all raises it");
    }
}

static void print_balance(const content *data, const factory_analysis *analysis) {
    bool headed = false;
    for (int i = 0; i < LENGTH(analysis->items); i++) {
        const item_report *item = &analysis->items[i];
        fraction surplus = item->surplus;
        if (!item->can_use.numerator) {
            continue;
        }
        if (!headed) {
            printf("\n%-22s %9s %9s %9s\n", "Ingredients a minute", "used", "can make", "can use");
            headed = true;
        }
        printf("  %-20s %9s %9s %9s   %s", data->items[item->item].name,
               fraction_decimal(item->used).text, fraction_decimal(item->can_make).text,
               fraction_decimal(item->can_use).text,
               !surplus.numerator      ? "balanced"
               : surplus.numerator > 0 ? "over-produced by "
                                       : "under-produced by ");
        surplus.numerator = llabs(surplus.numerator);
        puts(surplus.numerator ? fraction_decimal(surplus).text : "");
    }
}

static void print_machines(const content *data, const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (part_kind_has_recipe(data->machines[part->type].kind) && count++ < most) {
            printf("%s  %-9s %-20s %-20s %-9s %3d%%\n", count == 1 ? "\nMachines\n" : "",
                   place_text(part->at).text, data->machines[part->type].name,
                   part->recipe == NO_ID ? "-" : data->recipes[part->recipe].name,
                   machine_status_name(part->status), percent(part->use));
        }
    }
    print_left_out(count - most);
}

static void print_chests(const content *data, const factory_analysis *analysis, int most) {
    int count = 0;
    for (int i = 0; i < LENGTH(analysis->parts); i++) {
        const part_report *part = &analysis->parts[i];
        if (data->machines[part->type].kind == PART_CHEST && count++ < most) {
            printf("%s  %-9s ", count == 1 ? "\nChests, a minute\n" : "",
                   place_text(part->at).text);
            print_rates(data, part->rates);
        }
    }
    print_left_out(count - most);
}

void measure_print_report(const content *data, const factory_analysis *analysis, bool all) {
    int most = all ? DESIGN_MAX_PARTS : SHORT_LIST;
    print_products(data, analysis);
    print_unsettled(analysis, most);
    print_bottlenecks(data, analysis, all);
    print_balance(data, analysis);
    print_machines(data, analysis, most);
    print_chests(data, analysis, most);
}

void measure_print_trace(const content *data, const factory_analysis *analysis, const int *steps) {
    puts("\nSteps, a minute");
    for (int i = 0; i < LENGTH(steps); i++) {
        if (i > 0 && analysis_flow_is_plain(data, analysis, steps[i])) {
            continue;
        }
        const flow_report *flow = &analysis->flows[steps[i]];
        const part_report *from = &analysis->parts[flow->from], *to = &analysis->parts[flow->to];
        char step[200];
        text_format(step, sizeof step, "%s %s to %s %s", data->machines[from->type].name,
                    place_text(from->at).text, data->machines[to->type].name,
                    place_text(to->at).text);
        printf("  %-48s ", step);
        print_rates(data, flow->rates);
    }
}
