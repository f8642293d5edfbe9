// The drawings of items: sprites, and figures as art/figure.h reads them.
#include "art/art.h"

#include "art/figure.h"
#include "art/sprites.h"
#include "base/text.h"

// The shapes that start so are one crate of jars, with the rest of the name stamped on it.
#define ITEM_CASE "case"

// Each medal has its own stamp, so that they can be told apart without colour.
#define MEDAL                                                                                    \
    "#C2446B: poly -6.5 -9.5 -1.5 -9.5 2.5 -2 -2 -1; #E8688E: poly 6.5 -9.5 1.5 -9.5 -2.5 -2 2 " \
    "-1; "                                                                                       \
    "dark: circle 0 2.6 6.9; own: circle 0 2.6 5.9; light 0.7: arc 0 2.6 4.9 185 275; "

static const struct {
    const char *shape, *figure;
} figures[] = {
    {"ampoule", "own: blob 0 -13 2.5 -3 7.5 3 5 9.5 -5 9.5 -7.5 3 -2.5 -3; "
                "white 1.4: line -2.4 -2.5 2.4 -2.5; light 1.3: wave -3.5 2 -4 4.5 -2 6.3"},
    {"atom", "own 1.3: oval 0 0 8.3 3.3 0 oval 0 0 8.3 3.3 60 oval 0 0 8.3 3.3 120; "
             "white: circle 0 0 2.2"},
    {"barrel", "own: box -6.5 -8.5 13 17 3; "
               "dark 1.3: line -6.5 -3.5 6.5 -3.5 line -6.5 4.5 6.5 4.5; "
               "light: oval 0 -6.8 5 1.3 0; paper: circle 0 0.5 1.8"},
    {"basket", "#C08A42 1.6: arc 0 -1.5 6.5 180 360; own: circle -3 -1 3.3 circle 3 -1.5 3.3; "
               "#C08A42: poly -8.5 0 8.5 0 6 8 -6 8; "
               "#7A5424 1: line -7 4 7 4 line -2.5 0.5 -2 7.5 line 2.5 0.5 2 7.5"},
    {"battery", "body: box -2.5 -9 5 3 1; own: box -5.5 -6.5 11 15.5 2; "
                "black: poly 1.5 -4.5 -3.2 2 -0.4 2 -1.5 7 3.2 0.3 0.4 0.3"},
    {"beaker", "#DCE8F5: poly -8.5 -8 6.5 -8 6.5 8 -6.5 8 -6.5 -5.5; "
               "own: box -5.3 -3.5 10.6 10.3 0.5; "
               "dark 1.1: line 1.5 -1 5 -1 line 2.5 1.8 5 1.8 line 1.5 4.5 5 4.5"},
    {"beam", "own: poly -8 -7.5 8 -7.5 8 -3.5 2.3 -3 2.3 3 8 3.5 8 7.5 -8 7.5 -8 3.5 -2.3 3 "
             "-2.3 -3 -8 -3.5; light 1.2: line -6.5 -6 6.5 -6; dark 1.2: line -6.5 6.3 6.5 6.3"},
    {"bean", "own: oval 0 0 9.3 5.6 -45; "
             "dark 1.2: wave -5.5 5.5 -2.5 -2.5 5.5 -5.5 wave -5.5 5.5 2.5 2.5 5.5 -5.5; "
             "light 1: line -2 2 2 -2"},
    {"berg",
     "own: poly -9 0 -5 -5 -2 -3 2 -9 9 0 4 8 -3 8.6; white@70: poly -9 0 -5 -5 -2 -3 2 -9 1 0; "
     "dark: poly -9 0 9 0 4 8 -3 8.6"},
    {"berry", "#58B860: poly 0 -4 -5.5 -8.5 -1 -7 0 -9.3 1 -7 5.5 -8.5; "
              "dark: circle -3.8 2.6 3.2 circle 3.8 2.6 3.2 circle 0 5.8 3.2; "
              "own: circle -4 -2 3.3 circle 4 -2 3.3 circle 0 -3.2 3.2 circle 0 1.6 3.3; "
              "white@70: circle -4.8 -3 0.9 circle -0.9 0.6 0.9"},
    {"boat", "own: box -6 -3.5 12 6 1; "
             "paper: box -4.5 -2 2.4 2.2 0 box -1.2 -2 2.4 2.2 0 box 2.1 -2 2.4 2.2 0; "
             "shade: box 2.5 -7 2 4 0; dark: poly -9.3 1.5 9.3 1.5 6.5 6 -7.5 6; "
             "#7FD4FF 1.2: wave -8 7 -4 5 0 8 4 5 8 7"},
    {"bolt", "own: poly 3.5 -9 -6.5 1.8 -1 1.8 -3.5 9 6.5 -2.2 1 -2.2"},
    {"book", "own: box -6.5 -8 13.5 16 1.5; dark: box -6.5 -8 2.6 16 1; "
             "paper: box -4 4.6 11 2.2 0 box -1.5 -4.5 6 3 0.5"},
    {"bottle", "own: box -5 -2.5 10 11.5 2.5 poly -4.6 -1 -1.9 -5 -1.9 -8 1.9 -8 1.9 -5 4.6 -1; "
               "#A97C50: box -2.3 -9.2 4.6 2.4 0.6; paper: box -5 1 10 5 0; "
               "dark 1: line -1.4 2.2 1.4 4.8 line 1.4 2.2 -1.4 4.8"},
    {"bowl", "own: oval 0 -2.5 8 5.5 0; paper: arc 0 -1 9 0 180 box -4 6 8 2.6 1; "
             "light 1.2: wave -4 -4 0 -7 3.5 -4 0 -3; dark 1.3: wave -6 3 0 5 6 3"},
    {"brick", "own: box -8.5 -6.5 17 13 1.2; "
              "light 1: line -8 -2.2 8 -2.2 line -8 2.2 8 2.2 line 0 -6 0 -2.2 line -4 -2.2 -4 "
              "2.2 line 4 -2.2 4 2.2 line 0 2.2 0 6"},
    {"bucket", "body 1.1: arc 0 -2.5 6.2 180 360; body: poly -6.8 -3 6.8 -3 5.4 8.5 -5.4 8.5; "
               "own: oval 0 -3 6.8 2 0 box -4.5 -3 2.6 7.5 1.3 box 0.5 -3 2.6 4.6 1.3"},
    {"bulb", "body: box -3 3 6 6 1.8; own: circle 0 -3 6 poly -4.5 0.5 4.5 0.5 3 4.5 -3 4.5; "
             "dark 1.1: line -2.2 -3 0 -0.5 2.2 -3 line 0 -0.5 0 3.5"},
    {"cake", "own: box -8 -2.5 16 10.5 2; "
             "paper: box -8 -3.5 16 4 2 circle -4 1 1.8 circle 3.5 0.8 2.1; "
             "dark 1.2: line -7.5 4.8 7.5 4.8; #E8443E: circle 0 -5.8 2.4"},
    {"canister", "body: box -1.4 -8.5 2.8 4 0 box -4 -9 8 2 1; own: box -5 -5.5 10 14.5 4.5; "
                 "dark: box -5 0 10 3.2 0; white@70 1.2: line -2.6 -3 -2.6 -1.5"},
    {"card", "paper: box -9 -6.2 18 12.4 1; own: box -7.5 -4.7 8 9.4 0.5; "
             "dark: poly -7.5 4.7 -4 -1 0.5 4.7 box 4.4 -4.7 3.2 3.4 0; "
             "shade 0.9: line 2.5 1.2 7.3 1.2 line 2.5 3.8 7.3 3.8"},
    {"cheese", "own: poly -8.5 -1.5 8.5 -1.5 8.5 7 -8.5 7; "
               "light: poly -8.5 -1.5 3.5 -7.5 8.5 -1.5; "
               "dark: circle -4.2 2.6 1.8 circle 1.2 4.2 1.3 circle 5 1.6 1.6"},
    {"chip", "#F2D27A 1.4: both line -3.5 5 -3.5 8.3 line 0 5 0 8.3 line 3.5 5 3.5 8.3 line "
             "-8.3 2.4 8.3 2.4; own: box -6.3 -6.3 12.6 12.6 2; dark: box -3 -3 6 6 1"},
    {"cloud", "own: circle -5 2 4 circle -0.8 -2 5 circle 4.8 1.6 4.3 box -5 1 10 5 0; "
              "white@60 1.3: arc -0.8 -2 3 190 280"},
    {"coil", "own: circle 0 0 8; dark 1.3: circle 0 0 5.2 circle 0 0 2.2; own 2: line 0 7 8 7"},
    {"crate", "own: box -8 -8 16 16 1.5; dark 1.3: box -5.2 -5.2 10.4 10.4 0 line -5 5 5 -5"},
    {"crystal", "dark: poly -2 8.5 -8 0 -7.5 -3.5 -4 -2.5 1 7 poly 2 8.5 8.3 2 8.2 -1.5 4.8 -1 0 "
                "7; own: poly -3.4 8.5 -3.6 -4.5 0 -9.2 3.6 -4.5 3.4 8.5; "
                "light: poly -3.4 8.5 -3.6 -4.5 0 -9.2 0 8.5"},
    {"cube", "own: poly 0 -8.8 7.8 -4.4 7.8 4.4 0 8.8 -7.8 4.4 -7.8 -4.4; "
             "light: poly 0 -8.8 7.8 -4.4 0 0 -7.8 -4.4; "
             "black@25: poly 0 0 7.8 -4.4 7.8 4.4 0 8.8"},
    {"cup", "paper 1.7: circle 5 2.2 3; paper: box -8 -3 12.5 11.3 3.5; "
            "own: oval -1.75 -2.2 5.6 2 0 box -8 2 12.5 2.4 0; "
            "white@70 1.1: wave -4 -5.3 -5.3 -7 -3.8 -9 wave 0.5 -5.3 -0.8 -7 0.7 -9"},
    {"dish", "#DCE8F5: circle 0 0 8.5; own: circle 0 0 6.8; "
             "dark: circle -2.5 -2 2 circle 3 0.5 1.4 circle -0.7 3.5 1.2"},
    {"drill", "body: poly -4.8 -2 4.8 -2 0 9.2; "
              "shade 1.1: line -3.4 0.2 3 1.6 line -2 3.6 1.6 4.6; "
              "own: box -7.5 -8.5 15 7 1.6; "
              "dark 1.4: line -4 -6.8 -5 -3.3 line 0.5 -6.8 -0.5 -3.3 line 5 -6.8 4 -3.3"},
    {"drop", "own: circle 0 2.6 6.2 poly 0 -9.2 5.3 -0.6 -5.3 -0.6; "
             "white@65 1.4: arc 0 2.6 3.8 100 175"},
    {"flask", "#DCE8F5: poly -2.6 -8 2.6 -8 2.6 -2.5 8.3 8 -8.3 8 -2.6 -2.5 box -3.8 -9 7.6 2 "
              "1; own: poly -2.4 -0.8 2.4 -0.8 6.6 7 -6.6 7; "
              "white@70: circle -1.2 4.3 1.1 circle 1.3 2 0.7"},
    {"flower", "own: oval 0 -4.8 2.9 4.2 0 oval 4.6 -1.5 2.9 4.2 72 oval 2.8 3.9 2.9 4.2 144 "
               "oval -2.8 3.9 2.9 4.2 36 oval -4.6 -1.5 2.9 4.2 108; #E8A030: circle 0 0 2.6"},
    {"fruit", "#7A5424 1.4: line 0 -4 -0.8 -8; #58B860: oval 3.3 -6.8 3.2 1.6 -25; "
              "own: oval -2.4 2 5.2 6.5 -12 oval 2.4 2 5.2 6.5 12; "
              "white@55 1.3: arc -1.5 1 4 170 230"},
    {"gear", "own: gear 0 0 9 7; dark 1: circle 0 0 4.2"},
    {"gem", "own: poly -4.8 -7 4.8 -7 9 -2 0 8.5 -9 -2; black@25: poly 3.3 -2 9 -2 0 8.5; "
            "dark 0.8: line -8.5 -2 8.5 -2 line -4.6 -6.8 -3.3 -2 0 8 3.3 -2 4.6 -6.8 line "
            "-3.3 -2 0 -6.8 3.3 -2"},
    {"gyro", "body 1.4: line 3 -8.5 -3 8.5 circle 0 0 6.3; own: oval 0 0 8.8 3 19; "
             "dark: oval 0 0 3 1.1 19"},
    {"hammock", "#A97C50 1.8: line -8 -6.5 -8 8 line 8 -6.5 8 8; own: wave -8 -4 0 13 8 -4; "
                "dark 0.9: wave -7.5 -3.5 0 6 7.5 -3.5"},
    {"hardhat", "own: arc 0 3 7.3 180 360 box -9.2 2.5 18.4 3.2 1.6; "
                "light: box -1.6 -5.6 3.2 8 1.2; dark 1: line -7 2.6 7 2.6"},
    {"heap", "own: blob -10.5 8 -6 -1 0 -10.5 6 -1 10.5 8 0 8; "
             "dark: circle -3.8 4 1.5 circle 2.2 0.8 1.3 circle 4.6 5 1.2; "
             "light: circle -1.2 -2.8 1.3 circle 0 4.6 1"},
    {"honeycomb",
     "own: star 0 -4 5.2 5.2 3 star -4.5 3.8 5.2 5.2 3 star 4.5 3.8 5.2 5.2 3; "
     "light: star 0 -4 3.2 3.2 3 star -4.5 3.8 3.2 3.2 3; dark: star 4.5 3.8 3.2 3.2 3"},
    {"ingot", "own: poly -6.5 -1.5 6.5 -1.5 9 6 -9 6; "
              "light: poly -4.5 -5.5 4.5 -5.5 6.5 -1.5 -6.5 -1.5; dark 1.1: line -3 2.4 3 2.4"},
    {"jar", "own: box -6.5 -6 13 14.5 3.5; dark: box -5.5 -8.5 11 4 1.4; "
            "paper: box -6.5 -0.5 13 5 0"},
    {"leaf", "own: wave -7 7 -9 -8 8 -8 wave -7 7 8 9 8 -8; "
             "dark 1.2: line -8.3 8.3 4 -4 line -2 2 -2.3 -2.5 line -2 2 2.5 2.3"},
    {"lens", "body 2.8: line 3.5 3.5 7.6 7.6; body: circle -2 -2 6.8; own: circle -2 -2 5; "
             "white@75 1.3: arc -2 -2 3 180 270"},
    {"level", "own: box -9.3 -3.8 18.6 7.6 1.2; "
              "black: box -4.4 -2 8.8 4 2 circle -6.9 0 1.1 circle 6.9 0 1.1; "
              "white: oval 0.6 0 1.7 1.2 0"},
    {"lump", "own: poly -8 1 -5.5 -5.5 1 -8 7 -4.5 8 2.5 3.5 7.5 -4 7; "
             "light: poly -8 1 -5.5 -5.5 1 -8 0 -2; black@25: poly 0 -2 8 2.5 3.5 7.5"},
    {"magnet", "own 4.4: arc 0 -1.3 5.2 180 360 line -5.2 -1.3 -5.2 3 line 5.2 -1.3 5.2 3; "
               "white: box -7.4 3.6 4.4 4.8 0.4 box 3 3.6 4.4 4.8 0.4"},
    {"medal0", "own 1.1: circle 0 2.6 6.3 poly -6 -9 6 -9 2.4 -3.3 -2.4 -3.3"},
    {"medal1", MEDAL "dark: star 0 2.9 4.3 1.9 5"},
    {"medal2", MEDAL "dark: poly 0 -1 3 2.6 0 6.2 -3 2.6"},
    {"medal3", MEDAL "dark: circle 0 2.6 2.1"},
    {"motor", "body: box 3 -1.4 6.2 2.8 0.6 box -6.5 4 9.5 3.6 0.8; "
              "own: box -8.8 -6 14 11.4 2.6; "
              "dark 1.1: line -6 -3 2.4 -3 line -6 -0.3 2.4 -0.3 line -6 2.4 2.4 2.4"},
    {"orb", "dark: circle 0 0 8; own: circle -0.8 -0.8 6.6; white@80: star -2.2 -2.2 4 1 4"},
    {"pane", "own: poly -5 -8 8.5 -8 5 8 -8.5 8; "
             "white 1.2: line -3 0.5 2.3 -5 line -2.5 4.6 4.3 -2.4"},
    {"panel", "body: box -9 -7 18 14 1.2; "
              "own: both box -7.8 0.4 4.7 5.4 0 box -2.35 0.4 4.7 5.4 0 box 3.1 0.4 4.7 5.4 0; "
              "white@30: poly -7.8 -5.8 0 -5.8 -7.8 3"},
    {"peanut", "own: circle -3.7 3.7 5 circle 3.9 -3.9 4.5 oval 0 0 5 3.5 -45; "
               "dark: circle -5.3 2.8 0.8 circle -2.8 5.4 0.8 circle -2 1.8 0.8 circle 2.8 -5 "
               "0.8 circle 5.2 -2.8 0.8 circle 1.6 -1.4 0.7"},
    {"pill", "paper 8: line -4.2 4.2 4.2 -4.2; "
             "own: circle 4.2 -4.2 4 poly -2.83 -2.83 1.37 -7.03 7.03 -1.37 2.83 2.83; "
             "white@70 1.1: line 0 -2.8 3 -5.8"},
    {"plate", "own: box -7.5 -7.5 15 15 2; dark: both circle -4.7 4.7 1 circle 4.7 4.7 1; "
              "white@70 1.3: line -2.5 2 2 -2.5"},
    {"pod",
     "#58B860 1.6: line 5 -5 8 -8.3; own: blob -10 10 -7 -4 9 -9 5 6; "
     "dark: oval -1 1 6.6 2.4 -45; paper: circle -3.8 3.8 1.3 circle -1 1 1.4 circle 1.8 -1.8 1.3"},
    {"pot",
     "own: oval 0 2 8.3 6.8 0; paper: box -6 -7.5 12 4.2 2; "
     "dark: oval 0 -6.2 4.2 1.2 0 box 1.5 -5 2.6 6.5 1.3; white@65 1.4: arc 0 2 5.4 140 200"},
    {"potato", "own: blob -10 4 -6 -5 3 -8 10 -4 8 4 -2 9; "
               "dark 1.2: line -4.5 1.5 -3.5 1.8 line 1.5 -3.5 2.6 -3.2 line 2.2 2.6 3.2 2.2"},
    {"pouch", "own: box -6.3 -4.3 12.6 13.3 4.2 poly -3.3 -8.8 3.3 -8.8 1.8 -3 -1.8 -3; "
              "dark 1: line -3.4 1 0 -1.2 3.4 1 line -3.4 3.8 0 1.6 3.4 3.8 line -3.4 6.5 0 "
              "4.4 3.4 6.5"},
    {"puddle", "dark: oval 0 4.6 9.2 4.2 0; own: oval -0.4 4 8 3.2 0 circle 0 -3 3 poly 0 -9.2 2.6 "
               "-4.4 -2.6 -4.4; "
               "white@70 1.1: oval 0 4 4 1.3 0"},
    {"rain", "light: circle -5 -3.6 3.4 circle -0.6 -5 4.2 circle 4.8 -3.4 3.4 box -5 -4 10 4 0; "
             "own: star -5.5 4.4 3.6 2 4 star 0.3 6 3.4 2 4 star 5.8 3.8 3.4 2 4"},
    {"retort", "#DCE8F5: circle 0 2.5 6.6 box -2.2 -8 4.4 6 0 box -3.4 -9 6.8 2 1; "
               "own: circle 0 2.5 5.4; white@70 1.2: arc 0 2.5 3.4 170 250"},
    {"ring", "own 2.4: circle 0 2.6 5.3; #DFF3FF: poly -2 -9 2 -9 3.8 -6.6 0 -2.4 -3.8 -6.6"},
    {"robot", "body 1.1: line 0 -4 0 -7; #F0625D: circle 0 -7.6 1.4; dark: box -9 -1 18 4 1; "
              "own: box -7 -4.5 14 11 3; black: circle -3 -0.3 1.7 circle 3 -0.3 1.7; "
              "white: poly -4 5.4 4 9 4 5.4 -4 9"},
    {"rocket", "#F2A93B: poly -2 5 2 5 0 9.4; dark: poly 0 -3 7 7 0 4 -7 7; "
               "own: wave -3 5.5 -6.5 -3 0 -9.3 wave 3 5.5 6.5 -3 0 -9.3 poly -3.1 5.5 0 -9.3 "
               "3.1 5.5; white: circle 0 -2 1.8"},
    {"roe", "own: circle 0 -3.5 2.9 circle -4.2 -0.5 2.9 circle 4.2 -0.5 2.9 circle 0 0.8 "
            "2.9; "
            "white@75: circle -0.8 -4.4 0.8 circle -5 -1.5 0.8 circle 3.5 -1.5 0.8 circle "
            "-0.8 -0.2 0.8; #F2D27A: box -8.5 1.8 17 5.6 2"},
    {"roll", "dark: box -3 1 12 6.5 0.6; own: box -8.5 -7 13.5 10.5 4; "
             "light: oval 4.5 -1.75 3.4 5.25 0; dark: oval 4.5 -1.75 1.2 2 0"},
    {"sack", "own: blob -2 -5.5 2 -5.5 8 1 8.5 9 -8.5 9 -8 1 poly -4.3 -8.8 4.3 -8.8 1.5 -3.5 "
             "-1.5 -3.5; dark 1.4: line -2.8 -4.6 2.8 -4.6; paper: oval 0 3 3.4 1.8 -45"},
    {"scroll", "own: box -6 -7 12 14 0; dark: box -8 -8.6 16 3 1.5 box -8 5.6 16 3 1.5; "
               "shade 0.9: line -3.5 -3 3.5 -3 line -3.5 -0.5 1 -0.5; "
               "#D64541: circle 2.5 2.8 2.2"},
    {"shaker", "own: poly -4 -3.5 4 -3.5 6 8.5 -6 8.5; shade: box -4.5 -8.8 9 5.8 2.6; "
               "white: circle -2 -6.3 0.7 circle 0 -6.9 0.7 circle 2 -6.3 0.7; "
               "dark 1.1: wave 1.8 0.2 -3 0 -1.5 2.6 2.5 3 2 6 -2 5.6"},
    {"shard", "own: poly -8.5 4.5 -2.5 -8.5 2 -4 7.5 -6 8 3.5 0 8; "
              "light: poly -8.5 4.5 -2.5 -8.5 -0.5 1.5; dark: poly -0.5 1.5 8 3.5 0 8"},
    {"slush", "own: circle -4.6 3.6 4.4 circle 4.4 3.6 4.6 circle 0 -2 5.4 box -5 3 10 5 0; "
              "white 1.2: line 0 -4 0 5 line -4 -1.8 4 2.8 line -4 2.8 4 -1.8"},
    {"sock", "own 6.4: line 3 -4 3 2.5 -4.5 5; "
             "paper: box -0.4 -8.8 6.8 3.8 0.8 circle -4.8 5.1 3.1; "
             "dark 1.2: line 0.4 -2.6 5.6 -2.6 line 0.4 0 5.6 0"},
    {"sprig",
     "#A97C50 2: wave -5 8.5 -1 3 0 -4; "
     "own: oval -4.6 -1.6 4.6 2.5 35 oval 4.6 1 4.6 2.5 -20; light: oval 2 -5.6 4.4 2.5 -55"},
    {"star", "own: star 0 0.7 9.4 4.6 5; light: star 0 0.7 4.2 2 5"},
    {"swirl", "own 1.9: wave -8 -2 1 -2 5 -4 3.5 -8 0 -7.5 -0.5 -5.5 wave -8 2 4 1.6 8.5 3.5 7 "
              "8 3.5 7.5 3.3 5.5 line -6 6 -1.5 6"},
    {"tin", "body: box -7 -7 14 15 2.6; own: box -7 -3 14 8 0; white: oval 0 -6 7 2.2 0; "
            "paper: oval 0 1 3.2 2 0; shade 0.9: oval 1 -6 2 0.8 0"},
    {"tinsel", "own: star -5.5 4.5 4.2 1.6 8 star 0 0 4.6 1.8 8 star 5.5 -4.5 4.2 1.6 8; "
               "light: star -2.8 2.5 3.4 1.2 7 star 2.8 -2.5 3.4 1.2 7"},
    {"toast", "#A8692C: box -7 -4 14 12.3 1.6 box -8.6 -8 17.2 7.5 3.75; "
              "paper: box -5.5 -4 11 10.8 1 box -7 -6.5 14 4.6 2.3; "
              "own: blob -5 -4.5 5 -5 4 1 5 6 -5 5.5 -3.5 0"},
    {"tophat", "own: poly -5.8 -8 5.8 -8 4.8 5 -4.8 5 oval 0 5.6 9 2.5 0; "
               "#D64541: box -5 1 10 2.8 0; white@45 1.2: line -3.2 -6 -2.9 -1"},
    {"umbrella", "body 1.4: line 0 -8.8 0 6.3 arc -2 6.3 2 0 180; own: arc 0 1 8.8 180 360; "
                 "light: wave -3.2 1 -3.2 -6 0 -7.8 poly -3.2 1 0 -7.8 3.2 1 wave 3.2 1 3.2 -6 0 "
                 "-7.8"},
    {"vial", "#DCE8F5 6: line -4.6 5.4 4 -5; own 4: line -4.6 5.4 1 -1.4; "
             "#A97C50 2.6: line 2.6 -8 7.2 -4.2"},
    {"weight", "own 1.9: circle 0 -5.2 2.9; own: poly -5.3 -3 5.3 -3 8.3 8 -8.3 8; "
               "light 1.4: line 0 0 0 5.4 line -2.4 3.2 0 5.6 2.4 3.2"},
    {"wheat", "dark 1.3: line 0 9 0 -4; "
              "own: oval 0 -6.3 1.8 3 0 oval -3 -3.2 1.8 3.2 -45 oval 3 -3.2 1.8 3.2 45 oval "
              "-3.2 0.7 1.8 3.4 -50 oval 3.2 0.7 1.8 3.4 50 oval -3.2 4.6 1.8 3.4 -55 oval 3.2 "
              "4.6 1.8 3.4 55"},
};

