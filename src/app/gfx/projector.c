#include "gfx/projector.h"

#include "gfx/panorama.h"

#include <stdlib.h>

enum {
    SUPERSAMPLING = 2,
    SOFTWARE_SLICES = 12,
    TILES_A_FRAME = 2,
    MOST_LIVELY_AREAS = 5,
    PIXELS_WORTH_REFINING = 40000 /* in every stirring, without a GPU */
};

#define LARGEST_SHARE_AT_ONCE 0.6F

/* Closer in than this, the panorama would look soft. */
#define NARROWEST_PANORAMA_FIELD (CAMERA_FIELD * 0.76F)

typedef enum Picture { PICTURE_NONE, PICTURE_FRAME, PICTURE_HALF, PICTURE_PANORAMA } Picture;

struct Projector {
    bool software;
    Renderer *renderer;
    Subject subject;

    Target frame;       /* the full-size picture, kept between frames */
    Target slice;       /* a band of it, supersampled */
    Target half;        /* without a GPU */
    Panorama *panorama; /* likewise */
    Target outline;

    /* As of the last frame. */
    Diorama shown;
    Camera camera;
    Picture picture;       /* the one that is up, and could be shown again */
    Camera picture_camera; /* which lags while the panorama is made ready for a turn */
    bool frame_is_current;
    Area wrong;                     /* the part of `frame` that has yet to be drawn */
    Area rough;                     /* the part of `frame` that has yet to be supersampled */
    Area lively[MOST_LIVELY_AREAS]; /* to be stirred in the next frame */
    int lively_count;
    Area stirred; /* has been drawn roughly for that */
    bool settling, left_first, rehearsed;
    Owner outlined;
    Area outline_area;
};

Projector *projector_new(bool software)
{
    Projector *projector = memory_new(1, sizeof *projector);
    projector->software = software;
    return projector;
}

static void free_targets(Projector *projector)
{
    target_free(&projector->frame);
    target_free(&projector->slice);
    target_free(&projector->half);
    target_free(&projector->outline);
    panorama_free(projector->panorama);
    projector->panorama = NULL;
    projector->picture = PICTURE_NONE;
    projector->frame_is_current = false;
    projector->rough = projector->stirred = (Area){0};
}

void projector_free(Projector *projector)
{
    if (projector->renderer) {
        renderer_free(projector->renderer);
    }
    free_targets(projector);
    diorama_free(&projector->shown);
    free(projector);
}

void projector_rest(Projector *projector)
{
    target_free(&projector->outline);
    if (projector->panorama && projector->picture != PICTURE_PANORAMA) {
        panorama_forget(projector->panorama);
    }
}

void projector_set_software(Projector *projector, bool software)
{
    if (software != projector->software) {
        free_targets(projector);
        projector->software = software;
    }
}

static void fit_targets(Projector *projector, int width, int height)
{
    if (projector->frame.colour.width == width && projector->frame.colour.height == height) {
        return;
    }
    free_targets(projector);
    int slices = projector->software ? SOFTWARE_SLICES : 1;
    int slice_height = (height + slices - 1) / slices;
    projector->frame = target_new(width, height, TARGET_WITH_DEPTH, TEXTURE_NEAREST | TEXTURE_AS_WINDOW);
    projector->slice =
        target_new(width * SUPERSAMPLING, slice_height * SUPERSAMPLING, TARGET_WITH_DEPTH, TEXTURE_AS_WINDOW);
    if (projector->software) {
        projector->half =
            target_sharing_depth((width + 1) / 2, (height + 1) / 2, &projector->frame, TEXTURE_AS_WINDOW);
        projector->panorama = panorama_new(height);
    }
    projector->camera = projector->picture_camera = projector->subject.camera;
    projector->outlined = (Owner){OWNER_NONE};
}

static View view_for(const Projector *projector, const Target *target)
{
    return view_of_camera(projector->subject.camera, target->colour.width, target->colour.height);
}

static Area changed_area(const Projector *projector)
{
    View view = view_for(projector, &projector->frame);
    return diorama_difference(&projector->shown, projector->subject.diorama, &view);
}

/* Takes the subject's diorama as the one shown, and forgets what the panorama holds of any other. */
static void catch_up(Projector *projector)
{
    if (projector->panorama) {
        panorama_follow(projector->panorama, projector->subject.camera.eye, &projector->shown,
                        projector->subject.diorama);
    }
    diorama_copy(&projector->shown, projector->subject.diorama);
}

