// What several screens show of the story. play/chapters.c has its pages.
#pragma once

#include "scenes/jar_scene.h"
#include "ui/core/stage.h"

// As the stage's wanted page, it opens the story over whichever screen is showing.
#define STORY_PAGE "Story"
void story_open(stage *on);

// The Career tab's page for new runs and heirlooms.
#define RUNS_PAGE "Milk Run"
void story_open_runs(stage *on);

// The port where the story waits, or "".
const char *story_port(const stage *on);

// A dialog with the career in figures. True while it stays open.
bool story_draw_ending(stage *on);

jar_look story_jar(const tier_label *tier);

// A longer wait for the next tier is not shown: it says only that there are upgrades to buy.
enum { TELLING_WAIT_SECONDS = 86400 };
