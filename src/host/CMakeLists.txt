starjar_layer(host USES store net)
