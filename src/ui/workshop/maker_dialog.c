// Make a challenge: four steps that turn the bench into a puzzle, and then what to do with it.
#include "challenge/book.h"
#include "ui/community/community.h"
#include "ui/community/dialogs.h"
#include "ui/workshop/internal.h"

enum { STEP_WORDS, STEP_GOALS, STEP_FIXED, STEP_PARTS, STEP_COUNT };

static bool load_book(challenge_maker *self, reason *why) {
    self->book = self->book ?: puzzle_book_load(NULL, why);
    return self->book != NULL;
}

static void forget_made(challenge_maker *self) {
    intake_stop(&self->intake);
    custom_free(self->made);
    self->made = NULL;
}

void maker_close(challenge_maker *self) {
    forget_made(self);
    analysis_job_free(self->measuring);
    outline_free(&self->outline);
    outline_free(&self->earlier);
    puzzle_book_free(self->book);
}

void maker_dialog_open(workshop *shop) {
    challenge_maker *self = &shop->maker;
    factory_design bench = bench_run_design(&shop->bench.run);
    reason why;
    forget_made(self);
    outline_free(&self->outline);
    if (load_book(self, &why) &&
        outline_open(self->book->data, shop->data, &bench, &self->outline, &why)) {
        self->measuring = self->measuring ?: analysis_job_new(self->book->data, true);
        analysis_job_submit(self->measuring, &self->outline.design);
        self->stage = MAKER_MEASURING;
        self->refusal = (reason){""};
    } else {
        self->stage = MAKER_REFUSED;
        self->refusal = why;
    }
    shop->dialog = DIALOG_MAKER;
    design_free(&bench);
    ui_wake_in(shop->ui, 0);
}

void maker_edit(workshop *shop, const char *code) {
    challenge_maker *self = &shop->maker;
    reason why;
    custom_challenge *old =
        load_book(self, &why) ? custom_read(self->book->data, code, &why) : NULL;
    factory_design design;
    if (old && rules_convert(self->book->data, &old->proof, shop->data, &design, &why)) {
        if (bench_page_load(shop, &design)) {
            outline_free(&self->earlier);
            self->earlier = outline_of(self->book->data, old);
            maker_dialog_open(shop);
        }
        design_free(&design);
    } else {
        ui_toast(shop->ui, UI_BAD, "%s", why.text);
    }
    custom_free(old);
}

static void take_measurement(challenge_maker *self, ui_context *ui) {
    const factory_analysis *analysis = analysis_job_result(self->measuring);
    if (analysis_job_is_busy(self->measuring)) {
        ui_wake_in(ui, JOB_POLL_MS);
    } else if (outline_suggest_goals(self->book->data, &self->outline, analysis, &self->refusal)) {
        text_copy(self->suggested_title, sizeof self->suggested_title, self->outline.title);
        outline_recall(self->book->data, &self->outline, &self->earlier);
        form_fill(&self->title, self->earlier.title);
        form_fill(&self->brief, self->earlier.brief);
        self->stage = MAKER_CHOOSING;
        self->step = STEP_WORDS;
        self->focused_step = NO_ID;
    } else {
        self->stage = MAKER_REFUSED;
    }
}

// The steps. Each gives the widget that should have the focus at first.

static void draw_map(workshop *shop, ui_rect box) {
    const content *data = shop->maker.book->data;
    arena pool = {0};
    puzzle_def puzzle = outline_puzzle(data, &shop->maker.outline, &pool);
    factory_design start = puzzle_start(&puzzle);
    ui_line(shop->ui, &box, UI_SMALL | UI_MUTED,
            "Players start with this, %d by %d:", puzzle.map.width, puzzle.map.height);
    map_draw(shop->ui, box, data, &puzzle, &start);
    design_free(&start);
    arena_free(&pool);
}

static ui_rect draw_words(workshop *shop, ui_rect area) {
    ui_context *ui = shop->ui;
    challenge_maker *self = &shop->maker;
    int label = ui_size(ui, 8, 70);
    ui_rect first = labelled_row(ui, &area, label, "Title");
    ui_text_field(ui, first, &self->title, self->suggested_title);
    ui_text_field(ui, labelled_row(ui, &area, label, "Brief"), &self->brief,
                  "What is it about, and where is the catch?");
    ui_rect row = labelled_row(ui, &area, label, "Room");
    ui_number_field(ui, ui_take_left(ui, &row, ui_size(ui, 12, 150)), &self->outline.margin,
                    OUTLINE_MAX_MARGIN);
    ui_text(ui, row, UI_MUTED, " free tiles on each side");
    ui_cut_top(&area, ui_size(ui, 1, 0));
    draw_map(shop, area);
    return first;
}

