/* The figures that follow the settings. */
#include "screens/manual/figures.h"

#include <SDL.h>
#include <math.h>

/* Masonry, cut through and so hatched. */
static void draw_cut(Ui *ui, Rect rect)
{
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, rect);
    for (int step = 0; step < rect.width + rect.height; step += 9) {
        canvas_line(ui->canvas, (Point){rect.x + step, rect.y},
                    (Point){rect.x + step - rect.height, rect.y + rect.height}, 1, THEME_CHALK_FAINT);
    }
    canvas_restore(ui->canvas);
    canvas_frame(ui->canvas, rect, 0, 1.5F, THEME_CHALK);
}

static void draw_room_section(Ui *ui, Rect room)
{
    const Colour faint = colour_faded(THEME_CHALK_FAINT, 0.75F);
    const float ground = room.y + room.height;
    draw_cut(ui, (Rect){room.x - 14, room.y - 14, room.width + 28, 14});
    draw_cut(ui, (Rect){room.x - 14, ground, room.width + 28, 16});
    draw_cut(ui, (Rect){room.x - 14, room.y, 14, room.height});
    draw_cut(ui, (Rect){room.x + room.width, room.y, 14, room.height});
    const Point roof[] = {
        {room.x - 20, room.y - 14}, {rect_centre(room).x, 24}, {room.x + room.width + 20, room.y - 14}};
    canvas_polyline(ui->canvas, roof, COUNT_OF(roof), 2, THEME_CHALK);
    const Point king = {roof[1].x, roof[0].y};
    canvas_line(ui->canvas, roof[1], king, 1.2F, faint);
    canvas_line(ui->canvas, king, point_between(roof[0], roof[1], 0.55F), 1.2F, faint);
    canvas_line(ui->canvas, king, point_between(roof[2], roof[1], 0.55F), 1.2F, faint);

    const Rect wainscot = {room.x, ground - 60, room.width, 60};
    canvas_fill(ui->canvas, (Rect){room.x, wainscot.y, room.width, 1}, faint);
    canvas_fill(ui->canvas, (Rect){room.x, room.y + 22, room.width, 1}, faint);
    for (int i = 0; i < 7; i++) {
        canvas_frame(ui->canvas, rect_inset(rect_column(wainscot, i, 7, 0), 7, 11), 0, 1, faint);
    }
    for (int i = 0; i < 29; i++) {
        canvas_frame(ui->canvas, (Rect){room.x + 4 + i * 12, room.y + 10, 6, 7}, 0, 1, faint);
    }
    for (int i = 0; i < 6; i++) {
        canvas_frame(ui->canvas, (Rect){232 + i % 2 * 26, room.y + 44 + (int)(i / 2) * 28, 24, 26}, 0, 1,
                     faint);
    }
}

static void draw_dreamer(Ui *ui, Point eye, float ground)
{
    const float x = eye.x - 6;
    const Point gown[] = {{x - 5, eye.y + 12}, {x + 5, eye.y + 12},  {x + 10, eye.y + 30},
                          {x + 8, eye.y + 46}, {x + 14, ground - 5}, {x + 18, ground},
                          {x - 15, ground},    {x - 9, eye.y + 44},  {x - 10, eye.y + 22}};
    const Point cap[] = {{x + 8, eye.y - 4}, {x - 2, eye.y - 17}, {x - 22, eye.y - 2}, {x - 9, eye.y - 1}};
    canvas_polygon(ui->canvas, gown, COUNT_OF(gown), THEME_CHALK);
    canvas_circle(ui->canvas, (Point){x, eye.y + 2}, 8.5F, THEME_CHALK);
    canvas_polygon(ui->canvas, cap, COUNT_OF(cap), THEME_CORAL);
    canvas_circle(ui->canvas, (Point){x - 23, eye.y}, 3, THEME_CHALK);
}

