// Deciding which widget gets an event: the pointer, hotkeys, the focus and scrolling.
#include "base/hash.h"
#include "widgets/context.h"
#include "widgets/controls.h"

bool ui_is_active(const ui_context *ui) {
    return ui->layer == ui->input_layer;
}

bool ui_is_over(const ui_context *ui, ui_rect box, ui_point point) {
    return ui_is_active(ui) && ui_contains(ui_visible_part(ui, box), point);
}

bool ui_is_hovering(const ui_context *ui, ui_rect box) {
    return ui_is_over(ui, box, ui->pointer);
}

bool ui_is_holding(const ui_context *ui, ui_rect box) {
    return ui->press.down && ui->press.layer == ui->layer && ui_is_over(ui, box, ui->press.at);
}

void ui_use_event(ui_context *ui) {
    ui->event.kind = UI_EVENT_NONE;
    ui->again = true;
}

static bool is_clicked(const ui_context *ui, ui_rect box) {
    return ui->event.kind == UI_EVENT_PRESS && ui->event.button == UI_MOUSE_LEFT &&
           ui_is_hovering(ui, box);
}

bool ui_take_click(ui_context *ui, ui_rect box) {
    if (ui_is_compact(ui) && ui_is_active(ui) && !ui_is_empty(box)) {
        arrput(ui->targets, ((tap_target){box, ui_visible_part(ui, box)}));
    }
    bool clicked = is_clicked(ui, box);
    if (clicked) {
        ui_use_event(ui);
    }
    return clicked;
}

int ui_take_wheel(ui_context *ui, ui_rect box) {
    if (ui->event.kind != UI_EVENT_WHEEL || !ui_is_hovering(ui, box)) {
        return 0;
    }
    ui_use_event(ui);
    return ui->event.steps_down;
}

static bool is_claimed(const ui_context *ui, ui_keycode key) {
    bool sideways = key == UI_KEY_LEFT || key == UI_KEY_RIGHT;
    bool upright = key == UI_KEY_UP || key == UI_KEY_DOWN;
    bool paging = key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN;
    bool ends = key == UI_KEY_HOME || key == UI_KEY_END;
    bool erasing = key == UI_KEY_BACKSPACE || key == UI_KEY_DELETE;
    switch (ui->focus.claims) {
    case CLAIMS_ENTER:
        return key == UI_KEY_ENTER;
    case CLAIMS_SIDEWAYS:
        return sideways;
    case CLAIMS_SCROLLING:
        return upright || paging || ends;
    case CLAIMS_DIGITS:
        return upright || paging || ends || erasing || (key >= '0' && key <= '9') ||
               ui_continues_number(ui, key);
    case CLAIMS_TYPING:
        return sideways || ends || erasing || ui_key_is_character(key);
    default:
        return false;
    }
}

bool ui_take_press(ui_context *ui, bool repeats) {
    ui->refused_repeat = ui->event.repeat && !repeats;
    ui_use_event(ui);
    return !ui->refused_repeat;
}

bool ui_refused_repeat(const ui_context *ui) {
    return ui->refused_repeat;
}

static bool is_pressed(const ui_context *ui, ui_keycode key, bool focused) {
    return ui->event.kind == UI_EVENT_KEY && ui_is_active(ui) && ui_pressed_hotkey(ui) == key &&
           (focused || !is_claimed(ui, key));
}

static bool is_movement(ui_keycode key) {
    return key >= UI_KEY_UP && key <= UI_KEY_PAGE_DOWN;
}

// A focused widget's keys move or edit within it, all but Enter.
bool ui_take_key(ui_context *ui, ui_keycode key, bool focused) {
    return is_pressed(ui, key, focused) &&
           ui_take_press(ui, is_movement(key) || (focused && key != UI_KEY_ENTER));
}

