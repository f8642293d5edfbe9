# No SDL here: starjar-render and the server draw with it too. From ui it takes how parts look.
starjar_layer(art USES widgets challenge HIDES ui PACKAGES pangocairo cairo-svg cgif)
