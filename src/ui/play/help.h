// The help: a list of topics beside the text of one. It opens on the screen that is showing.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    bool open;
    int topic, first_line;
} help_dialog;

void help_open(help_dialog *self, game_screen about);
bool help_draw(help_dialog *self, stage *on); // true if it is open
