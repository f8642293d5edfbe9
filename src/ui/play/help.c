// The help: a list of topics beside the text of one.
#include "ui/core/guide.h"
#include "ui/core/menu.h"
#include "ui/play/career.h"
#include "ui/play/internal.h"

typedef struct {
    const char *title, *text;
} help_topic;

// What the help covers besides the screens, which bring their own text.
static const help_topic help_topics[] = {
    {"The idea",
     "You have one jar of peanut butter and a small ship. The aim is the last of eight recipes, "
     "called tiers. Each has a chapter of the story.\n"
     "Everything feeds the jar. Factories make paste, jars and ingredients, ships bring them home, "
     "and the kitchen's shelves turn them into larger batches. Ships also trade, and factories "
     "also make crates and science.\n"
     "The line at the bottom gives a newcomer the next step, and later shows goals. {career_goals} "
     "lists them all, and {career_next_step} always takes you to a next step. You are free to "
     "ignore both: nothing can be lost for good.\n"
     "Each size of number is a thousand of the last: K thousand, M million, B billion, T trillion, "
     "Qa quadrillion, Qi quintillion, Sx sextillion, Sp septillion, Oc octillion, No nonillion, Dc "
     "decillion. Settings can show powers of ten instead."},
    {"Tiers",
     "Each tier makes jars worth far more, and opens a farther world: its ingredient, three trade "
     "goods, a plot, a crate with its machine, ships and research. You can fly anywhere at any "
     "time, but what a later tier opens is marked with that tier until you reach it.\n"
     "From the third on, a tier also needs a delivery of earlier tiers' crates to your home "
     "world. They count from the warehouse there, and from your hold when you are docked. One port "
     "sells a few at a time, at a steep price; a factory is much quicker.\n"
     "The new goods are bulkier and far dearer than the old. After each tier, buy its freighter "
     "and give it a new route."},
    {"The story",
     "A tier's chapter opens when you land on its world yourself, and so do that world's plots and "
     "its ingredient. ★ marks the place on the map.\n"
     "{career_story} opens the story from any screen. Its one button flies you there, buys what is "
     "needed, and does each step of the chapter's task.\n"
     "A task earns some energy and ingredient. It waits for as long as you like, and you may leave "
     "it: once the next chapter opens, the last is told in full."},
    {"Crates",
     "A crate takes peanuts, glass and the tier's ingredient, in that tier's own machine. Open "
     "Career ({career_ladder}), then Crafting ({C}).\n"
     "1. {B} puts a ready-made line in your hand, over free ground. {floor_build} builds it.\n"
     "2. Its supplies draw on that world's warehouse. Buy a spare ship, and {U} has it keep the "
     "warehouse stocked. Or buy the inputs yourself, and unload them in the Market "
     "({market_warehouse}).\n"
     "3. Deliver the crates that the next tier needs. Then {S} has another ship sell the rest on a "
     "world that craves them.\n"
     "Later crates take peanut paste and empty jars: choose each row, and {B} builds its line too. "
     "Ready-made lines are plain: one of your own can feed many machines from one supply, and dig "
     "its peanuts and sand. Markets take only so many crates an hour, so sell on more than one "
     "world."},
    {"Science", "Factories make six kinds of science from ore, and no port sells them. Each tier "
                "from the second to the seventh opens one.\n"
                "Research ({career_ladder}, then {R}) turns science into lasting upgrades for the "
                "kitchen, ships and plots. It takes science from any of your warehouses, and no "
                "money. Each level costs twice as much as the last.\n"
                "In Crafting ({C}), Left and Right show how each kind is made, and {B} puts the "
                "line for any row in your hand. A ready-made line stops once 1,000 are in stock: "
                "{floor_edit} on its supplies changes that."},
    {"Warehouses",
     "You have a warehouse on every world, shared by your plots there. Chests fill it and supplies "
     "draw on it. What doesn't fit, or is over its cap, is scrapped for little or nothing.\n"
     "In the Market ({career_market}), {market_warehouse} moves goods between it and your hold. A "
     "standing order there sells whatever is over an amount that you choose, once a minute.\n"
     "Plots and research add space, and ports sell more ({career_fleet}, then {fleet_port})."},
    {"Power",
     "A plot has a little free power. Solar panels add to it, and so does a generator that a belt "
     "feeds with coal. When power is short, whole lines stop.\n"
     "A line also waits while one of its supplies has nothing to bring. The floor says what it is "
     "waiting for, and {floor_bottleneck} goes to the part that holds the rest back.\n"
     "Making more items a minute unlocks faster belts, construction bots and trains. The Dashboard "
     "({factory_dashboard}) lists those milestones."},
    {"Pirates",
     "Farther out, pirates stop some ships that carry cargo. You may pay a share of its worth, "
     "flee at a cost in energy, or fight. Ships are never lost.\n"
     "Fleets answer by their standing order, which starts as paying. An escort with lasers soon "
     "pays for itself on a rich route: buy one, merge it into the fleet, and set the order to "
     "fight in the Formation ({career_fleet}, then {fleet_formation}).\n"
     "What pirates take goes to their base, marked ⚑ on the map, and each base has a bounty in "
     "every "
     "tier. Storm one ({career_fleet}, then {fleet_bases}) to win both and clear its lanes. It is "
     "rebuilt stronger.\n"
     "When you fight in person, you see what the pirates are about to do, and give one order a "
     "turn. "
     "Charge when they turn, evade a broadside, and aim while they scatter."},
    {"Storm Foam",
     "Storm Foam collapses in a hold, by the same share every second, so reloading it saves none. "
     "It keeps in a warehouse.\n"
     "A fast ship lands more of it than a big one. The lists of routes and of ships for a shelf "
     "give the share that each would lose, and the Market's ledger counts what was lost."},
    {"Energy",
     "Energy comes back with time, and only buys shortcuts: a boost in the kitchen "
     "({kitchen_boost}), landing at once ({map_rush} on the map), or fleeing pirates.\n"
     "A new tier refills it and raises the maximum. A factory milestone gives a bonus above that."},
    {"Time away",
     "The game saves itself, and runs while it is closed exactly as if you had watched. When you "
     "return it reports what happened.\n"
     "Before a long break, keep the kitchen supplied, and give your goods a standing order or a "
     "fleet. Time "
     "away can't ruin you: fleets leave half of your cash alone, and interest stops at a "
     "ceiling."},
};

