// A bot's report, as JSON and as a table.
#include "bot/bot.h"

#include "base/array.h"
#include "base/format.h"
#include "base/memory.h"

#include <math.h>

const char *const income_source_names[INCOME_SOURCES] = {"kitchen", "trade", "factories"};

enum { BAR_COLUMNS = 24 };

void bot_report_free(bot_report *report) {
    EACH(tier, report->tiers) {
        arrfree(tier->shelves);
    }
    arrfree(report->tiers);
}

static double earned(const tier_report *tier, income_source kind) {
    return (double)MAX(tier->income[kind], 0);
}

static double share_of(const tier_report *tier, income_source kind) {
    double total = 0;
    for (income_source each = 0; each < INCOME_SOURCES; each++) {
        total += earned(tier, each);
    }
    return total > 0 ? earned(tier, kind) / total : 0;
}

static double market_share(const tier_report *tier) {
    double markets = (double)MAX(tier->markets, 0);
    return markets > 0 ? markets / (markets + (double)tier->jars) : 0;
}

static tier_report whole_career(const bot_report *report) {
    tier_report whole = {0};
    for (int i = 0; i < LENGTH(report->tiers); i++) {
        const tier_report *tier = &report->tiers[i];
        whole.longest_wait = MAX(whole.longest_wait, tier->longest_wait);
        whole.jars = money_add(whole.jars, tier->jars);
        whole.markets = money_add(whole.markets, tier->markets);
        for (income_source kind = 0; kind < INCOME_SOURCES; kind++) {
            whole.income[kind] = money_add(whole.income[kind], tier->income[kind]);
        }
    }
    return whole;
}

// Quarters are exact in binary, so they print briefly.
static json_t *minutes_of(int64_t ticks) {
    return ticks == NEVER ? json_null()
                          : json_real(ceil(4.0 * (double)ticks / TICKS_PER_MINUTE) / 4);
}

static json_t *digits_of(money amount) {
    return json_string(format_digits(amount).text);
}

// Adds a tier's income and longest wait to an object, and gives that back.
static json_t *with_income(json_t *row, const tier_report *tier) {
    json_t *income = json_object(), *percent = json_object();
    for (income_source kind = 0; kind < INCOME_SOURCES; kind++) {
        const char *name = income_source_names[kind];
        json_object_set_new(income, name, digits_of(tier->income[kind]));
        json_object_set_new(percent, name, json_integer((json_int_t)(100 * share_of(tier, kind))));
    }
    json_object_set_new(row, "income", income);
    json_object_set_new(row, "percent", percent);
    json_object_set_new(row, "market_percent",
                        json_integer((json_int_t)(100 * market_share(tier))));
    json_object_set_new(row, "longest_wait_minutes", minutes_of(tier->longest_wait));
    return row;
}

static json_t *shelves_of(const tier_report *tier) {
    json_t *shelves = json_array();
    EACH(shelf, tier->shelves) {
        json_array_append_new(shelves, json_pack("{s:s,s:i,s:b,s:i}", "commodity", shelf->commodity,
                                                 "tier", shelf->tier, "ingredient",
                                                 shelf->is_ingredient, "level", shelf->level));
    }
    return shelves;
}

json_t *bot_report_to_json(const bot_report *report) {
    json_t *bought = json_array(), *played = json_array();
    for (int i = 0; i < LENGTH(report->tiers); i++) {
        const tier_report *tier = &report->tiers[i];
        if (i > 0) {
            json_array_append_new(bought,
                                  json_pack("{s:i,s:s,s:o}", "tier", i + 1, "name", tier->name,
                                            "minutes", minutes_of(tier->began)));
        }
        if (tier->ended > tier->began) {
            json_t *row = json_pack("{s:i,s:o,s:i,s:o}", "tier", i + 1, "minutes_spent",
                                    minutes_of(tier->ended - tier->began), "purchases",
                                    tier->purchases, "shelves", shelves_of(tier));
            json_array_append_new(played, with_income(row, tier));
        }
    }
    tier_report whole = whole_career(report);
    json_t *root = json_pack("{s:s,s:b,s:o,s:o,s:o}", "strategy", report->strategy, "finished",
                             report->finished, "minutes", minutes_of(report->ticks), "tiers",
                             bought, "by_tier", played);
    with_income(root, &whole);
    json_object_set_new(root, "first_trade_minutes", minutes_of(report->first_trade));
    json_object_set_new(root, "first_plot_minutes", minutes_of(report->first_plot));
    json_object_set_new(root, "wealth", digits_of(report->wealth));
    json_object_set_new(root, "worst_absence_percent",
                        report->absences
                            ? json_integer((json_int_t)MIN(100 * report->worst_absence, 1e15))
                            : json_null());
    json_object_set_new(root, "fleets", json_integer(report->fleets));
    json_object_set_new(root, "plots", json_integer(report->plots));
    json_object_set_new(root, "parts", json_integer(report->parts));
    json_object_set_new(root, "research_levels", json_integer(report->research_levels));
    json_object_set_new(root, "clicks", json_integer(report->clicks));
    json_object_set_new(root, "messages", json_integer(report->messages));
    json_object_set_new(root, "refusals", json_integer(report->refusals));
    return root;
}

