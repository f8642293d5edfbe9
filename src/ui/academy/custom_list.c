// The list of players' own challenges: taking one in, sharing it, and the bench for making one.
#include "challenge/custom/shelf.h"
#include "platform/paths.h"
#include "ui/academy/internal.h"
#include "ui/community/dialogs.h"

static custom_challenge *chosen(const academy *self) {
    return self->custom.shelf ? self->custom.shelf[self->tables[ACADEMY_CUSTOM].selected] : NULL;
}

static void drop_job(custom_list *list) {
    par_job_free(list->job);
    list->job = NULL;
    list->rated = NULL;
}

static void clear(academy *self) {
    drop_job(&self->custom);
    EACH(listed, self->entries[ACADEMY_CUSTOM]) {
        records_close(&listed->records);
    }
    EACH(challenge, self->custom.shelf) {
        custom_free(*challenge);
    }
    arrfree(self->entries[ACADEMY_CUSTOM]);
    arrfree(self->custom.shelf);
    self->tables[ACADEMY_CUSTOM] = (ui_table_state){0};
}

void custom_list_close(academy *self) {
    intake_stop(&self->custom.arrival);
    clear(self);
}

// Selects the one with that id, if it is there.
static void read_shelf(academy *self, const char *id) {
    arena pool = {0};
    const char **ids = custom_shelved_ids(&pool);
    clear(self);
    for (int i = 0; i < LENGTH(ids); i++) {
        reason why;
        custom_challenge *challenge = custom_from_shelf(self->book->data, ids[i], &why);
        if (!challenge) {
            ui_toast(self->ui, UI_WARNING, "%s", why.text);
            continue;
        }
        if (text_equal(ids[i], id)) {
            self->tables[ACADEMY_CUSTOM].selected = LENGTH(self->custom.shelf);
        }
        arrput(self->custom.shelf, challenge);
        academy_add_entry(self, ACADEMY_CUSTOM, &challenge->puzzle);
    }
    self->custom.is_read = true;
    arrfree(ids);
    arena_free(&pool);
}

void academy_take_challenge(academy *self, const char *text, bool play) {
    custom_list *list = &self->custom;
    self->list = ACADEMY_CUSTOM;
    list->on_bench = false;
    list->plays_on_arrival = play;
    list->refusal = (reason){""};
    (void)intake_start(&list->arrival, self->book->data, text, &list->refusal);
}

void custom_list_take_paste(academy *self) {
    const char *pasted = ui_take_paste(self->ui);
    if (!pasted) {
        return;
    }
    // A terminal pastes the path of a file that is dropped on it.
    file_path path = path_as_typed(pasted);
    bool is_file = path_is_absolute(path.text) && file_is_ordinary(path.text);
    char *text =
        is_file ? file_read_text(path.text, CUSTOM_MAX_BYTES, &self->custom.refusal) : NULL;
    self->list = ACADEMY_CUSTOM;
    if (text || !is_file) {
        academy_take_challenge(self, text ?: pasted, false);
    }
    free(text);
    ui_wake_in(self->ui, 0);
}

static void take_arrival(academy *self) {
    custom_list *list = &self->custom;
    custom_challenge *arrived = intake_poll(&list->arrival, self->ui, &list->refusal);
    if (!arrived) {
        return;
    }
    read_shelf(self, arrived->puzzle.id);
    if (list->plays_on_arrival && chosen(self)) {
        academy_play(self, ACADEMY_CUSTOM, self->tables[ACADEMY_CUSTOM].selected);
    } else {
        ui_toast(self->ui, UI_GOOD, "Added %s. Its proof holds.", arrived->puzzle.title);
    }
    custom_free(arrived);
}

// Only the chosen challenge has its pars and medals worked out.
static void rate_chosen(academy *self) {
    custom_list *list = &self->custom;
    custom_challenge *challenge = chosen(self);
    if (challenge != list->rated) {
        drop_job(list);
        list->rated = challenge;
        list->job = challenge ? par_job_for_challenge(self->book, challenge->code) : NULL;
    }
    if (!list->job) {
        return;
    }
    const puzzle_def *rated = par_job_puzzle(list->job, &list->refusal);
    if (!par_job_is_done(list->job)) {
        ui_wake_in(self->ui, JOB_POLL_MS * 5);
        return;
    }
    if (rated) {
        puzzle_take_standards(&challenge->puzzle, rated);
    }
    par_job_free(list->job);
    list->job = NULL;
}

