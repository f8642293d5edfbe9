// The gallery: the designs that match, the chosen one beside them, and the dialog for publishing.
#include "base/hash.h"
#include "challenge/daily/days.h"
#include "ui/blueprints/picture.h"
#include "ui/community/internal.h"

enum { MOST_TAGS_SHOWN = 16 };

static const struct {
    const char *name, *label;
} sorts[] = {{"votes", "Top"},
             {"new", "Newest"},
             {"throughput", "Fastest"},
             {"cost", "Cheapest"},
             {"footprint", "Smallest"}};

// The id in a pasted share link, or NULL.
static const char *linked_id(const gallery_page *page) {
    const char *link = strstr(page->search.text, "/d/");
    return link && link[strlen("/d/")] ? link + strlen("/d/") : NULL;
}

static api_gallery fetch_designs(community *self, fetch_status *status) {
    ui_context *ui = self->ui;
    const gallery_page *page = &self->gallery;
    if (linked_id(page)) {
        design_place place = gallery_place(linked_id(page));
        api_design *linked = (api_design *)design_fetch(self, &place, status);
        return (api_gallery){.designs = {linked, .count = status->arrived}};
    }
    const char *path = ui_format(ui, "/api/v1/gallery?sort=%s&offset=%" PRId64 "&limit=%d",
                                 sorts[page->sort].name, page->list.offset, PAGE_ROWS);
    if (*page->tag) {
        path = ui_format(ui, "%s&tag=%s", path, net_escape(page->tag).text);
    }
    if (page->own_only && *self->account->username) {
        path = ui_format(ui, "%s&username=%s", path, net_escape(self->account->username).text);
    }
    if (*page->search.text) {
        path = ui_format(ui, "%s&q=%s", path, net_escape(page->search.text).text);
        return *FETCH_AT_REST(&self->cache, api_gallery, path, status);
    }
    return *FETCH(&self->cache, api_gallery, path, status);
}

static bool draw_table(community *self, api_design_list designs, ui_rect area) {
    static const ui_column columns[] = {{"Name", 16, 2},
                                        {"By", 14, 1, 0, 2},
                                        {"/ min", 6, 0, UI_RIGHT, 1},
                                        {"Votes", 6, 0, UI_RIGHT}};
    ui_context *ui = self->ui;
    self->gallery.list.table.keeps_order = true;
    ui_table table = BEGIN_TABLE(ui, area, &self->gallery.list.table, columns, designs.count);
    for (int row = table.first; row < table.end; row++) {
        const api_design *design = &designs.rows[row];
        ui_cell(&table, row, 0, UI_STRONG, "%s", design->name);
        player_draw(self, ui_cell_box(&table, row, 1), &design->player);
        ui_cell(&table, row, 2, design->is_challenge ? UI_ACCENT : UI_BODY, "%s",
                design->is_challenge
                    ? "puzzle"
                    : score_text(ui, SCORE_THROUGHPUT, score_from_text(design->scores.throughput)));
        ui_cell(&table, row, 3, design->voted ? UI_GOOD : UI_BODY, "%s%s",
                design->voted ? "✓ " : "", count_text(ui, design->votes));
    }
    return table.activated;
}

static void draw_facts(ui_context *ui, ui_rect area, const api_design *design) {
    const api_measurement *measured = &design->scores;
    const char *makes = measured->makes;
    if (!*makes) {
        makes = ui_format(ui, "%s %s",
                          score_text(ui, SCORE_THROUGHPUT, score_from_text(measured->throughput)),
                          *measured->product ? measured->product : "items");
    }
    ui_line(ui, &area, UI_HEADING | UI_GOOD, "%s%s / min",
            design->is_challenge ? "Deliver "
            : measured->settled  ? ""
                                 : "~",
            makes);
    ui_line(ui, &area, UI_BODY, "%s%s · %s tiles · %s power", design->is_challenge ? "Par: " : "",
            money_text(ui, measured->cost),
            score_text(ui, SCORE_FOOTPRINT, fraction_of(measured->footprint, 1)),
            score_text(ui, SCORE_POWER, fraction_of(measured->power, 1)));
    list_line(ui, &area, UI_SMALL | UI_INFO,
              names_text(ui, (text_list){design->tags.rows,
                                         .count = MIN(design->tags.count, MOST_TAGS_SHOWN)}));
}

