/* What the careful bot thinks things are worth, in hundredths of a step unless a comment says otherwise. The
 * numbers come from hill-climbing on its share of wins. */
#pragma once

enum {
    STEP = 100,
    OUT_OF_THE_QUESTION = 1 << 24,

    /* The first of each, and how many in hand quarter the worth of the next. */
    FIRST_KEY = 554,
    KEYS_PLENTY = 4,
    FIRST_GEM = 125,
    GEMS_PLENTY = 15,
    FIRST_COIN = 60,
    COINS_PLENTY = 42,
    COINS_AT_COUNTER = 67, /* percent: coins that are kept may never meet another shop */
    PIECE = 5,
    LAST_PIECE = 82, /* when pieces, and not distance, are what keeps the game going */

    REDRAW = 71,
    TURNING = 132,
    USABLE_TOOL = 154,
    /* For each draft that it lasts. */
    LASTING_TURN = 37,
    LASTING_PICK = 19,
    LASTING_DIG = 32,
    LASTING_SMASH = 2,

    CHANCE_FINDS = 48,
    CHEST = 348,
    DIG_SPOT = 135,

    /* The way ahead. */
    CELL = 37,
    OFF_DIAGONAL = 4, /* for each cell by which the way is longer in one direction than in the other */
    ONE_WAY_ON = 31,  /* a cell with one side that leads nearer, and not two */
    NO_WAY_ON = 154,
    HEMMED_IN = 23,  /* for each side that a room already stands at */
    SPARE_DOOR = 27, /* percent of what the second-best door would cost more */
    SPARE_DOOR_WITHOUT_KEY = 35,
    SPARE_DOOR_CAP = 368,
    USUAL_DRAFT = 21, /* what a draft costs, over what its door promised */
    BACKTRACK = 124,  /* a step that finds nothing new */

    /* Percentages, and counts of drafts or steps. */
    LATER = 75,
    HORIZON = 28,
    COMFORT = 44,
    DESPERATE = 21,
    AMPLE = 76, /* steps in hand for each hundred drafts to come */
    HASTE = 3,  /* added to a cell for each step beyond that */
};
