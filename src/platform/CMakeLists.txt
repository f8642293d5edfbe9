starjar_layer(platform USES base $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
