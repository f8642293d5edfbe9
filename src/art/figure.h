// Small drawings kept as text, so that a sprite is a line or two of a table.
//
// A figure is a list of layers, parted by ';'. A layer is an ink, then a pen's width if it is
// stroked and not filled, then a colon and its outlines:
//
//     "own: circle 0 0 8; dark 1.5: line -4 0 4 0 line 0 -4 0 4"
//
//   Inks      own, light, dark, body, shade, paper, black, white or #RRGGBB; `white@40` is 40%
//   opaque Outlines  line and poly (closed) take points; wave and blob (closed) round off their
//   corners;
//             mirror is a poly whose other half is reflected in the x axis;
//             circle X Y R;  oval X Y RX RY DEGREES;  box X Y WIDTH HEIGHT RADIUS;
//             arc X Y R FROM TO;  star X Y OUTER INNER POINTS;  gear X Y R TEETH
//   `both` before the outlines draws their reflections too.
#pragma once

#include "art/shapes.h"

typedef struct {
    uint32_t own;  // light and dark are tints of it
    uint32_t body; // shade is a darker one
} figure_inks;

void art_figure(cairo_t *cairo, const char *figure, figure_inks inks);
// A rim of this width round all that the figure covers. Draw it first.
void art_figure_rim(cairo_t *cairo, const char *figure, uint32_t color, double width);
// Adds the outlines of one layer, with no ink or colon, to the path.
void art_figure_path(cairo_t *cairo, const char *outlines);