static const char *item_figure(const char *shape) {
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (text_equal(shape, figures[i].shape)) {
            return figures[i].figure;
        }
    }
    assert(text_starts_with(shape, ITEM_CASE));
    return "own: box -7 -8.8 4 4 1 box -2 -8.8 4 4 1 box 3 -8.8 4 4 1; "
           "#B9823F: box -8.6 -5.6 17.2 14.2 1.2; own: box -6.6 -3.9 13.2 10.8 1";
}

// These keep their own colours. SPRITE_COUNT for any other shape.
static sprite_id item_sprite(const char *shape) {
    static const char *const shapes[] = {
        [SPRITE_PASTE] = "paste", [SPRITE_JARS] = "jars",   [SPRITE_SALT] = "salt",
        [SPRITE_HONEY] = "honey", [SPRITE_FOAM] = "foam",   [SPRITE_BRITTLE] = "brittle",
        [SPRITE_COCOA] = "cocoa", [SPRITE_SUGAR] = "sugar", [SPRITE_VANILLA] = "vanilla",
        [SPRITE_JAM] = "jam"};
    for (int id = 0; id < COUNT_OF(shapes); id++) {
        if (shapes[id] && text_equal(shape, shapes[id])) {
            return (sprite_id)id;
        }
    }
    return SPRITE_COUNT;
}

