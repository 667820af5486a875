#version 330 core
/* A four-pointed star. */

in vec2 uv; /* from the middle, with the points at 1 */
in vec3 tint;

out vec4 pixel;

void main()
{
    vec2 reach = sqrt(abs(uv));
    float star = clamp((1.0 - reach.x - reach.y) * 5.0, 0.0, 1.0);
    float halo = max(0.0, 1.0 - length(uv));
    pixel = vec4(tint * min(1.0, star + 0.6 * halo * halo * halo), 0.0);
}