static void offer_key(ui_context *ui, key_offer offer) {
    for (int i = 0; i < LENGTH(ui->offers); i++) {
        if (ui->offers[i].key == offer.key && ui->offers[i].layer == ui->layer) {
            return; // only the first to ask for a key gets it
        }
    }
    offer.label = ui_printable(ui, offer.label);
    offer.layer = ui->layer;
    arrput(ui->offers, offer);
}

bool ui_take_hotkey(ui_context *ui, ui_keycode hotkey, const char *label, bool shown) {
    ui_keycode key = ui_bound_key(ui, hotkey);
    if (key && label && (ui_is_compact(ui) || !is_claimed(ui, key))) {
        bool arrow = key >= UI_KEY_UP && key <= UI_KEY_RIGHT;
        offer_worth worth = !shown ? OFFER_ESSENTIAL : arrow ? OFFER_OBVIOUS : OFFER_ON_WIDGET;
        offer_key(ui, (key_offer){key, label, .worth = worth, hotkey});
    }
    if (ui_take_choice(ui, key)) {
        return true;
    }
    const action_def *action = hotkey > ACTION_NONE ? action_get(hotkey) : &(action_def){0};
    bool pressed = (key && is_pressed(ui, key, false)) ||
                   (action->second && is_pressed(ui, ui_bound_key(ui, action->second), false));
    return pressed && ui_take_press(ui, is_movement(key) || action->repeats);
}

bool ui_take_unplaced(ui_context *ui, const char *label) {
    ui_keycode key = -1 - (ui_keycode)(hash_text(0, label) % INT32_MAX); // unlike any real one
    offer_key(ui, (key_offer){key, label, .worth = OFFER_ESSENTIAL});
    return ui_take_choice(ui, key);
}

bool ui_key(ui_context *ui, ui_keycode key, const char *label) {
    return ui_take_hotkey(ui, key, label, false);
}

static bool same_widget(widget_id a, widget_id b) {
    return ui_same_point(a.at, b.at) && a.layer == b.layer && a.claims == b.claims;
}

static void move_focus(ui_context *ui, widget_id to) {
    if (!same_widget(ui->focus, to)) {
        ui->focus = to;
        ui->typed_number.text[0] = '\0';
        ui->again = true;
    }
}

bool ui_join_focus(ui_context *ui, ui_rect box, key_claims claims) {
    if (ui_is_empty(box)) {
        return false;
    }
    widget_id id = {{box.x, box.y}, ui->layer, claims};
    arrput(ui->focusable, id);
    if (claims >= CLAIMS_SCROLLING && is_clicked(ui, box)) {
        move_focus(ui, id);
    }
    return same_widget(id, ui->focus);
}

// The place of a widget in the top layer's Tab order, or -1.
static int find_widget(const ui_context *ui, widget_id wanted) {
    for (int i = 0; i < LENGTH(ui->focusable); i++) {
        if (same_widget(ui->focusable[i], wanted)) {
            return i;
        }
    }
    return -1;
}

static int find_first_focus(const ui_context *ui) {
    for (int i = 0; i < LENGTH(ui->focusable); i++) {
        if (ui->focusable[i].claims >= CLAIMS_SCROLLING) {
            return i;
        }
    }
    return -1;
}

void ui_finish_focus(ui_context *ui) {
    for (int i = LENGTH(ui->focusable) - 1; i >= 0; i--) {
        if (ui->focusable[i].layer != ui->top_layer) {
            arrdel(ui->focusable, (size_t)i);
        }
    }
    if (ui->input_layer != ui->top_layer) {
        if (ui->input_layer == 0) {
            ui->page_focus = ui->focus;
        }
        move_focus(ui, ui->page_focus);
        ui->input_layer = ui->top_layer;
        ui->field_was_tapped = false;
        ui->again = true;
    }

    int count = LENGTH(ui->focusable);
    int index = find_widget(ui, ui->focus);
    // A field that is being typed in moves when the keyboard comes up.
    bool is_typing = ui_is_compact(ui) && ui->field_was_tapped && ui->focus_order < count;
    index = index >= 0 ? index : is_typing ? ui->focus_order : find_first_focus(ui);
    if (count > 0 && ui->event.kind == UI_EVENT_KEY) {
        // With no field or table to rest on, the round includes having no focus at all.
        int first = find_first_focus(ui) < 0 ? -1 : 0;
        int step = (ui->event.key == UI_KEY_TAB) - (ui->event.key == UI_KEY_BACK_TAB);
        index = first + (index - first + step + count - first) % (count - first);
    }
    ui->focus_order = index;
    move_focus(ui, index >= 0 && index < count ? ui->focusable[index] : (widget_id){0});
}

