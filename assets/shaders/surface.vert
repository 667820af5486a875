#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 both_uvs;
layout(location = 2) in vec3 colour;

uniform mat4 to_clip;
uniform float exposure;
uniform vec4 drift; /* for what flows: how far it has, 1, and the time */

out vec4 uvs;
out vec3 tint;
out float hatch_phase;

void main()
{
    uvs = both_uvs;
    if (drift.z > 0.0) {
        uvs.xy += drift.xy + 0.012 * sin(position.zx * 2.3 + vec2(1.7, 1.3) * drift.w);
    }
    tint = colour * exposure;
    /* Parallel planes, slanted so that they cross walls, floor and ceiling alike. */
    hatch_phase = dot(position, vec3(30.0, -42.0, -26.0));
    gl_Position = to_clip * vec4(position, 1.0);
}