// The next step comes first, then the screens, the other topics, and last the keys.
enum { NEXT_STEP, FIRST_SCREEN, FIRST_TOPIC = FIRST_SCREEN + SCREEN_COUNT };

void help_open(help_dialog *self, game_screen about) {
    *self = (help_dialog){true, FIRST_SCREEN + (int)about};
}

static const char *changed_keys(ui_context *ui) {
    const preferences *chosen = ui_preferences(ui);
    const char *text = "";
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (bindings_is_moved(chosen, action)) {
            text = ui_format(ui, "%s\n%s (%s) is %s, not %s.",
                             *text ? text : "\nYour own keys:", action_get(action)->title,
                             key_group_title(action_get(action)->group),
                             ui_key_name(bindings_key(chosen, action)).text,
                             ui_key_name(action_get(action)->usual).text);
        }
    }
    return text;
}

static const char *about_keys(ui_context *ui) {
    const char *tabs = "";
    for (game_screen tab = 0; tab < SCREEN_PLAYERS; tab++) {
        const char *joint = tab == 0 ? "" : tab + 1 < SCREEN_PLAYERS ? ", " : " and ";
        tabs =
            ui_format(ui, "%s%s{%s} %sthe %s", tabs, joint, action_get(screens[tab].action)->name,
                      tab == 0 ? "goes to " : "", screens[tab].name);
    }
    return ui_format(
        ui,
        "%s, even before their tabs appear. {career_next_step} goes to where the next step is "
        "done, with the right row chosen. {career_help} opens this help, and Esc the menu.\n"
        "The keys on offer are always listed at the bottom. Everything can be clicked, those too. "
        "Tab moves between controls.\n"
        "{music_pause} pauses the music, {music_skip} skips a tune, F11 fills the display and F12 "
        "takes a screenshot.",
        tabs);
}

static help_topic topic_at(const stage *on, int index) {
    ui_context *ui = on->ui;
    if (index == NEXT_STEP) {
        step_words words = guide_step_words(on);
        return (help_topic){"What next?", ui_format(ui, "%s\n%s", words.text, words.detail)};
    }
    if (index < FIRST_TOPIC) {
        game_screen screen = (game_screen)(index - FIRST_SCREEN);
        return (help_topic){screens[screen].name,
                            ui_with_screen_keys(ui, screens[screen].keys, main_tabs[screen]->help)};
    }
    if (index < FIRST_TOPIC + COUNT_OF(help_topics)) {
        help_topic topic = help_topics[index - FIRST_TOPIC];
        return (help_topic){topic.title, ui_with_screen_keys(ui, KEYS_CAREER, topic.text)};
    }
    if (ui_is_compact(ui)) {
        return (help_topic){"Touch", menu_about_fingers};
    }
    const char *keys = ui_with_screen_keys(ui, KEYS_CAREER, about_keys(ui));
    return (help_topic){"Keys", ui_format(ui, "%s%s", keys, changed_keys(ui))};
}

bool help_draw(help_dialog *self, stage *on) {
    if (!self->open) {
        return false;
    }
    ui_context *ui = on->ui;
    int count = FIRST_TOPIC + COUNT_OF(help_topics) + 1;
    int row = ui_size(ui, 1, 28);
    ui_rect area =
        ui_begin_dialog(ui, "Help", ui_size(ui, 76, 900), count * row + ui_size(ui, 2, 0));
    bool in_a_row = ui_is_compact(ui);
    ui_rect list = in_a_row ? row_above(ui, &area) : ui_cut_left(&area, ui_size(ui, 13, 150));
    ui_cut_left(&area, ui_size_or(ui, 1, 20, 0));
    int chosen = (self->topic + count + step_by_arrows(ui, "topic")) % count;
    for (int i = 0; i < count; i++) {
        ui_rect place = ui_cut_top(&list, in_a_row ? 0 : row);
        chosen = ui_tab(ui, in_a_row ? &list : &place, 0, topic_at(on, i).title, i == self->topic)
                     ? i
                     : chosen;
    }
    help_topic shown = topic_at(on, self->topic);
    ui_line(ui, &area, UI_HEADING | UI_ACCENT, "%s", shown.title);
    ui_cut_top(&area, ui_size(ui, 0, 10));
    ui_scrolling_text(ui, area, UI_BODY, shown.text, &self->first_line);
    if (chosen != self->topic) {
        *self = (help_dialog){true, chosen};
    }
    bool done = ui_key(ui, UI_KEY_ENTER, NULL) || ui_key(ui, '?', NULL);
    self->open = !ui_end_dialog(ui) && !done;
    return true;
}
