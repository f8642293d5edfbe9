if(NOT STARJAR_WINDOW)
  return()
endif()
starjar_layer(window USES widgets HIDES art PACKAGES sdl2 x11)
