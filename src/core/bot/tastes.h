/* What the careful bot thinks things are worth, in hundredths of a step unless a comment says otherwise. The
 * numbers come from hill-climbing on its share of wins. */
#pragma once

enum {
    STEP = 100,
    OUT_OF_THE_QUESTION = 1 << 24,

    /* The first of each, and how many in hand halve the worth of the next. */
    FIRST_KEY = 350,
    KEYS_HALVE_AT = 2,
    FIRST_GEM = 170,
    GEMS_HALVE_AT = 5,
    FIRST_COIN = 50,
    COINS_HALVE_AT = 20,
    COINS_AT_COUNTER = 70, /* percent: coins that are kept may never meet another shop */
    PIECE = 15,
    LAST_PIECE = 110, /* when pieces, and not distance, are what keeps the game going */

    REDRAW = 150,
    TURNING = 120,
    USABLE_TOOL = 200,
    /* For each draft that it lasts. */
    LASTING_TURN = 35,
    LASTING_PICK = 35,
    LASTING_DIG = 14,
    LASTING_SMASH = 2,

    CHANCE_FINDS = 130,
    CHEST = 350,
    DIG_SPOT = 220,

    /* The way ahead. */
    CELL = 85,
    OFF_DIAGONAL = 8, /* for each cell by which the way is longer in one direction than in the other */
    ONE_WAY_ON = 30,  /* a cell with one side that leads nearer, and not two */
    NO_WAY_ON = 90,
    HEMMED_IN = 15,  /* for each side that a room already stands at */
    SPARE_DOOR = 18, /* percent of what the second-best door would cost more */
    SPARE_DOOR_WITHOUT_KEY = 35,
    SPARE_DOOR_CAP = 700,
    USUAL_DRAFT = 0, /* what a draft costs, over what its door promised */
    BACKTRACK = 100, /* a step that finds nothing new */

    /* Percentages, and counts of drafts or steps. */
    LATER = 70,
    HORIZON = 25,
    COMFORT = 14,
    DESPERATE = 30,
    AMPLE = 60, /* steps in hand for each hundred drafts to come */
    HASTE = 4,  /* added to a cell for each step beyond that */
};
