/* Scenes: how a room is dressed. See docs/scenes.md. */
#pragma once

#include "meanderley/content.h"

/* In metres. */
#define ROOM_WIDTH 6.4F
#define ROOM_HEIGHT 3.6F
#define ROOM_PITCH 6.8F
#define WALL_THICKNESS 0.2F
#define DOOR_WIDTH 1.1F
#define DOOR_HEIGHT 2.35F
#define EYE_HEIGHT 1.5F

typedef enum Fixture { FIXTURE_BOARD, FIXTURE_EXIT, FIXTURE_COUNTER, FIXTURE_PUZZLE, FIXTURE_COUNT } Fixture;
