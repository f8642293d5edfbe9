// Running frames, and collecting what they draw.
#include "widgets/context.h"
#include "widgets/controls.h"
#include "widgets/panels.h"

enum {
    DOUBLE_CLICK_MS = 400,
    REDUCED_FRAME_MS = 250,
    // Enough for a drag across the widest floor, a tile a frame. It only stops a screen that never
    // settles from hanging the game.
    MAX_FRAMES_PER_STEP = 512,
};

ui_context *ui_open(ui_app app, const ui_display *display) {
    ui_context *ui = NEW(ui_context);
    ui->app = app;
    ui->display = display;
    ui->preferences = NEW(preferences);
    *ui->preferences = preferences_default();
    ui->pointer = (ui_point){-1, -1};
    ui->press.at = ui->pointer;
    return ui;
}

static void forget_frame(ui_context *ui) {
    arena_free(&ui->memory);
    arrfree(ui->commands);
    arrfree(ui->overlay);
    arrfree(ui->focusable);
    arrfree(ui->offers);
    arrfree(ui->targets);
    arrfree(ui->drag_takers);
    arrfree(ui->covers);
}

void ui_close(ui_context *ui) {
    forget_frame(ui);
    ui_forget_tables(ui);
    free(ui->copied);
    free(ui->preferences);
    free(ui);
}

void ui_note_failed_save(ui_context *ui) {
    ui->save_has_failed = true;
}

bool ui_is_asked_to_quit(const ui_context *ui) {
    return ui->asking_to_quit;
}

void ui_ask_to_quit(ui_context *ui) {
    ui->quit |= ui->asking_to_quit;
    ui->asking_to_quit = true;
}

// The question that Ctrl-C or the close button brings up while saving fails.
static bool plays_on(ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Quit?", ui_size(ui, 46, 420), ui_size(ui, 6, 170));
    int height = ui->sizes.control;
    if (ui_button(ui, ui_take_bottom(ui, &area, height),
                  (ui_button_spec){"Quit anyway", 'q', "quit"})) {
        ui_quit(ui);
    }
    bool stays = ui_button(ui, ui_take_bottom(ui, &area, height),
                           (ui_button_spec){"Play on", UI_KEY_ENTER, "play on", .primary = true});
    ui_paragraph(ui, &area, UI_BAD, "Saving has failed. If you leave, your latest play is lost.");
    ui_paragraph(ui, &area, UI_MUTED,
                 ui->display->cells ? "Ctrl-C again quits." : "Closing the window again quits.");
    return ui_end_dialog(ui) || stays;
}

static void finish_quitting(ui_context *ui) {
    if (!ui->asking_to_quit) {
        return;
    }
    if (!ui->save_has_failed) {
        ui_quit(ui); // as the player wished, now or before saving came back
    } else if (plays_on(ui)) {
        ui->asking_to_quit = false;
    }
}

// A warning in answer to something that the player did.
static bool is_refusal(const ui_context *ui, ui_event event) {
    return event.kind != UI_EVENT_NONE && ui->event.kind == UI_EVENT_NONE &&
           (ui->toast.tone == UI_WARNING || ui->toast.tone == UI_BAD);
}

static void run_frame(ui_context *ui, ui_event event) {
    forget_frame(ui);
    ui->sizes = (ui_metrics){.gap = ui_size_or(ui, 0, 12, 8),
                             .space = ui_size(ui, 1, 8),
                             .control = ui_target_size(ui, 1, 42),
                             .row = ui_size(ui, 1, 30),
                             .table_row = ui_target_size(ui, 1, 30),
                             .gauge = ui_size(ui, 1, 8),
                             .slot = ui_size(ui, 1, 56)};
    event = ui_dismiss_banner(ui, event) ? (ui_event){UI_EVENT_NONE} : event;
    ui->event = event;
    ui->again = ui->save_has_failed = ui->keeps_key_bar_tall = false;
    ui->wake_at = UI_NEVER;
    ui->top_layer = 0;
    ui->key_bar = ui->top_bar = ui->lent_row = ui->back_button = ui->caret = (ui_rect){0};
    ui_start_views(ui);
    ui->tooltip.text = NULL;
    ui->ambience = (ui_ambience){0};

    int64_t toast_until = ui->toast.until;
    ui->app.frame(ui, ui->app.context);
    if (ui->toast.until != toast_until && is_refusal(ui, event)) {
        ui_cue(ui, CUE_REFUSAL);
    }
    assert(ui->layer == 0); // each dialog was ended
    finish_quitting(ui);
    if (ui_is_compact(ui)) {
        ui_finish_view(ui);
        ui_draw_menu_button(ui, ui->key_bar);
        ui_finish_actions_menu(ui);
    }

    for (int i = 0; i < LENGTH(ui->overlay); i++) {
        arrput(ui->commands, ui->overlay[i]);
    }
    ui->copy_announced |= ui->copied && ui->toast.until != toast_until;
    ui_finish_drop(ui);
    ui_finish_tables(ui);
    ui_finish_tunes(ui);
    ui_finish_key_groups(ui);
    ui_finish_key_bar(ui);
    ui_finish_toast(ui);
    ui_finish_tooltip(ui);
    ui_finish_focus(ui);
}

