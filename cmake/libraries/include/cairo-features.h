// What Cairo's own configuration would write: pictures in memory, PNG and SVG, and no fonts.
#ifndef CAIRO_FEATURES_H
#define CAIRO_FEATURES_H

#define CAIRO_HAS_IMAGE_SURFACE 1
#define CAIRO_HAS_RECORDING_SURFACE 1
#define CAIRO_HAS_OBSERVER_SURFACE 1
#define CAIRO_HAS_MIME_SURFACE 1
#define CAIRO_HAS_PNG_FUNCTIONS 1
#define CAIRO_HAS_SVG_SURFACE 1
#define CAIRO_HAS_USER_FONT 1

// Cairo 1.16 flattens a curve by calling functions of two arguments with three, which WebAssembly
// refuses. scripts/fetch-sources puts this macro in place of those casts. One variable will do,
// since the browser has one thread, and no curve is flattened inside another.
#ifdef __wasm__
static inline int (**cairo_point_taker(void))(void *, const void *) {
    static int (*taker)(void *, const void *);
    return &taker;
}

static inline int cairo_drop_slope(void *closure, const void *point, const void *slope) {
    (void)slope;
    return (*cairo_point_taker())(closure, point);
}

#define WITHOUT_SLOPE(taker)                                        \
    (*cairo_point_taker() = (int (*)(void *, const void *))(taker), \
     (cairo_spline_add_point_func_t)cairo_drop_slope)
#else
#define WITHOUT_SLOPE(taker) (cairo_spline_add_point_func_t)(taker)
#endif

#endif
