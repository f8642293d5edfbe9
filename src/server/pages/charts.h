// The charts of a challenge's boards, in inline SVG.
#pragma once

#include "server/challenges/challenges.h"
#include "server/pages/page.h"

// It marks the bar of the spread's viewer, if they are on the board.
void add_histogram(web_page *page, score_kind kind, const board_spread *spread);
// The Pareto front seen from one side: a point for each entry, which opens it.
void add_front_chart(web_page *page, const board_row *rows, int count, score_kind across,
                     score_kind up);
