// A part's settings, each as a number with a list of the values that it may take.
#pragma once

#include "factory/design.h"

typedef enum {
    SETTING_RECIPE,
    SETTING_ITEM,
    SETTING_FIRST_SIDE,
    SETTING_FILTER,
    SETTING_OPTIONAL,
    SETTING_STATION,
    SETTING_CONDITION_ITEM,
    SETTING_CONDITION_OVER,
    SETTING_CONDITION_AMOUNT, // any number, so it has no list
    SETTING_STOP_STATION,
    SETTING_STOP_ACTION,
    SETTING_PRIORITY,
} setting_kind;

typedef struct {
    setting_kind kind;
    int stop;       // in a schedule; one past its end adds a stop
    bool of_buffer; // a gate's condition, which is on its buffer and not the warehouse
} part_setting;

// The values of SETTING_STOP_ACTION are sums of these.
enum { STOP_ACTION_WAIT = 1, STOP_ACTION_UNLOAD = 2, STOP_ACTION_COUNT = 4 };
enum { SETTINGS_MOST = 2 * PART_MAX_STOPS };

// Gives how many it has.
int settings_of(const content *data, const factory_part *part, part_setting out[SETTINGS_MOST]);
// An stb_ds array.
int *setting_options(const content *data, const factory_design *design, const factory_part *part,
                     part_setting setting);
int setting_get(const factory_part *part, part_setting setting);
void setting_put(factory_part *part, part_setting setting, int value);
