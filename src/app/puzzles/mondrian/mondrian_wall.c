/* The gallery's wall, the frame and its lamp: all that stays still. */
#include "puzzles/mondrian/mondrian_studio.h"

enum { LEFT_WIDTH = 204, RIGHT_WIDTH = 300, COLUMN_HEIGHT = 560, DABS = 2600 };

static float frame_width(const Studio *studio)
{
    return studio->compact ? 9 : 27;
}

void studio_lay_out(Studio *studio, const PuzzleFrame *frame)
{
    studio->compact = frame->area.height < 480 || frame->area.width < 1000;
    const float gap = studio->compact ? 8 : 24;
    Rect area = rect_centred(rect_inset(frame->area, gap, 6), 1500, frame->area.height);
    const Rect left = rect_cut_left(&area, studio->compact ? area.width * 0.18F : LEFT_WIDTH);
    const Rect right = rect_cut_right(&area, studio->compact ? area.width * 0.38F : RIGHT_WIDTH);
    studio->left = rect_centred(left, left.width, COLUMN_HEIGHT);
    studio->right = rect_centred(right, right.width, COLUMN_HEIGHT);
    rect_cut_top(&area, studio->compact ? 0 : 30);
    rect_cut_bottom(&area, studio->compact ? 0 : 8);
    const float margin = frame_width(studio);
    studio->picture = rect_fitted(rect_inset(area, gap + margin, margin),
                                  (float)studio->stage->width / studio->stage->height);
}

Rect studio_draw_label(Ui *ui, Rect rect)
{
    canvas_fill(ui->canvas, rect_moved(rect, 2, 4), THEME_RGB(0x141d27));
    canvas_fill(ui->canvas, rect, THEME_RGB(0xefe8d6));
    theme_set_surface(ui, SURFACE_PAPER);
    return rect_inset(rect, MIN(16, rect.width / 16), MIN(12, rect.height / 24));
}

static void draw_plaster(Canvas *canvas, Rect all, Rect picture)
{
    canvas_gradient(canvas, all, THEME_RGB(0x1f3347), THEME_RGB(0x182536));
    const Point lamp = {rect_centre(picture).x, picture.y + picture.height * 0.22F};
    canvas_glow(canvas, lamp, all.width * 0.62F, THEME_RGB(0x56707a));
    canvas_glow(canvas, lamp, MAX(picture.width, picture.height) * 0.86F, THEME_RGB(0xd9c59a));
    Rng rng = {7};
    for (int i = 0; i < DABS; i++) {
        const float x = rng_real(&rng, 0, all.width);
        const float y = rng_real(&rng, 0, all.height);
        const Point end = {x + 3, y + rng_real(&rng, 8, 34)};
        canvas_line(canvas, (Point){x, y}, end, rng_real(&rng, 1, 5),
                    colour_faded(i % 2 ? THEME_NIGHT : THEME_PAPER, 0.022F));
    }
    const Rect dado = {0, all.height * 0.86F, all.width, all.height};
    canvas_fill(canvas, dado, colour_faded(THEME_RGB(0x1a100c), 0.78F));
    canvas_gradient(canvas, (Rect){0, dado.y - 5, all.width, 13}, THEME_RGB(0x7b5a3c), THEME_RGB(0x2a1a12));
    canvas_fill(canvas, (Rect){0, dado.y - 6, all.width, 1.5F}, THEME_NIGHT);
}

/* Lit from above, and mitred. */
static void draw_moulding(Canvas *canvas, Rect outer, float width, Colour colour, float relief)
{
    const Rect inner = rect_inset(outer, width, width);
    const float lights[] = {0.3F, -0.16F, -0.4F, 0.08F};
    for (int side = 0; side < COUNT_OF(lights); side++) {
        Point corners[4];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const Rect rect = i < 2 ? outer : inner;
            const int corner = (side + (i == 1 || i == 2)) % 4;
            corners[i] = (Point){rect.x + (corner == 1 || corner == 2) * rect.width,
                                 rect.y + (corner >= 2) * rect.height};
        }
        const float light = lights[side] * relief;
        canvas_polygon(
            canvas, corners, COUNT_OF(corners),
            colour_mixed(colour, light > 0 ? THEME_RGB(0xfff6dc) : THEME_NIGHT, MAX(light, -light)));
    }
}

static void draw_frame(Canvas *canvas, Rect picture, float width)
{
    const Rect outer = rect_inset(picture, -width, -width);
    canvas_shadow(canvas, rect_moved(outer, 0, width * 0.5F), width * 0.6F, colour_faded(THEME_NIGHT, 0.75F));
    canvas_fill(canvas, rect_inset(outer, -1.5F, -1.5F), THEME_NIGHT);
    draw_moulding(canvas, outer, width, THEME_BRASS, 1.3F);
    draw_moulding(canvas, rect_inset(outer, width * 0.16F, width * 0.16F), width * 0.8F, THEME_RGB(0xa87c34),
                  -1.2F);
    draw_moulding(canvas, rect_inset(outer, width * 0.42F, width * 0.42F), width * 0.58F, THEME_RGB(0xe6dfcc),
                  -0.45F);
    canvas_frame(canvas, rect_inset(outer, width * 0.4F, width * 0.4F), 0, 1, THEME_RGB(0x3a2a14));
    canvas_fill(canvas, rect_inset(picture, -width * 0.12F, -width * 0.12F), MONDRIAN_BLACK);
}

static void draw_lamp(Ui *ui, Point foot, float width)
{
    Canvas *canvas = ui->canvas;
    const Rect hood = rect_around((Point){foot.x, foot.y - 17}, width, 15);
    for (int side = -1; side <= 1; side += 2) {
        const float x = foot.x + side * width * 0.2F;
        canvas_line(canvas, (Point){x, foot.y - 1}, (Point){x, hood.y}, 5, THEME_BRASS_DARK);
    }
    canvas_shadow(canvas, (Rect){hood.x + 8, hood.y + 13, width - 16, 10}, 13,
                  colour_faded(THEME_RGB(0xfff0c0), 0.85F));
    canvas_rounded(canvas, rect_inset(hood, -1.5F, -1.5F), 8, THEME_NIGHT);
    canvas_rounded_gradient(canvas, hood, 7, THEME_BRASS_LIGHT, THEME_BRASS_DARK);
    canvas_fill(canvas, (Rect){hood.x + 10, hood.y + hood.height, width - 20, 2.5F}, THEME_RGB(0xfffbe8));
}

void studio_draw_wall(Studio *studio, Ui *ui)
{
    const Rect picture = studio->picture;
    const uint64_t key =
        hash_mix(hash_mix((uint64_t)picture.x, (uint64_t)picture.y), (uint64_t)picture.width);
    if (canvas_layer_begin(ui->canvas, &studio->wall, ui->bounds, key)) {
        draw_plaster(ui->canvas, ui->bounds, picture);
        draw_frame(ui->canvas, picture, frame_width(studio));
        if (!studio->compact) {
            draw_lamp(ui, (Point){rect_centre(picture).x, picture.y - frame_width(studio)},
                      picture.width * 0.42F);
        }
        canvas_shadow(ui->canvas, rect_moved(studio->left, 0, 5), 9, colour_faded(THEME_NIGHT, 0.6F));
        canvas_rounded_gradient(ui->canvas, studio->left, 6, THEME_RGB(0x18202f), THEME_RGB(0x0e141f));
        canvas_frame(ui->canvas, studio->left, 6, 2, THEME_BRASS_DARK);
        canvas_layer_end(ui->canvas);
    }
    canvas_layer(ui->canvas, &studio->wall, ui->bounds, COLOUR_WHITE);
}
