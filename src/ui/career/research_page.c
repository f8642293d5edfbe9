#include "ui/career/research_page.h"

#include "scenes/counters.h"
#include "scenes/things.h"
#include "ui/core/guide.h"

static const char *const branch_keys[] = {"kitchen", "trade", "factories"};
static const char *const branch_titles[] = {"Kitchen", "Trade", "Factories"};
enum { BRANCH_COUNT = COUNT_OF(branch_keys) };

static const char *cost_text(ui_context *ui, const research_row *research) {
    const char *text = "";
    EACH_ROW(cost, research->cost) {
        text = ui_format(ui, "%s%s%s of %s %s", text, *text ? ", " : "",
                         count_text(ui, MIN(cost->stock, cost->needed)),
                         count_text(ui, cost->needed), cost->item.title);
    }
    return text;
}

// The kind of science that is furthest from enough, or NULL at the highest level.
static const science_cost *scarcest(const research_row *research) {
    const science_cost *found = NULL;
    double least = 2;
    EACH_ROW(cost, research->cost) {
        double share = fraction_done(cost->stock, cost->needed);
        found = share < least ? cost : found;
        least = MIN(least, share);
    }
    return found;
}

static void draw_science(ui_context *ui, const research_info *info, ui_rect box) {
    ui_rect area = ui_panel(ui, box, "Your science");
    EACH_ROW(science, info->science) {
        bool locked = *science->locked;
        ui_rect row = ui_cut_top(&area, ui_sizes(ui)->row);
        ui_item_icon(ui, &row, label_icon(science->item));
        ui_text(ui, row, (locked ? UI_MUTED : UI_STRONG) | UI_RIGHT, "%s",
                locked ? "later" : count_text(ui, science->stock));
        ui_text(ui, row, locked ? UI_MUTED : UI_BODY, "%s", science->item.title);
    }
}

// Each kind stands on a shelf, in a pile that grows with the stock.
static void draw_flasks(ui_context *ui, const research_info *info, ui_rect box) {
    int count = info->science.count;
    ui_tiles places = {0, count, .box = box, .columns = MAX((count + 1) / 2, 1), .rows = 2};
    ui_shelves(ui, &places);
    for (int i = 0; i < count; i++) {
        const science_row *science = ROW(info->science, i);
        const char *title = science->item.title;
        bool locked = *science->locked;
        ui_rect place = ui_shelf_place(ui, ui_tile_box(&places, i),
                                       locked ? "later" : count_text(ui, science->stock), false,
                                       UI_MUTED, title);
        if (science->stock == 0) {
            ui_faint_sprite(ui, ui_inset(place, 0, ui_size(ui, 0, 4)),
                            (sprite_look){SPRITE_THING_FLASK});
        }
        ui_pile(ui, place, label_icon(science->item), MIN(pile_size(science->stock), 6));
    }
}

static void draw_picture(ui_context *ui, ui_rect box, const void *subject) {
    const research_row *research = subject;
    (*research->locked ? ui_faint_sprite
                       : ui_sprite)(ui, box, thing_picture(research->name, research->trade));
}

static const char *note_of(ui_context *ui, const research_row *research) {
    const science_cost *cost = scarcest(research);
    if (research->shut || !cost) {
        return "";
    }
    if (research->level) {
        return ui_format(ui, "%" PRId64 "/%" PRId64, research->level, research->levels);
    }
    return *research->locked
               ? ui_format(ui, "tier %" PRId64, research->tier)
               : ui_format(ui, "%d%%", (int)(100 * fraction_done(cost->stock, cost->needed)));
}

static ui_tree_node node_of(ui_context *ui, const research_row *research, int parent) {
    bool done = research->level == research->levels;
    const char *sign = research->shut          ? "×"
                       : done                  ? "✓"
                       : *research->instead_of ? "or"
                       : research->can_buy     ? "•"
                       : research->levels > 1  ? "+"
                                               : "";
    ui_style tone = research->can_buy   ? UI_GOOD
                    : research->level   ? UI_ACCENT
                    : *research->locked ? UI_MUTED
                                        : UI_PLAIN;
    return (ui_tree_node){
        parent, sign, research->name, note_of(ui, research), tone, research->level > 0, research};
}

