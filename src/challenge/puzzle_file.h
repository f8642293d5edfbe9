// Reading one puzzle from YAML, against the tables of an open loader.
#pragma once

#include "challenge/puzzle.h"
#include "content/loader.h"

// Reports whatever is wrong. The puzzle lives as long as the loader's content.
// A challenge needs all three limits, since its balanced score rests on them.
void puzzle_read(loader *load, const yaml_node *root, bool challenge, puzzle_def *out);
