// The plots that a bot has seen, and the production lines that it has built on them.
#pragma once

#include "bot/state.h"
#include "factory/plot_layout.h"
#include "layout/ground.h"

enum { LINE_MAX_IMPORTS = 8 };

// An ingredient that ships must bring.
typedef struct {
    item_id item;
    double rate, price;
} import;

// A chain of rows that ends in a chest.
typedef struct {
    item_id product;
    double rate;
    double gain; // at market prices
import imports[LINE_MAX_IMPORTS];
    int import_count;
    bool for_shelf; // then it may be several chains, with their panels
    factory_part *parts;
} production_line;

typedef struct {
    place_id place;
    int number;
    double price; // of the lease; 0 once it is paid
    bool leased;
    ground floor;
    plot_layout *layouts; // a growable array. If it has any, nothing else is built there
    production_line *lines;
    factory_part *power_parts;
    double *too_much; // by product: the least rate that was found not to fit, or 0
    int power_draw, terminals;
} known_plot;

typedef struct bot_industry {
    part_catalog parts;
    known_plot *plots;
    int opened, ports_seen; // when the list was read
    int64_t misfits_since;
} bot_industry;

// Learns of new plots and parts.
void bot_review_plots(bot *self);
void bot_free_plots(bot *self);
// What a line is worth just now. Shelves, science and a delivery are worth more than their goods
// would sell for.
double bot_line_gain(const bot *self, const production_line *line);
// By all lines, or by those at one port.
double bot_output(const bot *self, item_id product, place_id place);
// Whether every raw material of it can be dug on the plot.
bool bot_makes_from_deposits(const bot *self, const known_plot *plot, item_id item);
int bot_free_power(const bot *self);

// Each of these takes a growable array.
int bot_power_draw(const bot *self, const factory_part *parts);
double bot_price_parts(const bot *self, const known_plot *plot, const factory_part *parts);
// Pastes parts onto a plot, all or none, leasing it if need be.
bool bot_build(bot *self, known_plot *plot, const factory_part *parts);
void bot_remove_line(bot *self, known_plot *plot, int index);
