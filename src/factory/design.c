#include "factory/design.h"

#include "base/memory.h"
#include "base/text.h"
#include "factory/fields.h"
#include "factory/floor/tile_map.h"

void design_free(factory_design *design) {
    arrfree(design->parts);
}

bool design_count_part(design_census *census, part_kind kind, int change, reason *why) {
    census->parts += change;
    census->track += part_kind_is_rail(kind) ? change : 0;
    census->trains += kind == PART_TRAIN ? change : 0;
    if (census->parts > DESIGN_MAX_PARTS) {
        return REFUSE(why, "A floor holds at most %d parts.", DESIGN_MAX_PARTS);
    }
    if (census->track > DESIGN_MAX_TRACK) {
        return REFUSE(why, "A floor holds at most %d tiles of railway.", DESIGN_MAX_TRACK);
    }
    return census->trains <= DESIGN_MAX_TRAINS ||
           REFUSE(why, "A floor holds at most %d trains.", DESIGN_MAX_TRAINS);
}

static bool claim_tiles(const content *data, const factory_design *design, int index,
                        tile_map *tiles, reason *why) {
    const factory_part *part = &design->parts[index];
    const machine_def *type = &data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        floor_tile tile = part_covered_tile(type, part, i);
        int other = tile_map_get(tiles, tile);
        if (other != NO_ID) {
            const factory_part *owner = &design->parts[other];
            return REFUSE(why, "It overlaps entity %d (%s at %d,%d) on the tile %d,%d.", other + 1,
                          data->machines[owner->type].name, owner->x, owner->y, tile.x, tile.y);
        }
        tile_map_set(tiles, tile, index);
    }
    return true;
}

bool design_check(const content *data, const factory_design *design, reason *why) {
    tile_map tiles = {0};
    design_census census = {0};
    reason cause;
    bool sound = true;
    for (int i = 0; sound && i < LENGTH(design->parts); i++) {
        const factory_part *part = &design->parts[i];
        bool known = part->type >= 0 && part->type < data->machine_count;
        sound = part_check(data, part, &cause) &&
                design_count_part(&census, data->machines[part->type].kind, 1, &cause) &&
                claim_tiles(data, design, i, &tiles, &cause);
        if (!sound) {
            reason_set(why, "Entity %d (%s at %d,%d): %s", i + 1,
                       known ? data->machines[part->type].name : "?", part->x, part->y, cause.text);
        }
    }
    tile_map_free(&tiles);
    return sound;
}

static bool read_rules(const content *data, const json_t *caps, plot_rules *rules, reason *why) {
    const json_t *names = NULL;
    if (!field_names(caps, "rules", RULE_KIND_COUNT, &names, why)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        rule_id rule = content_find_rule(data, name, why);
        if (rule == NO_ID) {
            return false;
        }
        if (!plot_add_rule(data, rules, rule)) {
            return REFUSE(why, "A design can have only one rule of the kind %s.",
                          rule_kind_names[data->rules[rule].kind]);
        }
    }
    return true;
}

static bool read_caps(const content *data, const json_t *json, design_caps *caps, reason *why) {
    static const char *const keys[] = {"power", "supplies", "rules", NULL};
    if (!json) {
        return true;
    }
    item_count *supplies = NULL;
    bool read = field_only(json, "\"caps\"", keys, why) &&
                field_int(json, "power", 0, (int)CONTENT_MAX_QUANTITY, &caps->power, why) &&
                read_rules(data, json, &caps->rules, why) &&
                field_counts(data, json, "supplies", &supplies, why) &&
                (LENGTH(supplies) <= DESIGN_MAX_SUPPLY_CAPS ||
                 REFUSE(why, "At most %d supplies can be capped.", DESIGN_MAX_SUPPLY_CAPS));
    caps->power_capped = field_get(json, "power") != NULL;
    for (int i = 0; read && i < LENGTH(supplies); i++) {
        read = !design_supply_cap(caps, supplies[i].item) ||
               REFUSE(why, "%s is capped twice.", data->items[supplies[i].item].name);
        caps->supplies[caps->supply_count++] = supplies[i];
    }
    arrfree(supplies);
    return read;
}

const item_count *design_supply_cap(const design_caps *caps, item_id item) {
    for (int i = 0; i < caps->supply_count; i++) {
        if (caps->supplies[i].item == item) {
            return &caps->supplies[i];
        }
    }
    return NULL;
}

