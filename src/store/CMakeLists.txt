starjar_layer(store USES world protocol platform PACKAGES sqlite3)
