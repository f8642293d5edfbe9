#include "ui/editor/internal.h"

enum { MOST_GUESSES = 8 }; // machines in a chain that one edit can set up

floor_editor *editor_new(const content *data) {
    floor_editor *self = NEW(floor_editor);
    self->data = data;
    self->copied_guess = NEW_ARRAY(bool, data->recipe_count);
    self->held = part_make(0, 0, 0, DIR_EAST);
    for (int slot = 0; slot < FAMILY_COUNT; slot++) {
        self->last_used[slot] = NO_ID;
    }
    return self;
}

void editor_reset(floor_editor *editor) {
    analysis_job_free(editor->job);
    editor->job = NULL;
    editor->analysis = NULL;
    activity_free(&editor->activity);
    advice_free(&editor->advice);
    arrfree(editor->guessed);
    arrfree(editor->marks);
    arrfree(editor->lacking);
    history_free(&editor->history);
    moving_free(&editor->moving);
    design_free(&editor->design);
    editor->design = (factory_design){0};
    editor->camera = (floor_camera){0};
    editor->hand = HAND_EMPTY;
    editor->placed = editor->looked_at = editor->laying = editor->settings.open = false;
    editor->crossing.open = editor->shows_rules = editor->variants.open = false;
    editor->trend_count = 0;
}

void editor_free(floor_editor *editor) {
    if (editor) {
        editor_reset(editor);
        design_free(&editor->clipboard);
        free(editor->copied_guess);
        free(editor);
    }
}

static factory_design read_design(const floor_editor *self) {
    factory_design design = floor_design(self->site.floor);
    design.caps = self->site.caps ? *self->site.caps : design.caps;
    design.helped = editor_is_helped(self);
    // Which part of a line bears its priority is an accident that neither undo nor a copy should
    // see.
    bool ranked = FIND(part, design.parts, part->priority != 0);
    for (int i = 0; ranked && i < LENGTH(design.parts); i++) {
        int line = floor_view_part(self->site.floor, i).line;
        design.parts[i].priority =
            (int8_t)(line == NO_ID ? 0 : floor_view_line(self->site.floor, line).priority);
    }
    return design;
}

static void follow_floor(floor_editor *self) {
    factory_design design = read_design(self);
    analysis_options terms;
    bool changed =
        advice_take_terms(self, &terms) || !self->job || !design_equal(&design, &self->design);
    if (!self->job && self->site.apply) {
        self->guessed = guess_recognise(self->data, self->site.floor, editor_recipe_limits(self));
    }
    if (changed && self->hand == HAND_MOVE) {
        moving_put_back(self); // they may no longer be the parts that stand there
    }
    if (changed) {
        arrfree(self->marks);
        arrfree(self->lacking);
        self->job = self->job ?: analysis_job_new(self->data, false);
        analysis_job_submit_within(self->job, &design, terms);
    }
    design_free(&self->design);
    self->design = design;
    if (analysis_job_is_busy(self->job)) {
        ui_wake_in(self->ui, JOB_POLL_MS);
    }
    activity_update(self, changed);
    advice_update(self);
}

static void note_trend(floor_editor *self) {
    double rate = rate_value(self->activity.rate);
    int64_t now = ui_now(self->ui);
    if (self->trend_count == 0 || now - self->trend_ms > TREND_POINTS * TREND_STEP_MS) {
        self->trend[0] = rate;
        self->trend_count = 2;
        self->trend_ms = now;
    }
    for (; self->trend_ms + TREND_STEP_MS <= now; self->trend_ms += TREND_STEP_MS) {
        if (self->trend_count == TREND_POINTS) {
            memmove(self->trend, self->trend + 1, (size_t)--self->trend_count * sizeof(double));
        }
        self->trend[self->trend_count] = self->trend[self->trend_count - 1];
        self->trend_count++;
    }
    self->trend[self->trend_count - 1] = rate;
}