// The research of one branch, as a growable array.
static const research_row **branch_rows(const research_info *info, int branch) {
    const research_row **rows = NULL;
    EACH_ROW(research, info->research) {
        if (text_equal(research->trade, branch_keys[branch])) {
            arrput(rows, research);
        }
    }
    return rows;
}

static int index_of(const research_row **rows, const char *name) {
    int found = LENGTH(rows) - 1;
    while (found >= 0 && !text_equal(rows[found]->name, name)) {
        found--;
    }
    return found;
}

static void select_advised(research_page *self, const stage *on, const research_info *info) {
    const career_next_step *step = guide_fresh_step(on, "Research", &self->advised_visit);
    for (int branch = 0; step && branch < BRANCH_COUNT; branch++) {
        const research_row **rows = branch_rows(info, branch);
        if (index_of(rows, step->subject) >= 0) {
            self->branch = branch;
            self->tree.selected = index_of(rows, step->subject);
        }
        arrfree(rows);
    }
}

static void draw_branches(research_page *self, ui_context *ui, const research_info *info,
                          ui_rect row) {
    int ready[BRANCH_COUNT] = {0};
    const char *titles[BRANCH_COUNT];
    for (int branch = 0; branch < BRANCH_COUNT; branch++) {
        EACH_ROW(research, info->research) {
            ready[branch] += research->can_buy && text_equal(research->trade, branch_keys[branch]);
        }
        titles[branch] = ready[branch]
                             ? ui_format(ui, "%s: %d ready", branch_titles[branch], ready[branch])
                             : branch_titles[branch];
    }
    if (ui_choice(ui, row, titles, BRANCH_COUNT, &self->branch, 't', "branch")) {
        self->tree = (ui_tree_state){0};
    }
}

// Gives the selected research, or NULL if the branch is bare.
static const research_row *draw_tree(research_page *self, ui_context *ui, const research_info *info,
                                     ui_rect box, bool *activated) {
    const research_row **rows = branch_rows(info, self->branch);
    ui_tree_node *nodes = NULL;
    for (int i = 0; i < LENGTH(rows); i++) {
        arrput(nodes, node_of(ui, rows[i], index_of(rows, rows[i]->after)));
    }
    *activated = ui_tree(ui, box, &self->tree, nodes, LENGTH(nodes), draw_picture);
    const research_row *selected = rows ? rows[self->tree.selected] : NULL;
    arrfree(nodes);
    arrfree(rows);
    return selected;
}

static const char *title_of(ui_context *ui, const research_row *research) {
    if (research->levels > 1) {
        return ui_format(ui, "%s, level %" PRId64 " of %" PRId64, research->name, research->level,
                         research->levels);
    }
    return *research->instead_of && !research->level && !research->shut
               ? ui_format(ui, "%s, or else %s: you can have only one", research->name,
                           research->instead_of)
               : research->name;
}

// Gives the science to show the making of, or NULL.
static const char *draw_buttons(stage *on, const research_row *research, ui_rect row,
                                bool activated) {
    ui_context *ui = on->ui;
    const science_cost *cost = scarcest(research);
    if (!cost || research->shut) {
        return NULL;
    }
    ui_button_spec buy = {"Research it", 'b', "research", .primary = research->can_buy};
    if (button_in_row(ui, &row, buy) || activated) {
        SEND(on->client, action_research_buy, .research = research->name);
    }
    const char *label =
        ui_has_pictures(ui) ? "Make science" : ui_format(ui, "How to make %s", cost->item.title);
    return button_in_row(ui, &row, BUTTON(label, 'm', "make")) ? cost->item.commodity : NULL;
}

