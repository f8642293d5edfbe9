// What a frame gives a back end to paint: commands in order, each within its own box.
#pragma once

#include "widgets/ui.h"

typedef enum {
    SURFACE_TOP_BAR,
    SURFACE_PANEL,
    SURFACE_SHADE, // dims what lies under a dialog
    SURFACE_DIALOG,
    SURFACE_NOTICE, // outlined in the command's tone
    SURFACE_TOAST,  // filled with it; only the window has these
    SURFACE_BANNER, // tinted with it, or filled if it is selected
    SURFACE_PRIMARY_BUTTON,
    SURFACE_BUTTON,
    SURFACE_DISABLED_BUTTON,
    SURFACE_KEY_CAP,
    SURFACE_TAB,
    SURFACE_OPTION,
    SURFACE_SLOT,
    SURFACE_FIELD,
    SURFACE_ROW,
    SURFACE_CELEBRATION,
    SURFACE_SWITCH,   // on if it is selected
    SURFACE_CLEARING, // shows nothing, but notices keep off it
} surface_kind;

typedef struct {
    surface_kind kind;
    bool hovered, pressed, focused, selected;
    int percent; // how near a disabled button is to being usable
} surface_look;

typedef enum { MARK_DONE, MARK_TO_DO, MARK_DOT, MARK_CARET, MARK_RULE } mark_kind;

typedef struct {
    const double *heights; // from 0 to 1
    int count;
    double reference; // negative for none
} chart_picture;

typedef struct {
    float x, y, tail_x, tail_y;
    float fade; // from 0 to 1
    uint32_t color;
} placed_spark;

typedef struct {
    const placed_spark *sparks;
    int count;
} spark_shower;

typedef enum {
    DRAW_SURFACE,
    DRAW_TEXT, // already fitted: the box is its width and its line's height
    DRAW_MARK,
    DRAW_GAUGE,
    DRAW_SCROLLBAR,
    DRAW_CHART,
    DRAW_ICON,
    DRAW_SPARKS,
    DRAW_PICTURE, // of the program's own, which its back ends know how to paint
} draw_kind;

typedef struct {
    draw_kind kind;
    ui_rect box;
    ui_style style;
    const char *text; // printable; of a picture, what a script knows it by; may be NULL
    union {
        double fade; // of text, from 0 to 1
        surface_look surface;
        mark_kind mark;
        struct {
            double fraction;
            int pips; // 0 for a plain bar
        } gauge;
        struct {
            double start, end;
        } scrollbar;
        chart_picture chart;
        ui_icon icon;
        const struct scene_picture *picture;
        spark_shower sparks;
    };
    ui_rect clip; // the part of it that shows, if it has scrolled partly out of view; or empty
} draw_command;

typedef struct {
    const draw_command *commands;
    int count;
} draw_list;
