#version 330 core
/* Painted once: the Julia set that lies under the Realm, and the stars above it. */

in vec2 uv;

out vec4 pixel;

const float REACH = 1.75; /* as in abyss.c; the horizon is at 1 */
const vec2 SEED = vec2(0.4, 0.0025);
const int MOST_TURNS = 90;

vec2 times(vec2 z, vec2 w)
{
    return vec2(z.x * w.x - z.y * w.y, z.x * w.y + z.y * w.x);
}

float scatter(vec2 cell)
{
    return fract(sin(dot(cell, vec2(127.1, 311.7))) * 43758.5453);
}

float stars(vec2 place)
{
    vec2 cell = floor(place * 34.0);
    vec2 off = fract(place * 34.0) - 0.2 - 0.6 * vec2(scatter(cell), scatter(cell + 7.0));
    return pow(scatter(cell + 3.0), 6.0) * smoothstep(0.13, 0.0, length(off));
}

void main()
{
    vec2 place = (uv * 2.0 - 1.0) * REACH;
    /* Squaring the plane shows the set twice round the horizon. */
    vec2 z = times(place, place) * 0.7;
    float slope = 1.4 * length(place);
    float turns = 0.0;
    for (int turn = 0; turn < MOST_TURNS && dot(z, z) < 400.0; turn++) {
        slope = min(slope * 3.0 * dot(z, z), 1e30);
        z = times(times(z, z), z) + SEED;
        turns += 1.0;
    }
    float size = max(dot(z, z), 2.0);
    float depth = max(turns + 1.0 - 0.631 * log2(log2(size)), 0.0);
    float gap = dot(z, z) < 400.0 ? 0.0 : 0.25 * sqrt(size) * log(size) / slope;

    vec3 night = vec3(0.02, 0.022, 0.085);
    vec3 hue = mix(vec3(0.10, 0.20, 0.72), vec3(0.50, 0.16, 0.74), 0.5 + 0.5 * cos(sqrt(depth) * 1.7));
    vec3 colour = night + hue * (0.22 * exp(-gap * 10.0) + 0.30 * exp(-gap * 500.0)) * (0.8 + 0.2 * cos(depth * 6.283));
    colour += vec3(0.42, 0.46, 0.62) * exp(-gap * 9000.0) * 0.3;
    colour += vec3(0.7, 0.75, 1.0) * stars(place) * smoothstep(0.01, 0.08, gap);
    pixel = vec4(mix(colour, night, smoothstep(REACH - 0.25, REACH - 0.02, length(place))), 1.0);
    /* Its target has five, six and five bits. */
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel.rgb += noise * vec3(1.0 / 31.0, 1.0 / 63.0, 1.0 / 31.0);
}
