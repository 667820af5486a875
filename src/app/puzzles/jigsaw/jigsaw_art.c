#include "puzzles/jigsaw/jigsaw_art.h"

#include "paint/pixel.h"
#include "platform/assets.h"

#include <SDL.h>
#include <cglm/struct.h>
#include <stdlib.h>

/* Lengths are in cells. */
static const float cable_radius = 0.105F;
static const float terminal_radius = 0.25F;
static const float ink_width = 0.04F;
static const float bevel_width = 0.15F;
static const float corner_radius = 0.16F;

/* From the upper left, as a unit vector across the board. */
static const vec2s to_light = {{-0.55F, -0.83F}};

/* How far a point is from something, and the unit vector that leads away from it. */
typedef struct Reach {
    float distance;
    vec2s away;
} Reach;

static vec3s rgb_of(Colour colour)
{
    return (vec3s){{colour.red, colour.green, colour.blue}};
}

static vec3s rgb_hex(uint32_t hex)
{
    return rgb_of(colour_from_hex(hex));
}

static void blend(Colour *pixel, vec3s rgb, float cover)
{
    const vec3s mixed = glms_vec3_lerp(rgb_of(*pixel), glms_vec3_clamp(rgb, 0, UINT8_MAX), cover);
    *pixel = (Colour){mixed.x, mixed.y, mixed.z, ceilf(glm_lerp(pixel->alpha, UINT8_MAX, cover))};
}

/* What falls outside `image` is lost. */
static void overlay(Image *image, const Image *top, int left, int up)
{
    for (int y = MAX(up, 0); y < MIN(up + top->height, image->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + top->width, image->width); x++) {
            *image_at(image, x, y) = pixel_over(*image_at(image, x, y), *image_at(top, x - left, y - up));
        }
    }
}

/* How much of a pixel is covered when its middle lies `depth` cells inside an edge. */
static float cover_at(float depth, int cell)
{
    return glm_clamp_zo(depth * cell + 0.5F);
}

/* A pixel's middle, from the middle of its cell. */
static vec2s point_in_cell(int x, int y, int cell)
{
    return (vec2s){{(x % cell + 0.5F) / cell - 0.5F, (y % cell + 0.5F) / cell - 0.5F}};
}

static Reach reach_from(vec2s nearest, vec2s point)
{
    const vec2s offset = glms_vec2_sub(point, nearest);
    return (Reach){glms_vec2_norm(offset), glms_vec2_normalize(offset)};
}

/* From the cable's middle line: straight, a quarter circle, or a stub that ends in a round terminal. */
static Reach reach_from_cable(Sides sides, vec2s point)
{
    const vec2s corner = {{(sides_has(sides, EAST) - sides_has(sides, WEST)) / 2.0F,
                           (sides_has(sides, SOUTH) - sides_has(sides, NORTH)) / 2.0F}};
    if (corner.x != 0 && corner.y != 0) {
        return reach_from(glms_vec2_add(corner, glms_vec2_scale_as(glms_vec2_sub(point, corner), 0.5F)),
                          point);
    }
    const vec2s nearest = {{glm_clamp(point.x, -sides_has(sides, WEST), sides_has(sides, EAST)),
                            glm_clamp(point.y, -sides_has(sides, NORTH), sides_has(sides, SOUTH))}};
    Reach reach = reach_from(nearest, point);
    if (sides_count(sides) == 1) {
        reach.distance = MIN(reach.distance, glms_vec2_norm(point) * cable_radius / terminal_radius);
    }
    return reach;
}

/* Metal whose surface tilts towards the light (1) or away from it (-1). */
static vec3s metal(uint32_t dark, uint32_t middle, uint32_t bright, float tilt)
{
    return glms_vec3_lerp(rgb_hex(middle), rgb_hex(tilt < 0 ? dark : bright), MIN(fabsf(tilt), 1));
}

static vec3s brass(float tilt)
{
    return metal(0x4e3412, 0xb98c3e, 0xfdeaa8, tilt);
}

static void shade_cable(Colour *pixel, Sides sides, vec2s point, int cell)
{
    const Reach reach = reach_from_cable(sides, point);
    const float facing = glms_vec2_dot(reach.away, to_light);
    const float inked = cable_radius + ink_width;
    const float shadow = glm_clamp_zo(1 - (reach.distance - inked) / 0.1F) * MAX(-facing, 0) * 0.4F;
    blend(pixel, rgb_hex(0x160d10), MAX(shadow, cover_at(inked - reach.distance, cell)));
    const float across = facing * reach.distance / cable_radius;
    blend(pixel, metal(0x5a2410, 0xc4682e, 0xffd9a8, 0.9F - 1.7F * fabsf(across - 0.35F)),
          cover_at(cable_radius - reach.distance, cell));
}

