#include "factory/editing/history.h"

#include "base/array.h"
#include "base/memory.h"

static void drop_step(edit_history *history, int index) {
    arrfree(history->steps[index].before);
    arrfree(history->steps[index].after);
    arrdel(history->steps, (size_t)index);
    history->done -= index < history->done;
}

void history_free(edit_history *history) {
    while (LENGTH(history->steps)) {
        drop_step(history, LENGTH(history->steps) - 1);
    }
    arrfree(history->steps);
    design_free(&history->base);
    *history = (edit_history){0};
}

// Of two sorted lists, whose next part comes first: negative for `a`, and 0 if they share a place.
static int next_in_order(const factory_part *a, int i, const factory_part *b, int j) {
    if (i == LENGTH(a) || j == LENGTH(b)) {
        return i == LENGTH(a) ? 1 : -1;
    }
    return a[i].y != b[j].y ? a[i].y - b[j].y : a[i].x - b[j].x;
}

static history_step difference(const factory_part *before, const factory_part *after) {
    history_step step = {0};
    for (int i = 0, j = 0; i < LENGTH(before) || j < LENGTH(after);) {
        int order = next_in_order(before, i, after, j);
        bool same = order == 0 && part_equal(&before[i], &after[j]);
        if (order <= 0 && !same) {
            arrput(step.before, before[i]);
        }
        if (order >= 0 && !same) {
            arrput(step.after, after[j]);
        }
        i += order <= 0;
        j += order >= 0;
    }
    return step;
}

void history_record(edit_history *history, const factory_design *before,
                    const factory_design *after, bool with_bots) {
    while (LENGTH(history->steps) > history->done) {
        drop_step(history, LENGTH(history->steps) - 1);
    }
    if (history->growing) {
        with_bots |= history->steps[history->done - 1].with_bots;
        drop_step(history, history->done - 1);
    } else {
        design_free(&history->base);
        history->base = design_copy(before);
    }
    history_step step = difference(history->base.parts, after->parts);
    step.with_bots = with_bots;
    history->growing = step.before || step.after;
    if (history->growing) {
        arrput(history->steps, step);
        history->done++;
    }
    if (history->done > HISTORY_MAX_STEPS) {
        drop_step(history, 0);
    }
}

void history_end_step(edit_history *history) {
    history->growing = false;
}

void history_mark_help(edit_history *history) {
    if (history->done) {
        history->steps[history->done - 1].brought_help = true;
    }
}

bool history_is_new(const edit_history *history, floor_tile tile) {
    return history->growing &&
           !FIND(part, history->base.parts, part->x == tile.x && part->y == tile.y);
}

bool history_can_go(const edit_history *history, history_way way) {
    return way == HISTORY_UNDO ? history->done > 0 : history->done < LENGTH(history->steps);
}

// Changing a part is free, and keeps what it holds; rebuilding it is not.
static bool can_change(const content *data, const factory_part *from, const factory_part *to) {
    return from->type == to->type && part_bounds(data, from).width == part_bounds(data, to).width;
}

static void add_changes(floor_edit **edits, factory_part from, factory_part to) {
    bool reranked = from.priority != to.priority;
    from.priority = to.priority;
    if (!part_equal(&from, &to)) {
        arrput(*edits, ((floor_edit){EDIT_CHANGE, to}));
    }
    if (reranked) {
        arrput(*edits, ((floor_edit){EDIT_PRIORITY, to}));
    }
}

void history_add_moves(floor_edit **edits, const factory_part *from, const factory_part *to) {
    for (int i = 0; i < LENGTH(from); i++) {
        arrput(*edits, ((floor_edit){EDIT_MOVE, to[i], part_tile(&from[i], 0)}));
    }
    for (int i = 0; i < LENGTH(from); i++) {
        factory_part moved = from[i];
        moved.x = to[i].x;
        moved.y = to[i].y;
        moved.dir = to[i].dir;
        // The priority of the line that it left may have been borne by another part.
        moved.priority = to[i].priority ? 0 : moved.priority;
        add_changes(edits, moved, to[i]);
    }
}

typedef struct {
    factory_part *gone, *come;
    factory_part *moved_from, *moved_to;
} exchange;

// A part that goes from one place while its like comes to another has only to be moved.
static void pair_off(exchange *parts, bool with_settings) {
    for (int i = LENGTH(parts->gone) - 1; i >= 0; i--) {
        const factory_part *old = &parts->gone[i];
        for (int j = LENGTH(parts->come) - 1; j >= 0; j--) {
            const factory_part *new = &parts->come[j];
            if (with_settings ? part_same_settings(old, new) : old->type == new->type) {
                arrput(parts->moved_from, *old);
                arrput(parts->moved_to, *new);
                arrdel(parts->gone, (size_t)i);
                arrdel(parts->come, (size_t)j);
                break;
            }
        }
    }
}

static void add_each(floor_edit **edits, edit_kind kind, const factory_part *parts) {
    EACH(part, parts) {
        arrput(*edits, ((floor_edit){kind, *part}));
    }
}

static floor_edit *edits_between(const content *data, const factory_part *from,
                                 const factory_part *to) {
    floor_edit *edits = NULL;
    exchange parts = {0};
    for (int i = 0, j = 0; i < LENGTH(from) || j < LENGTH(to);) {
        int order = next_in_order(from, i, to, j);
        if (order == 0 && can_change(data, &from[i], &to[j])) {
            add_changes(&edits, from[i++], to[j++]);
            continue;
        }
        if (order <= 0) {
            arrput(parts.gone, from[i++]);
        }
        if (order >= 0) {
            arrput(parts.come, to[j++]);
        }
    }
    pair_off(&parts, true);
    pair_off(&parts, false);
    add_each(&edits, EDIT_REMOVE, parts.gone);
    history_add_moves(&edits, parts.moved_from, parts.moved_to);
    add_each(&edits, EDIT_BUILD, parts.come);
    arrfree(parts.gone);
    arrfree(parts.come);
    arrfree(parts.moved_from);
    arrfree(parts.moved_to);
    return edits;
}

const history_step *history_next(const edit_history *history, history_way way) {
    assert(history_can_go(history, way));
    return &history->steps[history->done - (way == HISTORY_UNDO)];
}

floor_edit *history_edits(const edit_history *history, const content *data, history_way way) {
    const history_step *step = history_next(history, way);
    return way == HISTORY_UNDO ? edits_between(data, step->after, step->before)
                               : edits_between(data, step->before, step->after);
}

void history_went(edit_history *history, history_way way) {
    history->done += way == HISTORY_UNDO ? -1 : 1;
    history->growing = false;
}