ProjectorNeed projector_set(Projector *projector, Subject subject)
{
    projector->subject = subject;
    if (projector->picture == PICTURE_NONE || !camera_equal(subject.camera, projector->picture_camera) ||
        projector->picture == PICTURE_HALF || !area_is_empty(changed_area(projector)) ||
        !owner_equal(subject.outline, projector->outlined)) {
        return PROJECTOR_NEEDS_DRAWING;
    }
    catch_up(projector);
    if (!subject.turning &&
        !(projector->frame_is_current && area_is_empty(projector->rough) && projector->lively_count == 0)) {
        return PROJECTOR_NEEDS_DRAWING;
    }
    bool prepared = !projector->panorama || panorama_is_whole(projector->panorama);
    return prepared ? PROJECTOR_AT_REST : PROJECTOR_NEEDS_PREPARING;
}

static void fill_tiles(Projector *projector, int count)
{
    View view = view_for(projector, &projector->frame);
    for (int tile = 0; tile < count; tile++) {
        panorama_fill_tile(projector->panorama, projector->renderer, projector->subject.diorama, &view);
    }
}

void projector_prepare(Projector *projector)
{
    fill_tiles(projector, 1);
    glFlush();
}

/* Works towards a panorama that holds the whole view, and says whether it now does. */
static bool ready_panorama(Projector *projector)
{
    View view = view_for(projector, &projector->frame);
    const Gaps gaps = panorama_gaps(projector->panorama, &view);
    fill_tiles(projector, MIN(gaps.missing + gaps.stale, TILES_A_FRAME));
    return gaps.missing <= TILES_A_FRAME;
}

static void draw_directly(Projector *projector, Area area)
{
    View view = view_for(projector, &projector->frame);
    view.area = area;
    target_bind(&projector->frame);
    renderer_draw(projector->renderer, projector->subject.diorama, &view);
}

/* Supersamples the top of an area, and takes that from it. */
static void refine_slice(Projector *projector, Area *rough)
{
    int width = projector->frame.colour.width;
    int rows = projector->slice.colour.height / SUPERSAMPLING;
    Area band = *rough;
    band.bottom = MAX(band.bottom, band.top - rows);
    rough->top = band.bottom;

    View view = view_of_camera(projector->subject.camera, width * SUPERSAMPLING,
                               projector->frame.colour.height * SUPERSAMPLING);
    view.area = (Area){band.left * SUPERSAMPLING, band.bottom * SUPERSAMPLING, band.right * SUPERSAMPLING,
                       band.top * SUPERSAMPLING};
    view.first_row = view.area.bottom;
    target_bind(&projector->slice);
    renderer_draw(projector->renderer, projector->subject.diorama, &view);

    /* Each pixel's middle falls between four texels, so that filtering averages them. */
    target_bind(&projector->frame);
    glViewport(0, band.bottom, width, rows);
    area_scissor(band);
    renderer_copy(projector->renderer, &projector->slice.colour);
    glDisable(GL_SCISSOR_TEST);
}

bool projector_stir(Projector *projector, float seconds, bool last)
{
    View view = view_for(projector, &projector->frame);
    projector->lively_count =
        diorama_lively_areas(projector->subject.diorama, &view, projector->lively, MOST_LIVELY_AREAS);
    projector->settling = last;
    renderer_set_time(projector->renderer, seconds);
    return projector->lively_count > 0;
}

static void stir_frame(Projector *projector)
{
    for (int index = 0; index < projector->lively_count; index++) {
        Area area = projector->lively[index];
        if (projector->software && area_pixels(area) > PIXELS_WORTH_REFINING) {
            draw_directly(projector, area);
            projector->stirred = area_union(projector->stirred, area);
            continue;
        }
        while (!area_is_empty(area)) {
            refine_slice(projector, &area);
        }
    }
    if (projector->settling) {
        projector->rough = projector->stirred;
        projector->stirred = (Area){0};
    }
}

/* Does a little to make `frame` right, or else finer. If `at_once`, it is made wholly right. */
static void update_frame(Projector *projector, Area stale, bool at_once)
{
    const Area whole = view_for(projector, &projector->frame).area;
    const Area wrong = projector->frame_is_current ? area_union(projector->wrong, stale) : whole;
    const bool resumes = projector->frame_is_current && !area_is_empty(projector->wrong);
    projector->frame_is_current = true;
    projector->rough = area_union(projector->rough, wrong);
    projector->wrong = (Area){0};
    if (projector->software && !area_is_empty(wrong)) {
        Area part = wrong;
        if (!at_once && area_pixels(wrong) > LARGEST_SHARE_AT_ONCE * (float)area_pixels(whole)) {
            /* Halves take turns, since the whole may be wrong again in the next frame. */
            projector->wrong = wrong;
            projector->left_first = !resumes || !projector->left_first;
            const int middle = (wrong.left + wrong.right) / 2;
            if (projector->left_first) {
                part.right = projector->wrong.left = middle;
            } else {
                part.left = projector->wrong.right = middle;
            }
        }
        draw_directly(projector, part);
    } else if (projector->software && projector->subject.lasting) {
        return; /* A still has a sheet over it, whose frames need the time. */
    } else if (!area_is_empty(projector->rough)) {
        refine_slice(projector, &projector->rough);
    } else {
        stir_frame(projector);
    }
}