static Image paint_current(Sides sides, int cell)
{
    Image image = image_new(cell, cell);
    for (int y = 0; y < cell; y++) {
        for (int x = 0; x < cell; x++) {
            const vec2s point = point_in_cell(x, y, cell);
            const float distance = reach_from_cable(sides, point).distance;
            const float room = sides_count(sides) == 1 ? 0.5F * cable_radius / terminal_radius : 0.48F;
            const float halo = glm_clamp_zo(1 - distance / room);
            Colour *pixel = image_at(&image, x, y);
            blend(pixel, rgb_hex(0x38d8ff), MIN(1.5F * halo * halo, 1));
            blend(pixel, rgb_hex(0x0c6f9c), cover_at(cable_radius + ink_width - distance, cell) * 0.7F);
            blend(pixel,
                  glms_vec3_lerp(rgb_hex(0xffffff), rgb_hex(0x8cf0ff), glm_pow2(distance / cable_radius)),
                  cover_at(cable_radius - distance, cell));
        }
    }
    return image;
}

/* A terminal in a dark well with a brass collar. */
static Image paint_socket(Direction side, int cell)
{
    Image image = image_new(cell, cell);
    for (int y = 0; y < cell; y++) {
        for (int x = 0; x < cell; x++) {
            const vec2s point = point_in_cell(x, y, cell);
            const Reach reach = reach_from(GLMS_VEC2_ZERO, point);
            Colour *pixel = image_at(&image, x, y);
            blend(pixel, rgb_hex(0x20140a), cover_at(0.5F - reach.distance, cell));
            blend(pixel, brass(glms_vec2_dot(reach.away, to_light)), cover_at(0.46F - reach.distance, cell));
            blend(pixel, rgb_hex(0x101522), cover_at(0.37F - reach.distance, cell));
            shade_cable(pixel, sides_only(side), point, cell);
        }
    }
    return image;
}

/* Which of the eight cells round one, and that cell itself, belong to a piece. */
typedef struct Surround {
    bool held[3][3];
} Surround;

static Surround surround_of(Shape shape, Square cell)
{
    Surround surround;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            surround.held[y][x] = shape_find(shape, square_plus(cell, (Square){x - 1, y - 1})) >= 0;
        }
    }
    return surround;
}

/* How deep a point lies inside its piece, and the way out. Only the cell's nearest quarter can matter. */
static Reach reach_to_edge(const Surround *surround, vec2s point)
{
    const int x = point.x < 0 ? -1 : 1;
    const int y = point.y < 0 ? -1 : 1;
    const bool open_across = !surround->held[1][1 + x];
    const bool open_down = !surround->held[1 + y][1];
    const Reach across = {0.5F - fabsf(point.x), {{x, 0}}};
    const Reach down = {0.5F - fabsf(point.y), {{0, y}}};
    if (open_across && open_down && MAX(across.distance, down.distance) < corner_radius) {
        const Reach round =
            reach_from((vec2s){{x * (0.5F - corner_radius), y * (0.5F - corner_radius)}}, point);
        return (Reach){corner_radius - round.distance, round.away};
    }
    if (open_across || open_down) {
        return open_across && (!open_down || across.distance < down.distance) ? across : down;
    }
    return surround->held[1 + y][1 + x] ? (Reach){1} : reach_from(point, (vec2s){{x / 2.0F, y / 2.0F}});
}

static Colour shade_piece(Colour face, Reach edge, int cell)
{
    Colour pixel = face;
    if (edge.distance < bevel_width + ink_width) {
        const float slope = glm_clamp_zo(1.6F * (1 - (edge.distance - ink_width) / bevel_width));
        const float tilt = glms_vec2_dot(edge.away, to_light) * slope;
        blend(&pixel, rgb_hex(tilt > 0 ? 0xfff6dc : 0x140c1c), 0.55F * fabsf(tilt));
        blend(&pixel, rgb_hex(0x160d10), 0.9F * cover_at(ink_width - edge.distance, cell));
    }
    return pixel;
}

