/* What is heard in a room, which follows from the props and textures of its scene. */
#pragma once

#include "meanderley/scene.h"

enum { AMBIENCE_MAX = 6 };

typedef struct Soundscape {
    Ref footsteps; /* NO_REF if its floor names none */
    Ref ambience[AMBIENCE_MAX];
    int count;
} Soundscape;

/* `doors` are in the room's own frame: a fireplace that has made way for a door is not heard. */
Soundscape soundscape_of(const Content *content, Ref scene, Sides doors, bool is_long);

/* Does nothing with NO_REF, a sound that it has, or when it is full. */
void soundscape_add(Soundscape *soundscape, Ref sound);
bool soundscape_has(const Soundscape *soundscape, Ref sound);
