// World rules in a player's words, wherever a plot is shown.
#pragma once

#include "content/content.h"
#include "widgets/widgets.h"

// Text that lasts for the frame. Each is "" where there are no rules.
const char *rule_titles(ui_context *ui, const content *data, const plot_rules *rules);
const char *rule_sentences(ui_context *ui, const content *data, const plot_rules *rules);
// How one rule works, with its numbers.
const char *rule_details(ui_context *ui, const content *data, const rule_def *rule);

// The rules' sentences off the top of `area`, with a button that sets `*open`. Nothing, if none.
void rule_banner(ui_context *ui, ui_rect *area, const content *data, const plot_rules *rules,
                 bool *open);
// Their details, while `*open`. `scroll` is kept by the caller too.
void rule_dialog(ui_context *ui, const content *data, const plot_rules *rules, bool *open,
                 int *scroll);
