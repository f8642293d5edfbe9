// Text that is written for keys and a mouse, as it should read to someone who has neither.
#include "base/text.h"
#include "widgets/context.h"

#include <ctype.h>

// The first that matches is taken.
static const struct {
    const char *written, *shown;
} phrases[] = {
    {"Click the jar, or press {kitchen_click},", "Tap the jar"},
    {"click the jar or press {kitchen_click}, then sell with {kitchen_sell}",
     "tap the jar, then sell"},
    {"Click one, or press {kitchen_shelves},", "Tap one"},
    {"Press {floor_miner} or click Miner", "Tap Miner"},
    {", or press {floor_build}, steer with the arrows and press {floor_build} again", ""},
    {", or press {floor_build} and steer with the arrows", ""},
    {"Drag, or press {floor_build} and steer with the arrows", "Drag to lay it"},
    {"A number key picks a part", "A slot picks a part"},
    {"{floor_build} or a click", "a tap"},
    {"{floor_remove} or a right click", "Remove"},
    {"{floor_edit} or a click", "Edit"},
    {"{floor_pan_up} {floor_pan_left} {floor_pan_down} {floor_pan_right} or a drag pans, and "
     "{floor_zoom_in}, {floor_zoom_out} or the wheel zooms",
     "Two fingers pan and zoom, and a hold shows a tile's tip"},
    {"{kitchen_upgrade_1}, {kitchen_upgrade_2} and {kitchen_upgrade_3} buy the upgrades; "
     "{kitchen_max_1}, {kitchen_max_2} and {kitchen_max_3} buy",
     "The amber buttons buy the upgrades, and Max buys"},
    {"{kitchen_buyer_1}, {kitchen_buyer_2} and {kitchen_buyer_3} switch", "Auto switches"},
    {"{kitchen_click} makes", "Tapping the jar makes"},
    {", or stretch it with the arrows", ""},
    {"The arrows or a click select", "A tap selects"},
    {"Enter or another click", "Another tap"},
    {"Enter copies", "Copy copies"},
    {"the arrows choose", "a tap chooses"},
    {"Up and Down choose the tier, Left and Right the perk", "Tap a tier and a perk"},
    {"{B} puts a ready-made", "Build a line puts a ready-made"},
    {"{B} puts the", "Build a line puts the"},
    {"{B} builds its line", "Build a line lays it out"},
    {"{U} has", "Supply it has"},
    {"{S} has", "Sell it has"},
    {"{H} has", "Haul home has"},
    {"{C} shows", "Ratios shows"},
    {"press {C} for the ratios", "open Ratios"},
    {", then {R})", ")"},
    {", then X", ", then stop it"},
    {"{floor_flip} does that", "Fix does that"},
    {"{floor_flip} builds it", "Fix builds it"},
    {"Esc puts it back", "Put back leaves it"},
    {"{floor_remove} cuts", "Cut cuts"},
    {"{floor_pick} moves", "Move moves"},
    {"Left and Right", "← and →"},
    {"Esc returns", "Its tab returns"},
    {"the same key", "the same button"},
    {" and press Enter", " and tap its button"},
    {", M, Enter", ", MAX, and confirm"},
    {", then Enter", ", then confirm"},
    {" then Enter", ""},
    {" with Enter", ""},
    {"Point at", "Hold"},
    {"Press {", "Tap {"},
    {"press {", "tap {"},
    {"Click ", "Tap "},
    {"Clicks make", "Taps make"},
    {"each click", "each tap"},
    {"click the", "tap the"},
};

