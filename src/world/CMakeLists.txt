starjar_layer(world RULES USES base content energy factory PACKAGES jansson)
