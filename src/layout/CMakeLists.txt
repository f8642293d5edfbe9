starjar_layer(layout USES base content factory)
target_link_libraries(layout PUBLIC m)