static void draw_details(community *self, const api_design *design, ui_rect box) {
    ui_context *ui = self->ui;
    ui_rect area = ui_panel(ui, box, NULL);
    ui_rect row = ui_cut_top(&area, ui_line_height(ui, UI_HEADING));
    ui_span(ui, &row, UI_MUTED | UI_RIGHT, "@%s", design->player.username);
    ui_span(ui, &row, UI_HEADING, "%s", design->name);
    const char *challenge = design->challenge;
    // A day's puzzle is there once the design's preview has made it.
    const puzzle_def *puzzle = puzzle_book_held(self->book, challenge);
    if (!puzzle && *challenge && !design->is_challenge && !day_is_meant(challenge)) {
        puzzle = puzzle_book_find(self->book, challenge, NULL);
    }
    if (design->is_challenge) {
        ui_line(ui, &area, UI_ACCENT, "A challenge, with boards of its own");
    } else if (puzzle) {
        rules_line(ui, &area, puzzle, score_from_json(design->scores.balanced));
    }
    const char *words = design->description;
    int height = *words ? ui_paragraph_height(ui, area.width, UI_BODY, words) : 0;
    ui_rect below = ui_cut_bottom(&area, MIN(height, area.height / 3));
    ui_paragraph(ui, &below, UI_MUTED, words);
    draw_facts(ui, ui_take_bottom(ui, &area, ui_size(ui, 3, 72)), design);
    design_place place = gallery_place(design->id);
    design_draw_picture(self, &place, area);
}

static void draw_actions(community *self, const api_design *design, bool activated, ui_rect row) {
    gallery_page *page = &self->gallery;
    design_place place = gallery_place(design->id);
    (design->is_challenge ? challenge_offer_playing : design_offer_watching)(self, &place,
                                                                             activated, &row);
    design_draw_actions(self, &place, design, &row);
    if (is_own(self, &design->player) && button_in_row(self->ui, &row, BUTTON("Take down", 'd'))) {
        page->asking = ASKING_REMOVAL;
        text_copy(page->removing_path, sizeof page->removing_path, place.path);
        text_copy(page->removing_name, sizeof page->removing_name, design->name);
    }
}

// Enter leaves the field, so that letters are keys again. True if the search changed.
static bool draw_search(gallery_page *page, ui_context *ui, ui_rect box, ui_rect list) {
    bool typing = ui_has_focus(ui, box);
    bool changed = ui_text_field(ui, box, &page->search,
                                 typing              ? "Words, @name, link"
                                 : ui_is_compact(ui) ? "Search"
                                                     : "Search (/)");
    if (ui_key(ui, '/', NULL)) {
        ui_focus(ui, box);
    }
    const char *pasted = ui_take_paste(ui);
    if (pasted) {
        form_fill(&page->search, ui_format(ui, "%.*s", (int)strcspn(pasted, "\r\n"), pasted));
    }
    bool cleared = *page->search.text && ui_key(ui, UI_KEY_ESCAPE, "clear search");
    if (cleared) {
        page->search = (ui_field){0};
    }
    if (typing && (cleared || ui_key(ui, UI_KEY_ENTER, "done"))) {
        ui_focus(ui, list);
    }
    return changed || pasted || cleared;
}

static bool draw_filters(community *self, ui_rect row) {
    ui_context *ui = self->ui;
    gallery_page *page = &self->gallery;
    if (button_on_right(ui, &row, BUTTON("Publish", 'p', "publish"))) {
        library_scan(&self->library);
        page->asking = ASKING_BLUEPRINT;
        page->picker = (ui_table_state){0};
    }
    bool sorted = button_in_row(ui, &row, BUTTON(sorts[page->sort].label, 's', "sort"));
    page->sort = (page->sort + sorted) % COUNT_OF(sorts);
    bool switched =
        *self->account->username && button_in_row(ui, &row,
                                                  BUTTON(page->own_only ? "✓ Mine" : "Mine", 'm',
                                                         "mine", .selected = page->own_only));
    page->own_only ^= switched;
    if (button_in_row(
            ui, &row,
            BUTTON(*page->tag ? page->tag : "Any tag", 't', "tag", .selected = *page->tag))) {
        page->asking = ASKING_TAG;
        page->picker = (ui_table_state){0};
    }
    return sorted || switched;
}

