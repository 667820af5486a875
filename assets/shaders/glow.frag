#version 330 core

in vec2 uv; /* from the middle, with the rim at 1 */
in vec3 tint;

out vec4 pixel;

void main()
{
    float inside = max(0.0, 1.0 - dot(uv, uv));
    float halo = inside * inside;
    pixel = vec4(tint * (halo * (0.4 + 0.6 * halo * halo)), 0.0);
}
