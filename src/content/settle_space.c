// Defaults and checks that span fields: systems, orbits, locations and their plots.
#include "base/text.h"
#include "content/loader.h"

enum {
    FIRST_PLANET_RADIUS = 400, // each further one is 60% farther out, up to the limit
    MAX_USUAL_RADIUS = 60000,
    MOON_SPACING = 3,
};

static void settle_orbit(loader *load, body_id id) {
    const entry *from = &load->entries[SECTION_BODY][id];
    body_def *body = loader_record(load, SECTION_BODY, id);
    int64_t outermost = 0;
    for (body_id other = 0; other < id; other++) {
        const body_def *sibling = &load->data->bodies[other];
        if (sibling->system == body->system && sibling->parent == body->parent) {
            outermost = MAX(outermost, sibling->orbit_radius);
        }
    }
    bool moon = body->parent != NO_ID;
    if (!entry_value(from, "orbit_radius") && !text_equal(body->type, "star")) {
        body->orbit_radius =
            moon ? outermost + MOON_SPACING
                 : CLAMP_TO(outermost * 8 / 5, FIRST_PLANET_RADIUS, MAX_USUAL_RADIUS);
    }
    if (!entry_value(from, "orbit_seconds")) {
        body->orbit_seconds = moon ? 100 + 60 * body->orbit_radius : 600 + 3 * body->orbit_radius;
    }
    if (!entry_value(from, "orbit_start")) {
        body->orbit_start = loader_scatter(body->name, 0, 360);
    }
}

static void settle_body(loader *load, body_id id) {
    const entry *from = &load->entries[SECTION_BODY][id];
    body_def *body = loader_record(load, SECTION_BODY, id);
    body->system = from->system;
    body->parent = from->body;
    if (body->parent != NO_ID && load->data->bodies[body->parent].parent != NO_ID) {
        REPORT(load, from->name_node, "A moon can't have moons of its own.");
    }
    if (from->implied && loader_find(load, SECTION_SYSTEM, NO_ID, from->name) == from->system) {
        body->type = "star";
    }
    body->color = entry_value(from, "color|colour") ? body->color : loader_color(body->name);
    settle_orbit(load, id);
}

// Population, industry, agriculture and mining, by the location's type and then its planetoid's.
static const int32_t *usual_ratings(const char *place_type, const char *body_type) {
    static const struct {
        const char *place, *body;
        int32_t ratings[RATING_COUNT];
    } usual[] = {
        {"jump", NULL, {2, 3, 0, 0}},       {"orbital", "gas giant", {3, 6, 1, 6}},
        {"orbital", NULL, {3, 7, 1, 1}},    {"underground", NULL, {3, 4, 1, 9}},
        {"underwater", NULL, {4, 3, 7, 3}}, {NULL, "oxygen", {8, 5, 8, 3}},
        {NULL, "oceanic", {5, 3, 8, 2}},    {NULL, "methane", {3, 6, 1, 6}},
        {"dome", NULL, {4, 4, 2, 6}},       {NULL, NULL, {4, 4, 2, 7}},
    };
    int i = 0;
    while ((usual[i].place && !text_equal(usual[i].place, place_type)) ||
           (usual[i].body && !text_equal(usual[i].body, body_type))) {
        i++;
    }
    return usual[i].ratings;
}

// Only the factory layer can decode them, so it is the linter that checks what they hold.
static void read_layouts(loader *load, plot_def *plot, const yaml_node *list) {
    int count = loader_list_length(list);
    if (count > CONTENT_MAX_LAYOUTS) {
        REPORT(load, list, "layouts: Too many: the limit is %d.", CONTENT_MAX_LAYOUTS);
        return;
    }
    const char **codes = ARENA_ARRAY(load->kept, const char *, count);
    for (int i = 0; i < count; i++) {
        const yaml_node *code = loader_list_item(list, i);
        if (code->kind != YAML_TEXT) {
            REPORT(load, code, "layouts: Expected a share code, not %s.", yaml_describe(code).text);
        }
        codes[i] = arena_text(load->kept, code->text, strlen(code->text));
    }
    plot->layouts = codes;
    plot->layout_count = count;
}

static void settle_plot(loader *load, plot_def *plot, const yaml_node *node) {
    loader_read_ground(load, node, "plot", plot);
    read_layouts(load, plot, loader_value(node, "layout|layouts"));
    if (plot->rules.count && !yaml_get(node, "ground")) {
        REPORT(load, node, "A plot with a rule needs 'ground', with a landing pad.");
    }
    const yaml_node *deposits = loader_value(node, "deposit|deposits");
    for (int i = 0; deposits && i < plot->deposit_count && plot->width && plot->height; i++) {
        const deposit_def *a = &plot->deposits[i];
        if (a->x + a->width > plot->width || a->y + a->height > plot->height) {
            REPORT(load, loader_list_item(deposits, i),
                   "This deposit reaches outside its plot, which is %d by %d.", plot->width,
                   plot->height);
        }
        for (const deposit_def *b = plot->deposits; b < a; b++) {
            if (a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
                b->y < a->y + a->height) {
                REPORT(load, loader_list_item(deposits, i), "This deposit overlaps another.");
            }
        }
    }
}

