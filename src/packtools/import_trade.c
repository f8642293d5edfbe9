// In the original every port rolled the same prices. Here each imported commodity is cheap where
// the ratings suit it and dear where they don't, so that there are routes to find.
#include "packtools/importer.h"

enum { MAKER_WEIGHT = 8, MIDDLING_WEIGHT = 3, LEAST_WEIGHT = 1, BUYER_WEIGHT = 8 };

typedef struct {
    yaml_node *node;
    const char *world;
    const int32_t *ratings;
} port;

static port rate_port(importer *in, const loader *load, system_id system, yaml_node *node) {
    const char *name = yaml_get(node, "name")->text;
    place_id id = loader_find(load, SECTION_PLACE, system, name);
    const place_def *place = &load->data->places[id];
    const place_def *model = place;
    // The base game's places come first in the table.
    for (place_id other = in->base->place_count - 1; other >= 0 && id >= in->base->place_count;
         other--) {
        model = load->data->places[other].body == place->body ? &load->data->places[other] : model;
    }
    bool known = model != place || id < in->base->place_count;
    importer_assume(in, known ? ASSUMED_KNOWN_RATINGS : ASSUMED_NEW_RATINGS, name);
    for (rating i = 0; i < RATING_COUNT; i++) {
        draft_set(in->pool, node, content_rating_names[i],
                  draft_text(in->pool, node->place, "%d", model->ratings[i]));
    }
    return (port){node, load->data->bodies[place->body].name, model->ratings};
}

// Chance breaks ties, and keeps goods of one kind from all taking the same route. It goes by the
// world, so that two ports a few seconds apart don't make a fortune.
static int32_t suitability(const port *at, const item_def *good, rating made_by) {
    return 100 * at->ratings[made_by] +
           loader_scatter(good->name, loader_scatter(at->world, 0, INT32_MAX), 400);
}

static void set_weight(importer *in, const port *at, const char *key, const item_def *good,
                       int weight) {
    draft_set(in->pool, draft_child(in->pool, at->node, key, YAML_MAP), good->name,
              draft_text(in->pool, at->node->place, "%d", weight));
}

static void spread_good(importer *in, const port *ports, const item_def *good, rating made_by) {
    int count = LENGTH(ports);
    int32_t *scores = ARENA_ARRAY(in->pool, int32_t, count);
    for (int i = 0; i < count; i++) {
        scores[i] = suitability(&ports[i], good, made_by);
    }
    for (int i = 0; i < count; i++) {
        int better = 0;
        int worse = 0;
        for (int other = 0; other < count; other++) {
            better += scores[other] > scores[i];
            worse += scores[other] < scores[i];
        }
        bool maker = 3 * better < count;
        bool buyer = !maker && 3 * worse < count;
        set_weight(in, &ports[i], "production", good,
                   maker   ? MAKER_WEIGHT
                   : buyer ? LEAST_WEIGHT
                           : MIDDLING_WEIGHT);
        if (buyer) {
            set_weight(in, &ports[i], "consumption", good, BUYER_WEIGHT);
        }
        importer_assume(in, ASSUMED_TRADE, good->name);
    }
}

void importer_plan_trade(importer *in, const loader *load) {
    port *ports = NULL;
    const yaml_node *systems = yaml_get(in->pack, "system");
    for (int i = 0; i < loader_list_length(systems); i++) {
        const yaml_node *system = loader_list_item(systems, i);
        system_id id = loader_find(load, SECTION_SYSTEM, NO_ID, yaml_get(system, "name")->text);
        const yaml_node *locations = yaml_get(system, "location");
        for (int n = 0; n < loader_list_length(locations); n++) {
            arrput(ports, rate_port(in, load, id, (yaml_node *)loader_list_item(locations, n)));
        }
    }
    const content *data = load->data;
    const yaml_node *goods = yaml_get(in->pack, "commodity");
    for (int i = 0; i < loader_list_length(goods); i++) {
        const char *name = yaml_get(loader_list_item(goods, i), "name")->text;
        const item_def *good = &data->items[content_find_item(data, name, NULL)];
        spread_good(in, ports, good, data->categories[good->category].made_by);
    }
    arrfree(ports);
}
