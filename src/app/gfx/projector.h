/* A diorama on the screen, drawn in whichever way the moment allows. Without a GPU:
 *
 *     the eye or the lens is moving    drawn directly, at half size
 *     the camera is only turning       looked up in a panorama
 *     something in sight has changed   that part drawn directly, in two halves if it is large
 *     all is still                     supersampled a slice at a time; then the panorama is filled
 *     fire or water is stirred         just those parts drawn again
 *
 * A picture that takes more than one frame to make leaves the last one up meanwhile. With a GPU, every frame
 * is supersampled. */
#pragma once

#include "gfx/diorama.h"
#include "gfx/target.h"

typedef struct Projector Projector;

typedef struct Subject {
    const Diorama *diorama; /* borrowed, with its models, until the next projector_set */
    Camera camera;
    bool turning;    /* the camera is about to turn, even if it has not since the last frame */
    bool travelling; /* the eye or the lens is in motion */
    bool lasting;    /* this frame will be kept as a still, so it must be full size */
    Owner outline;   /* OWNER_NONE for none */
    Bounds outline_bounds;
} Subject;

typedef enum ProjectorNeed {
    PROJECTOR_AT_REST,
    PROJECTOR_NEEDS_PREPARING, /* it looks as it should, but projector_prepare has work left */
    PROJECTOR_NEEDS_DRAWING
} ProjectorNeed;

Projector *projector_new(bool software);
void projector_free(Projector *projector);

/* Gives back the memory that only turning and outlining need, until they are next done. */
void projector_rest(Projector *projector);

/* For a change in the settings. */
void projector_set_software(Projector *projector, bool software);

/* Says what the next frame shows. It draws nothing, so it may be called many times a frame. */
ProjectorNeed projector_set(Projector *projector, Subject subject);

/* Once it is at rest: moves fire and water on to that moment in the next frame. `last` says that they will
 * then stay still, and so are worth drawing finely. False if there is none in sight. */
bool projector_stir(Projector *projector, float seconds, bool last);

/* Covers the target, and leaves it bound. */
void projector_draw(Projector *projector, const Target *target);

/* Does a few milliseconds of the work that makes turning cheap. It changes which framebuffer is bound. */
void projector_prepare(Projector *projector);

/* The share of the target's width at which the last frame was drawn. */
float projector_scale(const Projector *projector);
