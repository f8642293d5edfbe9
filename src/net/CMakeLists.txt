starjar_layer(net USES platform protocol PACKAGES libcurl)