typedef struct {
    ui_shape shape;
    uint32_t color;
} item_subject;

static void sketch_item(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const item_subject *item = subject;
    const char *shape = ui_shape_name(item->shape);
    sprite_id sprite = item_sprite(shape);
    if (sprite != SPRITE_COUNT) {
        art_fit_sprite(cairo, sprite, size);
        art_draw_sprite(cairo, (sprite_look){sprite}, 0, 0);
        return;
    }
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / 20.0, size.y / 20.0);
    // A dark item gets a light rim, or it would be lost on a belt.
    bool dark = !ui_is_light(ui_mix_colors(item->color, ART_WHITE, 0.42));
    art_figure_rim(cairo, item_figure(shape), dark ? ui_tone_color(UI_MUTED) : ART_PAGE, 0.8);
    art_figure(cairo, item_figure(shape), (figure_inks){item->color, ART_STEEL});
    if (text_starts_with(shape, ITEM_CASE)) {
        art_color(cairo, ui_is_light(item->color) ? ART_PAGE : ART_WHITE, 1);
        art_write_fitted(art, cairo, (art_font){12, 800}, shape + strlen(ITEM_CASE), 0, 1.5, 12);
    }
}

void art_item(art_context *art, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color) {
    item_subject item = {shape, color};
    if (shape != UI_SHAPE_NONE && !ui_is_empty(box)) {
        uint64_t key = (uint64_t)shape << 32 | color;
        art_stamp(art, cairo, box, (art_sprite){sketch_item, &item, key}, 1);
    }
}
