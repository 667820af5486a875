/* Points, headings, seams and polygons, in integers. */
#include "puzzles/tailor/tailor_parts.h"

#include <math.h>
#include <stdlib.h>

/* The cosine of seven degrees: a block's steps of five turn a runner by ten, so one of them always agrees. */
enum { AGREEMENT = 16262 };

static int64_t divide_rounding(int64_t value, int64_t by)
{
    return (value + (value < 0 ? -by : by) / 2) / by;
}

/* IEEE square roots are exact, and so the same everywhere, for numbers of this size. */
int dot_distance(Dot first, Dot second)
{
    const Dot gap = dot_minus(first, second);
    return (int)sqrt((double)dot_inner(gap, gap));
}

Dot dot_heading(Dot from, Dot to)
{
    const int length = dot_distance(from, to);
    const Dot gap = dot_minus(to, from);
    if (length == 0) {
        return (Dot){HEADING_ONE, 0};
    }
    return (Dot){(int32_t)divide_rounding((int64_t)gap.x * HEADING_ONE, length),
                 (int32_t)divide_rounding((int64_t)gap.y * HEADING_ONE, length)};
}

Dot dot_ahead(Dot from, Dot heading, int distance)
{
    return (Dot){from.x + (int32_t)divide_rounding((int64_t)heading.x * distance, HEADING_ONE),
                 from.y + (int32_t)divide_rounding((int64_t)heading.y * distance, HEADING_ONE)};
}

static int sine(int degrees)
{
    static const int quarter[] = {0,     1428,  2845,  4240,  5604,  6924,  8192,  9397,  10531, 11585,
                                  12551, 13421, 14189, 14849, 15396, 15826, 16135, 16322, 16384};
    const int turn = (degrees % 360 + 360) % 360;
    const int half = turn % 180;
    return (turn < 180 ? 1 : -1) * quarter[MIN(half, 180 - half) / ANGLE_STEP];
}

Dot heading_of_angle(int degrees)
{
    return (Dot){sine(degrees + 90), sine(degrees)};
}

int angle_of_heading(Dot heading)
{
    int best = 0;
    for (int angle = 0; angle < 360; angle += ANGLE_STEP) {
        if (dot_inner(heading_of_angle(angle), heading) > dot_inner(heading_of_angle(best), heading)) {
            best = angle;
        }
    }
    return best;
}

Dot heading_mirrored(Dot heading, Dot mirror)
{
    const int along = (int)divide_rounding(2 * dot_inner(heading, mirror), HEADING_ONE);
    return dot_heading(heading, dot_ahead((Dot){0, 0}, mirror, along));
}

bool headings_agree(Dot first, Dot second)
{
    return dot_inner(first, second) >= (int64_t)AGREEMENT * HEADING_ONE;
}

int block_angle_between(Dot incoming, Dot outgoing)
{
    int best = 0;
    int64_t closest = INT64_MIN;
    for (int angle = 0; angle < 180; angle += ANGLE_STEP) {
        const int64_t closeness = dot_inner(heading_mirrored(incoming, heading_of_angle(angle)), outgoing);
        if (closeness > closest) {
            closest = closeness;
            best = angle;
        }
    }
    return best;
}

int line_nearest(Dot from, Dot to, Dot dot)
{
    const Dot along = dot_minus(to, from);
    const int64_t place =
        dot_inner(dot_minus(dot, from), along) * SEAM_SPAN / MAX(dot_inner(along, along), 1);
    return (int)CLAMP(place, 0, SEAM_SPAN);
}

Dot line_at(Dot from, Dot to, int place)
{
    return (Dot){from.x + (int32_t)((int64_t)(to.x - from.x) * place / SEAM_SPAN),
                 from.y + (int32_t)((int64_t)(to.y - from.y) * place / SEAM_SPAN)};
}

static int side_of(Dot from, Dot to, Dot dot)
{
    const int64_t cross = dot_cross(dot_minus(to, from), dot_minus(dot, from));
    return (cross > 0) - (cross < 0);
}

bool line_is_met(Dot from, Dot to, Dot start, Dot end)
{
    const int side = side_of(from, to, start);
    return side != 0 && side != side_of(from, to, end) &&
           side_of(start, end, from) * side_of(start, end, to) <= 0;
}

Seam seam_between(Dot from, Dot to)
{
    return (Seam){from, line_at(from, to, SEAM_SPAN / 2), to, false, dot_distance(from, to)};
}

Seam seam_pulled(Dot from, Dot pull, Dot to)
{
    Seam seam = {from, pull, to, true};
    for (int place = 0; place < SEAM_SPAN; place += SEAM_SPAN / SEAM_CHORDS) {
        seam.length += dot_distance(seam_at(&seam, place), seam_at(&seam, place + SEAM_SPAN / SEAM_CHORDS));
    }
    return seam;
}

Seam seam_reversed(Seam seam)
{
    return (Seam){seam.to, seam.pull, seam.from, seam.curved, seam.length};
}

Dot seam_at(const Seam *seam, int place)
{
    return line_at(line_at(seam->from, seam->pull, place), line_at(seam->pull, seam->to, place), place);
}

static bool spans(int first, int second, int third, int value, int reach)
{
    return (value + reach >= first || value + reach >= second || value + reach >= third) &&
           (value - reach <= first || value - reach <= second || value - reach <= third);
}

bool seam_may_be_near(const Seam *seam, Dot dot, int reach)
{
    return spans(seam->from.x, seam->pull.x, seam->to.x, dot.x, reach) &&
           spans(seam->from.y, seam->pull.y, seam->to.y, dot.y, reach);
}

int seam_place_near(const Seam *seam, Dot dot, int reach)
{
    if (!seam_may_be_near(seam, dot, reach)) {
        return -1;
    }
    const int stride = seam->curved ? SEAM_SPAN / SEAM_CHORDS : SEAM_SPAN;
    int found = -1;
    Dot from = seam->from;
    for (int start = 0; start < SEAM_SPAN; start += stride) {
        const Dot to = seam_at(seam, start + stride);
        const int place = line_nearest(from, to, dot);
        const Dot nearest = line_at(from, to, place);
        if (dot_near(nearest, dot, reach)) {
            reach = dot_distance(nearest, dot);
            found = start + place * stride / SEAM_SPAN;
        }
        from = to;
    }
    return found;
}

bool chalk_is_near(const Chalk *chalk, Dot dot, int reach)
{
    for (int i = 0; i < chalk->count; i++) {
        if (seam_place_near(&chalk->seams[i], dot, reach) >= 0) {
            return true;
        }
    }
    return false;
}

bool polygon_holds(const Dot *corners, int count, Dot dot)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        const Dot from = corners[i];
        const Dot to = corners[(i + 1) % count];
        if ((from.y > dot.y) != (to.y > dot.y) && (side_of(from, to, dot) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
    }
    return inside;
}

int64_t polygon_double_area(const Dot *corners, int count)
{
    int64_t area = 0;
    for (int i = 0; i < count; i++) {
        area += dot_cross(corners[i], corners[(i + 1) % count]);
    }
    return llabs(area);
}
