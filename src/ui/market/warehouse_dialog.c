// Asks how many, for each thing that a warehouse can do.
#include "content/content.h"
#include "ui/market/warehouse.h"

static const struct {
    const char *verb, *label, *about;
} wording[] = {
    [STORE_LOAD] = {"Load", "Quantity", "From the warehouse to the hold, for any lifting fee."},
    [STORE_UNLOAD] = {"Unload", "Quantity", "From the hold to the warehouse."},
    [STORE_SET_ASIDE] = {"Set aside", "In all",
                         "Kept for transshipment: no order, pantry or factory will take it."},
    [STORE_STANDING_ORDER] = {"Sell surplus", "Keep",
                              "Once a minute, here or away, sells all that is over what you keep."},
};

static ui_rect field_row(ui_context *ui, ui_rect *area, const char *label) {
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    ui_cut_top(area, ui_size(ui, 1, 0));
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 16, 140)), UI_MUTED, "%s", label);
    return row;
}

static void send(const store_dialog *self, stage *on, bool cancelling) {
    bool standing = self->action == STORE_STANDING_ORDER;
    const char *name = standing                          ? "action.warehouse.standing_order"
                       : self->action == STORE_SET_ASIDE ? "action.warehouse.set_aside"
                                                         : "action.warehouse.transfer";
    json_t *message =
        stage_message(name, "{s:s,s:s,s:I}", "location", self->port, "commodity", self->commodity,
                      standing ? "keep" : "quantity", (json_int_t)self->quantity);
    if (standing) {
        wire_put_int(message, "min_price", self->min_price);
        wire_put_bool(message, "sell", !cancelling);
    } else if (self->action != STORE_SET_ASIDE) {
        wire_put_bool(message, "to_hold", self->action == STORE_LOAD);
    }
    client_do(on->client, message);
}

void store_dialog_draw(store_dialog *self, stage *on) {
    if (self->action == STORE_NO_DIALOG) {
        return;
    }
    ui_context *ui = on->ui;
    bool standing = self->action == STORE_STANDING_ORDER;
    const char *verb = wording[self->action].verb;
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "%s: %s", verb, self->title), ui_size(ui, 50, 460),
                        standing ? ui_size(ui, 8, 210) : ui_size(ui, 6, 156));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect row = field_row(ui, &area, wording[self->action].label);
    if (!standing && ui_button(ui, ui_take_right(ui, &row, ui_size(ui, 9, 100)),
                               (ui_button_spec){"MAX", 'm', "max"})) {
        self->quantity = self->most;
    }
    ui_number_field(ui, row, &self->quantity, standing ? CONTENT_MAX_QUANTITY : self->most);
    if (standing) {
        ui_number_field(ui, field_row(ui, &area, "Lowest price, $"), &self->min_price,
                        CONTENT_MAX_PRICE);
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, wording[self->action].about);

    bool confirmed = ui_button(ui, ui_grid_column(ui, buttons, 0, 2),
                               (ui_button_spec){verb, UI_KEY_ENTER, "confirm", .primary = true});
    bool stoppable = standing && self->has_order;
    bool other = ui_button(ui, ui_grid_column(ui, buttons, 1, 2),
                           stoppable ? (ui_button_spec){"Stop selling", 'x', "stop"}
                                     : (ui_button_spec){"Cancel"});
    if (confirmed || (other && stoppable)) {
        send(self, on, !confirmed);
    }
    if (ui_end_dialog(ui) || confirmed || other) {
        self->action = STORE_NO_DIALOG;
    }
}
