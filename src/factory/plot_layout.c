#include "factory/plot_layout.h"

#include "base/array.h"
#include "factory/blueprint.h"
#include "factory/floor/inside.h"
#include "factory/scores.h"

// Starts from the part `misfit`, and leaves it at one that doesn't fit. That part will likely not
// fit at the next spot either, which saves trying thousands of others at each.
static bool fits_moved(const content *data, const plot_def *land, const factory_part *parts,
                       floor_tile by, int *misfit, reason *why) {
    for (int tried = 0; tried < LENGTH(parts); tried++) {
        factory_part part = parts[*misfit];
        part.x += by.x;
        part.y += by.y;
        if (!part_fits_plot(data, land, &part, why)) {
            return false;
        }
        *misfit = (*misfit + 1) % LENGTH(parts);
    }
    return true;
}

// A copy that was made in the game has forgotten where it stood.
static bool move_onto_plot(const content *data, const plot_def *land, factory_design *design,
                           reason *why) {
    int misfit = 0;
    if (fits_moved(data, land, design->parts, (floor_tile){0}, &misfit, why)) {
        return true;
    }
    grid_rect bounds = design_bounds(data, design);
    for (int y = 0; y + bounds.height <= land->height; y++) {
        for (int x = 0; x + bounds.width <= land->width; x++) {
            floor_tile by = {x - bounds.x, y - bounds.y};
            if (fits_moved(data, land, design->parts, by, &misfit, NULL)) {
                design_move(design, by.x, by.y);
                return true;
            }
        }
    }
    return false;
}

static bool price(const content *data, const plot_def *land, plot_layout *layout, reason *why) {
    EACH(part, layout->parts) {
        layout->tier = MAX(layout->tier, data->machines[part->type].tier);
        layout->tier =
            MAX(layout->tier, part->recipe == NO_ID ? 1 : data->recipes[part->recipe].tier);
    }
    floor_edit *edits = plot_layout_edits(layout);
    factory_engine *engine = engine_new(data, ENGINE_REFERENCE, 0);
    factory_floor *empty = floor_new(engine, land, data->factory.free_power, 0);
    edit_quote terms = {0};
    bool built = floor_check_edits(empty, edits, LENGTH(edits), &terms, why);
    layout->cost = terms.cost;
    floor_free(empty);
    engine_free(engine);
    arrfree(edits);
    return built;
}

static void add_supplied(plot_layout *layout, item_rate input) {
    item_rate *known = FIND(row, layout->supplied, row->item == input.item);
    if (known) {
        known->rate = fraction_add(known->rate, input.rate);
    } else if (input.rate.numerator) {
        arrput(layout->supplied, input);
    }
}

static void note_rates(const content *data, const factory_analysis *analysis, plot_layout *layout) {
    EACH(part, analysis->parts) {
        for (int i = 0; data->machines[part->type].kind == PART_SUPPLY && i < LENGTH(part->rates);
             i++) {
            add_supplied(layout, part->rates[i]);
        }
    }
    money most = -1;
    EACH(item, analysis->items) {
        const item_rate *input = FIND(row, layout->supplied, row->item == item->item);
        fraction rate =
            fraction_subtract(scores_item_rate(item), input ? input->rate : FRACTION_ZERO);
        money worth = data->items[item->item].mean_price * fraction_scaled(rate, 100);
        if (rate.numerator > 0 && worth > most) {
            most = worth;
            layout->product = item->item;
            layout->rate = rate;
        }
    }
}

static bool run(const content *data, const plot_def *land, plot_layout *layout, reason *why) {
    factory_design design = {.parts = layout->parts};
    design.caps = (design_caps){true, data->factory.free_power, .rules = land->rules};
    factory_analysis *analysis =
        analysis_run(data, &design, (analysis_options){ENGINE_FAST, .rates_only = true});
    note_rates(data, analysis, layout);
    if (layout->product == NO_ID && analysis->power > analysis->power_supplied) {
        reason_set(why, "It makes nothing: it draws %" PRId64 " power, and has %" PRId64 ".",
                   analysis->power, analysis->power_supplied);
    } else if (layout->product == NO_ID) {
        reason_set(why,
                   "It makes nothing that reaches a chest. starjar measure tells where it stops.");
    }
    analysis_free(analysis);
    return layout->product != NO_ID;
}

factory_part *plot_layout_parts(const content *data, const plot_def *land, int index, reason *why) {
    assert(index >= 0 && index < land->layout_count);
    blueprint plan;
    if (!blueprint_from_text(data, land->layouts[index], BLUEPRINT_MAX_BYTES, &plan, why)) {
        return NULL;
    }
    if (!(plan.design.parts || REFUSE(why, "It has no parts.")) ||
        !(LENGTH(plan.design.parts) <= EDITS_MAX_IN_MESSAGE ||
          REFUSE(why, "It has over %d parts.", EDITS_MAX_IN_MESSAGE)) ||
        !move_onto_plot(data, land, &plan.design, why)) {
        design_free(&plan.design);
        return NULL;
    }
    EACH(part, plan.design.parts) {
        (void)part_fit_miner(data, land, part, NULL);
        part_fill_defaults(data, part);
    }
    return plan.design.parts;
}

bool plot_layout_read(const content *data, const plot_def *land, int index, plot_layout *out,
                      reason *why) {
    *out = (plot_layout){plot_layout_parts(data, land, index, why), .product = NO_ID,
                         .rate = FRACTION_ZERO};
    bool sound = out->parts && price(data, land, out, why) && run(data, land, out, why);
    if (!sound) {
        plot_layout_free(out);
    }
    return sound;
}

void plot_layout_free(plot_layout *layout) {
    arrfree(layout->parts);
    arrfree(layout->supplied);
}

const plot_layout *plot_layout_get(factory_engine *engine, const plot_def *land, int index) {
    if (index >= land->layout_count) {
        return NULL;
    }
    const kept_layout *kept =
        FIND(row, engine->plot_layouts, row->land == land && row->index == index);
    if (!kept) {
        arrput(engine->plot_layouts, ((kept_layout){land, index, NEW(plot_layout)}));
        kept = &arrlast(engine->plot_layouts);
        (void)plot_layout_read(engine->data, land, index, kept->layout, NULL);
    }
    return kept->layout->parts ? kept->layout : NULL;
}

void plot_layouts_forget(factory_engine *engine) {
    EACH(kept, engine->plot_layouts) {
        plot_layout_free(kept->layout);
        free(kept->layout);
    }
    arrfree(engine->plot_layouts);
}

floor_edit *plot_layout_edits(const plot_layout *layout) {
    floor_edit *edits = NULL;
    EACH(part, layout->parts) {
        arrput(edits, ((floor_edit){EDIT_BUILD, *part}));
    }
    return edits;
}

bool plot_layout_is_built(const plot_layout *layout, const factory_floor *floor) {
    bool same = floor_part_count(floor) == LENGTH(layout->parts);
    for (int i = 0; same && i < LENGTH(layout->parts); i++) {
        const factory_part *part = &layout->parts[i];
        int index = floor_part_at(floor, part->x, part->y);
        factory_part built =
            index == NO_ID ? (factory_part){NO_ID} : floor_view_part(floor, index).part;
        // A train moves, and a line's priority spreads to all of its parts.
        same = floor->data->machines[part->type].kind == PART_TRAIN ||
               floor->data->machines[part->type].kind == PART_TRACK ||
               (built.type == part->type && built.dir == part->dir && built.recipe == part->recipe);
    }
    return same;
}
