// Copying, moving, mirroring and comparing designs.
#pragma once

#include "factory/design.h"
#include "widgets/geometry.h"

ui_rect part_bounds(const content *data, const factory_part *part);
ui_rect design_bounds(const content *data, const factory_design *design); // empty with no parts

factory_design design_copy(const factory_design *design);
void design_move_to_origin(const content *data, factory_design *design);
// Mirrors it east to west, about the tile (0, 0).
void design_flip(const content *data, factory_design *design);

bool part_equal(const factory_part *a, const factory_part *b);
// In parts, their order and caps; the name is not compared.
bool design_equal(const factory_design *a, const factory_design *b);
