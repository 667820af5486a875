/* The secret, told to a player who leaves with the Artefact: white, the cutscene "flashback", and dark grey.
 * For designers, its argument is a second of the film to hold still at. */
#include "meanderley/cutscene.h"
#include "meanderley/texture.h"
#include "platform/report.h"
#include "screens/curtain.h"
#include "screens/menu.h"
#include "screens/print.h"

#include <cglm/util.h>
#include <math.h>
#include <stdlib.h>

static const float dip_seconds = 0.7F; /* into the dark, between two shots */
static const float words_seconds = 0.5F;

typedef struct Flashback {
    const CutsceneDef *film;
    Print *prints; /* by texture */
    Scope scope;   /* t, then i */
    int shot;
    float seconds; /* into the shot; negative during the white pause */
    const Subtitle *sounded;
    bool held;
} Flashback;

static const Shot *shot_of(const Flashback *flashback)
{
    return &flashback->film->shots[flashback->shot];
}

/* False at the end of the film. */
static bool wind_on(Flashback *flashback, float seconds)
{
    flashback->seconds += seconds;
    while (flashback->seconds >= shot_of(flashback)->seconds) {
        if (flashback->shot + 1 == flashback->film->shot_count) {
            return false;
        }
        flashback->seconds -= shot_of(flashback)->seconds;
        flashback->shot++;
    }
    return true;
}

static void *open_flashback(App *app, const char *argument)
{
    const Ref film = content_find(app->content, KIND_CUTSCENE, "flashback");
    char *rest = NULL;
    const float start = argument ? strtof(argument, &rest) : -CURTAIN_PAUSE_SECONDS;
    if (film == NO_REF || (rest && (*rest || !(start >= 0)))) {
        report("the flashback needs the cutscene of that name, and takes only a number of seconds");
        return NULL;
    }
    Flashback *flashback = memory_new(1, sizeof *flashback);
    flashback->film = content_cutscene(app->content, film);
    flashback->prints = memory_new(content_count(app->content, KIND_TEXTURE), sizeof(Print));
    flashback->held = argument != NULL;
    scope_declare(&flashback->scope, name_of("t"), 0);
    scope_declare(&flashback->scope, name_of("i"), 0);
    wind_on(flashback, start);
    return flashback;
}

static void close_flashback(void *self, App *app)
{
    Flashback *flashback = self;
    for (int texture = 0; texture < content_count(app->content, KIND_TEXTURE); texture++) {
        print_free(&flashback->prints[texture], app);
    }
    free(flashback->prints);
    free(flashback->scope.variables.items);
    free(flashback);
}

static bool is_still_to_come(const Flashback *flashback, Ref texture)
{
    for (const Shot *shot = shot_of(flashback); shot < flashback->film->shots + flashback->film->shot_count;
         shot++) {
        for (int i = 0; i < shot->cutout_count; i++) {
            if (shot->cutouts[i].texture == texture) {
                return true;
            }
        }
    }
    return false;
}

/* On a large screen the whole film would take hundreds of megabytes. */
static void drop_past_pictures(Flashback *flashback, App *app)
{
    for (int texture = 0; texture < content_count(app->content, KIND_TEXTURE); texture++) {
        Print *print = &flashback->prints[texture];
        if (print->picture.name && print->job == NO_JOB && !is_still_to_come(flashback, (Ref)texture)) {
            print_free(print, app);
        }
    }
}

static Rect frame_of(const App *app)
{
    return rect_fitted(app->ui.bounds, (float)FILM_WIDTH / FILM_HEIGHT);
}

static bool want_pictures(Flashback *flashback, App *app, int index, JobUrgency urgency)
{
    const Shot *shot = &flashback->film->shots[MIN(index, flashback->film->shot_count - 1)];
    bool ready = true;
    for (int i = 0; i < shot->cutout_count; i++) {
        const Ref texture = shot->cutouts[i].texture;
        if (texture != NO_REF) {
            const float width =
                (float)content_texture(app->content, texture)->size[0] * frame_of(app).width / FILM_WIDTH;
            ready &= print_want(&flashback->prints[texture], app,
                                (PrintOrder){texture, width, TEXTURE_MIPMAPS, urgency}) != NULL;
        }
    }
    return ready;
}

static float number_of(Scope *scope, const Formula *formula, float otherwise)
{
    if (formula->given) {
        formula_values(formula, scope, &otherwise);
    }
    return isfinite(otherwise) ? otherwise : 0;
}

static Point point_of(Scope *scope, const Formula *formula, Point otherwise)
{
    float values[2] = {otherwise.x, otherwise.y};
    if (formula->given) {
        formula_values(formula, scope, values);
    }
    return isfinite(values[0] + values[1]) ? (Point){values[0], values[1]} : otherwise;
}

static void draw_cutout(Canvas *canvas, Scope *scope, const Cutout *cutout, const Texture *texture)
{
    const float fade = MIN(number_of(scope, &cutout->fade, 1), 1);
    const float size = number_of(scope, &cutout->size, FILM_WIDTH);
    if (fade <= 0) {
        return;
    }
    const Point at = point_of(scope, &cutout->at, (Point){FILM_WIDTH / 2.0F, FILM_HEIGHT / 2.0F});
    const float hex = fminf(fabsf(number_of(scope, &cutout->colour, 0xffffff)), 0xffffff);
    const Colour tint = colour_faded(colour_from_hex((uint32_t)hex), fade);
    const float width = fabsf(size);
    if (!texture) {
        canvas_glow(canvas, at, width / 2, tint);
        return;
    }
    const Point pivot = point_of(scope, &cutout->pivot, (Point){0.5F, 0.5F});
    const float height = width * (float)texture->height / (float)texture->width;
    canvas_save(canvas);
    canvas_rotate(canvas, at, glm_rad(number_of(scope, &cutout->turn, 0)));
    canvas_image_part(canvas, texture, size < 0 ? (Rect){1, 0, -1, 1} : (Rect){0, 0, 1, 1},
                      (Rect){at.x - width * pivot.x, at.y - height * pivot.y, width, height}, tint);
    canvas_restore(canvas);
}

