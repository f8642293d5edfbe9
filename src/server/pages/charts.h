// Charts, as inline SVG.
#pragma once

#include "server/challenges/boards.h"
#include "server/pages/page.h"

void add_histogram(web_page *page, score_kind kind, const score_histogram *histogram);
// The front seen from one side: a point for each entry, which opens it.
void add_front_chart(web_page *page, const board_row *rows, int count, score_kind across,
                     score_kind up);
