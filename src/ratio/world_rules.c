// What the game's world rules do to its recipes.
#include "ratio/book.h"

#include "base/array.h"

static bool share_a_plot(const content *data, rule_id a, rule_id b) {
    EACH_OF(place, data->places, data->place_count) {
        for (int i = 0; i < place->plot_count; i++) {
            if (plot_has_rule(&place->plots[i].rules, a) &&
                plot_has_rule(&place->plots[i].rules, b)) {
                return true;
            }
        }
    }
    return false;
}

static bool runs_under(const content *data, const recipe_def *recipe, rule_id rule,
                       const plot_rules *here) {
    if (here && here->count && (recipe->rule == NO_ID || plot_has_rule(here, recipe->rule))) {
        return plot_has_rule(here, rule);
    }
    return recipe->rule == rule ||
           (recipe->rule != NO_ID && share_a_plot(data, recipe->rule, rule));
}

static int steps_to_cover(int amount, int step) {
    return (MAX(amount, 0) + step - 1) / step;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static bool gives(const ratio_recipe *recipe, item_id item) {
    return FIND(amount, recipe->amounts, amount->item == item && amount->given.numerator);
}

static void add_note(ratio_book *book, ratio_recipe *recipe, const char *note) {
    ratio_terms *terms = &recipe->terms;
    terms->note = terms->note ? arena_format(&book->pool, "%s %s", terms->note, note) : note;
}

static void apply_rule(ratio_book *book, const content *data, ratio_recipe *recipe,
                       const rule_def *rule, int yield) {
    ratio_terms *terms = &recipe->terms;
    arena *pool = &book->pool;
    if (rule->kind == RULE_FOAM && gives(recipe, rule->item)) {
        terms->tiles = rule->tiles;
        add_note(book, recipe,
                 arena_format(pool, "%s must be used within %d tiles.",
                              data->items[rule->item].title, rule->tiles));
    } else if (rule->kind == RULE_BEDS && rule->machine == recipe->machine) {
        terms->yield = MAX(yield, rule->least_yield);
        terms->beds = steps_to_cover(terms->yield - rule->least_yield, rule->bed_yield);
        add_note(book, recipe,
                 arena_format(pool, "A yield of %d%% takes %d bed%s beside each machine.",
                              terms->yield, terms->beds, plural(terms->beds)));
    } else if (rule->kind == RULE_HEAT && rule->machine == recipe->machine) {
        terms->yield = MAX(yield, rule->least_yield);
        terms->coolers =
            terms->yield == rule->least_yield
                ? 0
                : steps_to_cover(rule->own_heat - (FULL_YIELD - terms->yield), rule->cooling);
        add_note(book, recipe,
                 arena_format(pool,
                              "A yield of %d%% takes %d cooler%s beside each machine, and more if "
                              "another is within %d tiles. Their power is extra.",
                              terms->yield, terms->coolers, plural(terms->coolers),
                              rule->heat_range));
    } else if (rule->kind == RULE_SEASONS && rule->machine == recipe->machine) {
        terms->season = (yaml_fraction){rule->season_seconds, rule->season_cycle_seconds};
        recipe->seconds.numerator *= rule->season_cycle_seconds;
        recipe->seconds.denominator *= rule->season_seconds;
        add_note(book, recipe,
                 arena_format(pool,
                              "It works for %d seconds in every %d. Rates are averages, so buffers "
                              "must keep the burst, and its belts must carry it.",
                              rule->season_seconds, rule->season_cycle_seconds));
    }
}

void ratio_book_apply_rules(ratio_book *book, const content *data, const plot_rules *here,
                            int yield) {
    EACH(recipe, book->recipes) {
        const recipe_def *source = &data->recipes[content_find_recipe(data, recipe->name, NULL)];
        for (rule_id rule = 0; rule < data->rule_count; rule++) {
            if (runs_under(data, source, rule, here)) {
                apply_rule(book, data, recipe, &data->rules[rule], yield);
            }
        }
        for (int i = 0; recipe->terms.yield && i < LENGTH(recipe->amounts); i++) {
            recipe->amounts[i].given.numerator *= recipe->terms.yield;
            recipe->amounts[i].given.denominator *= FULL_YIELD;
        }
    }
}
