// The drawings of items, as art/figure.h reads them.
#pragma once

// The shapes that start so are one crate of jars, with the rest of the name stamped on it.
#define ITEM_CASE "case"

const char *item_figure(const char *shape); // one of looks_of_items