static Image paint_piece(const JigsawPiece *piece, const Image *picture, int cell)
{
    const Shape shape = jigsaw_shape(piece);
    const Square extent = shape_extent(shape);
    Image image = image_new(extent.x * cell, extent.y * cell);
    for (int i = 0; i < shape.count; i++) {
        const Square square = shape.cells[i];
        const Surround surround = surround_of(shape, square);
        for (int y = square.y * cell; y < (square.y + 1) * cell; y++) {
            for (int x = square.x * cell; x < (square.x + 1) * cell; x++) {
                const vec2s point = point_in_cell(x, y, cell);
                const Reach edge = reach_to_edge(&surround, point);
                Colour face = shade_piece(
                    *image_at(picture, piece->home.x * cell + x, piece->home.y * cell + y), edge, cell);
                if (piece->sides[i] != 0) {
                    shade_cable(&face, piece->sides[i], point, cell);
                }
                blend(image_at(&image, x, y), rgb_of(face), cover_at(edge.distance, cell));
            }
        }
    }
    return image;
}

static Image load_drawing(const JigsawLevel *level, int width, int height)
{
    char *path = assets_find("art/%s.svg", level->picture);
    const Image drawing = image_load_svg(path, width, height);
    free(path);
    return drawing;
}

void jigsaw_art_check(const void *level, Faults *faults)
{
    const JigsawLevel *jigsaw = level;
    Image drawing = load_drawing(jigsaw, JIGSAW_MAX_WIDTH, JIGSAW_MAX_WIDTH);
    if (!drawing.pixels) {
        faults_add(faults, jigsaw->where, "the picture art/%s.svg cannot be used: %s", jigsaw->picture,
                   SDL_GetError());
    }
    image_free(&drawing);
}

/* The middle of the drawing, as large as covers the board, on ivory. */
static Image paint_picture(const JigsawLevel *level, int width, int height)
{
    Image drawing = load_drawing(level, width, 0);
    if (drawing.height < height - 1) {
        image_free(&drawing);
        drawing = load_drawing(level, 0, height);
    }
    Image picture = image_new(width, height);
    for (int i = 0; i < width * height; i++) {
        picture.pixels[i] = colour_from_hex(0xe9dcbc);
    }
    overlay(&picture, &drawing, (width - drawing.width) / 2, (height - drawing.height) / 2);
    image_free(&drawing);
    return picture;
}

/* `depth` runs from 0 outside to 1 at the bed: a bead, a flat with a stud on every cell, and a slope. */
static vec3s shade_rim(float depth, vec2s outward, vec2s point, int cell)
{
    const float facing = glms_vec2_dot(outward, to_light);
    if (depth < 0.26F) {
        return depth * cell < 1 ? rgb_hex(0x20140a) : brass(facing * (0.13F - depth) * 8 + 0.25F);
    }
    if (depth > 0.76F) {
        return (1 - depth) * cell < 1 ? rgb_hex(0x20140a) : brass(-facing * 0.8F);
    }
    const Reach stud = reach_from(GLMS_VEC2_ZERO, point);
    const bool grooved = MIN(depth - 0.26F, 0.76F - depth) < ink_width;
    const vec3s flat = brass(grooved ? -0.85F : -0.22F);
    const vec3s ringed = glms_vec3_lerp(flat, brass(-1), cover_at(0.14F - stud.distance, cell));
    return glms_vec3_lerp(ringed, brass(0.35F + glms_vec2_dot(stud.away, to_light) * stud.distance * 9),
                          cover_at(0.105F - stud.distance, cell));
}

static float lightness_at(const Image *picture, int x, int y)
{
    const Colour *pixel = image_at(picture, MIN(x, picture->width - 1), MIN(y, picture->height - 1));
    return (2 * pixel->red + 5 * pixel->green + pixel->blue) / (8.0F * UINT8_MAX);
}

/* The picture's lines are etched in the bed, over a trace of its colours: enough to tell where a piece goes,
 * and too faint to be taken for one. */
static vec3s shade_bed(const Image *picture, int x, int y, int cell)
{
    const int burin = 1 + picture->width / 1200; /* the width of an etched line, in pixels */
    const float lightness = lightness_at(picture, x, y);
    const float line = fabsf(lightness - lightness_at(picture, x + burin, y)) +
                       fabsf(lightness - lightness_at(picture, x, y + burin));
    vec3s rgb = glms_vec3_lerp(rgb_hex(0x0c1424), rgb_of(*image_at(picture, x, y)), 0.13F);
    rgb = glms_vec3_lerp(rgb, rgb_hex(0xa8884c), MIN(line * 0.75F, 0.36F));
    rgb = glms_vec3_scale(rgb, x % cell == 0 || y % cell == 0 ? 0.72F : 1);
    return glms_vec3_scale(rgb, MIN(0.5F + 1.4F * MIN(x, y) / cell, 1));
}

