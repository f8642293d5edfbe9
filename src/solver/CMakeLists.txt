starjar_layer(solver RULES USES challenge)
