// What daily puzzles are made from: the workshop's daily/stock.yaml.
#pragma once

#include "content/loader.h"

enum { ORDER_MAX_PRODUCTS = 2 };

// In each of these, `since` is the first date that may use it, or is empty. Days before that date
// don't count it, so adding to the stock changes no earlier day.

typedef struct {
    const char *since, *title, *about;
    const item_id *products;
    const recipe_id *recipes; // each before those that make its ingredients
    const machine_id *parts;  // offered as well as the stock's
    int product_count, recipe_count, part_count;
} daily_order;

typedef enum {
    SHAPE_BOULDERS,
    SHAPE_PILLARS,
    SHAPE_RIVER,
    SHAPE_ROOMS,
    SHAPE_MAZE,
    SHAPE_LAKE,
    SHAPE_ELBOW,
    SHAPE_CAVE,
    SHAPE_CANYON,
    SHAPE_HOURGLASS,
    SHAPE_BUBBLES,
    SHAPE_COUNT
} ground_shape;

typedef struct {
    const char *since, *title, *about;
    ground_shape shape;
    const rule_id *rules;
    int rule_count;
} daily_ground;

typedef struct {
    const char *since, *who;
} daily_client;

typedef struct {
    const machine_id *parts; // those that the day's recipes have a use for are offered
    const daily_order *orders;
    const daily_ground *grounds;
    const daily_client *clients;
    int part_count, order_count, ground_count, client_count;
} daily_stock;

extern const field daily_stock_fields[];
// For a stock that was read without problems.
void daily_stock_check(loader *load, const yaml_node *root, const daily_stock *stock);
