#include "screens/plan/signs.h"

#include "meanderley/mystery.h"
#include "screens/plan/room_symbol.h"

int goals_list(const Game *game, const Content *content, Goal goals[GOALS_MAX])
{
    const EstateDef *estate = game_estate(game, content);
    int count = 0;
    for (int mark = 0; mark < estate->mark_count; mark++) {
        if (game_mark_is_pending(game, content, mark)) {
            goals[count++] = (Goal){estate->marks[mark], false};
        }
    }
    goals[count++] = (Goal){estate->target, true};
    return count;
}

Ref shut_lock_in(const Game *game, const Content *content, Place place)
{
    for (int lock = 0; lock < content_count(content, KIND_LOCK); lock++) {
        const LockState *state = &game->casebook.locks[lock];
        if (state->places[LOCK_ITSELF] == place && !state->open && mystery_lock_is_found(game, (Ref)lock)) {
            return (Ref)lock;
        }
    }
    return NO_REF;
}

void sign_draw(Canvas *canvas, Sign sign, Point centre, float radius)
{
    static const struct {
        const char *icon;
        uint32_t ground, figure;
    } looks[SIGN_COUNT] = {
        [SIGN_MARK] = {"mark", 0xf6dd96, 0x1d2438},          [SIGN_TARGET] = {"target", 0xe3eefa, 0xa8322c},
        [SIGN_PIECES] = {"sign_piece", 0xa8322c, 0xffffff},  [SIGN_ITEMS] = {"sparkle", 0x0a1220, 0xf6dd96},
        [SIGN_UNENTERED] = {"question", 0xffffff, 0x1d2438}, [SIGN_FOE] = {"sign_foe", 0x3a1450, 0xffe27a},
        [SIGN_TRAP] = {"sign_trap", 0xe3eefa, 0x1d2438},     [SIGN_LOCK] = {"sign_lock", 0x14655c, 0xffffff},
    };
    canvas_circle(canvas, centre, radius, THEME_NIGHT);
    canvas_circle(canvas, centre, radius - 1, colour_from_hex(looks[sign].ground));
    canvas_icon(canvas, looks[sign].icon, rect_around(centre, radius * 1.5F, radius * 1.5F),
                colour_from_hex(looks[sign].figure));
}

void sign_draw_arrow(Canvas *canvas, Point centre, float radius, float bearing)
{
    Point tip = {centre.x, centre.y - radius};
    Point notch = {centre.x, centre.y + radius * 0.42F};
    Point left = {centre.x - radius * 0.74F, centre.y + radius * 0.85F};
    Point right = {centre.x + radius * 0.74F, left.y};
    Point outline[] = {tip, right, notch, left};
    canvas_save(canvas);
    canvas_rotate(canvas, centre, bearing);
    canvas_outline(canvas, outline, COUNT_OF(outline), radius * 0.2F + 2.5F, COLOUR_WHITE);
    canvas_polygon(canvas, outline, COUNT_OF(outline), THEME_RGB(0xe0483a));
    canvas_polygon(canvas, outline, 3, THEME_WAX);
    canvas_outline(canvas, outline, COUNT_OF(outline), 1.3F, THEME_NIGHT);
    canvas_restore(canvas);
}

void sign_draw_north(Ui *ui, Point centre, float radius, Colour colour)
{
    canvas_ring(ui->canvas, centre, radius * 0.62F, 1, colour);
    for (Direction side = NORTH; side < DIRECTION_COUNT; side++) {
        Point tip = point_towards(centre, side, side == NORTH ? radius : radius * 0.8F);
        Point shoulder = point_towards(centre, side, radius * 0.17F);
        Direction along = direction_turned(side, 1);
        Point ray[] = {centre, point_towards(shoulder, along, radius * 0.17F), tip,
                       point_towards(shoulder, along, -radius * 0.17F)};
        canvas_polygon(ui->canvas, ray, 3, colour);
        canvas_outline(ui->canvas, ray, COUNT_OF(ray), 0.8F, colour);
    }
    float size = MAX(radius * 0.5F, 12);
    Rect letter = rect_around(point_towards(centre, NORTH, radius + size * 0.5F), size * 2, size);
    text_draw(ui->canvas, ui_text(ui, "plan.north"), letter,
              (TextStyle){FACE_TITLE, size, colour, ALIGN_CENTRE});
}
