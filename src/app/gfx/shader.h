/* GLSL programs from assets/shaders/. Each file begins with its own #version and is valid alone. */
#pragma once

#include <epoxy/gl.h>

/* Links VERTEX.vert with FRAGMENT.frag; release it with glDeleteProgram. The shaders are part of the program,
 * so one that is missing or does not compile prints why and ends the process with status 1. */
GLuint shader_load(const char *vertex, const char *fragment);

/* The same, with lines such as "#define HATCHED\n" put after each file's #version. */
GLuint shader_load_variant(const char *vertex, const char *fragment, const char *defines);

/* Feeds an input of the bound vertex array with floats from the bound buffer. */
void shader_attribute(GLuint location, int floats, size_t stride, size_t offset);

/* A place in a buffer, in the form that GL asks for. */
const void *shader_offset(size_t bytes);

/* Frees the compiler's megabytes, until it is next needed. */
void shader_rest(void);