static ui_rect draw_amount(ui_context *ui, ui_rect *area, const char *label, const char *note,
                           int64_t *value, int64_t most) {
    ui_rect row = row_above(ui, area), box = ui_take_right(ui, &row, ui_size(ui, 14, 180));
    ui_span(ui, &row, UI_SMALL | UI_MUTED | UI_RIGHT, "%s", note);
    ui_text(ui, row, *value ? UI_STRONG : UI_MUTED, "%s", label);
    ui_number_field(ui, box, value, most);
    return box;
}

static ui_rect draw_goals(workshop *shop, ui_rect area) {
    ui_context *ui = shop->ui;
    challenge_outline *outline = &shop->maker.outline;
    ui_rect left = ui_left_pane(ui, &area, area.width / 2, 80), first = {0};
    ui_cut_left(&area, ui_size_or(ui, 2, 12, 0));
    ui_line(ui, &left, UI_ACCENT, "Targets, a minute (0 for none)");
    for (int i = 0; i < outline->target_count; i++) {
        outline_target *target = &outline->targets[i];
        ui_rect box = draw_amount(ui, &left, shop->maker.book->data->items[target->item].title,
                                  ui_format(ui, "yours %s", count_text(ui, target->made)),
                                  &target->wanted, CUSTOM_MAX_RATE);
        first = i ? first : box;
    }
    ui_line(ui, &area, UI_ACCENT, "Limits");
    for (score_kind kind = SCORE_COST; kind < SCORE_BALANCED; kind++) {
        draw_amount(
            ui, &area, score_title(kind),
            ui_format(ui, "yours %s", score_format(kind, fraction_of(outline->used[kind], 1)).text),
            &outline->limits[kind], CUSTOM_MAX_LIMIT);
    }
    ui_cut_top(&area, ui_size(ui, 1, 0));
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED,
                 "Your design must meet them all. It is measured with the workshop's prices and "
                 "recipes, as every challenge is.");
    return first;
}

// A supply is always fixed, since players can't build one.
static void fix_parts(workshop *shop, int index, bool whole_kind) {
    challenge_outline *outline = &shop->maker.outline;
    machine_id type = outline->design.parts[index].type;
    bool fixed = !outline->fixed[index];
    if (shop->maker.book->data->machines[type].kind == PART_SUPPLY) {
        ui_toast(shop->ui, UI_WARNING, "A supply is always fixed: players can't build one.");
        return;
    }
    for (int i = 0; i < LENGTH(outline->design.parts); i++) {
        if (i == index || (whole_kind && outline->design.parts[i].type == type)) {
            outline->fixed[i] = fixed;
        }
    }
    ui_wake_in(shop->ui, 0);
}

// What it brings or makes, or "".
static const char *part_detail(const content *data, const factory_part *part) {
    const recipe_def *recipe = part->recipe == NO_ID ? NULL : &data->recipes[part->recipe];
    item_id item = recipe && recipe->output_count ? recipe->outputs[0].item : part->item;
    return item == NO_ID ? "" : data->items[item].title;
}

static ui_rect draw_fixed(workshop *shop, ui_rect area) {
    static const ui_column columns[] = {{NULL, 5}, {NULL, 12, 1}, {NULL, 5, 0, UI_RIGHT}};
    ui_context *ui = shop->ui;
    challenge_maker *self = &shop->maker;
    const content *data = self->book->data;
    const challenge_outline *outline = &self->outline;
    ui_rect list = ui_left_pane(ui, &area, area.width / 2, 200), row = row_below(ui, &list);
    ui_table table =
        BEGIN_TABLE(ui, list, &self->fixed_table, columns, LENGTH(outline->design.parts));
    for (int i = table.first; i < table.end; i++) {
        const factory_part *part = &outline->design.parts[i];
        const char *detail = part_detail(data, part);
        ui_cell(&table, i, 0, outline->fixed[i] ? UI_GOOD : UI_MUTED,
                outline->fixed[i] ? "fixed" : "free");
        ui_cell(&table, i, 1, UI_STRONG, "%s%s%s", data->machines[part->type].title,
                *detail ? ": " : "", detail);
        ui_cell(&table, i, 2, UI_MUTED, "%d,%d", part->x, part->y);
    }
    int chosen = self->fixed_table.selected;
    bool one = button_in_row(ui, &row, BUTTON(outline->fixed[chosen] ? "Free it" : "Fix it", ' '));
    bool all = button_in_row(ui, &row, BUTTON("All like it", 'a'));
    if (one || all || table.activated) {
        fix_parts(shop, chosen, all);
    }
    ui_cut_left(&area, ui_size_or(ui, 2, 12, 0));
    draw_map(shop, area);
    return list;
}

