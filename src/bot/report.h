// How a bot's career went. Times are ticks from its start.
#pragma once

#include "base/money.h"
#include "base/reason.h"

#include <jansson.h>

typedef enum { BY_KITCHEN, BY_TRADE, BY_FACTORIES, INCOME_SOURCES } income_source;
extern const char *const income_source_names[INCOME_SOURCES];

enum { NEVER = -1 };

// The time spent in one tier.
typedef struct {
    char name[128];
    int64_t began, ended;
    money income[INCOME_SOURCES]; // after running costs, before investments
    int64_t longest_wait;
    int purchases;
} tier_report;

typedef struct {
    const char *strategy;
    tier_report *tiers; // a growable array, from the first tier
    bool finished;
    int64_t ticks, first_trade, first_plot;
    money wealth;
    int absences;
    double worst_absence; // the least that one multiplied wealth by
    int fleets, plots, parts, research_levels;
    int64_t clicks, messages, refusals;
} bot_report;

void bot_report_free(bot_report *report);
json_t *bot_report_to_json(const bot_report *report);
void bot_report_print(const bot_report *report, FILE *out);
