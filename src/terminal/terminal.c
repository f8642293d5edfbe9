#include "terminal/terminal.h"

#include "platform/clock.h"
#include "platform/console.h"
#include "platform/signals.h"
#include "platform/worker.h"
#include "terminal/input.h"
#include "terminal/output.h"
#include "terminal/painters.h"
#include "widgets/clipboard.h"
#include "widgets/panels.h"
#include "widgets/preferences.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24, LONGEST_WAIT_MS = 3600 * 1000 };

typedef struct {
    terminal_output *output;
    cell_grid grid;
    ui_point size;
    ui_display display;
    ui_context *ui;
    link_pace pace;
    decoder input;
    repeat_filter repeats;
    int64_t input_time;
    bool stopped, changed;
} terminal;

static bool is_too_small(const terminal *self) {
    return self->size.x < LEAST_COLUMNS || self->size.y < LEAST_ROWS;
}

static void step(terminal *self, ui_event event) {
    ui_step(self->ui, clock_steady_ms(), event);
    self->changed = true;
    char *copied = ui_collect_copied(self->ui);
    if (copied) {
        output_copy(copied);
        ui_keep_copy_in_file(self->ui, copied);
        ui_step(self->ui, clock_steady_ms(), (ui_event){UI_EVENT_NONE});
        free(copied);
    }
}

// The game runs on unseen in a terminal that is too small.
static void resize(terminal *self) {
    pace_note_input(&self->pace, clock_steady_ms());
    self->size = output_resize(self->output);
    self->display.width = MAX(self->size.x, LEAST_COLUMNS);
    self->display.height = MAX(self->size.y, LEAST_ROWS);
    self->display.frame_ms = is_too_small(self) ? 0 : ui_cell_display(0, 0).frame_ms;
    step(self, (ui_event){UI_EVENT_NONE});
}

static void show(terminal *self) {
    ui_use_palette(ui_preferences(self->ui)->color_blind);
    grid_clear(&self->grid, self->size.x, self->size.y);
    if (is_too_small(self)) {
        char sizes[64];
        snprintf(sizes, sizeof sizes, "%dx%d; needs %dx%d", self->size.x, self->size.y,
                 LEAST_COLUMNS, LEAST_ROWS);
        ui_rect row = {0, MAX(self->size.y / 2 - 1, 0), self->size.x, 1};
        grid_write_centered(&self->grid, row, row.width < 18 ? "too small" : "Terminal too small",
                            ui_tone_color(UI_WARNING), CELL_BOLD);
        row.y++;
        grid_write_centered(&self->grid, row, sizes, ui_tone_color(UI_MUTED), 0);
    } else {
        cells_paint(&self->grid, ui_drawing(self->ui));
    }
    pace_note_sent(&self->pace, clock_steady_ms(), output_show(self->output, &self->grid));
    self->changed = false;
}

static void take_screenshot(terminal *self) {
    show(self);
    char *text = grid_text(&self->grid);
    ui_save_screenshot(self->ui, "txt", text, strlen(text));
    free(text);
    step(self, (ui_event){UI_EVENT_NONE});
}

static void refuse_paste(terminal *self) {
    ui_toast(self->ui, UI_BAD, "That paste is over the limit of %d MB.", DECODER_MAX_PASTE >> 20);
    step(self, (ui_event){UI_EVENT_NONE});
}

static void suspend(terminal *self) {
    output_leave();
    console_suspend();
    output_return();
    resize(self);
}

static void handle_signals(terminal *self) {
    for (int number = signals_next(); number; number = signals_next()) {
        if (signals_is_interrupt(number)) {
            ui_ask_to_quit(self->ui);
            resize(self); // since the terminal drops what it had yet to show
        } else if (signals_is_stop(number)) {
            self->stopped = true;
        } else if (console_asks_to_suspend(number)) {
            suspend(self);
        } else {
            resize(self);
        }
    }
}

static int64_t input_deadline(const terminal *self) {
    int patience = decoder_patience_ms(&self->input);
    return patience < 0 ? UI_NEVER : self->input_time + patience;
}

// True if it was a repeat, and was refused.
static bool handle_event(void *context, ui_event event) {
    terminal *self = context;
    if (event.kind == UI_EVENT_KEY && event.key == (UI_KEY_CTRL | 'l')) {
        resize(self); // to repaint, as is usual; a screen may want the key too
    }
    if (event.kind == UI_EVENT_KEY && event.key == KEY_SCREENSHOT) {
        if (!event.repeat) {
            take_screenshot(self);
        }
        return event.repeat;
    }
    if (event.kind == UI_EVENT_PASTE && strlen(event.text) > DECODER_MAX_PASTE) {
        refuse_paste(self);
    } else if (!is_too_small(self)) {
        step(self, event);
        return ui_refused_repeat(self->ui);
    }
    return false;
}

static void handle_input(terminal *self, bool readable) {
    decoder *input = &self->input;
    if (readable) {
        int count =
            console_read(input->bytes + input->length, sizeof input->bytes - (size_t)input->length);
        self->stopped |= count < 0;
        input->length += MAX(count, 0);
        self->input_time = clock_steady_ms();
    }
    bool overdue = !readable && clock_steady_ms() >= input_deadline(self);
    ui_event event;
    while (decoder_next(input, overdue, &event)) {
        pace_note_input(&self->pace, clock_steady_ms());
        if (event.kind == UI_EVENT_KEY) {
            event.alias = layout_alias(console_locale_name(), event.key);
        }
        repeats_take(&self->repeats, self->input_time, event);
    }
    if (!readable && clock_steady_ms() >= repeats_deadline(&self->repeats)) {
        repeats_settle(&self->repeats);
    }
}

static void wait_and_handle(terminal *self) {
    int work_in = workers_run();
    int64_t due = MIN(ui_wake_time(self->ui), input_deadline(self));
    due = MIN(due, repeats_deadline(&self->repeats));
    due = self->changed ? MIN(due, pace_next_frame_ms(&self->pace)) : due;
    int64_t wait = MIN(due - clock_steady_ms(), work_in);
    console_state state = console_wait((int)CLAMP_TO(wait, 0, LONGEST_WAIT_MS));
    self->stopped = state == CONSOLE_GONE;
    handle_input(self, state == CONSOLE_READABLE);
    handle_signals(self);
    if (clock_steady_ms() >= ui_wake_time(self->ui)) {
        step(self, (ui_event){UI_EVENT_NONE});
    }
}

bool terminal_run(ui_app app, reason *why) {
    // Before ncurses starts, which would otherwise install handlers of its own.
    signals_catch_stops();
    console_catch_signals();

    terminal self = {.display = ui_cell_display(0, 0)};
    self.repeats = (repeat_filter){handle_event, &self};
    self.output = output_open(&self.grid, why);
    bool opened = self.output != NULL;
    if (opened) {
        self.display.measure = self.grid.ascii ? ascii_measure : self.display.measure;
        self.display.measurer = &self.grid.console;
        self.ui = ui_open(app, &self.display);
        resize(&self);
        while (!self.stopped && !ui_has_quit(self.ui)) {
            if (self.changed && clock_steady_ms() >= pace_next_frame_ms(&self.pace)) {
                show(&self);
            }
            wait_and_handle(&self);
        }
        output_close(self.output);
        ui_close(self.ui);
        decoder_free(&self.input);
        grid_free(&self.grid);
    }
    console_release_signals();
    return opened;
}
