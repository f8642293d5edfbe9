#include "ui/factory/ready_made.h"

#include "factory/view.h"
#include "ui/core/controls.h"
#include "ui/core/guide.h"

static const char *supplies_text(ui_context *ui, const factory_ready_made *offer) {
    const char *goods = "";
    EACH_ROW(input, offer->supplied) {
        goods = list_add(ui, goods, input->item.title);
    }
    return *goods ? ui_format(ui, " Ship in %s.", goods) : "";
}

bool offer_row(ui_context *ui, ui_rect *body, ui_button_spec button, ui_style tone,
               const char *words) {
    int gap = ui_size(ui, 1, 8);
    int before = gap + (button.label ? ui_button_width(ui, button) : 0);
    int most = ui_size(ui, 1, 0) || ui_is_narrow(ui) ? body->width : body->width * 11 / 20;
    int width = MIN(ui_text_width(ui, UI_SMALL, words), most - before - ui_size(ui, 0, 4));
    int height = ui_paragraph_height(ui, width, UI_SMALL, words),
        control = ui_target_size(ui, 1, 34);
    ui_rect row =
        ui_floating_row(ui, body, before + width + ui_size(ui, 0, 4), MAX(height, control));
    ui_rect place = ui_cut_left(&row, before);
    place.width -= gap;
    bool pressed = button.label && ui_button(ui, ui_centered(place, place.width, control), button);
    row = ui_centered(row, row.width, height);
    ui_paragraph(ui, &row, UI_SMALL | tone, words);
    return pressed;
}

void ready_made_draw(stage *on, const content *data, const plot_copy *plot, editor_site site,
                     floor_editor *editor, ui_rect *body) {
    ui_context *ui = on->ui;
    if (!site.plot->layout_count || LENGTH(editor_design(editor)->parts)) {
        return;
    }
    const factory_ready_made *offer =
        ASK(on->client, query_factory_ready_made, .location = data->places[plot->place].name,
            .plot = plot->number);
    if (!offer->rate) {
        return;
    }
    ui_button_spec button = {ui_format(ui, "Ready-made line, %s", price_text(ui, offer->cost)),
                             ACTION_FACTORY_READY_MADE, "ready-made"};
    const char *supplies = supplies_text(ui, offer);
    const char *better = offer->best_rate > offer->rate
                             ? ui_format(ui, " Your own could make %" PRId64 ".", offer->best_rate)
                             : "";
    const char *whole = ui_format(ui, "It makes %" PRId64 " %s a minute.%s%s", offer->rate,
                                  offer->item.title, better, supplies);
    const char *brief = ui_format(ui, "%" PRId64 " a minute.%s%s", offer->rate, better, supplies);
    bool is_roomy = ui_text_width(ui, UI_BODY, whole) < body->width - ui_button_width(ui, button);
    if (!offer_row(ui, body, button, UI_PLAIN, is_roomy ? whole : brief)) {
        return;
    }
    if (*offer->refusal) {
        ui_toast(ui, UI_WARNING, "%s", offer->refusal);
    } else {
        editor_build(editor, edits_from_json(data, offer->edits, NULL));
    }
}

const char *ready_made_terms(ui_context *ui, const content *data,
                             const factory_starter_line *line) {
    floor_edit *edits = edits_from_json(data, line->edits, NULL);
    const machine_def *dearest = NULL;
    EACH(edit, edits) {
        const machine_def *type = &data->machines[edit->part.type];
        dearest = !dearest || type->cost > dearest->cost ? type : dearest;
    }
    arrfree(edits);
    return ui_format(ui, "%s a minute for %s%s", count_text(ui, line->rate),
                     price_text(ui, line->cost),
                     dearest && dearest->tier > 1
                         ? ui_format(ui, " (%s: %s)", dearest->title, price_text(ui, dearest->cost))
                         : "");
}

// The next step is out of date until it names other ground. If it never does, the rest are dropped.
static void build_queued(ui_context *ui, plot_copy *plot, floor_editor *editor, item_id good,
                         floor_edit *edits) {
    enum { PATIENCE_MS = 4000 };
    floor_tile at = {edits->part.x, edits->part.y};
    if (!plot->queued.left || good != plot->queued.good || ui_now(ui) > plot->queued.until_ms ||
        (at.x == plot->queued.last.x && at.y == plot->queued.last.y)) {
        arrfree(edits);
        return;
    }
    plot->queued.left--;
    plot->queued.last = at;
    plot->queued.until_ms = ui_now(ui) + PATIENCE_MS;
    editor_build(editor, edits);
}

// While lines are queued it is their shelf's, so that other advice can't come between them.
static const career_next_step *step_for(stage *on, const content *data, const plot_copy *plot) {
    if (!plot->queued.left || ui_now(on->ui) > plot->queued.until_ms) {
        return guide_next_step(on);
    }
    return ASK(on->client, query_career_next_step,
               .goal = ui_format(on->ui, "shelf:%s", data->items[plot->queued.good].name));
}

void ready_made_draw_next(stage *on, const content *data, plot_copy *plot, floor_editor *editor,
                          ui_rect *body) {
    ui_context *ui = on->ui;
    const career_next_step *next = step_for(on, data, plot);
    if (!text_equal(next->step, "build_line") || next->plot != plot->number ||
        !text_equal(next->location, data->places[plot->place].name)) {
        return;
    }
    item_id good = content_find_item(data, next->subject, NULL);
    const json_t *planned = json_object_get(json_array_get(next->messages, 0), "edits");
    floor_edit *edits = good == NO_ID ? NULL : edits_from_json(data, planned, NULL);
    if (!edits) {
        return;
    }
    // Each chest costs more than the last, so only the first line's price is known.
    edit_quote first = {0};
    if (!floor_check_edits(plot->floor, edits, LENGTH(edits), &first, NULL)) {
        arrfree(edits);
        return;
    }
    int64_t lines = MAX(next->lines, 1);
    ui_button_spec button = {ui_format(ui, lines > 1 ? "Build %s, from %s each" : "Build %s, %s",
                                       counted_text(ui, lines, "line"), price_text(ui, first.cost)),
                             ACTION_FACTORY_READY_MADE, "more lines"};
    if (offer_row(ui, body, button, UI_PLAIN,
                  ui_format(ui, "Of %s%s.", data->items[good].title,
                            lines > 1 ? ", as many as fit" : ""))) {
        plot->queued.left = lines;
        plot->queued.until_ms = ui_now(ui);
        plot->queued.good = good;
        plot->queued.last = (floor_tile){-1, -1};
    }
    build_queued(ui, plot, editor, good, edits);
}