static int ask_tag(community *self) {
    ui_context *ui = self->ui;
    gallery_page *page = &self->gallery;
    api_tag_list tags = FETCH(&self->cache, api_tags, "/api/v1/gallery/tags", NULL)->tags;
    picker_row options[FETCH_MAX_ROWS + 1] = {{"Any tag", ""}};
    for (int i = 0; i < tags.count; i++) {
        options[i + 1] = (picker_row){tags.rows[i].tag, count_text(ui, tags.rows[i].count)};
    }
    int chosen = form_pick(ui, "Tags", &page->picker, options, tags.count + 1);
    if (chosen >= 0) {
        text_copy(page->tag, sizeof page->tag, chosen ? options[chosen].label : "");
        page->list = (paged_list){0};
    }
    return chosen;
}

static int ask_blueprint(community *self) {
    ui_context *ui = self->ui;
    bool whole = community_read_library(self);
    library_entry **entries = self->library.entries;
    if (whole && !LENGTH(entries)) {
        ui_toast(ui, UI_WARNING, "You have no blueprints yet. Save one in the Workshop first.");
        return DIALOG_DISMISSED;
    }
    picker_row *options = NEW_ARRAY(picker_row, LENGTH(entries));
    for (int i = 0; i < LENGTH(entries); i++) {
        const factory_design *design = &entries[i]->plan.design;
        options[i] = (picker_row){design->name, counted_text(ui, LENGTH(design->parts), "part")};
    }
    int chosen =
        form_pick(ui, "Publish which blueprint?", &self->gallery.picker, options, LENGTH(entries));
    if (chosen >= 0 && entries) {
        community_publish(self, self->tools, &entries[chosen]->plan);
    }
    free(options);
    return chosen;
}

static int ask_removal(community *self) {
    const gallery_page *page = &self->gallery;
    int chosen = form_confirm(
        self->ui, ui_format(self->ui, "%s will lose its link and its votes.", page->removing_name),
        "Take it down");
    if (chosen == 0) {
        community_send(self, "DELETE", page->removing_path, NULL, "It is out of the gallery.");
    }
    return chosen;
}

void gallery_page_draw(community *self, ui_rect body) {
    static int (*const ask[])(community *) = {
        [ASKING_TAG] = ask_tag, [ASKING_BLUEPRINT] = ask_blueprint, [ASKING_REMOVAL] = ask_removal};
    ui_context *ui = self->ui;
    gallery_page *page = &self->gallery;
    ui_rect top = row_above(ui, &body);
    ui_rect actions = row_below(ui, &body);
    ui_rect left = ui_left_pane(ui, &body, body.width * 9 / 20, 240);
    fetch_status asked;
    api_gallery found = fetch_designs(self, &asked);
    ui_rect list = linked_id(page)
                       ? ui_panel(ui, left, "From a link")
                       : list_panel(self, left, &page->list, asked, found.total, "Designs");
    // Even with no rows, so that the focus has somewhere to rest but the search field.
    bool activated = draw_table(self, found.designs, list);
    const api_design *chosen =
        found.designs.count ? &found.designs.rows[page->list.table.selected] : NULL;
    if (chosen) {
        draw_details(self, chosen, body);
    } else if (!fetch_draw_absence(ui, body, asked)) {
        bool narrowed = *page->search.text || *page->tag || page->own_only;
        ui_empty_note(ui, body,
                      narrowed ? "No design matches." : "Nothing has been published yet.");
    }
    bool changed =
        draw_search(page, ui, ui_take_left(ui, &top, ui_size_or(ui, 22, 340, 130)), list);
    if (chosen) {
        draw_actions(self, chosen, activated, actions);
    }
    if (draw_filters(self, top) || changed) {
        page->list = (paged_list){0};
    }
    if (page->asking != ASKING_NOTHING && ask[page->asking](self) != DIALOG_OPEN) {
        page->asking = ASKING_NOTHING;
    }
}

