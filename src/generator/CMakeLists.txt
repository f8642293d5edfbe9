starjar_layer(generator RULES USES content factory)
