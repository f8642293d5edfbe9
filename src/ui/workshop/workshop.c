#include "ui/workshop/workshop.h"

#include "ui/workshop/library.h"

struct workshop {
    blueprint_library blueprints;
};

workshop *workshop_open(const content *data) {
    workshop *shop = NEW(workshop);
    library_open(&shop->blueprints, data, "blueprints");
    return shop;
}

void workshop_close(workshop *shop) {
    if (shop) {
        library_close(&shop->blueprints);
        free(shop);
    }
}
