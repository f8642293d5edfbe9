# The world is hidden, so that screens can use link.h and wire.h and still not reach past messages.
starjar_layer(protocol USES base HIDES world layout platform PACKAGES jansson)
