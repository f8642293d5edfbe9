// Defaults and checks that span fields: world rules, and the ground of plots and puzzles.
#include "base/text.h"
#include "content/loader.h"

enum { LONGEST_CRAFT_SECONDS = 12, MAX_DRAWN_DEPOSITS = 256 };

#define KIND(name) (1U << RULE_##name)

static const struct {
    const char *key;
    unsigned kinds;
    bool required;
} kind_fields[] = {
    {"machine", KIND(BEDS) | KIND(HEAT) | KIND(SEASONS), true},
    {"least_yield", KIND(BEDS) | KIND(HEAT)},
    {"bed_yield", KIND(BEDS)},
    {"own_heat", KIND(HEAT)},
    {"heat", KIND(HEAT)},
    {"heat_range", KIND(HEAT)},
    {"cooling", KIND(HEAT)},
    {"item", KIND(FOAM), true},
    {"tiles", KIND(FOAM)},
    {"season_seconds", KIND(SEASONS)},
    {"cycle_seconds", KIND(SEASONS)},
};

static void check_kind_fields(loader *load, const rule_def *rule, const entry *from) {
    for (int i = 0; i < COUNT_OF(kind_fields); i++) {
        const yaml_node *given = entry_value(from, kind_fields[i].key);
        bool belongs = kind_fields[i].kinds >> rule->kind & 1;
        if (given && !belongs) {
            REPORT(load, given, "%s: A rule of the kind %s has no use for this.",
                   kind_fields[i].key, rule_kind_names[rule->kind]);
        } else if (!given && belongs && kind_fields[i].required) {
            REPORT(load, from->name_node, "A rule of the kind %s needs '%s'.",
                   rule_kind_names[rule->kind], kind_fields[i].key);
        }
    }
}

static void check_seasons(loader *load, const rule_def *rule, const entry *from) {
    if (rule->season_seconds % LONGEST_CRAFT_SECONDS) {
        REPORT(load, entry_blame(from, "season_seconds"),
               "season_seconds: Must be a multiple of %d.", LONGEST_CRAFT_SECONDS);
    } else if (rule->season_cycle_seconds % LONGEST_CRAFT_SECONDS ||
               rule->season_cycle_seconds <= rule->season_seconds) {
        REPORT(load, entry_blame(from, "cycle_seconds|season_seconds"),
               "cycle_seconds: Must be a multiple of %d, and longer than the season.",
               LONGEST_CRAFT_SECONDS);
    }
    // The engines count the season as one more ingredient.
    for (recipe_id id = 0; id < load->data->recipe_count; id++) {
        const recipe_def *recipe = &load->data->recipes[id];
        if (recipe->machine == rule->machine && recipe->input_count == CONTENT_MAX_RECIPE_ITEMS) {
            REPORT(load, entry_blame(&load->entries[SECTION_RECIPE][id], "inputs"),
                   "inputs: A machine that has seasons takes at most %d.",
                   CONTENT_MAX_RECIPE_ITEMS - 1);
        }
    }
}

static void check_rule(loader *load, const rule_def *rule, const entry *from) {
    check_kind_fields(load, rule, from);
    const machine_def *machine =
        rule->machine == NO_ID ? NULL : &load->data->machines[rule->machine];
    if (machine &&
        (part_kinds[machine->kind].role != ROLE_MACHINE || machine->runs != rule->machine)) {
        REPORT(load, entry_blame(from, "machine"),
               "machine: Must name a miner or crafter that has recipes of its own.");
    }
    if (rule->kind == RULE_SEASONS) {
        check_seasons(load, rule, from);
    }
}

void loader_settle_rules(loader *load) {
    for (rule_id id = 0; id < load->data->rule_count; id++) {
        const entry *from = &load->entries[SECTION_RULE][id];
        rule_def *rule = loader_record(load, SECTION_RULE, id);
        rule->title = *rule->title ? rule->title : loader_title(load, rule->name);
        // A kind that is missing or unknown has been reported, and says nothing about the rest.
        if (text_same_name(entry_blame(from, "kind")->text, rule_kind_names[rule->kind])) {
            check_rule(load, rule, from);
        }
    }
}

// Ground.

typedef struct {
    loader *load;
    plot_def *plot;
    const yaml_node *drawing, *legend;
    char *tiles;
    bool rules_known; // every name was found
} ground_reader;

static bool read_rule_names(loader *load, const yaml_node *list, plot_rules *rules) {
    bool known = true;
    for (int i = 0; i < loader_list_length(list); i++) {
        const yaml_node *name = loader_list_item(list, i);
        rule_id rule = loader_resolve(load, SECTION_RULE, NO_ID, name);
        known &= rule != NO_ID;
        if (rule != NO_ID && !plot_add_rule(load->data, rules, rule)) {
            REPORT(load, name, "rule: A plot can have only one rule of the kind %s.",
                   rule_kind_names[load->data->rules[rule].kind]);
        }
    }
    return known;
}