static ui_rect draw_parts(workshop *shop, ui_rect area) {
    static const ui_column columns[] = {
        {NULL, 8}, {NULL, 20, 1}, {NULL, 14}, {NULL, 8, 0, UI_RIGHT}};
    ui_context *ui = shop->ui;
    challenge_maker *self = &shop->maker;
    const content *data = self->book->data;
    challenge_outline *outline = &self->outline;
    machine_id *types = NEW_ARRAY(machine_id, data->machine_count);
    int count = 0;
    for (machine_id type = 0; type < data->machine_count; type++) {
        if (data->machines[type].kind != PART_SUPPLY &&
            (outline->offered[type] || outline_needs(outline, type) ||
             machine_is_of_use(data, (recipe_limits){.rules = outline->design.caps.rules}, type,
                               NULL))) {
            types[count++] = type;
        }
    }
    ui_rect row = row_below(ui, &area);
    ui_table table = BEGIN_TABLE(ui, area, &self->parts_table, columns, count);
    for (int i = table.first; i < table.end; i++) {
        bool needed = outline_needs(outline, types[i]), on = needed || outline->offered[types[i]];
        ui_cell(&table, i, 0, on ? UI_GOOD : UI_MUTED, on ? "offered" : "withheld");
        ui_cell(&table, i, 1, on ? UI_STRONG : UI_MUTED, "%s", data->machines[types[i]].title);
        ui_cell(&table, i, 2, UI_MUTED, "%s", needed ? "in your design" : "");
        ui_cell(&table, i, 3, UI_MUTED, "%s", money_text(ui, data->machines[types[i]].cost));
    }
    machine_id chosen = types[self->parts_table.selected];
    bool needed = outline_needs(outline, chosen);
    if (button_in_row(ui, &row,
                      BUTTON(needed || outline->offered[chosen] ? "Withhold it" : "Offer it", ' ',
                             .dimmed = needed)) ||
        table.activated) {
        outline->offered[chosen] ^= !needed;
        if (needed) {
            ui_toast(ui, UI_WARNING, "Your design builds it, so it must be on offer.");
        }
        ui_wake_in(ui, 0);
    }
    free(types);
    return area;
}

static void take_words(challenge_maker *self) {
    text_copy(self->outline.title, sizeof self->outline.title,
              *self->title.text ? self->title.text : self->suggested_title);
    text_copy(self->outline.brief, sizeof self->outline.brief, self->brief.text);
}

static void start_proving(challenge_maker *self) {
    char *code = outline_code(self->book->data, &self->outline);
    self->refusal = (reason){""};
    (void)intake_start(&self->intake, self->book->data, code, &self->refusal);
    free(code);
}

// They are there again when the player comes back from changing the design.
static void keep_choices(challenge_maker *self) {
    intake_stop(&self->intake);
    outline_free(&self->earlier);
    self->earlier = self->outline;
    self->outline = (challenge_outline){0};
}

