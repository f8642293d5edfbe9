starjar_layer(platform USES base Threads::Threads)
