// What the boards, the gallery and the other lists have in common.
#include "base/names.h"
#include "ui/community/inside.h"

bool is_own(const community *self, const api_player *player) {
    return *self->account->username && text_equal(player->username, self->account->username);
}

// Anyone may take any display name, so the account's own stands beside it. They are drawn apart,
// so that one written from right to left can't turn the other round. Where both
// don't fit, it is the display name that is cut.
void player_draw(const community *self, ui_rect box, const api_player *player) {
    ui_context *ui = self->ui;
    const char *username = player->username, *shown = player->display_name;
    bool own = is_own(self, player);
    box = ui_centered(box, box.width, ui_line_height(ui, UI_STRONG));
    const char *note = own ? "(you)"
                       : player_needs_handle(username, *shown ? shown : username)
                           ? ui_format(ui, "@%s", username)
                           : "";
    const char *name = ui_format(ui, "%s", player_shown_name(*shown ? shown : username).text);
    int reserved =
        *note ? MIN(ui_text_width(ui, UI_MUTED, note) + ui_sizes(ui)->space, box.width) : 0;
    ui_rect first =
        ui_cut_left(&box, MIN(ui_text_width(ui, UI_STRONG, name), box.width - reserved));
    ui_text(ui, first, UI_STRONG | (own ? UI_ACCENT : UI_PLAIN), "%s", name);
    ui_cut_left(&box, first.width ? ui_sizes(ui)->space : 0);
    ui_text(ui, box, UI_MUTED, "%s", note);
}

ui_rect list_panel(community *self, ui_rect box, paged_list *list, fetch_status asked,
                   int64_t total, const char *title) {
    ui_context *ui = self->ui;
    int64_t end = MIN(list->offset + PAGE_ROWS, total);
    if (total > PAGE_ROWS) {
        title = ui_format(ui, "%s: %s to %s of %s", title, count_text(ui, list->offset + 1),
                          count_text(ui, end), count_text(ui, total));
    } else if (asked.arrived) {
        title = ui_format(ui, "%s: %" PRId64, title, total);
    }
    if (list->offset > 0 && ui_key(ui, '[', "page")) {
        *list = (paged_list){.offset = list->offset - PAGE_ROWS};
    } else if (end < total && ui_key(ui, ']', "page")) {
        *list = (paged_list){.offset = end};
    }
    if (ui_key(ui, 'r', "refresh")) {
        fetch_refresh(&self->cache);
    }
    ui_rect area = ui_panel(ui, box, title);
    if (asked.arrived && asked.trouble) {
        ui_text(ui, ui_cut_bottom(&area, ui_line_height(ui, UI_SMALL)), UI_SMALL | UI_WARNING,
                "Out of date. %s", asked.trouble);
    }
    return area;
}

void list_offer_finding_me(community *self, paged_list *list, int own_row, int64_t own_rank,
                           int64_t last_rank, int64_t total) {
    list->seeking_me |= own_rank && ui_key(self->ui, 'j', "find me");
    if (!list->seeking_me) {
        return;
    }
    if (own_row >= 0) {
        list->table.selected = own_row;
        list->seeking_me = false;
        return;
    }
    // Equal scores share a rank, so the player may stand some pages past the one that it names.
    int64_t offset =
        last_rank == own_rank ? list->offset + PAGE_ROWS : (own_rank - 1) / PAGE_ROWS * PAGE_ROWS;
    list->seeking_me = own_rank && offset != list->offset && offset < total;
    list->offset = list->seeking_me ? offset : list->offset;
    ui_wake_in(self->ui, 0);
}

int stepper(ui_context *ui, ui_rect *row, const char *words, const char *hint) {
    int arrow = ui_size(ui, 3, 40);
    int step = -ui_button(ui, ui_cut_left(row, arrow), (ui_button_spec){"◀"});
    ui_text(ui, ui_cut_left(row, ui_size(ui, 30, 330)), UI_HEADING | UI_ACCENT | UI_CENTER, "%s",
            words);
    step += ui_button(ui, ui_cut_left(row, arrow), (ui_button_spec){"▶"});
    ui_cut_left(row, ui_sizes(ui)->space);
    step -= ui_key(ui, UI_KEY_LEFT, hint);
    return step + ui_key(ui, UI_KEY_RIGHT, hint);
}
