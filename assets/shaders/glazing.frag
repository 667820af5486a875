#version 330 core
/* Painted once: the leaded glass of one cell of the maze, a rose window with four bridges. Premultiplied. */

in vec2 uv;

out vec4 pixel;

const float PITCH = 9.0; /* as in abyss.h */
const float TURN = 6.2831853;

void main()
{
    vec2 place = (uv - 0.5) * PITCH;
    float radius = length(place);
    float angle = atan(place.y, place.x) / TURN;
    bool bridge = max(abs(place.x), abs(place.y)) > 2.5;

    /* Two families of leads: diagonals on a bridge, and spirals that cross into petals in the rose. */
    float spiral = log(max(radius, 0.4)) * 2.6;
    vec2 lattice = bridge ? vec2(place.x + place.y, place.x - place.y) / 0.85 : vec2(angle * 12.0 + spiral, angle * 12.0 - spiral);
    vec2 within = 0.5 - abs(fract(lattice) - 0.5);
    float metres = min(within.x, within.y) * (bridge ? 0.6 : radius * 0.31);
    float ring = min(abs(radius - 0.4), abs(radius - 2.2));
    bool plain = !bridge && (radius < 0.4 || radius > 2.2);
    metres = bridge ? metres : plain ? ring : min(metres, ring);

    vec2 pane = floor(lattice);
    float kind = plain ? 0.5 : mod(pane.x + pane.y, 2.0);
    vec3 glass = mix(vec3(0.16, 0.36, 0.80), vec3(0.46, 0.26, 0.80), kind);
    float body = 0.20 + 0.26 * exp(-metres * 16.0);
    float lead = smoothstep(0.017, 0.007, metres);
    pixel = mix(vec4(glass * body, body * 1.15 + 0.08), vec4(0.36, 0.46, 0.74, 0.8), lead);
}
