// A whole game's book has many ways to each item, and the one with the least raw input is seldom
// the one that players build. Such a book names the usual recipe after its product.
#pragma once

#include "ratio/balance.h"

// Makes raw what only roundabout recipes give, and for the least waste leaves usable only the usual
// ways to the item. True if it did the latter. It changes nothing for a book that has miners, and
// so was written for the calculator, or has few recipes named after their products.
bool usual_narrow(const ratio_book *book, const ratio_request *request, ratio_supply *supply);
