// The lesson for a world's rule: offered the first time that the player has such a floor in front
// of them, and played in place of the career's screens while the career runs on.
#include "ui/core/guide.h"
#include "ui/play/internal.h"

static void drop_lesson(lesson_visit *self, ui_context *ui) {
    reason why;
    if (!academy_close(self->school, &why)) {
        ui_toast(ui, UI_BAD, "The lesson was not saved. %s", why.text);
    }
    self->school = NULL;
    self->playing = false;
}

static void open_lesson(lesson_visit *self, stage *on, const rule_def *rule, bool asked) {
    const char *kind = rule_kind_names[rule->kind];
    self->met[rule->kind] = true;
    if (!guide_mark_as_offered(kind) && !asked) {
        return;
    }
    reason why;
    self->school = academy_open_lesson(kind, &why);
    self->playing = self->school && asked;
    if (!self->school && asked) {
        ui_toast(on->ui, UI_WARNING, "%s", why.text);
    } else if (self->school && !asked && academy_lesson_is_solved(self->school)) {
        drop_lesson(self, on->ui);
    }
    self->rule = rule;
    ui_wake_in(on->ui, 0);
}

bool lessons_draw_offer(lesson_visit *self, stage *on) {
    ui_context *ui = on->ui;
    const rule_def *rule = on->lesson.rule;
    if (rule && !self->school && (on->lesson.asked || !self->met[rule->kind])) {
        open_lesson(self, on, rule, on->lesson.asked);
    }
    if (!self->school || self->playing) {
        return false;
    }
    const char *offer = ui_with_page_keys(
        ui, "A small problem teaches it in a minute or two, with free parts. Your career runs on "
            "meanwhile. {factory_lesson} opens it again from any such plot.");
    int width = ui_size(ui, 60, 600);
    int height = ui_paragraph_height(ui, width, UI_STRONG, self->rule->about) +
                 ui_paragraph_height(ui, width, UI_BODY, offer) + ui_size(ui, 2, 36) +
                 ui_sizes(ui)->control;
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "A new rule: %s", self->rule->title), width, height);
    ui_rect buttons = row_below(ui, &area);
    ui_paragraph(ui, &area, UI_STRONG | UI_ACCENT, self->rule->about);
    ui_cut_top(&area, ui_size(ui, 1, 12));
    ui_paragraph(ui, &area, UI_BODY, offer);
    self->playing = button_in_column(ui, buttons, 0, 2, ENTER_BUTTON("Take the lesson", "lesson"));
    bool skipped = button_in_column(ui, buttons, 1, 2, BUTTON("Skip", 's', "skip"));
    if (ui_end_dialog(ui) || skipped) {
        drop_lesson(self, ui);
    }
    if (self->playing) {
        ui_wake_in(ui, 0);
    }
    return true;
}

bool lessons_play(lesson_visit *self, ui_context *ui) {
    if (!self->playing) {
        return false;
    }
    if (!academy_frame(self->school, ui)) {
        drop_lesson(self, ui);
        ui_wake_in(ui, 0);
    }
    return true;
}
