// The two forms of `starjar ratio`'s report.
#pragma once

#include "ratio/plan.h"

void ratio_print_json(const ratio_book *book, const ratio_request *request, const ratio_plan *plan);
void ratio_print_text(const ratio_book *book, const ratio_request *request, const ratio_plan *plan);
