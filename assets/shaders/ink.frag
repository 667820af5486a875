#version 330 core

in vec2 uv; /* from -1 to 1 across the line, and its opacity */

uniform vec3 ink;

out vec4 pixel;

void main()
{
    pixel = vec4(ink, 1.0) * (uv.y * min(1.0, (1.0 - abs(uv.x)) * 1.25));
}