// The gallery's limits, so that the player hears of them while the dialog is still open.
enum { MOST_NAME_CHARACTERS = 60, MOST_TAGS = 8, MOST_TAG_CHARACTERS = 24 };

void community_publish(community *self, const content *data, const blueprint *plan) {
    publish_dialog *form = &self->publish;
    free(form->code);
    *form = (publish_dialog){blueprint_to_code(data, plan)};
    form_fill(&form->name, plan->design.name);
    form_fill(&form->description, plan->description);
    text_copy(form->whole_description, sizeof form->whole_description, plan->description);
}

void community_publish_challenge(community *self, const char *title, const char *code) {
    publish_dialog *form = &self->publish;
    free(form->code);
    *form = (publish_dialog){memory_copy_text(code), .is_challenge = true};
    form_fill(&form->name, title);
}

static int count_characters(const char *text, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += (text[i] & 0xC0) != 0x80;
    }
    return count;
}

static bool add_tags(json_t *tags, const char *typed, reason *why) {
    while (*(typed += strspn(typed, " ,#"))) {
        size_t length = strcspn(typed, ",#");
        const char *next = typed + length;
        while (typed[length - 1] == ' ') {
            length--;
        }
        if (json_array_size(tags) == MOST_TAGS ||
            count_characters(typed, length) > MOST_TAG_CHARACTERS) {
            return REFUSE(why, "Give up to %d tags of up to %d characters, with commas between.",
                          MOST_TAGS, MOST_TAG_CHARACTERS);
        }
        json_array_append_new(tags, json_stringn(typed, length));
        typed = next;
    }
    return true;
}

static bool send_form(community *self) {
    publish_dialog *form = &self->publish;
    const char *name = form->name.text + strspn(form->name.text, " ");
    if (!*name || count_characters(name, strlen(name)) > MOST_NAME_CHARACTERS) {
        return REFUSE(&form->refusal, "A name needs 1 to %d characters.", MOST_NAME_CHARACTERS);
    }
    // A description from a file may be longer than a field holds, and stays whole unless edited.
    ui_field untouched;
    form_fill(&untouched, form->whole_description);
    bool edited = !text_equal(untouched.text, form->description.text);
    json_t *tags = json_array();
    if (!add_tags(tags, form->tags.text, &form->refusal)) {
        json_decref(tags);
        return false;
    }
    json_t *body =
        json_pack("{ss ss ss so}", "blueprint", form->code, "name", name, "description",
                  edited ? form->description.text : form->whole_description, "tags", tags);
    community_post(self, hash_text(0, form->code), name, "/api/v1/gallery", body);
    return true;
}

void publish_dialog_draw(community *self) {
    ui_context *ui = self->ui;
    publish_dialog *form = &self->publish;
    if (!form->code) {
        return;
    }
    ui_rect area = ui_begin_dialog(ui, "Publish in the gallery", ui_size(ui, 66, 600),
                                   3 * form_row_height(ui) + ui_size(ui, 4, 104));
    ui_rect buttons = row_below(ui, &area);
    if (form->is_challenge) {
        ui_text(ui, form_row(ui, &area, "Challenge"), UI_STRONG, "%s", form->name.text);
        ui_text(ui, form_row(ui, &area, "Proof"), UI_BODY,
                "It goes too, and is shown only on request.");
    } else {
        ui_text_field(ui, form_row(ui, &area, "Name"), &form->name, NULL);
        ui_text_field(ui, form_row(ui, &area, "Description"), &form->description,
                      "What is it good for?");
    }
    ui_text_field(ui, form_row(ui, &area, "Tags"), &form->tags, "compact, early game");
    ui_paragraph(ui, &area, *form->refusal.text ? UI_BAD : UI_MUTED,
                 *form->refusal.text
                     ? form->refusal.text
                     : "Anyone who can reach the server will be able to see and "
                       "copy it. The server measures it, and adds tags of its own.");
    bool sent = button_in_row(ui, &buttons, ENTER_BUTTON("Publish", "publish")) && send_form(self);
    if (end_with_cancel(ui, buttons) || sent) {
        free(form->code);
        form->code = NULL;
    }
}
