/* What the careful bot thinks things are worth, in hundredths of a step unless a comment says otherwise. The
 * numbers come from hill-climbing on its share of wins. */
#pragma once

enum {
    STEP = 100,
    OUT_OF_THE_QUESTION = 1 << 24,

    /* The first of each, and how many in hand quarter the worth of the next. */
    FIRST_KEY = 504,
    KEYS_PLENTY = 3,
    FIRST_GEM = 135,
    GEMS_PLENTY = 13,
    FIRST_COIN = 73,
    COINS_PLENTY = 46,
    COINS_AT_COUNTER = 73, /* percent: coins that are kept may never meet another shop */
    PIECE = 11,
    LAST_PIECE = 108, /* when pieces, and not distance, are what keeps the game going */

    REDRAW = 74,
    TURNING = 123,
    USABLE_TOOL = 202,
    /* For each draft that it lasts. */
    LASTING_TURN = 20,
    LASTING_PICK = 20,
    LASTING_DIG = 19,
    LASTING_SMASH = 2,

    CHANCE_FINDS = 58,
    CHEST = 367,
    DIG_SPOT = 105,

    /* The way ahead. */
    CELL = 34,
    OFF_DIAGONAL = 7, /* for each cell by which the way is longer in one direction than in the other */
    ONE_WAY_ON = 29,  /* a cell with one side that leads nearer, and not two */
    NO_WAY_ON = 157,
    HEMMED_IN = 16,  /* for each side that a room already stands at */
    SPARE_DOOR = 27, /* percent of what the second-best door would cost more */
    SPARE_DOOR_WITHOUT_KEY = 37,
    SPARE_DOOR_CAP = 421,
    USUAL_DRAFT = 22, /* what a draft costs, over what its door promised */
    BACKTRACK = 89, /* a step that finds nothing new */

    /* Percentages, and counts of drafts or steps. */
    LATER = 95,
    HORIZON = 22,
    COMFORT = 30,
    DESPERATE = 24,
    AMPLE = 86, /* steps in hand for each hundred drafts to come */
    HASTE = 3,  /* added to a cell for each step beyond that */
};