static void draw_shot(Flashback *flashback, App *app)
{
    Canvas *canvas = app->canvas;
    const Shot *shot = shot_of(flashback);
    Scope *scope = &flashback->scope;
    float camera[3] = {FILM_WIDTH / 2.0F, FILM_HEIGHT / 2.0F, 1};
    scope->variables.items[0].value = app->settings.reduced_motion ? shot->seconds : flashback->seconds;
    if (shot->camera.given) {
        formula_values(&shot->camera, scope, camera);
    }
    scope->variables.items[0].value = flashback->seconds;
    const Rect frame = frame_of(app);
    const Point middle = rect_centre(frame);
    canvas_save(canvas);
    canvas_clip(canvas, frame);
    canvas_scale(canvas, middle, camera[2] * frame.width / FILM_WIDTH);
    canvas_translate(canvas, middle.x - camera[0], middle.y - camera[1]);
    for (const Cutout *cutout = shot->cutouts; cutout < shot->cutouts + shot->cutout_count; cutout++) {
        const Texture *texture =
            cutout->texture == NO_REF ? NULL : &flashback->prints[cutout->texture].picture;
        for (int copy = 0; copy < cutout->copies; copy++) {
            /* So that rand gives a copy the same numbers in every frame. */
            scope->rng = rng_stream(0, (uint32_t)(cutout - shot->cutouts), (uint32_t)copy);
            scope->variables.items[1].value = (float)copy;
            draw_cutout(canvas, scope, cutout, texture);
        }
    }
    canvas_restore(canvas);
}

/* The last that has begun, or NULL; and in `until`, when it gives way. */
static const Subtitle *subtitle_now(const Flashback *flashback, float *until)
{
    const Shot *shot = shot_of(flashback);
    int begun = 0;
    while (begun < shot->subtitle_count && shot->subtitles[begun].from <= flashback->seconds) {
        begun++;
    }
    *until = begun < shot->subtitle_count ? shot->subtitles[begun].from : shot->seconds;
    return begun > 0 ? &shot->subtitles[begun - 1] : NULL;
}

static void draw_subtitle(Ui *ui, const char *words, float presence)
{
    const TextStyle style = {FACE_BOOK_ITALIC, 27, THEME_PAPER, ALIGN_CENTRE, true};
    Rect area = ui->bounds;
    const float width = MIN(area.width - 2 * THEME_MARGIN, 1200);
    const float height = text_measure_wrapped(ui->canvas, words, width, style).height;
    const Rect band = rect_cut_bottom(&area, height + 3 * THEME_GAP);
    canvas_save(ui->canvas);
    canvas_fade(ui->canvas, MIN(presence, 1));
    canvas_gradient(ui->canvas, rect_cut_bottom(&area, 36), colour_faded(THEME_NIGHT, 0),
                    colour_faded(THEME_NIGHT, 0.6F));
    canvas_gradient(ui->canvas, band, colour_faded(THEME_NIGHT, 0.6F), colour_faded(THEME_NIGHT, 0.85F));
    text_draw_wrapped(ui->canvas, words, rect_centred(band, width, height), style);
    canvas_restore(ui->canvas);
}

/* It comes out of the white, dips into the dark between shots, and ends in the credits' grey. */
static void draw_veil(const Flashback *flashback, Ui *ui)
{
    const float left = shot_of(flashback)->seconds - flashback->seconds;
    const bool opening = flashback->seconds < left;
    const bool outermost = flashback->shot == (opening ? 0 : flashback->film->shot_count - 1);
    const float clear = MIN(flashback->seconds, left) / (outermost ? CURTAIN_FADE_SECONDS : dip_seconds);
    const Colour colour = !outermost ? THEME_NIGHT : opening ? COLOUR_WHITE : CURTAIN_GREY;
    if (clear < 1) {
        canvas_fill(ui->canvas, ui->bounds, colour_faded(colour, 1 - ease_in_out(MAX(clear, 0))));
    }
}

static void update_flashback(void *self, App *app)
{
    Flashback *flashback = self;
    Ui *ui = &app->ui;
    const bool ready = !app->blind && want_pictures(flashback, app, flashback->shot, JOB_NORMAL);
    if (ready) {
        want_pictures(flashback, app, flashback->shot + 1, JOB_IDLE);
        drop_past_pictures(flashback, app);
    }
    canvas_fill(ui->canvas, ui->bounds, THEME_NIGHT);
    if (ready && flashback->seconds > 0) {
        draw_shot(flashback, app);
    }
    float until = 0;
    const Subtitle *subtitle = subtitle_now(flashback, &until);
    if (subtitle) {
        draw_subtitle(ui, subtitle->text,
                      MIN(flashback->seconds - subtitle->from, until - flashback->seconds) / words_seconds);
    }
    if (subtitle && subtitle != flashback->sounded && subtitle->sound != NO_REF) {
        flashback->sounded = subtitle;
        app_sound(app, content_id(app->content, KIND_SOUND, subtitle->sound));
    }
    draw_veil(flashback, ui);

    const bool runs = !flashback->held && (ready || app->blind || flashback->seconds < 0);
    ui->animating |= !flashback->held;
    if (curtain_is_skipped(ui, "flashback.skip") || (runs && !wind_on(flashback, ui->seconds))) {
        app_pop(app);
    }
}

const Screen flashback_screen = {
    .name = "flashback", .open = open_flashback, .close = close_flashback, .update = update_flashback};
