#include "platform/rect.h"

#include "meanderley/memory.h"

#include <math.h>

Point rect_centre(Rect rect)
{
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Rect rect_overlap(Rect first, Rect second)
{
    const float left = MAX(first.x, second.x);
    const float top = MAX(first.y, second.y);
    const float right = MIN(first.x + first.width, second.x + second.width);
    const float bottom = MIN(first.y + first.height, second.y + second.height);
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

Rect rect_inset(Rect rect, float margin_x, float margin_y)
{
    return rect_around(rect_centre(rect), MAX(rect.width - 2 * margin_x, 0),
                       MAX(rect.height - 2 * margin_y, 0));
}

Rect rect_moved(Rect rect, float right, float down)
{
    return (Rect){rect.x + right, rect.y + down, rect.width, rect.height};
}

Rect rect_around(Point centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

Rect rect_centred(Rect outer, float width, float height)
{
    return rect_around(rect_centre(outer), MIN(width, outer.width), MIN(height, outer.height));
}

Rect rect_fitted(Rect outer, float aspect)
{
    return rect_centred(outer, outer.height * aspect, outer.width / aspect);
}

Rect rect_cut_left(Rect *rect, float width)
{
    const Rect strip = {rect->x, rect->y, MIN(width, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

Rect rect_cut_right(Rect *rect, float width)
{
    const float cut = MIN(width, rect->width);
    rect->width -= cut;
    return (Rect){rect->x + rect->width, rect->y, cut, rect->height};
}

Rect rect_cut_top(Rect *rect, float height)
{
    const Rect strip = {rect->x, rect->y, rect->width, MIN(height, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, float height)
{
    const float cut = MIN(height, rect->height);
    rect->height -= cut;
    return (Rect){rect->x, rect->y + rect->height, rect->width, cut};
}

Rect rect_column(Rect rect, int index, int count, float gap)
{
    const float pitch = (rect.width + gap) / count;
    return (Rect){rect.x + index * pitch, rect.y, pitch - gap, rect.height};
}

Rect rect_row(Rect rect, int index, int count, float gap)
{
    const float pitch = (rect.height + gap) / count;
    return (Rect){rect.x, rect.y + index * pitch, rect.width, pitch - gap};
}

Point point_between(Point from, Point to, float share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

Point point_at_angle(Point from, float radians, float distance)
{
    return (Point){from.x + cosf(radians) * distance, from.y + sinf(radians) * distance};
}