static void settle(ui_context *ui, ui_event event) {
    run_frame(ui, event);
    for (int frames = 1; ui->again && !ui->quit && frames < MAX_FRAMES_PER_STEP; frames++) {
        ui_event next = {ui->clicked_key ? UI_EVENT_KEY : UI_EVENT_NONE, .key = ui->clicked_key};
        next = ui->choice.key ? (ui_event){UI_EVENT_CHOICE, ui->choice.key} : next;
        ui->clicked_key = ui->choice.key = 0;
        run_frame(ui, next);
    }
}

static void note_press(ui_context *ui, ui_event event) {
    int slack = ui_size_or(ui, 0, 4, 20);
    ui->press.twice = !ui->press.twice && ui->now - ui->press.time < DOUBLE_CLICK_MS &&
                      event.button == ui->press.button && ui->input_layer == ui->press.layer &&
                      abs(event.at.x - ui->press.at.x) <= slack &&
                      abs(event.at.y - ui->press.at.y) <= slack;
    ui->field_was_tapped = false;
    ui->press.down = true;
    ui->press.button = event.button;
    ui->press.at = event.at;
    ui->press.layer = ui->input_layer;
    ui->press.time = ui->now;
}

void ui_step(ui_context *ui, int64_t now, ui_event event) {
    ui->now = now;
    ui_follow_fingers(ui);
    ui->refused_repeat = false;
    ui->field_was_tapped &= event.key != UI_KEY_ENTER;
    if (event.kind == UI_EVENT_KEY && !event.repeat) {
        ui->typed_key = 0;
    }
    if (event.kind != UI_EVENT_NONE) {
        ui->tooltip.resting = event.kind == UI_EVENT_MOVE && !ui->press.down;
        ui->tooltip.since = event.held ? now - GESTURE_HOLD_MS : now;
        ui->pointing = event.kind >= UI_EVENT_MOVE;
    }
    if (event.kind >= UI_EVENT_MOVE) {
        bool moved = !ui_same_point(event.at, ui->pointer);
        ui->pointer = event.at;
        if (moved && event.kind == UI_EVENT_RELEASE) {
            settle(ui, (ui_event){UI_EVENT_MOVE, .at = event.at}); // a drag goes all the way first
        }
    }
    if (event.kind == UI_EVENT_PRESS) {
        note_press(ui, event);
    }
    ui->press.down &= event.kind != UI_EVENT_RELEASE;
    if (!ui->quit) {
        settle(ui, event);
    }
}

draw_list ui_drawing(const ui_context *ui) {
    return (draw_list){ui->commands, LENGTH(ui->commands)};
}

int64_t ui_wake_time(const ui_context *ui) {
    return MIN(ui->wake_at, ui_fingers_due(ui));
}

bool ui_has_quit(const ui_context *ui) {
    return ui->quit;
}

void ui_take_back_quit(ui_context *ui) {
    ui->quit = ui->asking_to_quit = false;
}

void ui_quit(ui_context *ui) {
    ui->quit = true;
}

int64_t ui_now(const ui_context *ui) {
    return ui->now;
}

void ui_wake_in(ui_context *ui, int64_t milliseconds) {
    if (milliseconds < ui->wake_at - ui->now) {
        ui->wake_at = ui->now + MAX(milliseconds, 1);
    }
}

void ui_animate(ui_context *ui) {
    ui_animate_every(ui, 0);
}

void ui_animate_every(ui_context *ui, int milliseconds) {
    int pace = ui->display->frame_ms ? MAX(ui->display->frame_ms, milliseconds) : 0;
    pace = pace && ui_preferences(ui)->reduced_motion ? MAX(pace, REDUCED_FRAME_MS) : pace;
    if (pace > 0) {
        ui_wake_in(ui, pace - ui->now % pace);
    }
}

void ui_draw(ui_context *ui, draw_command command) {
    ui_rect visible = ui_visible_part(ui, command.box);
    if (ui_is_empty(visible)) {
        return;
    }
    command.clip = ui_encloses(visible, command.box) ? (ui_rect){0} : visible;
    if (ui->layer > 0) {
        arrput(ui->overlay, command);
    } else {
        arrput(ui->commands, command);
    }
}

void ui_draw_surface(ui_context *ui, ui_rect box, ui_style tone, surface_look look) {
    ui_draw(ui, (draw_command){DRAW_SURFACE, box, tone, .surface = look});
}

void ui_draw_mark(ui_context *ui, ui_rect box, ui_style tone, mark_kind mark) {
    ui_draw(ui, (draw_command){DRAW_MARK, box, tone, .mark = mark});
}

void ui_attach(ui_context *ui, void *thing) {
    ui->attachment = thing;
}

void *ui_attachment(const ui_context *ui) {
    return ui->attachment;
}
