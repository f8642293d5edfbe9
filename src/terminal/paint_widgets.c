#include "base/array.h"
#include "base/text.h"
#include "terminal/painters.h"

#include <math.h>

// A cell can show only a family of shapes, and colour does the rest.
const char *cells_item_glyph(ui_shape shape) {
    static const struct {
        const char *glyph, *shapes;
    } families[] = {
        {"■", " plate pane card book toast cube scroll slab "},
        {"▬", " ingot beam brick pill level boat hammock sheets "},
        {"✶", " gear motor drill gyro robot cinder "},
        {"◎", " coil roll ring dish lens magnet swirl atom paste medal0 coins storm "},
        {"◆", " chip panel medal2 board flakes "},
        {"◊", " gem crystal shard drop bolt berg puddle rain slush brittle sugar blot crisps "},
        {"▮", " jar bottle canister barrel battery shaker tin cup vial ampoule jars salt jug "},
        {"∆", " flask beaker retort rocket weight hardhat tophat umbrella boulder "},
        {"♣", " wheat leaf flower fruit bean cocoa vanilla pod sprig bud "},
        {"∞", " peanut cloud roe honeycomb foam honey bubbles nuggets gravel "},
        {"★", " star bulb tinsel jam medal1 candy chime "},
        {"●", " lump heap orb potato cheese sack pouch bucket berry pot bowl medal3 "},
    };
    char word[24];
    text_format(word, sizeof word, " %s ", ui_shape_name(shape));
    for (int i = 0; i < COUNT_OF(families); i++) {
        if (strstr(families[i].shapes, word)) {
            return families[i].glyph;
        }
    }
    return shape ? "▣" : " ";
}

uint32_t cells_legible(uint32_t color) {
    bool dark = MAX(MAX(color >> 16 & 0xFF, color >> 8 & 0xFF), color & 0xFF) < 0x90;
    return dark ? ui_mix_colors(color, 0xFFFFFF, 0.35) : color;
}

static void mark_ends(cell_grid *grid, ui_rect box, const char *left, const char *right,
                      uint32_t ink) {
    int y = box.y + (box.height - 1) / 2;
    grid_write(grid, box.x, y, left, ink, 0);
    grid_write(grid, box.x + box.width - 1, y, right, ink, 0);
}

static void paint_button(cell_grid *grid, ui_rect box, surface_look look) {
    bool primary = look.kind == SURFACE_PRIMARY_BUTTON;
    uint32_t paper = primary ? ui_tone_color(UI_ACCENT) : look.selected ? CELL_LINE : CELL_CONTROL;
    if (look.kind == SURFACE_DISABLED_BUTTON) {
        paper = CELL_RAISED;
    } else if (look.hovered && !look.pressed) {
        paper = ui_mix_colors(paper, 0xFFFFFF, primary ? 0.3 : 0.1);
    }
    grid_fill(grid, box, paper, primary || look.selected);
    uint32_t ink = ui_tone_color(primary ? UI_ON_ACCENT : UI_ACCENT);
    if (look.focused) {
        mark_ends(grid, box, "▸", "◂", ink);
        grid_underline(grid, box); // a long label covers the marks
    } else if (!grid->rich) {
        mark_ends(grid, box, "[", "]", look.kind == SURFACE_DISABLED_BUTTON ? CELL_FAINT : 0);
    }
}

static void paint_shade(cell_grid *grid) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid_cell *cell = &grid->cells[i];
        bool blocks = grid->rich && cell->paper != CELL_PAGE;
        cell->paper = blocks ? 0x1C1C1C : CELL_PAGE;
        cell->ink = CELL_FAINT;
        cell->attributes = 0;
    }
}

