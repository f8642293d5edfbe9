#include "content/content.h"

const char *const rule_kind_names[RULE_KIND_COUNT + 1] = {
    [RULE_DOMES] = "domes",     [RULE_BEDS] = "beds",         [RULE_FOAM] = "foam",
    [RULE_ISLANDS] = "islands", [RULE_SIDEWAYS] = "sideways", [RULE_HEAT] = "heat",
    [RULE_SEASONS] = "seasons", [RULE_HEDGES] = "hedges"};

const rule_def *plot_rule_of_kind(const content *data, const plot_rules *rules, rule_kind kind) {
    for (int i = 0; i < rules->count; i++) {
        if (data->rules[rules->ids[i]].kind == kind) {
            return &data->rules[rules->ids[i]];
        }
    }
    return NULL;
}

const char *plot_rule_name(const content *data, const plot_rules *rules) {
    return rules->count ? data->rules[rules->ids[0]].name : NULL;
}

bool plot_has_rule(const plot_rules *rules, rule_id rule) {
    for (int i = 0; i < rules->count; i++) {
        if (rules->ids[i] == rule) {
            return true;
        }
    }
    return false;
}

bool plot_add_rule(const content *data, plot_rules *rules, rule_id rule) {
    if (!plot_rule_of_kind(data, rules, data->rules[rule].kind)) {
        rules->ids[rules->count++] = rule;
    }
    return plot_has_rule(rules, rule);
}

rule_kind ground_rule_kind(ground_kind ground) {
    return ground == GROUND_VACUUM  ? RULE_DOMES
           : ground == GROUND_GAP   ? RULE_ISLANDS
           : ground == GROUND_HEDGE ? RULE_HEDGES
                                    : RULE_KIND_COUNT;
}
