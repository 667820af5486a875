#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 pattern_uv;
layout(location = 2) in vec2 light_uv;
layout(location = 3) in vec3 colour_root;

uniform mat4 to_clip;
uniform float exposure;
uniform vec4 drift; /* for what flows: how far it has, 1, and the time */

out vec4 uvs;
out vec3 tint;
out float hatch_phase;

const float BRIGHTEST_COLOUR = 16.0;

void main()
{
    uvs = vec4(pattern_uv, light_uv);
    if (drift.z > 0.0) {
        uvs.xy += drift.xy + 0.012 * sin(position.zx * 2.3 + vec2(1.7, 1.3) * drift.w);
    }
    tint = colour_root * colour_root * BRIGHTEST_COLOUR * exposure;
    /* Parallel planes, slanted so that they cross walls, floor and ceiling alike. */
    hatch_phase = dot(position, vec3(30.0, -42.0, -26.0));
    gl_Position = to_clip * vec4(position, 1.0);
}