static void draw_half_size(Projector *projector)
{
    View view = view_for(projector, &projector->half);
    view.hasty = true;
    target_bind(&projector->half);
    renderer_draw(projector->renderer, projector->subject.diorama, &view);
}

static void show(const Projector *projector, Picture picture, const Target *target)
{
    target_bind(target);
    if (picture == PICTURE_PANORAMA) {
        const View view =
            view_of_camera(projector->picture_camera, target->colour.width, target->colour.height);
        panorama_draw(projector->panorama, projector->renderer, &view);
    } else {
        renderer_copy(projector->renderer,
                      &(picture == PICTURE_HALF ? &projector->half : &projector->frame)->colour);
    }
}

/* llvmpipe compiles each way of drawing when it first meets it, which is best done while the view is dark. */
static void rehearse(Projector *projector, const Target *target)
{
    projector->rehearsed = true;
    draw_half_size(projector);
    fill_tiles(projector, 1);
    show(projector, PICTURE_HALF, target);
    show(projector, PICTURE_PANORAMA, target);
}

/* Works on the picture that suits the moment. The last one, if there is one, stays up until that is whole. */
static void advance_picture(Projector *projector, Area stale, bool turning)
{
    const Subject *subject = &projector->subject;
    const bool economise = projector->software && !subject->lasting;
    const bool has_last = projector->picture != PICTURE_NONE;
    if (economise && subject->travelling) {
        draw_half_size(projector);
        projector->picture = PICTURE_HALF;
    } else if (economise && turning && has_last && subject->camera.field >= NARROWEST_PANORAMA_FIELD) {
        if (!ready_panorama(projector)) {
            return;
        }
        projector->picture = PICTURE_PANORAMA;
    } else {
        const bool can_wait =
            projector->frame_is_current || (projector->picture != PICTURE_FRAME && !turning);
        const bool begins = !projector->frame_is_current;
        update_frame(projector, stale, !economise || !has_last || !can_wait);
        if (begins && projector->picture != PICTURE_FRAME && !area_is_empty(projector->wrong)) {
            return;
        }
        projector->picture = PICTURE_FRAME;
    }
    projector->picture_camera = subject->camera;
}

static void draw_outline(Projector *projector, const Target *target, bool stale)
{
    const Subject *subject = &projector->subject;
    stale |= !owner_equal(subject->outline, projector->outlined);
    projector->outlined = subject->outline;
    if (subject->outline.kind == OWNER_NONE) {
        return;
    }
    if (!projector->outline.framebuffer) {
        projector->outline = target_sharing_depth(target->colour.width, target->colour.height,
                                                  &projector->frame, TEXTURE_NEAREST);
        stale = true;
    }
    if (stale) {
        View view = view_for(projector, &projector->outline);
        view.area = projector->outline_area = view_area_of(&view, subject->outline_bounds);
        if (!area_is_empty(view.area)) {
            target_bind(&projector->outline);
            renderer_draw_outline(projector->renderer, subject->diorama, &view, subject->outline);
            target_bind(target);
        }
    }
    if (!area_is_empty(projector->outline_area)) {
        area_scissor(projector->outline_area);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        renderer_copy(projector->renderer, &projector->outline.colour);
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
    }
}

void projector_draw(Projector *projector, const Target *target)
{
    if (!projector->renderer) {
        projector->renderer = renderer_new();
    }
    fit_targets(projector, target->colour.width, target->colour.height);
    const Camera camera = projector->subject.camera;
    const bool changed = !camera_equal(camera, projector->camera);
    const bool jumped = !glms_vec3_eqv(camera.eye, projector->camera.eye);
    const Area stale = changed_area(projector);
    catch_up(projector);
    if (projector->software && !projector->subject.lasting && !projector->rehearsed &&
        projector->shown.figures.count > 0) {
        rehearse(projector, target);
    }
    /* The panorama has gone with the place that it was seen from. */
    if (jumped && projector->picture == PICTURE_PANORAMA) {
        projector->picture = PICTURE_NONE;
    }
    projector->camera = camera;
    projector->frame_is_current &= !changed;
    const bool lags =
        projector->picture == PICTURE_FRAME && !jumped && !camera_equal(camera, projector->picture_camera);
    advance_picture(projector, stale,
                    (changed && !jumped) || lags ||
                        (projector->subject.turning && !projector->frame_is_current));
    show(projector, projector->picture, target);
    if (projector->subject.travelling) {
        target_free(&projector->outline);
    }
    projector->lively_count = 0;
    draw_outline(projector, target, changed || !area_is_empty(stale));
}

float projector_scale(const Projector *projector)
{
    return projector->picture == PICTURE_HALF ? 0.5F : 1;
}