// Where the first miner would go: at the edge of the ore, with room for a belt to leave.
static ui_point first_place(const floor_editor *self) {
    const plot_def *plot = self->site.plot;
    if (LENGTH(self->design.parts)) {
        return (ui_point){self->design.parts[0].x, self->design.parts[0].y};
    }
    if (plot && plot->deposit_count) {
        const deposit_def *ore = &plot->deposits[0];
        return (ui_point){ore->x + ore->width - 1, ore->y + ore->height / 2};
    }
    const plot_rules *rules = editor_rules(self);
    const char *pad = rules->ground ? memchr(rules->ground, GROUND_PAD,
                                             (size_t)rules->width * (size_t)rules->height)
                                    : NULL;
    int tile = pad ? (int)(pad - rules->ground) : 0;
    return pad ? (ui_point){tile % rules->width, tile / rules->width} : (ui_point){2, 2};
}

void editor_update(floor_editor *editor, ui_context *ui, editor_site site) {
    if (site.plot) {
        site.width = site.plot->width;
        site.height = site.plot->height;
    }
    editor->ui = ui;
    editor->site = site;
    editor->analysis = editor->job ? analysis_job_result(editor->job) : NULL;
    follow_floor(editor);
    if (editor->analysis) {
        note_trend(editor);
    }
    ui_point cursor = editor->placed ? editor->cursor : first_place(editor);
    editor_go_to(editor, cursor);
    activity_set_ambience(editor);
}

const factory_design *editor_design(const floor_editor *editor) {
    return &editor->design;
}

const factory_analysis *editor_analysis(const floor_editor *editor) {
    return editor->analysis;
}

item_id editor_product(const floor_editor *editor) {
    item_id product = NO_ID;
    fraction most = FRACTION_ZERO;
    EACH(item, editor->analysis ? editor->analysis->items : NULL) {
        fraction rate = fraction_add(item->delivered, item->estimated);
        if (fraction_compare(rate, most) > 0) {
            product = item->item;
            most = rate;
        }
    }
    return product;
}

bool editor_is_measuring(const floor_editor *editor) {
    return !editor->job || analysis_job_is_busy(editor->job);
}

bool editor_has_selection(const floor_editor *editor) {
    return editor->hand == HAND_SELECTION;
}