void custom_list_update(academy *self) {
    if (!self->custom.is_read) {
        read_shelf(self, "");
    }
    if (!self->attempt) {
        take_arrival(self);
    }
    rate_chosen(self);
}

void custom_bench_draw(academy *self) {
    ui_context *ui = self->ui;
    custom_list *list = &self->custom;
    ui_page page = ui_begin_page(ui, "Starjar");
    workshop_visit visit = {ui, list->shop_page, .can_play = true, .to_edit = list->to_edit};
    list->to_edit = NULL;
    workshop_draw(self->shop, &visit, page.body);
    list->shop_page = visit.page;
    if (visit.page != WORKSHOP_BENCH && ui_tab(ui, &page.tabs, 't', "Test bench", false)) {
        list->shop_page = WORKSHOP_BENCH;
    }
    ui_text(ui, page.tabs, UI_ACCENT, " Build a factory. Then choose More, and Make a challenge.");
    if (visit.to_play) {
        academy_take_challenge(self, visit.to_play, true);
    } else if (ui_key(ui, UI_KEY_ESCAPE, "challenges")) {
        list->on_bench = list->is_read = false;
    }
    if (!list->on_bench) {
        ui_wake_in(ui, 0);
    }
}

static void go_to_bench(academy *self, const char *code) {
    self->custom.on_bench = true;
    self->custom.shop_page = WORKSHOP_BENCH;
    self->custom.to_edit = code;
    ui_wake_in(self->ui, 0);
}

void custom_list_draw_actions(academy *self, ui_rect *body) {
    ui_context *ui = self->ui;
    custom_list *list = &self->custom;
    ui_rect row = row_below(ui, body);
    const char *label = row.width < ui_size(ui, 92, 760) ? "Make" : "Make a challenge";
    if (button_in_row(ui, &row, BUTTON(label, 'n', "make a challenge"))) {
        go_to_bench(self, NULL);
    }
    if (button_in_row(ui, &row, BUTTON("Paste", UI_KEY_CTRL | 'v', "paste")) &&
        !ui_request_paste(ui)) {
        ui_toast(ui, UI_INFO, "Use your terminal's own paste, often Ctrl+Shift+V.");
    }
    if (chosen(self)) {
        (void)challenge_offer_sharing(ui, &row, chosen(self));
        list->asking = button_in_row(ui, &row, BUTTON("Edit", 'e', "edit"))       ? ASKS_TO_EDIT
                       : button_in_row(ui, &row, BUTTON("Remove", 'd', "remove")) ? ASKS_TO_REMOVE
                                                                                  : list->asking;
    }
    if (list->arrival.judging) {
        ui_banner(ui, body, UI_INFO, "Checking the challenge's proof…");
    }
}

static void draw_refusal(custom_list *list, ui_context *ui) {
    int width = ui_size(ui, 64, 580);
    ui_rect area = ui_begin_dialog(ui, "That challenge is refused", width,
                                   ui_paragraph_height(ui, width, UI_BAD, list->refusal.text) +
                                       ui_size(ui, 3, 70));
    ui_rect row = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_BAD, list->refusal.text);
    bool closed = ui_button(ui, row, ENTER_BUTTON("Close", "close"));
    if (ui_end_dialog(ui) || closed) {
        list->refusal = (reason){""};
    }
}

void custom_list_draw_dialog(academy *self) {
    ui_context *ui = self->ui;
    custom_list *list = &self->custom;
    const custom_challenge *challenge = chosen(self);
    if (*list->refusal.text) {
        draw_refusal(list, ui);
        return;
    }
    if (list->asking == ASKS_NOTHING || !challenge) {
        return;
    }
    bool edits = list->asking == ASKS_TO_EDIT;
    int answer = form_confirm(
        ui,
        edits
            ? "This puts its proof on the bench, in plain sight. What you make of it will be a new "
              "challenge."
            : ui_format(
                  ui, "%s will leave this list. Your solutions stay, and its code brings it back.",
                  challenge->puzzle.title),
        edits ? "Edit it" : "Remove it");
    list->asking = answer == DIALOG_OPEN ? list->asking : ASKS_NOTHING;
    reason why;
    if (answer == 0 && edits) {
        go_to_bench(self, challenge->code);
    } else if (answer == 0 && !custom_unshelve(challenge->puzzle.id, &why)) {
        ui_toast(ui, UI_BAD, "%s", why.text);
    } else if (answer == 0) {
        list->is_read = false;
        ui_wake_in(ui, 0);
    }
}