static const char *draw_card(stage *on, const research_row *research, ui_rect box, bool activated) {
    ui_context *ui = on->ui;
    ui_rect area = ui_card(ui, box, NULL);
    ui_rect row = row_below(ui, &area);
    ui_rect head = ui_take_top(ui, &area, ui_size(ui, 0, 104));
    ui_rect picture = ui_take_left(ui, &head, head.height);
    ui_sprite(ui, picture, (sprite_look){SPRITE_HALO});
    ui_sprite(ui, picture, thing_picture(research->name, research->trade));
    ui_paragraph(ui, &head, UI_STRONG, title_of(ui, research));
    ui_paragraph(ui, &head, UI_SMALL | UI_MUTED, research->about);
    ui_paragraph(
        ui, &area, UI_STRONG | UI_ACCENT,
        ui_format(ui, "%s%s.", research->levels > 1 ? "Each level: " : "", research->gain));
    if (*research->locked) {
        ui_paragraph(ui, &area, UI_WARNING, research->locked);
    } else if (research->cost.count == 0) {
        ui_line(ui, &area, UI_STRONG | UI_GOOD, "Done");
    }
    for (int i = 0; !*research->locked && i < research->cost.count; i++) {
        const science_cost *cost = ROW(research->cost, i);
        ui_need_height(ui, area, ui_sizes(ui)->row);
        ui_rect line = ui_cut_top(&area, ui_sizes(ui)->row);
        ui_item_icon(ui, &line, label_icon(cost->item));
        ui_gauge(ui, ui_take_right(ui, &line, ui_size(ui, 0, 70)),
                 cost->stock >= cost->needed ? UI_GOOD : UI_ACCENT,
                 fraction_done(cost->stock, cost->needed));
        ui_text(ui, line, UI_BODY, "%s of %s %s", count_text(ui, MIN(cost->stock, cost->needed)),
                count_text(ui, cost->needed), cost->item.title);
    }
    return draw_buttons(on, research, row, activated);
}

// In the window: the tree hangs on a pegboard, beside the science and the chosen thing.
static const char *draw_workbench(research_page *self, stage *on, const research_info *info,
                                  ui_rect body) {
    ui_context *ui = on->ui;
    ui_rect side = ui_right_pane(ui, &body, ui_size(ui, 0, 356), 480);
    ui_rect flasks = ui_bottom_pane(ui, &side, ui_size(ui, 0, 232));
    draw_branches(self, ui, info, ui_take_top(ui, &body, ui_sizes(ui)->control));
    bool activated = false;
    const research_row *research = draw_tree(self, ui, info, body, &activated);
    draw_flasks(ui, info, flasks);
    return research ? draw_card(on, research, side, activated) : NULL;
}

static const char *draw_details(stage *on, const research_row *research, ui_rect box,
                                bool activated) {
    ui_context *ui = on->ui;
    const science_cost *cost = scarcest(research);
    const char *lock = research->locked;
    ui_rect area = ui_panel(ui, box, title_of(ui, research));
    ui_rect row = ui_cut_bottom(&area, 1);
    ui_line(ui, &area, UI_STRONG | UI_ACCENT, "%s%s.", research->levels > 1 ? "Each level: " : "",
            research->gain);
    ui_line(ui, &area, UI_MUTED, "%s", research->about);
    ui_line(ui, &area, *lock ? UI_WARNING : UI_STRONG, "%s",
            *lock  ? lock
            : cost ? cost_text(ui, research)
                   : "Done");
    return draw_buttons(on, research, row, activated);
}

const char *research_page_draw(research_page *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    const research_info *info = ASK(on->client, query_research_info);
    if (info->research.count == 0) {
        ui_empty_note(ui, body,
                      info->stamp.arrived ? "There is nothing to research in this universe." : "");
        return NULL;
    }
    select_advised(self, on, info);
    if (ui_has_pictures(ui)) {
        return draw_workbench(self, on, info, body);
    }
    if (stage_is_wide(on)) {
        draw_science(ui, info, ui_take_right(ui, &body, 28));
    }
    ui_rect lower = ui_take_bottom(ui, &body, 6);
    ui_rect area = ui_tight_panel(ui, body, NULL);
    draw_branches(self, ui, info, ui_cut_top(&area, 1));
    bool activated = false;
    const research_row *research = draw_tree(self, ui, info, area, &activated);
    return research ? draw_details(on, research, lower, activated) : NULL;
}
