# No SDL here: starjar-render and the server draw with it too.
starjar_layer(art USES scenes challenge PACKAGES pangocairo cairo-svg cgif)
