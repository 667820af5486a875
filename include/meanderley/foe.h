/* What hunts the player through the house: data/foes/. docs/foes.md is the manual. */
#pragma once

#include "meanderley/content.h"
#include "meanderley/effect.h"

enum { FOES_MAX = 8, STRIDES_MAX = 8 };

typedef enum Rousing { ROUSING_STEPS, ROUSING_FINDS, ROUSING_ENTRIES } Rousing;

typedef struct Waking {
    uint8_t by; /* a Rousing */
    int count;
    Ref item; /* the only finds that count, or NO_REF */
} Waking;

typedef struct FoeDef {
    const char *id;
    Where where;
    const char *name;
    const char *woken, *heard; /* captions */
    Ref figure;                /* a prop, whose `amount` is 1 while it hunts */
    Ref gate;                  /* likewise, and it bars its room until it wakes; or NO_REF */
    Waking wakes;
    int strides[STRIDES_MAX]; /* rooms that it crosses for each of the player's steps, in turn */
    int stride_count;
    int stamina, earshot;
    int steals, rests;
    Ref touch, warded, trapped; /* conversations that tell of each meeting, or NO_REF */
    Effect *spoils;
    int spoil_count;
} FoeDef;

extern const Schema foe_schema;

static inline const FoeDef *content_foe(const Content *content, Ref ref)
{
    return content_definition(content, KIND_FOE, ref);
}

typedef enum FoeState {
    FOE_WAITING,
    FOE_HUNTING,
    FOE_SPENT, /* asleep for good, wherever it stopped */
    FOE_TRAPPED
} FoeState;

/* One in a game. */
typedef struct Foe {
    Ref kind;
    uint8_t state; /* a FoeState */
    bool caged;    /* its room cannot be entered */
    int16_t at;    /* a Place */
    int count;     /* towards its waking, and then of the player's steps since */
    int resting;   /* steps for which it stays put and does no harm */
} Foe;
