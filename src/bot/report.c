#include "bot/report.h"

#include "base/format.h"
#include "base/memory.h"
#include "protocol/wire.h"

#include <math.h>

const char *const livelihood_names[LIVELIHOODS] = {"kitchen", "trade", "factories"};

enum { BAR_COLUMNS = 24 };

void bot_report_free(bot_report *report) {
    arrfree(report->spells);
}

static double earned(const tier_spell *spell, livelihood kind) {
    return (double)MAX(spell->income[kind], 0);
}

static double share_of(const tier_spell *spell, livelihood kind) {
    double total = 0;
    for (livelihood each = 0; each < LIVELIHOODS; each++) {
        total += earned(spell, each);
    }
    return total > 0 ? earned(spell, kind) / total : 0;
}

static tier_spell whole_career(const bot_report *report) {
    tier_spell whole = {0};
    for (int i = 0; i < LENGTH(report->spells); i++) {
        const tier_spell *spell = &report->spells[i];
        whole.longest_wait = MAX(whole.longest_wait, spell->longest_wait);
        for (livelihood kind = 0; kind < LIVELIHOODS; kind++) {
            whole.income[kind] = money_add(whole.income[kind], spell->income[kind]);
        }
    }
    return whole;
}

// Quarters are exact in binary, so they print briefly.
static json_t *minutes_of(int64_t ticks) {
    return ticks == NEVER ? json_null()
                          : json_real(ceil(4.0 * (double)ticks / TICKS_PER_MINUTE) / 4);
}

static void put_income(json_t *row, const tier_spell *spell) {
    json_t *income = wire_put_object(row, "income");
    json_t *percent = wire_put_object(row, "percent");
    for (livelihood kind = 0; kind < LIVELIHOODS; kind++) {
        wire_put_money(income, livelihood_names[kind], spell->income[kind]);
        wire_put_int(percent, livelihood_names[kind], (int64_t)(100 * share_of(spell, kind)));
    }
    wire_put(row, "longest_wait_minutes", minutes_of(spell->longest_wait));
}

json_t *bot_report_to_json(const bot_report *report) {
    json_t *root =
        json_pack("{s:s,s:b}", "strategy", report->strategy, "finished", report->finished);
    wire_put(root, "minutes", minutes_of(report->ticks));
    json_t *tiers = wire_put_list(root, "tiers");
    json_t *spells = wire_put_list(root, "by_tier");
    for (int i = 0; i < LENGTH(report->spells); i++) {
        const tier_spell *spell = &report->spells[i];
        if (i > 0) {
            json_array_append_new(tiers,
                                  json_pack("{s:i,s:s,s:o}", "tier", i + 1, "name", spell->name,
                                            "minutes", minutes_of(spell->began)));
        }
        if (spell->ended > spell->began) {
            json_t *row = wire_append_object(spells);
            wire_put_int(row, "tier", i + 1);
            wire_put(row, "minutes_spent", minutes_of(spell->ended - spell->began));
            wire_put_int(row, "purchases", spell->purchases);
            put_income(row, spell);
        }
    }
    tier_spell whole = whole_career(report);
    put_income(root, &whole);
    wire_put(root, "first_trade_minutes", minutes_of(report->first_trade));
    wire_put(root, "first_plot_minutes", minutes_of(report->first_plot));
    wire_put_money(root, "wealth", report->wealth);
    wire_put(root, "worst_absence_percent",
             report->absences ? json_integer((json_int_t)MIN(100 * report->worst_absence, 1e15))
                              : json_null());
    wire_put_int(root, "fleets", report->fleets);
    wire_put_int(root, "plots", report->plots);
    wire_put_int(root, "parts", report->parts);
    wire_put_int(root, "research_levels", report->research_levels);
    wire_put_int(root, "clicks", report->clicks);
    wire_put_int(root, "messages", report->messages);
    wire_put_int(root, "refusals", report->refusals);
    return root;
}

static formatted time_of(int64_t ticks) {
    return ticks == NEVER ? (formatted){"never"} : format_duration(ticks / TICKS_PER_SECOND);
}

// As long as the tier took, and divided as its income was.
static void print_bar(const tier_spell *spell, int64_t longest, FILE *out) {
    static const char marks[LIVELIHOODS] = {'#', '=', '+'};
    double columns = MAX(3, BAR_COLUMNS * (double)(spell->ended - spell->began) / (double)longest);
    double reached = 0;
    int drawn = 0;
    for (livelihood kind = 0; kind < LIVELIHOODS; kind++) {
        for (reached += columns * share_of(spell, kind); drawn < lround(reached); drawn++) {
            fputc(marks[kind], out);
        }
    }
}

static void print_tiers(const bot_report *report, FILE *out) {
    int64_t longest = 1;
    for (int i = 0; i < LENGTH(report->spells); i++) {
        longest = MAX(longest, report->spells[i].ended - report->spells[i].began);
    }
    fprintf(out, "Tier  Bought after   Income  # Kitchen  = Trade  + Fact.  Time in the tier\n");
    for (int i = 0; i < LENGTH(report->spells); i++) {
        const tier_spell *spell = &report->spells[i];
        fprintf(out, "%4d  %12s", i + 1, i ? time_of(spell->began).text : "");
        if (spell->ended > spell->began) {
            money total =
                spell->income[BY_KITCHEN] + spell->income[BY_TRADE] + spell->income[BY_FACTORIES];
            fprintf(out, " %8s %9.0f%% %7.0f%% %7.0f%%  ", format_money(total).text,
                    100 * share_of(spell, BY_KITCHEN), 100 * share_of(spell, BY_TRADE),
                    100 * share_of(spell, BY_FACTORIES));
            print_bar(spell, longest, out);
        }
        fputc('\n', out);
    }
}

void bot_report_print(const bot_report *report, FILE *out) {
    fprintf(out, "%s %s tier %d, %s, after %s.\n\n", report->strategy,
            report->finished ? "bought" : "stopped in", LENGTH(report->spells),
            arrlast(report->spells).name, time_of(report->ticks).text);
    print_tiers(report, out);
    fprintf(out, "\nFirst trade      %s\n", time_of(report->first_trade).text);
    fprintf(out, "First plot       %s\n", time_of(report->first_plot).text);
    fprintf(out, "Longest wait     %s with nothing worth buying or building\n",
            time_of(whole_career(report).longest_wait).text);
    if (report->absences) {
        fprintf(out, "Worst absence    left it %.0f%% of its wealth\n",
                100 * report->worst_absence);
    }
    fprintf(out, "At the end       %s; fleets %d, plots %d, parts %d, research levels %d\n",
            format_money(report->wealth).text, report->fleets, report->plots, report->parts,
            report->research_levels);
}
