// Finds values that load, but not as their author meant: those left blank or lost to a comment.
#pragma once

#include "content/loader.h"

void lint_values(loader *load);
