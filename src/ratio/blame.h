// Says why an item can't be made, by following its ingredients down to the loop at fault.
#pragma once

#include "ratio/book.h"

// `unmakeable` marks `wanted`, and an ingredient of every usable recipe that gains a marked item.
void blame_explain(const ratio_book *book, const bool *usable, const bool *unmakeable, int wanted,
                   reason *why);
