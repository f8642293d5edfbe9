starjar_layer(host USES store)
