/* GLSL programs from assets/shaders/. Each file begins with its own #version and is valid alone. */
#pragma once

#include <epoxy/gl.h>

/* Links VERTEX.vert with FRAGMENT.frag; release it with glDeleteProgram. The shaders are part of the program,
 * so one that is missing or does not compile prints why and ends the process with status 1. */
GLuint shader_load(const char *vertex, const char *fragment);
