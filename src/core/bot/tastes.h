/* What the careful bot thinks things are worth, in hundredths of a step unless a comment says otherwise. The
 * numbers come from hill-climbing on its share of wins. */
#pragma once

enum {
    STEP = 100,
    OUT_OF_THE_QUESTION = 1 << 24,

    /* The first of each, and how many in hand quarter the worth of the next. */
    FIRST_KEY = 531,
    KEYS_PLENTY = 4,
    FIRST_GEM = 133,
    GEMS_PLENTY = 10,
    FIRST_COIN = 62,
    COINS_PLENTY = 39,
    COINS_AT_COUNTER = 79, /* percent: coins that are kept may never meet another shop */
    PIECE = 14,
    LAST_PIECE = 110, /* when pieces, and not distance, are what keeps the game going */

    REDRAW = 85,
    TURNING = 112,
    USABLE_TOOL = 202,
    /* For each draft that it lasts. */
    LASTING_TURN = 30,
    LASTING_PICK = 31,
    LASTING_DIG = 17,
    LASTING_SMASH = 2,

    CHANCE_FINDS = 56,
    CHEST = 347,
    DIG_SPOT = 164,

    /* The way ahead. */
    CELL = 53,
    OFF_DIAGONAL = 8, /* for each cell by which the way is longer in one direction than in the other */
    ONE_WAY_ON = 30,  /* a cell with one side that leads nearer, and not two */
    NO_WAY_ON = 113,
    HEMMED_IN = 15,  /* for each side that a room already stands at */
    SPARE_DOOR = 23, /* percent of what the second-best door would cost more */
    SPARE_DOOR_WITHOUT_KEY = 42,
    SPARE_DOOR_CAP = 555,
    USUAL_DRAFT = 26, /* what a draft costs, over what its door promised */
    BACKTRACK = 120, /* a step that finds nothing new */

    /* Percentages, and counts of drafts or steps. */
    LATER = 76,
    HORIZON = 26,
    COMFORT = 29,
    DESPERATE = 24,
    AMPLE = 87, /* steps in hand for each hundred drafts to come */
    HASTE = 3,  /* added to a cell for each step beyond that */
};
