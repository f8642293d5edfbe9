// What waits to be sent, what was refused and why, and what has arrived.
#include "platform/clock.h"
#include "ui/community/inside.h"

static void draw_state(const community *self, const ui_table *table, int row, const letter *item) {
    const outbox *box = self->outbox;
    if (item->state == LETTER_DELIVERED) {
        ui_cell(table, row, 2, UI_GOOD, "✓ delivered");
    } else if (item->state == LETTER_REFUSED) {
        ui_cell(table, row, 2, UI_BAD, "✗ refused");
    } else if (!outbox_is_mine(box, item) || !account_signed_in(self->account)) {
        ui_cell(table, row, 2, UI_WARNING, "needs sign-in");
    } else if (box->call) {
        ui_cell(table, row, 2, UI_INFO, item == box->sending ? "sending…" : "waits its turn");
    } else {
        int64_t seconds = (outbox_due_in(box, ui_now(self->ui)) + 999) / 1000;
        ui_cell(table, row, 2, UI_WARNING, "again in %s", countdown_text(self->ui, seconds));
        ui_wake_in(self->ui, 1000);
    }
}

// The newest first.
static letter *letter_at(const community *self, int row) {
    return self->outbox->letters[LENGTH(self->outbox->letters) - 1 - row];
}

static void draw_table(community *self, ui_rect area) {
    static const ui_column columns[] = {
        {"What", 20, 1}, {"From", 12, 0, 0, 1}, {"State", 15}, {"Written", 14, 0, UI_RIGHT, 2}};
    ui_context *ui = self->ui;
    ui_table table = ui_begin_table(ui, area, &self->letters, columns, COUNT_OF(columns),
                                    LENGTH(self->outbox->letters));
    for (int row = table.first; row < table.end; row++) {
        const letter *item = letter_at(self, row);
        int64_t minutes = (clock_calendar_ms() - item->written_ms) / 60000;
        ui_cell(&table, row, 0, UI_STRONG, "%s", item->title);
        ui_cell(&table, row, 1, UI_MUTED, "%s", item->owner);
        draw_state(self, &table, row, item);
        ui_cell(&table, row, 3, UI_MUTED, minutes > 0 ? "%s ago" : "just now",
                duration_text(ui, minutes * 60));
    }
}

static void draw_actions(community *self, letter *item, ui_rect row) {
    ui_context *ui = self->ui;
    bool delivered = item->state == LETTER_DELIVERED;
    if (!delivered && outbox_is_mine(self->outbox, item) &&
        button_in_row(ui, &row,
                      (ui_button_spec){item->state == LETTER_REFUSED ? "Try again" : "Send now",
                                       's', "send", .primary = true})) {
        outbox_retry(self->outbox, item);
        if (!account_signed_in(self->account)) {
            community_ask_sign_in(self, NULL);
        }
    }
    const api_design *published = DECODE(&self->frame_memory, api_design, item->reply);
    if (*published->link && button_in_row(ui, &row, (ui_button_spec){"Link", 'l', "copy link"})) {
        design_copy_link(self, gallery_place(published->id));
    }
    bool discard = button_in_row(ui, &row, (ui_button_spec){delivered ? "Clear" : "Discard", 'd'});
    if (discard && item->state == LETTER_WAITING) {
        self->discarding = true;
        discard = false;
    }
    if (self->discarding) {
        int answer = form_confirm(
            ui, ui_format(ui, "%s will not be sent. You keep the design itself.", item->title),
            "Discard it");
        self->discarding = answer == FORM_UNDECIDED;
        discard = answer == 0;
    }
    if (discard) {
        outbox_discard(self->outbox, item);
    }
}

void outbox_page_draw(community *self, ui_rect body) {
    ui_context *ui = self->ui;
    if (self->outbox->damaged) {
        file_path folder = {""};
        (void)account_file(self->account, "outbox", &folder, NULL);
        ui_banner(ui, &body, UI_WARNING,
                  ui_format(ui, "Files that can't be read, and are left alone: %d, in %s",
                            self->outbox->damaged, folder.text));
    }
    if (LENGTH(self->outbox->letters) == 0) {
        say_empty(ui, ui_panel(ui, body, "Outbox"),
                  "Nothing waits. If the server is down when you submit or publish a design, it "
                  "waits here, and goes by itself later.");
        return;
    }
    ui_rect actions = ui_take_bottom(ui, &body, ui_sizes(ui)->control);
    ui_rect details = ui_panel(ui, ui_take_bottom(ui, &body, ui_size(ui, 8, 130)), NULL);
    draw_table(self, ui_panel(ui, body, "Outbox"));
    letter *item = letter_at(self, self->letters.selected);
    ui_paragraph(ui, &details, item->state == LETTER_REFUSED ? UI_BAD : UI_BODY,
                 letter_outcome(self, item));
    draw_actions(self, item, actions);
}
