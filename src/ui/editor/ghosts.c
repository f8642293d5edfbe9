// What would come of putting down what is in hand: what doesn't fit, and the rules' effects.
#include "ui/editor/internal.h"

static bool is_on_floor(const floor_editor *self, const factory_part *part) {
    return ui_encloses((ui_rect){0, 0, self->site.width, self->site.height},
                       part_bounds(self->data, part));
}

// Wherever it is put. A bench that was given no rules takes those that it needs.
static bool suits_world(const floor_editor *self, const factory_part *part, reason *why) {
    if (!self->site.plot && !self->design.caps.rules.count) {
        return true;
    }
    plot_rules anywhere = *editor_rules(self);
    anywhere.ground = NULL;
    // A miner off its deposit has lost the recipe that would tell.
    if (editor_type(self, part)->kind == PART_MINER &&
        !machine_is_of_use(self->data, editor_recipe_limits(self), part->type, why)) {
        return false;
    }
    return part_obeys_rules(self->data, &anywhere, part, why);
}

static bool suits_ground(const floor_editor *self, const ghost_part *ghost, reason *why) {
    if (!self->site.plot || !is_on_floor(self, &ghost->part)) {
        return true;
    }
    // The effect also knows what a tunnel would pass under, which only the verdict puts in words.
    return part_fits_plot(self->data, self->site.plot, &ghost->part, why) &&
           !ghost->effect.forbidden;
}

static bool is_in_the_way(const floor_editor *self, const factory_part *part) {
    const machine_def *type = editor_type(self, part);
    bool taken = !is_on_floor(self, part);
    for (int i = 0; i < machine_area(type); i++) {
        int old = editor_part_at(self, part_covered_tile(type, part, i));
        taken |= old != NO_ID && building_is_in_the_way(self, old, part);
    }
    return taken;
}

static void mark_misfits(const floor_editor *self, hand_preview *hand) {
    bool any = false;
    EACH(ghost, hand->ghosts) {
        reason why = {""};
        bool foreign = !suits_world(self, &ghost->part, &why);
        bool misfits = foreign || !suits_ground(self, ghost, &why);
        // Moving the paste may cure the ground's objection, so the world's is the one to tell.
        if (!hand->is_foreign && (foreign || !*hand->misfit.text)) {
            hand->misfit = why;
            hand->is_foreign = foreign;
        }
        hand->misfit_count += misfits;
        ghost->refused = misfits ||
                         (self->hand != HAND_MOVE && editor_lock(self, ghost->part.type)) ||
                         (self->hand != HAND_PART && is_in_the_way(self, &ghost->part));
        any |= ghost->refused;
    }
    hand->refused_whole = !any;
}

static bool is_replaced(const hand_preview *hand, const content *data, const factory_part *part) {
    return FIND(ghost, hand->ghosts,
                ui_intersect(part_bounds(data, &ghost->part), part_bounds(data, part)));
}

// The built machines that have a yield go in as ghosts too, which gives their effects afterwards.
static void foresee_effects(const floor_editor *self, hand_preview *hand) {
    factory_part *parts = NULL;
    EACH(ghost, hand->ghosts) {
        arrput(parts, ghost->part);
    }
    for (int i = 0; i < LENGTH(self->design.parts); i++) {
        const factory_part *part = &self->design.parts[i];
        if (!part_kind_has_recipe(editor_type(self, part)->kind)) {
            continue;
        }
        part_effect now = floor_view_part(self->site.floor, i).effect;
        if ((now.wants_beds || now.runs_hot) && !is_replaced(hand, self->data, part)) {
            arrput(parts, *part);
            arrput(hand->changes, ((yield_change){i, effect_yield(&now)}));
        }
    }
    part_effect *effects = NEW_ARRAY(part_effect, LENGTH(parts));
    floor_preview(self->site.floor, parts, LENGTH(parts), effects);
    int ghost_count = LENGTH(hand->ghosts);
    for (int i = 0; i < ghost_count; i++) {
        hand->ghosts[i].effect = effects[i];
    }
    for (int i = LENGTH(hand->changes) - 1; i >= 0; i--) {
        hand->changes[i].after = effect_yield(&effects[ghost_count + i]);
        if (hand->changes[i].after == hand->changes[i].before) {
            arrdel(hand->changes, (size_t)i);
        }
    }
    free(effects);
    arrfree(parts);
}

hand_preview ghosts_preview(const floor_editor *self) {
    hand_preview hand = {0};
    reason why;
    if (!self->crossing.open) {
        hand.edits = building_preview(self);
    } else if (!laying_plan_crossing(self, &hand.edits, &why)) {
        arrfree(hand.edits);
        hand.verdict.why = why;
        return hand;
    }
    hand.verdict = editor_judge(self, hand.edits);
    bool has_effects = editor_rules(self)->count > 0;
    EACH(edit, hand.edits) {
        if (self->hand == HAND_MOVE ? edit->kind == EDIT_MOVE : edit->kind != EDIT_REMOVE) {
            arrput(hand.ghosts, ((ghost_part){edit->part}));
            has_effects |= editor_type(self, &edit->part)->kind == PART_GATE;
        }
    }
    // Parts that are being moved still stand, and would count twice.
    if (has_effects && hand.ghosts && self->hand != HAND_MOVE) {
        foresee_effects(self, &hand);
    }
    if (!hand.verdict.allowed) {
        mark_misfits(self, &hand);
    }
    return hand;
}

void ghosts_free(hand_preview *hand) {
    arrfree(hand->edits);
    arrfree(hand->ghosts);
    arrfree(hand->changes);
}

bool ghosts_fit_in_part(const hand_preview *hand) {
    return hand->misfit_count && FIND(ghost, hand->ghosts, !ghost->refused);
}

bool ghosts_build_what_fits(floor_editor *self) {
    hand_preview hand = ghosts_preview(self);
    floor_edit *edits = NULL;
    for (int i = 0; ghosts_fit_in_part(&hand) && i < LENGTH(hand.ghosts); i++) {
        if (!hand.ghosts[i].refused) {
            building_add_pasted(self, &edits, hand.ghosts[i].part);
        }
    }
    ghosts_free(&hand);
    bool some = edits != NULL;
    if (some) {
        building_commit_hand(self, edits);
    }
    return some;
}