static bool is_at(const ui_context *ui, widget_id widget, ui_rect box) {
    return widget.layer == ui->layer && ui_same_point(widget.at, (ui_point){box.x, box.y});
}

void ui_focus(ui_context *ui, ui_rect box) {
    for (int i = 0; i < LENGTH(ui->focusable); i++) {
        if (is_at(ui, ui->focusable[i], box)) {
            ui->focus = ui->focusable[i];
            ui->again = true;
        }
    }
}

bool ui_has_focus(const ui_context *ui, ui_rect box) {
    return is_at(ui, ui->focus, box);
}

// Scrolling by keys, wheel and bar, for tables and long text.

enum { LINES_PER_WHEEL_STEP = 3 };

int ui_take_scroll_keys(ui_context *ui, bool focused, const char *label, int page, int total) {
    if (focused) {
        offer_key(ui, (key_offer){UI_KEY_UP, label, .worth = OFFER_OBVIOUS});
        offer_key(ui, (key_offer){UI_KEY_DOWN, label, .worth = OFFER_OBVIOUS});
    }
    const struct {
        ui_keycode key;
        int lines;
    } moves[] = {{UI_KEY_UP, -1},          {UI_KEY_DOWN, 1},      {UI_KEY_PAGE_UP, -page},
                 {UI_KEY_PAGE_DOWN, page}, {UI_KEY_HOME, -total}, {UI_KEY_END, total}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (ui_take_key(ui, moves[i].key, focused)) {
            return moves[i].lines;
        }
    }
    return 0;
}

// At either end, a drag is left for the page.
static int take_dragged_lines(ui_context *ui, ui_rect box, int line_height, int first, int last) {
    int down = -ui->event.by.y;
    if (ui->event.kind != UI_EVENT_SCROLL || ui->drag.moves_view || ui->drag.across ||
        !ui_is_over(ui, box, ui->event.at) || (down > 0 && first >= last) ||
        (down < 0 && first <= 0)) {
        return 0;
    }
    ui_use_event(ui);
    ui->drag.scrolled = true;
    ui->drag.unused += down;
    int lines = ui->drag.unused / line_height;
    ui->drag.unused %= line_height;
    return lines;
}

void ui_scroll(ui_context *ui, ui_rect *box, int shown, int total, int *first) {
    if (total <= shown || ui_is_empty(*box)) {
        *first = 0;
        return;
    }
    *first += LINES_PER_WHEEL_STEP * ui_take_wheel(ui, *box);
    int line_height = MAX(box->height / MAX(shown, 1), 1);
    *first += take_dragged_lines(ui, *box, line_height, *first, total - shown);
    ui_rect bar = ui_cut_right(box, ui_size_or(ui, 1, 12, 8));
    if (!ui_is_compact(ui) && (ui_take_click(ui, bar) || ui_is_holding(ui, bar))) {
        double along = (double)(ui->pointer.y - bar.y) / MAX(bar.height - 1, 1);
        *first = (int)(CLAMP_TO(along, 0, 1) * total) - shown / 2;
    }
    *first = CLAMP_TO(*first, 0, total - shown);
    ui_draw(ui, (draw_command){
                    DRAW_SCROLLBAR, bar,
                    .scrollbar = {(double)*first / total, (double)(*first + shown) / total}});
}