static formatted time_of(int64_t ticks) {
    return ticks == NEVER ? (formatted){"never"} : format_duration(ticks / TICKS_PER_SECOND);
}

// As long as the tier took, and divided as its income was.
static void print_bar(const tier_report *tier, int64_t longest, FILE *out) {
    static const char marks[INCOME_SOURCES] = {'#', '=', '+'};
    double columns = MAX(3, BAR_COLUMNS * (double)(tier->ended - tier->began) / (double)longest);
    double reached = 0;
    int drawn = 0;
    for (income_source kind = 0; kind < INCOME_SOURCES; kind++) {
        for (reached += columns * share_of(tier, kind); drawn < lround(reached); drawn++) {
            fputc(marks[kind], out);
        }
    }
}

static void print_tiers(const bot_report *report, FILE *out) {
    int64_t longest = 1;
    for (int i = 0; i < LENGTH(report->tiers); i++) {
        longest = MAX(longest, report->tiers[i].ended - report->tiers[i].began);
    }
    fprintf(out, "Tier  Bought after   Income  # Kitchen  = Trade  + Fact.  Time in the tier\n");
    for (int i = 0; i < LENGTH(report->tiers); i++) {
        const tier_report *tier = &report->tiers[i];
        fprintf(out, "%4d  %12s", i + 1, i ? time_of(tier->began).text : "");
        if (tier->ended > tier->began) {
            money total =
                tier->income[BY_KITCHEN] + tier->income[BY_TRADE] + tier->income[BY_FACTORIES];
            fprintf(out, " %8s %9.0f%% %7.0f%% %7.0f%%  ", format_money(total).text,
                    100 * share_of(tier, BY_KITCHEN), 100 * share_of(tier, BY_TRADE),
                    100 * share_of(tier, BY_FACTORIES));
            print_bar(tier, longest, out);
        }
        fputc('\n', out);
    }
}

static void print_shelves(const bot_report *report, FILE *out) {
    fprintf(out, "\nTier  Markets  Shelf levels as it ended\n");
    for (int i = 0; i < LENGTH(report->tiers); i++) {
        const tier_report *tier = &report->tiers[i];
        if (tier->ended > tier->began) {
            fprintf(out, "%4d %7.0f%% ", i + 1, floor(100 * market_share(tier)));
            EACH(shelf, tier->shelves) {
                fprintf(out, " %d", shelf->level);
            }
            fputc('\n', out);
        }
    }
}

void bot_report_print(const bot_report *report, FILE *out) {
    fprintf(out, "%s %s tier %d, %s, after %s.\n\n", report->strategy,
            report->finished ? "bought" : "stopped in", LENGTH(report->tiers),
            arrlast(report->tiers).name, time_of(report->ticks).text);
    print_tiers(report, out);
    print_shelves(report, out);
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

json_t *bot_runs_to_json(const bot_report *runs) {
    json_t *list = json_array();
    EACH(run, runs) {
        json_t *row = bot_report_to_json(run);
        json_object_set_new(row, "handicap",
                            *run->handicap ? json_string(run->handicap) : json_null());
        json_object_set_new(row, "heirlooms_bought", json_integer(run->heirlooms_bought));
        json_object_set_new(row, "heirlooms_for_sale", json_integer(run->heirlooms_for_sale));
        json_object_set_new(row, "spoons", json_integer(run->spoons));
        json_array_append_new(list, row);
    }
    return list;
}

void bot_runs_print(const bot_report *runs, FILE *out) {
    fprintf(out, "\nRun          Time  Tier  Heirlooms bought  Spoons earned  Handicap\n");
    for (int i = 0; i < LENGTH(runs); i++) {
        fprintf(out, "%3d  %12s  %4d  %16d  %13" PRId64 "  %s\n", i + 1,
                time_of(runs[i].ticks).text, LENGTH(runs[i].tiers), runs[i].heirlooms_bought,
                runs[i].spoons, runs[i].handicap);
    }
}