static void draw_steps(workshop *shop) {
    static const char *const names[STEP_COUNT] = {"Words", "Goals", "Fixed parts", "On offer"};
    static ui_rect (*const steps[STEP_COUNT])(workshop *, ui_rect) = {draw_words, draw_goals,
                                                                      draw_fixed, draw_parts};
    ui_context *ui = shop->ui;
    challenge_maker *self = &shop->maker;
    ui_rect area =
        ui_begin_dialog(ui, "Make a challenge", ui_size(ui, 74, 860), ui_size(ui, 17, 520));
    ui_rect top = row_above(ui, &area), buttons = row_below(ui, &area);
    ui_rect note = ui_bottom_pane(ui, &area, ui_size(ui, 2, 40));
    ui_cut_top(&area, ui_size(ui, 1, 0));
    int step = self->step;
    bool last = step == STEP_COUNT - 1;
    bool onward = button_in_row(ui, &buttons,
                                ENTER_BUTTON(last ? "Make it" : "Next", last ? "make it" : "next",
                                             self->intake.judging ? "Proving…" : NULL));
    ui_rect first = steps[step](shop, area);
    if (self->focused_step != step) {
        ui_focus(ui, first);
        self->focused_step = step;
    }
    take_words(self);
    ui_choice(ui, top, names, STEP_COUNT, &self->step, UI_KEY_CTRL | 'f', "step");
    self->step += onward && !last;
    if (onward && last) {
        start_proving(self);
    }
    if (onward || self->step != step) {
        ui_wake_in(ui, 0);
    }
    ui_paragraph(
        ui, &note, *self->refusal.text ? UI_BAD : UI_SMALL | UI_MUTED,
        *self->refusal.text
            ? self->refusal.text
            : "Your design is its proof and its first par. Players see it only if they ask.");
    self->made = intake_poll(&self->intake, ui, &self->refusal);
    if (end_with_cancel(ui, buttons) || self->made) {
        keep_choices(self);
        if (self->made) {
            outline_free(&self->earlier);
        }
        self->stage = MAKER_DONE;
        shop->dialog = self->made ? DIALOG_MAKER : DIALOG_NONE;
    }
}

static void draw_done(workshop *shop) {
    ui_context *ui = shop->ui;
    const custom_challenge *made = shop->maker.made;
    ui_rect area =
        ui_begin_dialog(ui, made->puzzle.title, ui_size(ui, 60, 560), ui_size(ui, 5, 120));
    ui_rect row = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_GOOD, "Your design solves it.");
    ui_paragraph(ui, &area, UI_BODY,
                 "It is kept under Challenges, on the Custom tab. Anyone with its code can play "
                 "it, and in the gallery it gets boards.");
    bool played = shop->visit->can_play && button_in_row(ui, &row, ENTER_BUTTON("Play", "play"));
    bool published = challenge_offer_sharing(ui, &row, made);
    bool closed = button_at_end(ui, &row, BUTTON("Close", 'k'));
    shop->visit->to_play = played ? made->code : NULL;
    if (ui_end_dialog(ui) || closed || played || published) {
        shop->dialog = DIALOG_NONE;
    }
}

bool challenge_offer_sharing(ui_context *ui, ui_rect *row, const custom_challenge *challenge) {
    if (button_in_row(ui, row, BUTTON("Code", 'y', "copy code"))) {
        ui_copy(ui, challenge->code);
        ui_toast(ui, UI_GOOD, "The challenge's code is on the clipboard.");
    }
    if (community_of(ui) && ui_key(ui, 'l', "copy link")) {
        community_copy_code_link(community_of(ui), challenge->code);
    }
    bool published = community_of(ui) && button_in_row(ui, row, BUTTON("Publish", 'p', "publish"));
    if (published) {
        community_publish_challenge(community_of(ui), challenge->puzzle.title, challenge->code);
    }
    return published;
}

static void draw_note(workshop *shop, ui_style style, const char *text) {
    ui_context *ui = shop->ui;
    int width = ui_size(ui, 60, 560);
    ui_rect area =
        ui_begin_dialog(ui, "Make a challenge", width,
                        ui_paragraph_height(ui, width, style, text) + ui_size(ui, 3, 70));
    ui_rect row = row_below(ui, &area);
    ui_paragraph(ui, &area, style, text);
    bool back = ui_button(ui, row, ENTER_BUTTON("Back to the bench", "back"));
    if (ui_end_dialog(ui) || back) {
        shop->dialog = DIALOG_NONE;
    }
}

void maker_dialog_draw(workshop *shop) {
    challenge_maker *self = &shop->maker;
    if (self->stage == MAKER_MEASURING) {
        take_measurement(self, shop->ui);
    }
    if (self->stage == MAKER_MEASURING) {
        draw_note(shop, UI_MUTED, "Measuring your design…");
    } else if (self->stage == MAKER_REFUSED) {
        draw_note(shop, UI_WARNING, self->refusal.text);
    } else if (self->stage == MAKER_CHOOSING) {
        draw_steps(shop);
    } else {
        draw_done(shop);
    }
}