ui_rect editor_selection(const floor_editor *self) {
    ui_point a = editor_has_selection(self) ? self->anchor : self->cursor;
    ui_point b = editor_has_selection(self) ? self->reach : self->cursor;
    return (ui_rect){MIN(a.x, b.x), MIN(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

factory_design editor_copy(const floor_editor *editor) {
    factory_design copy = {.caps = editor->design.caps, .helped = editor_is_helped(editor)};
    EACH(part, editor->design.parts) {
        if (!editor_has_selection(editor) ||
            ui_intersect(part_bounds(editor->data, part), editor_selection(editor))) {
            arrput(copy.parts, *part);
        }
    }
    design_move_to_origin(editor->data, &copy);
    return copy;
}

void editor_start_paste(floor_editor *editor, const factory_design *design) {
    factory_design copy = design_copy(design);
    design_move_to_origin(editor->data, &copy);
    copy.caps = editor->clipboard.caps;
    if (!design_equal(&copy, &editor->clipboard)) {
        memset(editor->copied_guess, 0, (size_t)editor->data->recipe_count * sizeof(bool));
        editor->pastes_design = true;
    }
    design_free(&editor->clipboard);
    editor->clipboard = copy;
    editor->hand = LENGTH(copy.parts) ? HAND_PASTE : HAND_EMPTY;
    editor->laying = editor->crossing.open = false;
}

void editor_keep_copy(floor_editor *self, factory_design copy) {
    design_free(&self->clipboard);
    self->clipboard = copy;
    self->pastes_design = false;
    memset(self->copied_guess, true, (size_t)self->data->recipe_count * sizeof(bool));
    EACH(part, self->design.parts) {
        if (part->recipe != NO_ID &&
            ui_intersect(part_bounds(self->data, part), editor_selection(self))) {
            self->copied_guess[part->recipe] &= guess_is_among(self->guessed, part);
        }
    }
}

floor_tile editor_cursor(const floor_editor *editor) {
    return editor->cursor;
}

void editor_go_to(floor_editor *editor, floor_tile tile) {
    editor->cursor = (ui_point){CLAMP_TO(tile.x, 0, editor->site.width - 1),
                                CLAMP_TO(tile.y, 0, editor->site.height - 1)};
    editor->placed = true;
}

void editor_show(floor_editor *editor, floor_tile tile) {
    editor_go_to(editor, tile);
    camera_show(&editor->camera, editor->cursor);
    editor->looked_at = true;
    editor->hand = HAND_EMPTY;
    editor->laying = editor->crossing.open = false;
}

int editor_part_at(const floor_editor *self, ui_point tile) {
    return floor_part_at(self->site.floor, tile.x, tile.y);
}

const machine_def *editor_type(const floor_editor *self, const factory_part *part) {
    return &self->data->machines[part->type];
}

const plot_rules *editor_rules(const floor_editor *self) {
    return floor_rules(self->site.floor);
}

const char *editor_lock(const floor_editor *self, machine_id type) {
    return self->site.locked ? self->site.locked[type] : NULL;
}

bool editor_permits(const floor_editor *self, floor_edit edit) {
    reason why;
    return !self->site.permits || self->site.permits(self->site.owner, &edit, &why);
}

bool editor_is_fixed(const floor_editor *self, const factory_part *part) {
    for (int i = 0; i < self->site.fixed_count; i++) {
        if (self->site.fixed[i].x == part->x && self->site.fixed[i].y == part->y) {
            return true;
        }
    }
    return false;
}

const part_report *editor_report(const floor_editor *self, const factory_part *part) {
    int index =
        self->analysis ? analysis_part_at(self->data, self->analysis, part_tile(part, 0)) : NO_ID;
    return index != NO_ID && self->analysis->parts[index].type == part->type
               ? &self->analysis->parts[index]
               : NULL;
}

static bool refuse_locked(const floor_editor *self, const factory_part *part, reason *why) {
    const char *title = editor_type(self, part)->title;
    for (int i = 0; self->hand == HAND_PASTE && i < self->site.fixed_count; i++) {
        if (self->site.fixed[i].type == part->type) {
            return REFUSE(why, "%s is fixed in place. Line the paste up with it.", title);
        }
    }
    return REFUSE(why, "%s is locked. %s.", title, editor_lock(self, part->type));
}

static bool is_recipe_open(const floor_editor *self, const factory_part *part, reason *why) {
    const recipe_def *recipe = part->recipe == NO_ID ? NULL : &self->data->recipes[part->recipe];
    if (recipe && recipe->opened_by && self->site.locked_recipes &&
        self->site.locked_recipes[part->recipe]) {
        return REFUSE(why, "That recipe is locked. %s.", self->site.locked_recipes[part->recipe]);
    }
    return !recipe || !self->site.tier || recipe->tier <= self->site.tier ||
           REFUSE(why, "Making %s opens with %s, tier %d.",
                  recipe->output_count ? self->data->items[recipe->outputs[0].item].title
                                       : recipe->name,
                  self->data->tiers[recipe->tier - 1].name, recipe->tier);
}

// To a puzzle, a move is a removal and a build.
static bool site_permits(const floor_editor *self, floor_edit edit, reason *why) {
    const editor_site *site = &self->site;
    if (!site->permits || edit.kind != EDIT_MOVE) {
        return !site->permits || site->permits(site->owner, &edit, why);
    }
    floor_edit removal = {EDIT_REMOVE, edit.part}, build = {EDIT_BUILD, edit.part};
    removal.part.x = edit.from.x;
    removal.part.y = edit.from.y;
    return site->permits(site->owner, &removal, why) && site->permits(site->owner, &build, why);
}

static bool check_edits(const floor_editor *self, const floor_edit *edits, edit_verdict *verdict) {
    if (self->site.charged && LENGTH(edits) > EDITS_MAX_IN_MESSAGE) {
        return REFUSE(&verdict->why, "That is %d changes, and the most at once is %d.",
                      LENGTH(edits), EDITS_MAX_IN_MESSAGE);
    }
    ui_rect ground = {0, 0, self->site.width, self->site.height};
    for (int i = 0; i < LENGTH(edits); i++) {
        const factory_part *part = &edits[i].part;
        bool built = edits[i].kind == EDIT_BUILD;
        if (built && editor_lock(self, part->type)) {
            return refuse_locked(self, part, &verdict->why);
        }
        if ((built || edits[i].kind == EDIT_CHANGE) && !is_recipe_open(self, part, &verdict->why)) {
            return false;
        }
        if (!site_permits(self, edits[i], &verdict->why)) {
            return false;
        }
        if ((built || edits[i].kind == EDIT_MOVE) &&
            !ui_encloses(ground, part_bounds(self->data, part))) {
            return REFUSE(&verdict->why, "It runs off the edge of the floor, which is %d by %d.",
                          ground.width, ground.height);
        }
    }
    return !edits || floor_check_edits(self->site.floor, edits, LENGTH(edits), &verdict->quote,
                                       &verdict->why);
}

static edit_verdict judge(const floor_editor *self, const floor_edit *edits, bool bots_may_pay) {
    edit_verdict verdict = {0};
    verdict.allowed = check_edits(self, edits, &verdict);
    verdict.cost = verdict.quote.cost - verdict.quote.refund;
    if (self->site.charged && verdict.cost > MAX(self->site.cash, 0)) {
        reason_set(&verdict.why, "That costs %s, and you are %s short.",
                   price_text(self->ui, verdict.cost),
                   price_text(self->ui, verdict.cost - self->site.cash));
        verdict.for_bots = bots_may_pay && self->site.bots;
        verdict.allowed = verdict.for_bots;
    }
    return verdict;
}

edit_verdict editor_judge(const floor_editor *self, const floor_edit *edits) {
    return judge(self, edits, self->hand == HAND_PASTE);
}

// A guess goes with its machine, and a choice stays one wherever it is moved to.
static void move_guesses(floor_editor *self, const floor_edit *edits) {
    factory_part *moved = NULL;
    EACH(edit, edits) {
        factory_part was = {.x = edit->from.x, .y = edit->from.y, .recipe = edit->part.recipe};
        if (edit->kind == EDIT_MOVE && was.recipe != NO_ID && guess_is_among(self->guessed, &was)) {
            arrput(moved, edit->part);
        }
    }
    EACH(edit, edits) {
        if (edit->kind == EDIT_MOVE) {
            editor_keep_recipe(self, &edit->part);
        }
    }
    EACH(part, moved) {
        arrput(self->guessed, *part);
    }
    arrfree(moved);
}

static void apply(floor_editor *self, const floor_edit *edits, money cost) {
    move_guesses(self, edits);
    self->site.apply(self->site.owner, edits, LENGTH(edits), cost);
    self->site.cash -= cost;
    if (LENGTH(edits) > 0) {
        edit_kind last = arrlast(edits).kind;
        ui_cue(self->ui, last == EDIT_BUILD    ? CUE_BUILD
                         : last == EDIT_REMOVE ? CUE_REMOVE
                                               : CUE_CLICK);
    }
}

void editor_keep_recipe(floor_editor *self, const factory_part *part) {
    for (int i = LENGTH(self->guessed) - 1; i >= 0; i--) {
        if (self->guessed[i].x == part->x && self->guessed[i].y == part->y) {
            arrdelswap(self->guessed, i);
        }
    }
}

// A guess stays one when its machine is upgraded, picked or copied.
static bool builds_a_guess(const floor_editor *self, const floor_edit *made, int index) {
    recipe_id recipe = made[index].part.recipe;
    const floor_edit *before = &made[MAX(index - 1, 0)];
    if (recipe == NO_ID) {
        return false;
    }
    if (before->kind == EDIT_REMOVE && before->part.recipe == recipe) {
        return guess_is_among(self->guessed, &before->part);
    }
    return self->hand == HAND_PASTE ? self->copied_guess[recipe] : self->holds_guess;
}

static void note_built_guesses(floor_editor *self, const floor_edit *made) {
    factory_part *recognised =
        self->hand == HAND_PASTE && self->pastes_design
            ? guess_recognise(self->data, self->site.floor, editor_recipe_limits(self))
            : NULL;
    for (int i = 0; i < LENGTH(made); i++) {
        if (made[i].kind == EDIT_BUILD) {
            bool is_guess =
                builds_a_guess(self, made, i) || guess_is_among(recognised, &made[i].part);
            editor_keep_recipe(self, &made[i].part);
            if (is_guess) {
                arrput(self->guessed, made[i].part);
            }
        }
    }
    arrfree(recognised);
}

static void set_up_machines(floor_editor *self, const floor_edit *made) {
    note_built_guesses(self, made);
    for (int round = 0; round < MOST_GUESSES; round++) {
        floor_edit *guesses = guess_settings(self->data, self->site.floor,
                                             editor_recipe_limits(self), made, self->guessed);
        for (int i = LENGTH(guesses) - 1; i >= 0; i--) {
            if (!editor_permits(self, guesses[i])) {
                arrdelswap(guesses, i);
            }
        }
        bool more = LENGTH(guesses) && editor_judge(self, guesses).allowed;
        if (more) {
            apply(self, guesses, 0);
        }
        for (int i = 0; more && i < LENGTH(guesses); i++) {
            arrput(self->guessed, guesses[i].part);
        }
        arrfree(guesses);
        if (!more) {
            return;
        }
    }
}

// `work` has passed with that verdict.
static void carry_out(floor_editor *self, divided_edits *work, const edit_verdict *verdict) {
    floor_edit *builds = verdict->for_bots ? bots_take_builds(&work->on_floor) : NULL;
    bots_order(self, BOTS_CALL_OFF, work->called_off);
    if (work->on_floor) {
        apply(self, work->on_floor, builds ? -verdict->quote.refund : verdict->cost);
    }
    bots_order(self, BOTS_BUILD, builds);
    arrfree(builds);
}

static bool commit(floor_editor *self, floor_edit *edits, bool guesses) {
    divided_edits work = bots_divide(self, edits);
    edit_verdict verdict = editor_judge(self, work.on_floor);
    if (!verdict.allowed) {
        ui_toast(self->ui, UI_WARNING, "%s", verdict.why.text);
    } else if (edits) {
        factory_design before = bots_finished_design(self);
        carry_out(self, &work, &verdict);
        if (guesses) {
            set_up_machines(self, work.on_floor);
        }
        follow_floor(self);
        factory_design after = bots_finished_design(self);
        history_record(&self->history, &before, &after, verdict.for_bots || work.called_off);
        design_free(&before);
        design_free(&after);
    }
    arrfree(work.called_off);
    arrfree(work.on_floor);
    arrfree(edits);
    return verdict.allowed;
}

bool editor_commit(floor_editor *self, floor_edit *edits) {
    return commit(self, edits, true);
}

bool editor_build_as_given(floor_editor *self, floor_edit *edits) {
    history_end_step(&self->history);
    bool built = commit(self, edits, false);
    history_end_step(&self->history);
    return built;
}

// The bots may have built a part in the moment before they were stopped.
static void drop_builds_that_stand(const floor_editor *self, floor_edit **edits) {
    for (int i = LENGTH(*edits) - 1; i >= 0; i--) {
        factory_part part = (*edits)[i].part;
        int index = editor_part_at(self, (ui_point){part.x, part.y});
        part.priority = index == NO_ID ? 0 : self->design.parts[index].priority;
        if ((*edits)[i].kind == EDIT_BUILD && index != NO_ID &&
            part_equal(&part, &self->design.parts[index])) {
            arrdel(*edits, (size_t)i);
        }
    }
}

void editor_build(floor_editor *editor, floor_edit *edits) {
    history_end_step(&editor->history);
    editor_commit(editor, edits);
    history_end_step(&editor->history);
}

void editor_retrace(floor_editor *self, history_way way) {
    const char *verb = way == HISTORY_UNDO ? "undo" : "redo";
    if (!history_can_go(&self->history, way)) {
        ui_toast(self->ui, UI_WARNING, "There is nothing to %s.", verb);
        return;
    }
    floor_edit *edits = history_edits(&self->history, self->data, way);
    drop_builds_that_stand(self, &edits);
    divided_edits work = bots_divide(self, edits);
    bool with_bots = history_next(&self->history, way)->with_bots || work.called_off;
    edit_verdict verdict = judge(self, work.on_floor, with_bots);
    if (verdict.allowed) {
        carry_out(self, &work, &verdict);
        follow_floor(self);
        if (history_next(&self->history, way)->brought_help) {
            editor_set_helped(self, way == HISTORY_REDO);
        }
        history_went(&self->history, way);
    } else if (verdict.cost > 0) {
        ui_toast(self->ui, UI_WARNING, "Can't %s. %s", verb, verdict.why.text);
    } else {
        // Another program has changed the floor. Staying would bar the way to every earlier step.
        ui_toast(self->ui, UI_WARNING, "Can't %s that step, so it is skipped. %s", verb,
                 verdict.why.text);
        history_went(&self->history, way);
    }
    arrfree(work.called_off);
    arrfree(work.on_floor);
    arrfree(edits);
}
