#version 330 core

in vec2 uv; /* from -1 to 1 across the band, and from 0 to 1 along it */
in vec3 tint;

out vec4 pixel;

void main()
{
    float across = 1.0 - uv.x * uv.x;
    float along = min(1.0, uv.y * 9.0) * (1.0 - uv.y);
    pixel = vec4(tint * (across * across * along), 0.0);
}
