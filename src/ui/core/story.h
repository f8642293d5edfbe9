// The story: a page for each tier reached.
#pragma once

#include "scenes/jar_scene.h"
#include "ui/core/stage.h"

typedef struct {
    int chapter; // from 1; 0 while closed
    int first_line;
    bool start_read; // in this sitting
} story_page;

void story_open(story_page *self, int chapter);
void story_draw(story_page *self, stage *on);

// The jar of a tier, from kitchen.info or a chapter.
jar_look story_jar(const json_t *tier);
