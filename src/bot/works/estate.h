// The plots that a bot has seen, and the works that it has built on them.
#pragma once

#include "bot/mind.h"
#include "bot/works/layout.h"

enum { WORKS_MAX_IMPORTS = 6 };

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
import imports[WORKS_MAX_IMPORTS];
    int import_count;
    factory_part *parts;
} works;

typedef struct {
    place_id place;
    int number;
    double price;
    bool leased;
    ground floor;
    works *works;
    factory_part *power_parts;
    double *too_much; // by product: the least rate that was found not to fit, or 0
    int spare_power, free_power, terminals;
} site;

// An order to sell a warehouse's surplus.
typedef struct {
    place_id place;
    item_id item;
    double keep;
} surplus_order;

typedef struct {
    double capacity, filled;
} store_room;

typedef struct estate {
    site *sites;
    int tier, ports_seen;   // when the list was read
    store_room *warehouses; // by port
    surplus_order *surplus_orders;
    struct venture *planned; // the best to build next; may be NULL
    int64_t planned_at, misfits_since;
} estate;

void estate_free(estate *self);
// Learns of new plots, parts and recipes.
void estate_update(mind *self);
double estate_warehouse(const mind *self, place_id place);
// What a works is worth just now. Science and a delivery are worth more than they would sell for.
double estate_gain(const mind *self, const works *line);
// By all works, or by those at one port.
double estate_output(const mind *self, item_id product, place_id place);

bool estate_lease(mind *self, site *plot);
// Pastes parts onto a leased plot, all or none.
bool estate_build(mind *self, site *plot, const factory_part *parts);
// Takes down the works that are worth less than so much. False if there are none.
bool estate_clear(mind *self, site *plot, double least_gain);
void estate_raze(mind *self, site *plot, int index);
double estate_price_parts(const mind *self, const site *plot, const factory_part *parts);