void figure_view(App *app)
{
    Ui *ui = &app->ui;
    const Rect room = {26, 130, 348, 206};
    const float ground = room.y + room.height;
    const Point eye = {92, ground - 88};
    const float half = ui_tween(ui, "figure.view", app->settings.field_of_view, 0.2F) * (float)M_PI / 360;
    draw_room_section(ui, room);

    const Point cone[] = {eye, point_at_angle(eye, -half, FIGURE_SIDE),
                          point_at_angle(eye, half, FIGURE_SIDE)};
    canvas_save(ui->canvas);
    canvas_clip(ui->canvas, room);
    canvas_polygon(ui->canvas, cone, COUNT_OF(cone), colour_faded(THEME_BRASS_LIGHT, 0.2F));
    canvas_outline(ui->canvas, cone, COUNT_OF(cone), 1.6F, THEME_BRASS_LIGHT);
    canvas_restore(ui->canvas);
    canvas_arc(ui->canvas, eye, 66, -half, half, 1.6F, THEME_BRASS_LIGHT);
    text_draw(ui->canvas, UI_FORMAT(ui, "settings.degrees", {"count", .number = app->settings.field_of_view}),
              (Rect){eye.x + 74, eye.y - 14, 64, 28},
              (TextStyle){FACE_TITLE, 25, THEME_BRASS_LIGHT, ALIGN_LEFT});
    draw_dreamer(ui, eye, ground);
}

/* A horn that widens along a curve from the tone arm to its mouth. */
static void draw_horn(Ui *ui, Point mouth)
{
    enum { STATIONS = 25, RIBS = 5, OVAL = 32 };
    const Point throat = {84, 262};
    const Point bend = {40, 150};
    const float facing = atan2f(mouth.y - bend.y, mouth.x - bend.x);
    const float flare = 84;
    for (int rib = 0; rib < RIBS; rib++) {
        Point line[STATIONS];
        const float side = 2.0F * rib / (RIBS - 1) - 1;
        for (int i = 0; i < STATIONS; i++) {
            const float along = (float)i / (STATIONS - 1);
            const Point from = point_between(throat, bend, along);
            const Point to = point_between(bend, mouth, along);
            const float across = atan2f(to.y - from.y, to.x - from.x) + (float)M_PI_2;
            line[i] = point_at_angle(point_between(from, to, along), across,
                                     side * (5 + (flare - 5) * powf(along, 3.5F)));
        }
        const bool edge = rib % (RIBS - 1) == 0;
        canvas_polyline(ui->canvas, line, STATIONS, edge ? 2 : 1, edge ? THEME_CHALK : THEME_CHALK_FAINT);
    }
    Point rim[OVAL];
    for (int i = 0; i < OVAL; i++) {
        const float angle = 2 * (float)M_PI * i / OVAL;
        rim[i] = point_at_angle(point_at_angle(mouth, facing, 20 * cosf(angle)), facing + (float)M_PI_2,
                                flare * sinf(angle));
    }
    canvas_polygon(ui->canvas, rim, OVAL, THEME_RGB(0x142e52));
    canvas_outline(ui->canvas, rim, OVAL, 2.2F, THEME_BRASS_LIGHT);
}

void figure_sound(App *app)
{
    enum { WAVES = 5 };
    Ui *ui = &app->ui;
    const Point mouth = {210, 132};
    const Rect cabinet = {62, 290, 190, 66};
    draw_cut(ui, (Rect){20, 368, 360, 14});
    canvas_frame(ui->canvas, cabinet, 0, 2, THEME_CHALK);
    canvas_frame(ui->canvas, rect_inset(cabinet, 14, 13), 3, 1, THEME_CHALK_FAINT);
    canvas_frame(ui->canvas, (Rect){52, 355, 210, 13}, 2, 2, THEME_CHALK);
    canvas_frame(ui->canvas, (Rect){54, 282, 206, 9}, 2, 2, THEME_CHALK);
    canvas_rounded(ui->canvas, (Rect){112, 273, 132, 5}, 2, THEME_CHALK);
    theme_lozenge(ui, rect_centre(cabinet), 8, THEME_BRASS_LIGHT);
    const Point arm[] = {{84, 282}, {84, 260}, {140, 254}, {172, 260}};
    const Point crank[] = {{252, 316}, {274, 316}, {274, 338}, {296, 338}};
    canvas_polyline(ui->canvas, arm, COUNT_OF(arm), 4, THEME_CHALK);
    canvas_polyline(ui->canvas, crank, COUNT_OF(crank), 3, THEME_CHALK);
    draw_horn(ui, mouth);
    theme_stud(ui, arm[3], 11);
    theme_stud(ui, arm[1], 9);
    theme_stud(ui, crank[3], 8);
    const float reach = ui_tween(ui, "figure.sound", app->settings.volume / 100.0F * WAVES, 0.2F);
    for (int i = 0; i < WAVES; i++) {
        const float lit = CLAMP(reach - i, 0, 1);
        canvas_arc(ui->canvas, (Point){mouth.x - 60, mouth.y + 6}, 122 + 25 * i, -0.55F, 0.35F, 1 + 2 * lit,
                   colour_mixed(colour_faded(THEME_CHALK_FAINT, 0.3F), THEME_BRASS_LIGHT, lit));
    }
}

