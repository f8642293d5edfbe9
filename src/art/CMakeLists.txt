if(NOT STARJAR_WINDOW)
  return()
endif()
starjar_layer(art USES widgets PACKAGES pangocairo)