// Names an entity by whatever it does say of itself.
static bool refuse_entity(const json_t *entity, size_t index, const reason *cause, reason *why) {
    const char *type = json_string_value(json_object_get(entity, "type"));
    char place[2][32] = {"", ""};
    for (int axis = 0; axis < 2; axis++) {
        const json_t *value = json_object_get(entity, axis ? "y" : "x");
        size_t room = sizeof place[axis] - 1;
        if (!json_is_number(value) ||
            json_dumpb(value, place[axis], room, JSON_ENCODE_ANY) > room) {
            text_copy(place[axis], sizeof place[axis], "?");
        }
    }
    return REFUSE(why, "Entity %zu (%.60s at %s,%s): %s", index + 1, type ? type : "?", place[0],
                  place[1], cause->text);
}

// Other words that people try for a field that changes the result.
static const char *meant_by(const char *key, const json_t *value) {
    static const char *const caps[] = {"cap", "limit", "power", "suppl"};
    for (int i = 0; i < COUNT_OF(caps) && !json_is_string(value); i++) {
        if (strstr(key, caps[i])) {
            return "caps";
        }
    }
    return text_equal(key, "puzzle") || text_equal(key, "rules") ? "challenge" : NULL;
}

// People keep fields of their own in a design, so only what looks like a slip is refused.
static bool check_keys(json_t *root, reason *why) {
    static const char *const known[] = {"format",    "name",   "caps",       "entities",
                                        "challenge", "author", "description"};
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        const char *key = json_object_iter_key(at);
        text_guess guess = {.typed = key};
        for (int i = 0; i < COUNT_OF(known); i++) {
            text_guess_offer(&guess, known[i]);
        }
        const char *meant = guess.best ?: meant_by(key, json_object_iter_value(at));
        if (meant && !json_object_get(root, meant)) {
            return REFUSE(why, "A design has no field \"%.60s\". Did you mean \"%s\"?", key, meant);
        }
    }
    return true;
}

static bool read_entities(const content *data, const json_t *entities, factory_design *out,
                          reason *why) {
    for (size_t i = 0; i < json_array_size(entities); i++) {
        const json_t *entity = json_array_get(entities, i);
        factory_part part;
        reason cause;
        if (!part_from_json(data, entity, &part, &cause)) {
            return refuse_entity(entity, arrlenu(out->parts), &cause, why);
        }
        arrput(out->parts, part);
    }
    return true;
}

// All but its entities.
static bool read_heading(const content *data, const json_t *root, factory_design *out,
                         reason *why) {
    *out = (factory_design){0};
    const json_t *entities = NULL;
    const char *name = "";
    int format = 1;
    if (!field_int(root, "format", 1, INT32_MAX, &format, why)) {
        return false;
    }
    if (format != 1) {
        return REFUSE(why, "The design is in format %d, and this game reads format 1.", format);
    }
    if (!check_keys((json_t *)root, why)) {
        return false;
    }
    if (!field_get(root, "entities")) {
        return REFUSE(why, "A design is a JSON object with a list of \"entities\".");
    }
    if (!field_text(root, "name", &name, why) ||
        !field_array(root, "entities", DESIGN_MAX_PARTS, &entities, why) ||
        !read_caps(data, field_get(root, "caps"), &out->caps, why)) {
        return false;
    }
    text_printable(out->name, sizeof out->name, name);
    out->helped = json_is_true(json_object_get(root, "helped"));
    return true;
}

bool design_read_batch(const content *data, const design_document *document, int index,
                       factory_design *out, reason *why) {
    bool is_last = index == design_document_batch_count(document) - 1;
    json_t *batch = index > 0 || read_heading(data, document->root, out, why)
                        ? design_document_batch(document, index, why)
                        : NULL;
    bool read =
        batch && read_entities(data, batch, out, why) && (!is_last || design_check(data, out, why));
    json_decref(batch);
    if (!read) {
        design_free(out);
    }
    return read;
}

bool design_from_document(const content *data, const design_document *document, factory_design *out,
                          reason *why) {
    int index = 0;
    do {
        if (!design_read_batch(data, document, index, out, why)) {
            return false;
        }
    } while (++index < design_document_batch_count(document));
    return true;
}

