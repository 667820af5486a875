#include "screens/plan/furniture_plan.h"

#include "meanderley/scene.h"
#include "paint/painter.h"
#include "platform/files.h"

#include <math.h>
#include <stdlib.h>

/* In metres. */
#define CUT_HEIGHT 2.0F
#define INKED_STEP 0.05F
#define HALF_LINE 0.017F
#define SHADOW_STEP 0.15F
#define BARE_FLOOR (-INKED_STEP)

enum { SUPERSAMPLING = 2 };

/* The top of whatever stands on one spot of the floor. */
typedef struct Sample {
    float height;
    Colour wash;
} Sample;

typedef struct Survey {
    int width, height;
    float per_metre, north;
    Sample *samples;
    Image pattern; /* of the batch in hand, if it shows */
} Survey;

/* Beyond the walls there is bare floor. */
static Sample sample_at(const Survey *survey, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < survey->width && y < survey->height;
    return inside ? survey->samples[y * survey->width + x] : (Sample){BARE_FLOOR};
}

static uint8_t washed(float channel, float paper)
{
    return (uint8_t)(paper * (0.3F + 0.7F * CLAMP(channel * 1.25F, 0, 1)));
}

static vec2s projected(const Survey *survey, vec3s position)
{
    return (vec2s){{(position.x + ROOM_WIDTH / 2) * survey->per_metre,
                    (position.z - survey->north) * survey->per_metre}};
}

static float twice_area(vec2s first, vec2s second, vec2s third)
{
    return glms_vec2_cross(glms_vec2_sub(second, first), glms_vec2_sub(third, first));
}

static Colour wash_at(const Survey *survey, vec3s colour, vec2s uv)
{
    const Image *pattern = &survey->pattern;
    if (pattern->pixels) {
        const Colour texel = *image_at(pattern, (int)((uv.x - floorf(uv.x)) * (pattern->width - 1)),
                                       (int)((uv.y - floorf(uv.y)) * (pattern->height - 1)));
        colour =
            glms_vec3_mul(colour, glms_vec3_divs((vec3s){{texel.red, texel.green, texel.blue}}, UINT8_MAX));
    }
    return (Colour){washed(colour.r, 255), washed(colour.g, 246), washed(colour.b, 226), UINT8_MAX};
}

static void survey_triangle(Survey *survey, const Vertex *first, const Vertex *second, const Vertex *third)
{
    vec2s corners[] = {projected(survey, first->position), projected(survey, second->position),
                       projected(survey, third->position)};
    float area = twice_area(corners[0], corners[1], corners[2]);
    if (fabsf(area) < 1e-4F) {
        return;
    }
    vec2s low = glms_vec2_minv(corners[0], glms_vec2_minv(corners[1], corners[2]));
    vec2s high = glms_vec2_maxv(corners[0], glms_vec2_maxv(corners[1], corners[2]));

    for (int y = (int)fmaxf(low.y, 0); y <= (int)fminf(high.y, survey->height - 1); y++) {
        for (int x = (int)fmaxf(low.x, 0); x <= (int)fminf(high.x, survey->width - 1); x++) {
            vec2s middle = {{x + 0.5F, y + 0.5F}};
            float of_first = twice_area(middle, corners[1], corners[2]) / area;
            float of_second = twice_area(corners[0], middle, corners[2]) / area;
            float of_third = 1 - of_first - of_second;
            float height =
                of_first * first->position.y + of_second * second->position.y + of_third * third->position.y;
            Sample *sample = &survey->samples[y * survey->width + x];
            if (MIN(of_first, MIN(of_second, of_third)) > -1e-4F && height < CUT_HEIGHT &&
                height > sample->height) {
                vec2s uv = glms_vec2_muladds(second->uv, of_second, glms_vec2_scale(first->uv, of_first));
                *sample = (Sample){
                    height, wash_at(survey, first->colour, glms_vec2_muladds(third->uv, of_third, uv))};
            }
        }
    }
}

/* Only a rug is large and flat enough to be worth painting its texture for. */
static bool is_rug(const Mesh *mesh, Batch batch)
{
    bool flat = batch.texture != NO_REF;
    for (int index = batch.first_index; flat && index < batch.first_index + batch.index_count; index++) {
        flat = mesh->vertices.items[mesh->indices.items[index]].position.y < SHADOW_STEP;
    }
    return flat;
}

static void survey_batch(Survey *survey, const Content *content, const Mesh *mesh, Batch batch,
                         Faults *faults)
{
    if (is_rug(mesh, batch)) {
        Image whole = texture_paint(content, batch.texture, faults);
        survey->pattern = image_halve(&whole);
        image_free(&whole);
    }
    const Vertex *vertices = mesh->vertices.items;
    const uint32_t *indices = mesh->indices.items + batch.first_index;
    for (int index = 0; index < batch.index_count; index += 3) {
        survey_triangle(survey, &vertices[indices[index]], &vertices[indices[index + 1]],
                        &vertices[indices[index + 2]]);
    }
    image_free(&survey->pattern);
}

static Colour shade(const Survey *survey, int x, int y)
{
    Sample here = sample_at(survey, x, y);
    float drop = 0;
    /* The line is as broad on the page however many pixels that takes. */
    const int nib = MAX((int)(survey->per_metre * HALF_LINE), 1);
    for (int down = -nib; down <= nib; down += nib) {
        for (int across = -nib; across <= nib; across += nib) {
            drop = fmaxf(drop, fabsf(here.height - sample_at(survey, x + across, y + down).height));
        }
    }
    if (drop >= INKED_STEP) {
        return drop > SHADOW_STEP ? colour_from_hex(0x2a2c3c) : colour_from_hex(0x6a6258);
    }
    /* The light falls from the north-west, as draughtsmen have it. */
    int reach = (int)(survey->per_metre * 0.1F);
    if (sample_at(survey, x - reach, y - reach).height > here.height + SHADOW_STEP) {
        Colour wash = here.wash;
        return (Colour){wash.red * 3 / 4, wash.green * 3 / 4, wash.blue * 4 / 5, MAX(wash.alpha, 52)};
    }
    return here.wash;
}

Image furniture_plan_draw(const Content *content, const Mesh *furniture, bool is_long, int width,
                          Faults *faults)
{
    float length = ROOM_WIDTH + (is_long ? ROOM_PITCH : 0);
    Image fine = image_new(width * SUPERSAMPLING, (int)(width * length / ROOM_WIDTH) * SUPERSAMPLING);
    Survey survey = {fine.width, fine.height, fine.width / ROOM_WIDTH, ROOM_WIDTH / 2 - length,
                     memory_new(fine.width * fine.height, sizeof(Sample))};
    for (int index = 0; index < fine.width * fine.height; index++) {
        survey.samples[index].height = BARE_FLOOR;
    }
    for (int index = 0; index < furniture->batches.count; index++) {
        survey_batch(&survey, content, furniture, furniture->batches.items[index], faults);
    }
    for (int y = 0; y < fine.height; y++) {
        for (int x = 0; x < fine.width; x++) {
            *image_at(&fine, x, y) = shade(&survey, x, y);
        }
    }
    Image image = image_halve(&fine);
    image_free(&fine);
    free(survey.samples);
    return image;
}