static Image paint_bed(const Image *picture, int cell)
{
    Image bed = image_new(picture->width + 2 * cell, picture->height + 2 * cell);
    for (int y = 0; y < bed.height; y++) {
        for (int x = 0; x < bed.width; x++) {
            const int across = MIN(x, bed.width - 1 - x);
            const int down = MIN(y, bed.height - 1 - y);
            const vec2s outward =
                across < down ? (vec2s){{x == across ? -1 : 1, 0}} : (vec2s){{0, y == down ? -1 : 1}};
            const float depth = (MIN(across, down) + 0.5F) / cell;
            blend(image_at(&bed, x, y),
                  depth < 1 ? shade_rim(depth, outward, point_in_cell(x, y, cell), cell)
                            : shade_bed(picture, x - cell, y - cell, cell),
                  1);
        }
    }
    return bed;
}

void jigsaw_art_paint(JigsawArt *art, const Jigsaw *jigsaw, const JigsawLevel *level, int cell)
{
    *art = (JigsawArt){0};
    Image *parts = art->parts;
    parts[ART_PICTURE] = paint_picture(level, level->tiling.width * cell, level->tiling.height * cell);
    parts[ART_BED] = paint_bed(&parts[ART_PICTURE], cell);
    parts[ART_INLET] = paint_socket(EAST, cell);
    parts[ART_OUTLET] = paint_socket(WEST, cell);
    for (int sides = 1; sides <= ALL_SIDES; sides++) {
        if (sides_count(sides) <= 2) {
            parts[ART_CURRENT + sides] = paint_current(sides, cell);
        }
    }
    for (int i = 0; i < jigsaw->piece_count; i++) {
        parts[ART_PIECE + i] = paint_piece(&jigsaw->pieces[i], &parts[ART_PICTURE], cell);
    }
}

void jigsaw_art_free(JigsawArt *art)
{
    for (int i = 0; i < ART_COUNT; i++) {
        image_free(&art->parts[i]);
    }
}

ArtStamp jigsaw_art_current(const JigsawPath *path, const JigsawBoard *board, int step)
{
    const Square at = path->squares[step];
    if (square_within(at, board->width, board->height)) {
        return (ArtStamp){ART_CURRENT + board->sides[at.y][at.x], at};
    }
    return (ArtStamp){ART_CURRENT + sides_only(step == 0 ? EAST : WEST), at};
}

static void stamp_on_bed(JigsawArt *art, ArtStamp stamp, int cell)
{
    overlay(&art->parts[ART_BED], &art->parts[stamp.part], (stamp.at.x + 1) * cell, (stamp.at.y + 1) * cell);
}

static void stamp_all(JigsawArt *art, const Jigsaw *jigsaw, int cell)
{
    JigsawBoard board;
    JigsawPath path;
    jigsaw_board(jigsaw, &board);
    jigsaw_live_path(jigsaw, &path);
    stamp_on_bed(art, (ArtStamp){ART_INLET, board.inlet}, cell);
    stamp_on_bed(art, (ArtStamp){ART_OUTLET, board.outlet}, cell);
    for (int i = 0; i < jigsaw->piece_count; i++) {
        if (jigsaw->pieces[i].laid) {
            stamp_on_bed(art, (ArtStamp){ART_PIECE + i, jigsaw->pieces[i].at}, cell);
        }
    }
    for (int step = 0; step < path.count; step++) {
        stamp_on_bed(art, jigsaw_art_current(&path, &board, step), cell);
    }
}

Image jigsaw_portrait(const Jigsaw *jigsaw, const JigsawLevel *level, int width)
{
    const int cell = MAX(width / (level->tiling.width + 2), 1);
    JigsawArt art;
    jigsaw_art_paint(&art, jigsaw, level, cell);
    if (jigsaw->piece_count > 0) {
        stamp_all(&art, jigsaw, cell);
    }
    const Image portrait = image_copy(&art.parts[ART_BED]);
    jigsaw_art_free(&art);
    return portrait;
}