static void settle_place(loader *load, place_id id) {
    const entry *from = &load->entries[SECTION_PLACE][id];
    place_def *place = loader_record(load, SECTION_PLACE, id);
    place->system = from->system;
    if (!entry_value(from, "place")) {
        place->body = from->body != NO_ID
                          ? from->body
                          : loader_find(load, SECTION_BODY, from->system, from->name);
    }
    const char *body_type = place->body == NO_ID ? "" : load->data->bodies[place->body].type;
    for (rating i = 0; i < RATING_COUNT; i++) {
        if (!entry_value(from, content_rating_names[i])) {
            place->ratings[i] = usual_ratings(place->type, body_type)[i];
        }
    }
    if (!entry_value(from, "surface_to_orbit")) {
        bool weightless = text_equal(place->type, "orbital") || text_equal(place->type, "jump");
        place->lift = weightless ? LIFT_COUNTER_GRAVITY : LIFT_ROCKET;
    }
    if (!place->origin_count) {
        place->origins = &place->system;
        place->origin_count = 1;
    }
    for (int i = 0; i < place->plot_count; i++) {
        settle_plot(load, (plot_def *)&place->plots[i],
                    loader_list_item(entry_value(from, "plot|plots"), i));
    }
    for (int i = 0; i < place->jump_count; i++) {
        if (load->entries[SECTION_PLACE][place->jumps[i]].system == from->system) {
            REPORT(load, entry_blame(from, "jump|jumps"),
                   "A jump must lead to another system, and %s is in this one.",
                   load->data->places[place->jumps[i]].name);
        }
    }
}

// A name from an earlier pack stays as it was, since saves and other packs use it.
static void apply_possessives(loader *load) {
    const entry *entries = load->entries[SECTION_PLACE];
    int count = load->data->place_count;
    for (place_id id = 0; id < count; id++) {
        bool shared = false;
        for (place_id other = 0; other < count; other++) {
            shared |= other != id && entries[other].first_pack <= entries[id].first_pack &&
                      text_same_name(entries[other].name, entries[id].name);
        }
        place_def *place = loader_record(load, SECTION_PLACE, id);
        if (shared) {
            place->name =
                loader_with_possessive(load, load->data->systems[place->system].possessive,
                                       entries[id].name_node, place->name);
        }
        for (place_id other = 0; other < id; other++) {
            if (text_same_name(load->data->places[other].name, place->name)) {
                REPORT(load, entries[id].name_node,
                       "With its possessive, another location is also called %s.", place->name);
            }
        }
    }
}

static bool lacks_system(loader *load, section_id section) {
    bool lacking = load->entries[section] && !load->data->system_count;
    if (lacking && !load->incomplete) {
        REPORT(load, load->entries[section][0].name_node, "This %s needs a system to be in.",
               schema_sections[section].noun);
    }
    return lacking;
}

void loader_settle_space(loader *load) {
    const content *data = load->data;
    if (lacks_system(load, SECTION_PLACE) || lacks_system(load, SECTION_BODY) ||
        lacks_system(load, SECTION_BANK)) {
        return;
    }
    for (system_id id = 0; id < data->system_count; id++) {
        system_def *system = loader_record(load, SECTION_SYSTEM, id);
        system->possessive = *system->possessive ? system->possessive : system->name;
    }
    for (body_id id = 0; id < data->body_count; id++) {
        settle_body(load, id);
    }
    for (place_id id = 0; id < data->place_count; id++) {
        settle_place(load, id);
    }
    apply_possessives(load);
    for (int i = 0; i < data->bank_count; i++) {
        bank_def *bank = loader_record(load, SECTION_BANK, i);
        bank->system = load->entries[SECTION_BANK][i].system;
    }
}

// Makes every jump mutual, and gives a system that nothing reaches a jump from the home system.

static void add_jump(loader *load, place_id from, place_id to) {
    place_def *place = loader_record(load, SECTION_PLACE, from);
    for (int i = 0; i < place->jump_count; i++) {
        if (place->jumps[i] == to) {
            return;
        }
    }
    place_id *longer = ARENA_ARRAY(load->kept, place_id, place->jump_count + 1);
    for (int i = 0; i < place->jump_count; i++) {
        longer[i] = place->jumps[i];
    }
    longer[place->jump_count++] = to;
    place->jumps = longer;
}

// Its first location of type jump, or else its first of all.
static place_id gate_of(const content *data, system_id system) {
    place_id gate = NO_ID;
    for (place_id id = data->place_count - 1; id >= 0; id--) {
        if (data->places[id].system == system &&
            (gate == NO_ID || text_equal(data->places[id].type, "jump") ||
             !text_equal(data->places[gate].type, "jump"))) {
            gate = id;
        }
    }
    return gate;
}

static void reach(const content *data, system_id system, bool *reached) {
    reached[system] = true;
    for (place_id id = 0; id < data->place_count; id++) {
        const place_def *place = &data->places[id];
        for (int i = 0; i < place->jump_count && place->system == system; i++) {
            if (!reached[data->places[place->jumps[i]].system]) {
                reach(data, data->places[place->jumps[i]].system, reached);
            }
        }
    }
}

void loader_settle_jumps(loader *load) {
    const content *data = load->data;
    for (place_id id = 0; id < data->place_count; id++) {
        for (int i = 0; i < data->places[id].jump_count; i++) {
            add_jump(load, data->places[id].jumps[i], id);
        }
    }
    system_id home = data->places[data->career.home].system;
    bool *reached = ARENA_ARRAY(&load->scratch, bool, data->system_count);
    reach(data, home, reached);
    for (system_id id = 0; id < data->system_count; id++) {
        place_id gate = gate_of(data, id);
        if (!reached[id] && gate != NO_ID) {
            add_jump(load, gate, gate_of(data, home));
            add_jump(load, gate_of(data, home), gate);
            reach(data, id, reached);
        }
    }
}
