/* The tailor's cloth as geometry: chalk drawings, blocks and walls, and what runs among them. All of it is in
 * integers, 1,024 to the millimetre, with y growing downwards. */
#pragma once

#include "meanderley/fields.h"

enum {
    FINE_MM = 1024,
    FINE_CM = 10 * FINE_MM,
    CLOTH_WIDTH_MM = 560,
    CLOTH_HEIGHT_MM = 400,
    HEADING_ONE = 16384, /* the length of a heading */
    ANGLE_STEP = 5,      /* degrees; whatever is placed lies at a multiple */
    SEAM_SPAN = 1024,    /* a place along a seam runs from 0 to this */
    SEAM_CHORDS = 16,    /* of a curved seam */
    SEAMS_MAX = 32,
    ON_LINE = 5 * FINE_MM, /* half a centimetre: as near the chalk as counts as on it */
    BLOCK_REACH = 12 * FINE_MM,
    WALL_NODES = 15,
    TOOLS_MAX = 40,
    RUNNER_STEP = FINE_MM / 2,
    NO_GUIDE = -1,
};

typedef struct Dot {
    int32_t x, y;
} Dot;

static inline Dot dot_mm(int x, int y)
{
    return (Dot){x * FINE_MM, y * FINE_MM};
}

static inline Dot dot_minus(Dot to, Dot from)
{
    return (Dot){to.x - from.x, to.y - from.y};
}

static inline int64_t dot_inner(Dot first, Dot second)
{
    return (int64_t)first.x * second.x + (int64_t)first.y * second.y;
}

static inline int64_t dot_cross(Dot first, Dot second)
{
    return (int64_t)first.x * second.y - (int64_t)first.y * second.x;
}

static inline bool dot_near(Dot first, Dot second, int reach)
{
    const Dot gap = dot_minus(first, second);
    return dot_inner(gap, gap) <= (int64_t)reach * reach;
}

int dot_distance(Dot first, Dot second);
/* Eastwards if the two are one. */
Dot dot_heading(Dot from, Dot to);
Dot dot_ahead(Dot from, Dot heading, int distance);
/* Clockwise from the east; `degrees` is a multiple of ANGLE_STEP. */
Dot heading_of_angle(int degrees);
int angle_of_heading(Dot heading);
Dot heading_mirrored(Dot heading, Dot mirror);

/* A straight line, or a quadratic curve that is drawn towards `pull`. */
typedef struct Seam {
    Dot from, pull, to;
    bool curved;
    int length;
} Seam;

Seam seam_between(Dot from, Dot to);
Dot seam_at(const Seam *seam, int place);

/* Seams in order. A new stroke begins wherever one does not start at the end of the last. */
typedef struct Chalk {
    const Seam *seams;
    int count, strokes;
    const char *text;
} Chalk;

/* As in SVG, in centimetres: "M 4,2 L 9,2 Q 12,5 9,8 Z". */
extern const Codec chalk_codec;

bool chalk_is_near(const Chalk *chalk, Dot dot, int reach);

typedef enum ToolKind { TOOL_BLOCK, TOOL_WALL } ToolKind;

typedef struct Tool {
    uint8_t kind;    /* a ToolKind */
    int16_t angle;   /* of a block's face */
    Dot at;          /* a block's middle, or a wall's first end */
    Dot through, to; /* a wall's middle and other end */
    bool used;       /* it has steered something */
} Tool;

typedef struct Tools {
    Tool items[TOOLS_MAX];
    int count;
} Tools;

/* The curve through a wall's middle; without its length, which costs more than a step does. */
Seam wall_curve(const Tool *wall);
/* A block's two ends, or the WALL_NODES along a wall; returns how many. A wall's first and last stretch are
 * its open mouths, and all between is solid. */
int tool_nodes(const Tool *tool, Dot nodes[WALL_NODES]);
/* The angle of the block that turns one heading most nearly into another. */
int block_angle_between(Dot incoming, Dot outgoing);

typedef enum RunnerKind {
    RUNNER_SCISSORS,
    RUNNER_NEEDLE,
    RUNNER_TACK, /* a needle started off the figure, to catch a trimming */
    RUNNER_REEL, /* an obstacle */
} RunnerKind;

typedef struct Runner {
    uint8_t kind; /* a RunnerKind */
    Dot at, heading;
    int8_t seam;      /* the straight chalk line that it has settled into, or NO_GUIDE */
    int8_t wall;      /* the tool that it rides, or NO_GUIDE */
    int8_t wall_left; /* whose mouth it is still leaving, or NO_GUIDE */
    int8_t node;      /* of the wall, that it makes for */
    bool backwards;   /* along that seam or wall */
    bool on_left;     /* of the wall */
    bool capped;      /* a needle that has met a block square on, and is done */

    Dot bend, bend_heading; /* where its trail last turned, and which way */
    int carry;              /* distance owed from the last tick */
    int run, astray, idle;  /* distances: in all, off the line, and since it last sewed anything new */
    int dazed;              /* ticks for which no reel can knock it */
    bool sewing, waved_on;
} Runner;

/* It settles at once into any line or wall that it is on. `chalk` may be NULL. */
Runner runner_start(RunnerKind kind, Dot at, Dot heading, const Tools *tools, const Chalk *chalk);

/* Goes RUNNER_STEP, unless something solid is in the way: then it only turns. Returns the tool that it has
 * just met, or NO_GUIDE. */
int runner_step(Runner *runner, const Tools *tools, const Chalk *chalk);

/* Where it will be after so many millimetres, reels aside. */
Runner runner_forecast(Runner runner, const Tools *tools, const Chalk *chalk, int millimetres);

static inline bool runner_is_guided(const Runner *runner)
{
    return runner->seam != NO_GUIDE || runner->wall != NO_GUIDE;
}