// Where the button doesn't bear the action's title.
static const struct {
    action_id action;
    const char *name;
} button_names[] = {
    {ACTION_CAREER_NEXT_STEP, "Next"},
    {ACTION_CAREER_GOALS, "Goals"},
    {ACTION_CAREER_STORY, "Story"},
    {ACTION_CAREER_KITCHEN, "Kitchen"},
    {ACTION_CAREER_CHAIN, "Chain"},
    {ACTION_CAREER_MARKET, "Market"},
    {ACTION_CAREER_FLEET, "Fleet"},
    {ACTION_CAREER_LADDER, "Career"},
    {ACTION_KITCHEN_SELL, "Sell"},
    {ACTION_CHAIN_SHOW, "Show me"},
    {ACTION_FACTORY_READY_MADE, "Ready-made line"},
    {ACTION_FACTORY_LESSON, "Lesson"},
    {ACTION_FACTORY_RULE, "Rule"},
    {ACTION_FLOOR_REMOVE, "Remove"},
    {ACTION_FLOOR_FLIP, "Flip"},
    {ACTION_FLOOR_PICK, "Pick"},
    {ACTION_FLOOR_BOTTLENECK, "Show me"},
    {ACTION_FLEET_ROUTE, "Take route"},
    {ACTION_FLEET_SELL, "Sell"},
    {ACTION_FLEET_SHELF, "Supply a shelf"},
};

static const char *name_of(const ui_context *ui, ui_keycode hotkey) {
    for (int i = 0; i < COUNT_OF(button_names); i++) {
        if (button_names[i].action == hotkey) {
            return button_names[i].name;
        }
    }
    if (hotkey > ACTION_NONE) {
        return action_get(hotkey)->title;
    }
    bool is_letter = hotkey >= 'a' && hotkey <= 'z';
    return is_letter && *ui->letter_labels[hotkey - 'a'].text ? ui->letter_labels[hotkey - 'a'].text
                                                              : "its button";
}

void ui_note_label(ui_context *ui, ui_keycode hotkey, const char *label) {
    if (hotkey >= 'a' && hotkey <= 'z' && label && ui->layer == 0) {
        formatted *kept = &ui->letter_labels[hotkey - 'a'];
        text_copy(kept->text, sizeof kept->text, label);
    }
}

// The length of the " ({a})" or " ({a}, then {b})" that the text starts with, or 0.
static size_t aside_length(const char *text) {
    const char *open = text + (*text == ' ');
    size_t length = strcspn(open, ")");
    bool is_aside =
        *open == '(' && open[length] && placeholder_key(open + 1) && open[length - 1] == '}';
    return is_aside ? (size_t)(open - text) + length + 1 : 0;
}

static void append(char **out, const char *text, size_t length) {
    memcpy(arraddnptr(*out, length), text, length);
}

static char *rephrase(const char *text) {
    char *out = NULL;
    while (*text) {
        int i = 0;
        while (i < COUNT_OF(phrases) &&
               (*text != *phrases[i].written || !text_starts_with(text, phrases[i].written))) {
            i++;
        }
        bool found = i < COUNT_OF(phrases);
        for (const char *shown = found ? phrases[i].shown : ""; *shown; shown++) {
            arrput(out, *shown);
        }
        if (!found) {
            arrput(out, *text);
        }
        text += found ? strlen(phrases[i].written) : 1;
    }
    arrput(out, '\0');
    return out;
}

// With a capital, if it starts a sentence.
static void append_name(char **out, const char *name) {
    int start = LENGTH(*out);
    append(out, name, strlen(name));
    if (start > 1 && ((*out)[start - 1] == '\n' || (*out)[start - 2] == '.')) {
        (*out)[start] = (char)toupper((unsigned char)*name);
    }
}

const char *ui_for_fingers(ui_context *ui, const char *text) {
    char *rephrased = rephrase(text);
    char *out = NULL;
    for (text = rephrased; *text;) {
        ui_keycode hotkey = placeholder_key(text);
        size_t aside = aside_length(text);
        if (aside) {
            text += aside;
        } else if (hotkey) {
            append_name(&out, name_of(ui, hotkey));
            text = strchr(text, '}') + 1;
        } else {
            text += text_starts_with(text, "{{");
            append(&out, text++, 1);
        }
    }
    const char *kept = arena_text(&ui->memory, out ? out : "", (size_t)LENGTH(out));
    arrfree(rephrased);
    arrfree(out);
    return kept;
}