static void draw_key(App *app, Rect rect, Binding binding)
{
    Ui *ui = &app->ui;
    bool bound = false;
    for (int command = 0; command < INPUT_COMMAND_COUNT; command++) {
        bound = bound || bindings_has(&app->settings.bindings, command, binding);
    }
    rect = rect_inset(rect, 1.5F, 1.5F);
    if (bound) {
        theme_brass(ui, rect, 4, 0.4F);
    } else {
        canvas_frame(ui->canvas, rect, 4, 1, colour_faded(THEME_CHALK_FAINT, 0.8F));
    }
    if (binding < MOUSE_BINDING) {
        text_draw(ui->canvas, ui_binding_label(ui, binding), rect_inset(rect, 3, 0),
                  (TextStyle){FACE_LABEL_BOLD, 14, bound ? THEME_INK : THEME_CHALK_FAINT, ALIGN_CENTRE});
    }
}

static void draw_mouse(App *app, Rect body)
{
    Ui *ui = &app->ui;
    canvas_frame(ui->canvas, body, 30, 2, THEME_CHALK);
    const Rect buttons = {body.x + 12, body.y + 14, body.width - 24, 44};
    theme_brass(ui, rect_inset((Rect){buttons.x, buttons.y, 22, buttons.height}, 1.5F, 1.5F), 4, 0.4F);
    draw_key(app, (Rect){buttons.x + 22, buttons.y + 6, buttons.width - 44, 28},
             MOUSE_BINDING + SDL_BUTTON_MIDDLE);
    draw_key(app, (Rect){buttons.x + buttons.width - 22, buttons.y, 22, buttons.height},
             MOUSE_BINDING + SDL_BUTTON_RIGHT);
}

void figure_keyboard(App *app)
{
    enum { PITCH = 28, LEFT = 11, TOP = 44 };
    /* Letters name keys by their places on a US keyboard. */
    static const struct {
        const char *letters;
        float indent;
    } rows[] = {{"1234567890-=", 0}, {"QWERTYUIOP[]", 1.5F}, {"ASDFGHJKL;", 1.75F}, {"ZXCVBNM,./", 2.25F}};
    static const struct {
        SDL_Scancode key;
        Rect place;
    } others[] = {
        {SDL_SCANCODE_ESCAPE, {0, -0.2F, 1.5F, 1}},    {SDL_SCANCODE_F1, {2, -0.2F, 1.2F, 1}},
        {SDL_SCANCODE_F11, {11, -0.2F, 1.3F, 1}},      {SDL_SCANCODE_TAB, {0, 2, 1.5F, 1}},
        {SDL_SCANCODE_RETURN, {11.75F, 3, 1.75F, 1}},  {SDL_SCANCODE_SPACE, {3.5F, 5, 6, 1}},
        {SDL_SCANCODE_UP, {2.5F, 8, 1.4F, 1.4F}},      {SDL_SCANCODE_LEFT, {1.1F, 9.4F, 1.4F, 1.4F}},
        {SDL_SCANCODE_DOWN, {2.5F, 9.4F, 1.4F, 1.4F}}, {SDL_SCANCODE_RIGHT, {3.9F, 9.4F, 1.4F, 1.4F}},
    };
    canvas_frame(app->canvas, (Rect){3, TOP - 16, FIGURE_SIDE - 6, 6 * PITCH + 26}, 8, 2, THEME_CHALK);
    for (int row = 0; row < COUNT_OF(rows); row++) {
        for (int i = 0; rows[row].letters[i]; i++) {
            const Rect key = {LEFT + (rows[row].indent + i) * PITCH, TOP + (row + 1) * PITCH, PITCH, PITCH};
            draw_key(app, key, (Binding)SDL_GetScancodeFromName((char[]){rows[row].letters[i], '\0'}));
        }
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const Rect place = others[i].place;
        draw_key(
            app,
            (Rect){LEFT + place.x * PITCH, TOP + place.y * PITCH, place.width * PITCH, place.height * PITCH},
            (Binding)others[i].key);
    }
    draw_mouse(app, (Rect){256, 250, 80, 124});
}
