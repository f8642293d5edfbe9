// Places on a grid of tiles, cells or pixels, with x growing east and y south.
#pragma once

typedef struct {
    int x, y;
} grid_point;

typedef struct {
    int x, y, width, height;
} grid_rect;
