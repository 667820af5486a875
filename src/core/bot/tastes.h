/* What the careful bot thinks things are worth, in hundredths of a step unless a comment says otherwise. The
 * numbers come from hill-climbing on its share of wins. */
#pragma once

enum {
    STEP = 100,
    OUT_OF_THE_QUESTION = 1 << 24,

    /* The first of each, and how many in hand quarter the worth of the next. */
    FIRST_KEY = 420,
    KEYS_PLENTY = 4,
    FIRST_GEM = 140,
    GEMS_PLENTY = 16,
    FIRST_COIN = 74,
    COINS_PLENTY = 46,
    COINS_AT_COUNTER = 57, /* percent: coins that are kept may never meet another shop */
    PIECE = 4,
    LAST_PIECE = 89, /* when pieces, and not distance, are what keeps the game going */

    REDRAW = 64,
    TURNING = 90,
    USABLE_TOOL = 146,
    /* For each draft that it lasts. */
    LASTING_TURN = 29,
    LASTING_PICK = 22,
    LASTING_DIG = 29,
    LASTING_SMASH = 2,

    CHANCE_FINDS = 45,
    CHEST = 478,
    DIG_SPOT = 124,

    /* The way ahead. */
    CELL = 52,
    ONE_WAY_ON = 35, /* a cell with one side that leads nearer, and not two */
    NO_WAY_ON = 109,
    HEMMED_IN = 14,  /* for each side that a room already stands at */
    SPARE_DOOR = 25, /* percent of what the second-best door would cost more */
    SPARE_DOOR_WITHOUT_KEY = 33,
    SPARE_DOOR_CAP = 426,
    USUAL_DRAFT = 110, /* what a draft costs, over what its door promised */
    BACKTRACK = 112,   /* a step that finds nothing new */

    /* How it weighs today against tomorrow. */
    LATER = 97,     /* percent of its worth that a gain still to come counts for */
    HORIZON = 33,   /* with fewer drafts to go, all but steps loses worth */
    COMFORT = 40,   /* and likewise with fewer steps in hand */
    DESPERATE = 14, /* percent of its worth that is left at no steps */
    AMPLE = 93,     /* steps in hand for each hundred drafts to come */
    HASTE = 3,      /* added to a cell for each step beyond that */
};
