/* A puzzle played alone, and its save: saves/KIND.json, one for each kind of puzzle. */
#pragma once

#include "screens/app.h"

typedef struct Solo {
    Sitting sitting;
    int hints;
} Solo;

/* The one that waits to be finished, on the heap; or NULL. A damaged save is reported and set aside. */
Solo *solo_load(App *app, PuzzleKind kind);

void solo_save(App *app, const Solo *solo);

/* The terms that the settings and the profile give. */
PuzzleTerms solo_terms(const App *app, PuzzleKind kind);
