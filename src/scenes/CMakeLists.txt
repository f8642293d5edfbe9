starjar_layer(scenes USES widgets factory)
