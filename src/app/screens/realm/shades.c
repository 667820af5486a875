#include "screens/realm/shades.h"

#include "geometry/vectors.h"
#include "puzzles/maze/maze_chart.h"
#include "scene/room_plan.h"
#include "screens/portrait.h"

enum { SLIP_WIDTH = 400, SLIP_HEIGHT = 120, MURMURS = 8 };

#define CELL_SECONDS 11.0F

/* It turns back only at a dead end. */
static void pass_on(Shade *shade, const Maze *maze, Rng *rng)
{
    shade->from = maze_beside(shade->from, shade->heading);
    const Sides open = maze_cell(maze, shade->from).open;
    const Sides onward =
        sides_count(open) > 1 ? open & ~sides_only(direction_opposite(shade->heading)) : open;
    do {
        shade->heading = (Direction)rng_below(rng, DIRECTION_COUNT);
    } while (!sides_has(onward, shade->heading));
}

void shades_begin(Shades *shades, const App *app, const Maze *maze)
{
    const Graveyard *graveyard = session_graveyard(app->session);
    const Soul *soul = &session_game(app->session)->soul;
    *shades = (Shades){.rng = {soul->walk.seed}, .met = -1};
    for (int i = 0; i < graveyard->grave_count; i++) {
        if (graveyard->graves[i].death >= soul->ledger.deaths) {
            continue;
        }
        Shade *shade = &shades->list[shades->count];
        *shade =
            (Shade){graveyard->graves[i], maze_centre(maze->size), direction_turned(NORTH, shades->count)};
        for (int step = 0; step <= 2 * shades->count; step++) {
            pass_on(shade, maze, &shades->rng);
        }
        shades->count++;
    }
}

void shades_drift(Shades *shades, App *app, Wanderer *wanderer)
{
    MazePicture *picture = &wanderer->picture;
    const Maze *maze = &wanderer->maze;
    const float seconds = picture->seconds - shades->time;
    const int met_before = shades->met;
    shades->time = picture->seconds;
    shades->met = -1;
    for (int i = 0; i < shades->count; i++) {
        Shade *shade = &shades->list[i];
        shade->progress += seconds / CELL_SECONDS;
        if (shade->progress >= 1) {
            shade->progress = 0;
            pass_on(shade, maze, &shades->rng);
        }
        const MazeSpot cell = shade->progress < 0.5F ? shade->from : maze_beside(shade->from, shade->heading);
        vec3s position = vec3_along(maze_scene_middle(shade->from), direction_vector(shade->heading),
                                    shade->progress * ABYSS_PITCH);
        position.y = 0.12F + 0.07F * sinf(picture->seconds * 1.3F + (float)i);
        /* It thins away rather than pass through the eye. */
        const float presence = wanderer->presence[maze_index(maze, cell)] *
                               glm_clamp(glms_vec3_distance(position, picture->camera.eye) - 1.8F, 0, 1);
        const float facing = atan2f(picture->camera.eye.x - position.x, picture->camera.eye.z - position.z);
        if (presence > 0.1F) {
            picture->apparitions[picture->apparition_count++] =
                (Apparition){content_find(app->content, KIND_PROP, "realm_shade"), position, facing, 0.3F,
                             1 - 0.6F * presence};
        }
        shades->met = maze_spot_equals(cell, wanderer->at) ? i : shades->met;
    }
    if (shades->met >= 0 && met_before < 0 && !app->covered) {
        app_sound(app, "shade");
    }
}

void shades_introduce(const Shades *shades, App *app, Print *print, Rect area)
{
    Ui *ui = &app->ui;
    /* Asked for ahead, so that it is painted by the time that one is met. */
    const Ref portrait = content_find(app->content, KIND_TEXTURE, "portrait_shade");
    print_want(print, app, (PrintOrder){portrait, .flags = TEXTURE_MIPMAPS});
    if (shades->met < 0) {
        return;
    }
    const Grave *grave = &shades->list[shades->met].grave;
    const Ref room = content_find(app->content, KIND_ROOM, grave->room);
    Rect slip = {area.x, area.y, fminf(SLIP_WIDTH, area.width), SLIP_HEIGHT};
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, ui_tween_from(ui, "realm.shade", 0, 1, 0.4F));
    canvas_rounded(ui->canvas, slip, 10, colour_faded(MAZE_NIGHT, 0.82F));
    slip = rect_inset(slip, 8, 8);
    portrait_draw(app, print, portrait, rect_cut_left(&slip, slip.height * PORTRAIT_ASPECT));
    rect_cut_left(&slip, THEME_GAP);
    text_draw_within(
        ui->canvas,
        UI_FORMAT(ui, "realm.shade", {"death", .number = grave->death}, {"count", .number = grave->drafts},
                  {"room", room == NO_REF ? ui_text(ui, "realm.forgotten_room")
                                          : content_room(app->content, room)->name}),
        rect_cut_top(&slip, slip.height / 2), (TextStyle){FACE_LABEL, 17, MAZE_PALE, ALIGN_LEFT});
    text_draw_within(ui->canvas, ui_text(ui, ui_printf(ui, "realm.murmur.%d", grave->death % MURMURS + 1)),
                     slip, (TextStyle){FACE_BOOK_ITALIC, 20, THEME_PAPER, ALIGN_LEFT});
    canvas_restore(ui->canvas);
}