bool design_from_json(const content *data, const json_t *root, factory_design *out, reason *why) {
    return design_from_document(data, &(design_document){(json_t *)root}, out, why);
}

bool design_from_text(const content *data, const char *text, factory_design *out, reason *why) {
    *out = (factory_design){0};
    design_document document;
    bool read = design_document_open(&document, memory_copy_text(text), why) &&
                design_from_document(data, &document, out, why);
    design_document_close(&document);
    return read;
}

json_t *design_to_json(const content *data, const factory_design *design) {
    json_t *root = json_pack("{si}", "format", 1);
    if (design->name[0]) {
        json_object_set_new(root, "name", json_string(design->name));
    }
    if (design->helped) {
        json_object_set_new(root, "helped", json_true());
    }
    json_t *caps = json_object(), *supplies = json_object(), *entities = json_array();
    if (design->caps.power_capped) {
        json_object_set_new(caps, "power", json_integer(design->caps.power));
    }
    for (int i = 0; i < design->caps.supply_count; i++) {
        item_count cap = design->caps.supplies[i];
        json_object_set_new(supplies, data->items[cap.item].name, json_integer(cap.count));
    }
    field_put_group(caps, "supplies", supplies);
    json_t *rules = json_array();
    for (int i = 0; i < design->caps.rules.count; i++) {
        json_array_append_new(rules, json_string(data->rules[design->caps.rules.ids[i]].name));
    }
    field_put_group(caps, "rules", rules);
    field_put_group(root, "caps", caps);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        json_array_append_new(entities, part_to_json(data, &design->parts[i]));
    }
    json_object_set_new(root, "entities", entities);
    return root;
}

void design_turn(const content *data, factory_design *design) {
    design->caps.rules.ground = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        factory_part *part = &design->parts[i];
        floor_tile far = part_far_tile(data, part);
        part->y = part->x;
        part->x = -far.y;
        part->dir = part_dir_turned(part->dir, 1);
    }
}

grid_rect design_bounds(const content *data, const factory_design *design) {
    grid_rect all = {0};
    for (int i = 0; i < LENGTH(design->parts); i++) {
        grid_rect box = part_bounds(data, &design->parts[i]);
        all = i ? all : box;
        floor_tile low = {MIN(all.x, box.x), MIN(all.y, box.y)};
        all = (grid_rect){low.x, low.y, MAX(all.x + all.width, box.x + box.width) - low.x,
                          MAX(all.y + all.height, box.y + box.height) - low.y};
    }
    return all;
}

factory_design design_copy(const factory_design *design) {
    factory_design copy = *design;
    copy.parts = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        arrput(copy.parts, design->parts[i]);
    }
    return copy;
}

void design_move(factory_design *design, int east, int south) {
    design->caps.rules.ground = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        design->parts[i].x += east;
        design->parts[i].y += south;
    }
}

void design_move_to_origin(const content *data, factory_design *design) {
    grid_rect bounds = design_bounds(data, design);
    design_move(design, -bounds.x, -bounds.y);
}

void design_flip(const content *data, factory_design *design) {
    static const part_dir dirs[DIR_COUNT] = {DIR_WEST, DIR_SOUTH, DIR_EAST, DIR_NORTH};
    static const part_side sides[SIDE_COUNT] = {SIDE_FRONT, SIDE_RIGHT, SIDE_LEFT};
    design->caps.rules.ground = NULL;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        factory_part *part = &design->parts[i];
        part->x = -part_far_tile(data, part).x;
        part->dir = dirs[part->dir];
        part->first = sides[part->first];
    }
}

static bool caps_equal(const design_caps *a, const design_caps *b) {
    return a->power_capped == b->power_capped && a->power == b->power &&
           a->supply_count == b->supply_count && a->rules.count == b->rules.count &&
           !memcmp(a->rules.ids, b->rules.ids, (size_t)a->rules.count * sizeof(rule_id)) &&
           !memcmp(a->supplies, b->supplies, (size_t)a->supply_count * sizeof(item_count));
}

bool design_equal(const factory_design *a, const factory_design *b) {
    bool equal = LENGTH(a->parts) == LENGTH(b->parts) && caps_equal(&a->caps, &b->caps);
    for (int i = 0; equal && i < LENGTH(a->parts); i++) {
        equal = part_equal(&a->parts[i], &b->parts[i]);
    }
    return equal;
}
