// The story: a page for each tier reached, and the ending.
#pragma once

#include "scenes/jar_scene.h"
#include "ui/core/stage.h"

typedef struct {
    int chapter; // from 1; 0 while closed
    int first_line;
    bool start_read; // since the game was started
} story_page;

void story_open(story_page *self, int chapter);
void story_draw(story_page *self, stage *on);
// A dialog with the career in figures. True while it stays open.
bool story_draw_ending(stage *on);

jar_look story_jar(const tier_label *tier);