// Rows are parted by any white space, so every style of YAML text reads alike.
static bool read_rows(ground_reader *in, int32_t *width, int32_t *height) {
    static const char spaces[] = " \t\n";
    if (in->drawing->kind != YAML_TEXT) {
        REPORT(in->load, in->drawing, "ground: Expected rows of characters after a |, not %s.",
               yaml_describe(in->drawing).text);
        return false;
    }
    const char *row = in->drawing->text;
    size_t length = strcspn(row, spaces), count = 0;
    in->tiles = arena_zeroed(in->load->kept, strlen(row) + 1, 1);
    for (; *row; row += length, row += strspn(row, spaces), count++) {
        if (strcspn(row, spaces) != length) {
            REPORT(in->load, in->drawing,
                   "ground: Row %zu is not as long as the first. Draw one plain character for "
                   "each tile, with no spaces.",
                   count + 1);
            return false;
        }
        memcpy(in->tiles + count * length, row, length);
    }
    if (!count || MAX(length, count) > CONTENT_MAX_PLOT_SIDE) {
        REPORT(in->load, in->drawing, "ground: Must be from 1 to %d tiles each way.",
               CONTENT_MAX_PLOT_SIDE);
        return false;
    }
    *width = (int32_t)length;
    *height = (int32_t)count;
    return true;
}

static bool is_ground(char mark) {
    return mark == GROUND_OPEN || mark == GROUND_PAD || mark == GROUND_ROCK ||
           ground_rule_kind((ground_kind)mark) != RULE_KIND_COUNT;
}

// Capital and small letters differ here, as they do in no other key.
static const yaml_node *legend_entry(const yaml_node *legend, char mark) {
    for (int i = 0; legend && legend->kind == YAML_MAP && i < legend->count; i++) {
        if (text_equal(legend->keys[i]->text, (char[]){mark, '\0'})) {
            return legend->items[i];
        }
    }
    return NULL;
}

static bool check_marks(const ground_reader *in) {
    const plot_def *plot = in->plot;
    for (int at = 0; in->tiles[at]; at++) {
        char mark = in->tiles[at];
        int row = at / plot->width + 1, column = at % plot->width + 1;
        rule_kind needed = ground_rule_kind((ground_kind)mark);
        if (!is_ground(mark) && !legend_entry(in->legend, mark)) {
            REPORT(in->load, in->drawing,
                   "ground: Row %d, column %d is none of . = # _ ~ %% and is not in the legend.",
                   row, column);
            return false;
        }
        if (needed != RULE_KIND_COUNT && in->rules_known &&
            !plot_rule_of_kind(in->load->data, &plot->rules, needed)) {
            REPORT(in->load, in->drawing,
                   "ground: The %c at row %d, column %d needs a rule of the kind %s.", mark, row,
                   column, rule_kind_names[needed]);
            return false;
        }
    }
    return true;
}

// Clears a rectangle of like marks from its north-west tile: as wide as it can be, and then as
// tall.
static deposit_def take_rectangle(const ground_reader *in, int at) {
    int pitch = in->plot->width;
    char *corner = in->tiles + at;
    deposit_def deposit = {NO_ID, at % pitch, at / pitch, 1, 1};
    while (deposit.x + deposit.width < pitch && corner[deposit.width] == *corner) {
        deposit.width++;
    }
    while (deposit.y + deposit.height < in->plot->height &&
           !memcmp(corner + deposit.height * pitch, corner, (size_t)deposit.width)) {
        deposit.height++;
    }
    for (int y = 0; y < deposit.height; y++) {
        memset(corner + y * pitch, GROUND_OPEN, (size_t)deposit.width);
    }
    return deposit;
}

static void read_deposits(const ground_reader *in) {
    deposit_def *deposits = ARENA_ARRAY(in->load->kept, deposit_def, MAX_DRAWN_DEPOSITS);
    in->plot->deposits = deposits;
    for (int at = 0; in->tiles[at]; at++) {
        if (is_ground(in->tiles[at])) {
            continue;
        }
        if (in->plot->deposit_count == MAX_DRAWN_DEPOSITS) {
            REPORT(in->load, in->drawing, "ground: Its deposits make more than %d rectangles.",
                   MAX_DRAWN_DEPOSITS);
            return;
        }
        item_id item =
            loader_resolve(in->load, SECTION_ITEM, NO_ID, legend_entry(in->legend, in->tiles[at]));
        if (item == NO_ID) {
            return;
        }
        deposit_def *deposit = &deposits[in->plot->deposit_count++];
        *deposit = take_rectangle(in, at);
        deposit->item = item;
    }
}

static void read_drawing(ground_reader *in, const yaml_node *node) {
    plot_def *plot = in->plot;
    const yaml_node *beside = loader_value(node, "width|height|deposit|deposits");
    if (beside) {
        REPORT(in->load, beside, "Leave this out: 'ground' gives the size and the deposits.");
        return;
    }
    if (!read_rows(in, &plot->width, &plot->height) || !check_marks(in)) {
        return;
    }
    read_deposits(in);
    plot->rules.ground = in->tiles;
    plot->rules.width = plot->width;
    plot->rules.height = plot->height;
    if (plot->rules.count && !strchr(in->tiles, GROUND_PAD)) {
        REPORT(in->load, in->drawing, "ground: Under a rule it needs a landing pad, drawn with =.");
    }
}

void loader_read_ground(loader *load, const yaml_node *node, const char *noun, plot_def *plot) {
    ground_reader in = {load, plot, yaml_get(node, "ground"), yaml_get(node, "legend")};
    in.rules_known = read_rule_names(load, loader_value(node, "rule|rules"), &plot->rules);
    if (in.drawing) {
        read_drawing(&in, node);
        return;
    }
    if (in.legend) {
        REPORT(load, in.legend, "legend: There is no 'ground' for it to explain.");
    }
    static const char *const sides[] = {"width", "height"};
    for (int i = 0; node->kind == YAML_MAP && i < COUNT_OF(sides); i++) {
        if (!yaml_get(node, sides[i])) {
            REPORT(load, node, "This %s needs '%s'.", noun, sides[i]);
        }
    }
}