static void paint_surface(cell_grid *grid, ui_rect box, uint32_t tone, surface_look look) {
    uint32_t accent = ui_tone_color(UI_ACCENT);
    switch (look.kind) {
    case SURFACE_TOP_BAR:
        grid_fill(grid, box, CELL_RAISED, false);
        break;
    case SURFACE_PANEL:
    case SURFACE_DIALOG:
        grid_fill(grid, box, CELL_PAGE, false);
        grid_frame(grid, box, look.kind == SURFACE_DIALOG ? accent : CELL_LINE);
        break;
    case SURFACE_SHADE:
        paint_shade(grid);
        break;
    case SURFACE_NOTICE:
    case SURFACE_BANNER:
        grid_fill(grid, box, CELL_RAISED, look.kind == SURFACE_NOTICE);
        grid_repeat(grid, ui_cut_left(&box, 1), "▌", tone);
        break;
    case SURFACE_TAB:
    case SURFACE_OPTION:
    case SURFACE_SLOT:
    case SURFACE_ROW:
        if (look.selected || (look.hovered && grid->rich)) {
            grid_fill(grid, box, look.selected ? CELL_CONTROL : CELL_RAISED, true);
        }
        if (look.selected && look.kind == SURFACE_ROW) {
            grid_write(grid, box.x, box.y, look.focused ? "▸" : "·", accent, 0);
        } else if (look.selected && look.kind != SURFACE_OPTION) {
            mark_ends(grid, box, "[", "]", accent);
        }
        break;
    case SURFACE_FIELD:
        grid_fill(grid, box, CELL_RAISED, false);
        mark_ends(grid, box, look.focused ? "▸" : "[", look.focused ? "◂" : "]",
                  look.focused ? accent : CELL_LINE);
        break;
    case SURFACE_CELEBRATION:
        grid_fill(grid, box, tone, true);
        break;
    case SURFACE_SWITCH:
        grid_write(grid, box.x, box.y, look.selected ? "[✓]" : "[ ]", look.focused ? accent : tone,
                   0);
        break;
    case SURFACE_KEY_CAP:
    case SURFACE_TOAST:
    case SURFACE_CLEARING:
        break;
    default:
        paint_button(grid, box, look);
    }
}

static void paint_text(cell_grid *grid, const draw_command *command) {
    ui_style font = command->style & UI_FONT_MASK;
    uint32_t ink = ui_tone_color(command->style);
    bool bold = font != UI_BODY && font != UI_SMALL;
    if (command->fade > 0.5) {
        ink = ui_mix_colors(ink, CELL_PAGE, 0.4);
        bold = false;
    }
    grid_write(grid, command->box.x, command->box.y, command->text, ink, bold ? CELL_BOLD : 0);
}

static void paint_mark(cell_grid *grid, ui_rect box, uint32_t ink, mark_kind mark) {
    static const char *const glyphs[] = {
        [MARK_DONE] = "✓", [MARK_TO_DO] = "○", [MARK_DOT] = "•", [MARK_RULE] = "─"};
    grid_cell *cell = grid_at(grid, box.x, box.y);
    if (mark != MARK_CARET) {
        grid_repeat(grid, box, glyphs[mark], ink);
    } else if (cell) {
        cell->ink = ink;
        cell->attributes |= CELL_REVERSE;
    }
}

static void paint_gauge(cell_grid *grid, ui_rect box, uint32_t ink, double fraction, int pips) {
    box.width = pips > 0 ? pips : box.width;
    int filled = (int)(fraction * box.width + 1e-6);
    bool half = pips == 0 && !grid->ascii && fraction * box.width - filled >= 0.5;
    grid_repeat(grid, ui_cut_left(&box, filled), pips > 0 ? "■" : "━", ink);
    grid_repeat(grid, ui_cut_left(&box, half), "╸", ink);
    grid_repeat(grid, box, pips > 0 ? "·" : "─", CELL_FAINT);
}

static void paint_scrollbar(cell_grid *grid, ui_rect box, double start, double end) {
    grid_repeat(grid, box, "│", CELL_FAINT);
    int height = MAX((int)lround((end - start) * box.height), 1);
    int offset = (int)lround(start / (1 - (end - start)) * (box.height - height));
    grid_repeat(grid, (ui_rect){box.x, box.y + offset, 1, height}, "█", ui_tone_color(UI_MUTED));
}

