#version 330 core
/* Four flat sheets of tongues, each smaller and hotter than the last. */

in vec2 uv; /* from -1 to 1 across, and from 0 to 1 upwards */

uniform float seconds;

out vec4 pixel;

float tongues(float size, float count, float shift)
{
    float across = uv.x / (0.3 + 0.7 * size) + 0.09 * uv.y * sin(uv.y * 9.0 + shift * 7.0 + uv.x * 3.0 - seconds * 6.0);
    float phase = across * count + shift;
    float point = 1.0 - abs(fract(phase) - 0.5) * 2.0;
    float reach = 0.6 + 0.4 * abs(sin(floor(phase) * 1.94 + shift * 3.0 + seconds * (2.1 + 2.0 * shift)));
    float top = size * (1.0 - across * across) * (0.46 + 0.54 * reach * point * (0.5 + 0.5 * point));
    float hearth = 0.16 * across * across * across * across;
    return clamp(min(top + hearth - uv.y, uv.y - hearth) * 60.0, 0.0, 1.0) * step(abs(across), 1.0);
}

void main()
{
    vec4 fire = vec4(0.86, 0.25, 0.11, 0.85) * tongues(1.0, 3.6, 0.5);
    fire = mix(fire, vec4(1.0, 0.5, 0.14, 0.95), tongues(0.78, 3.1, 0.15));
    fire = mix(fire, vec4(1.0, 0.79, 0.3, 1.0), tongues(0.55, 2.7, 0.7));
    pixel = mix(fire, vec4(1.0, 0.96, 0.74, 1.0), tongues(0.33, 2.2, 0.4));
}
