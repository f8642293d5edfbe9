// How a bot's career went. Times are ticks from its start.
#pragma once

#include "base/money.h"
#include "base/reason.h"

#include <jansson.h>

typedef enum { BY_KITCHEN, BY_TRADE, BY_FACTORIES, LIVELIHOODS } livelihood;
extern const char *const livelihood_names[LIVELIHOODS];

enum { NEVER = -1 };

// The time spent in one tier.
typedef struct {
    char name[128];
    int64_t began, ended;
    money income[LIVELIHOODS]; // after running costs, before investments
    int64_t longest_wait;
    int purchases;
} tier_spell;

typedef struct {
    const char *strategy;
    tier_spell *spells; // a growable array, from the first tier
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