static void paint_chart(cell_grid *grid, ui_rect box, uint32_t ink, chart_picture chart) {
    static const char *const eighths[] = {"", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (chart.reference >= 0) {
        int row = MIN((int)((1 - chart.reference) * box.height), box.height - 1);
        grid_repeat(grid, (ui_rect){box.x, box.y + row, box.width, 1}, "╌", CELL_LINE);
    }
    for (int x = 0; x < box.width && chart.count > 0; x++) {
        double at = (double)x * (chart.count - 1) / MAX(box.width - 1, 1);
        int before = (int)at;
        double rise = chart.heights[MIN(before + 1, chart.count - 1)] - chart.heights[before];
        double height = chart.heights[before] + rise * (at - before);
        // A sparkline stops short of the top, or those of a table would run together.
        int left = 1 + (int)lround(height * (box.height > 1 ? 8 * box.height - 1 : 5));
        for (int y = box.y + box.height - 1; left > 0; y--, left -= 8) {
            // A bright crest on a dim body, or a steady rate would be one glaring slab.
            double dim = left > 10 && grid->rich ? 0.7 : 0;
            grid_write(grid, box.x + x, y, eighths[MIN(left, 8)],
                       ui_mix_colors(ink, CELL_PAGE, dim), 0);
        }
    }
}

static bool is_bare(const cell_grid *grid, int x, int y) {
    const grid_cell *cell = grid_at(grid, x, y);
    return cell && cell->paper == CELL_PAGE &&
           (text_equal(cell->text, " ") || cell->ink == CELL_FAINT);
}

// Only where there is nothing to read, nor a gap between two words.
static void paint_sparks(cell_grid *grid, spark_shower shower) {
    EACH_OF(spark, shower.sparks, shower.count) {
        int x = (int)lroundf(spark->x);
        int y = (int)lroundf(spark->y);
        if (is_bare(grid, x - 1, y) && is_bare(grid, x, y) && is_bare(grid, x + 1, y)) {
            grid_write(grid, x, y,
                       spark->fade < 0.3    ? "✦"
                       : spark->fade < 0.65 ? "+"
                                            : "·",
                       spark->color, spark->fade < 0.3 ? CELL_BOLD : 0);
        }
    }
}

static void paint_picture(cell_grid *grid, const draw_command *command) {
    const scene_picture *picture = command->picture;
    ui_rect box = command->box;
    switch (picture->kind) {
    case PICTURE_PART: // their labels say it better than a cell could
    case PICTURE_OVERVIEW:
    case PICTURE_BUBBLE:
    case PICTURE_DIAL:
    case PICTURE_SHIP:
    case PICTURE_SPACE:
    case PICTURE_LANE:
    case PICTURE_WORLD:
    case PICTURE_SPRITE:
    case PICTURE_FLOW:
    case PICTURE_ROOM:
    case PICTURE_PORT:
    case PICTURE_VISITOR:
    case PICTURE_SCENERY:
    case PICTURE_STRETCHED:
    case PICTURE_CABINET:
    case PICTURE_SHELF:
        break;
    case PICTURE_GLOW:
    case PICTURE_SKY:
        cells_paint_stars(grid, box);
        break;
    case PICTURE_JAR:
        cells_paint_jar(grid, box, picture->jar.look, picture->jar.squash);
        break;
    case PICTURE_LOGO:
        cells_paint_logo(grid, box, command->text, ui_tone_color(command->style));
        break;
    case PICTURE_BATTLE:
        cells_paint_battle(grid, picture->battle);
        break;
    case PICTURE_ORBIT:
        cells_paint_orbit(grid, picture->orbit);
        break;
    case PICTURE_FLOOR:
        cells_paint_floor(grid, picture->floor);
        break;
    }
}

static void paint_command(cell_grid *grid, const draw_command *command) {
    ui_rect box = command->box;
    uint32_t ink = ui_tone_color(command->style);
    switch (command->kind) {
    case DRAW_SURFACE:
        paint_surface(grid, box, ink, command->surface);
        break;
    case DRAW_TEXT:
        paint_text(grid, command);
        break;
    case DRAW_MARK:
        paint_mark(grid, box, ink, command->mark);
        break;
    case DRAW_GAUGE:
        paint_gauge(grid, box, ink, command->gauge.fraction, command->gauge.pips);
        break;
    case DRAW_SCROLLBAR:
        paint_scrollbar(grid, box, command->scrollbar.start, command->scrollbar.end);
        break;
    case DRAW_CHART:
        paint_chart(grid, box, ink, command->chart);
        break;
    case DRAW_ICON:
        grid_repeat(grid, box, cells_item_glyph(ui_shape_of(command->icon)),
                    cells_legible(command->icon.color));
        break;
    case DRAW_SPARKS:
        paint_sparks(grid, command->sparks);
        break;
    case DRAW_PICTURE:
        paint_picture(grid, command);
        break;
    }
}

void cells_paint(cell_grid *grid, draw_list drawing) {
    ui_rect whole = {0, 0, grid->width, grid->height};
    for (int i = 0; i < drawing.count; i++) {
        grid->clip = ui_overlap(whole, drawing.commands[i].box);
        paint_command(grid, &drawing.commands[i]);
    }
    grid->clip = whole;
}
