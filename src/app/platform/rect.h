/* Points and rectangles on the screen, with y growing downwards, and layout by cutting rectangles up. */
#pragma once

#include <stdbool.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Size {
    float width, height;
} Size;

typedef struct Rect {
    float x, y, width, height;
} Rect;

Point point_between(Point from, Point to, float share);
/* Clockwise from the east. */
Point point_at_angle(Point from, float radians, float distance);

Point rect_centre(Rect rect);
bool rect_contains(Rect rect, Point point);

/* What the two share; it has no area if they are apart. */
Rect rect_overlap(Rect first, Rect second);

/* Smaller on each side, or larger for a negative margin. */
Rect rect_inset(Rect rect, float margin_x, float margin_y);
Rect rect_moved(Rect rect, float right, float down);
Rect rect_around(Point centre, float width, float height);

/* Centred in `outer`, and no larger than it. */
Rect rect_centred(Rect outer, float width, float height);

/* As large as fits in the middle of `outer` with this ratio of width to height. */
Rect rect_fitted(Rect outer, float aspect);

/* Each removes a strip from one side of `rect`, never more than is left, and returns the strip. */
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);

/* One of `count` equal parts with `gap` between them. */
Rect rect_column(Rect rect, int index, int count, float gap);
Rect rect_row(Rect rect, int index, int count, float gap);
