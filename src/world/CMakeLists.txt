starjar_layer(world RULES USES base content energy factory generator PACKAGES jansson)
