/* Every string that a player sees, under one set of keys, so that one text file can translate the game. The
 * words in a definition have keys such as "rooms/library.name" and "locks/safe.hints.2.text". */
#pragma once

#include "meanderley/content.h"

/* The text table and then the definitions' words, as the heap text of a file for text/. */
char *wording_write(const Content *content);
