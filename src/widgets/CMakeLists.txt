starjar_layer(widgets USES platform m)
