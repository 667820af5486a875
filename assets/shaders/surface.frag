#version 330 core
/* Variants: LIGHTMAPPED, and HATCHED on top of that. */

in vec4 uvs;
in vec3 tint;
in float hatch_phase;

uniform sampler2D pattern;
uniform sampler2D lightmap;
uniform vec4 vignette; /* scale and offset from the pixel to where 1 is black */

out vec4 pixel;

const float DEEP_SHADE = 0.235;
const vec3 DARKEST = vec3(0.03, 0.036, 0.062);

float hatching(float light, float wobble)
{
    float depth = clamp((DEEP_SHADE - light) * 4.0, 0.0, 0.45);
    float stroke = min(abs(fract(hatch_phase + wobble * 1.5) - 0.5) * 4.0, 1.0);
    float resolved = clamp(2.2 - 4.0 * fwidth(hatch_phase), 0.0, 1.0);
    return 1.0 + depth * resolved * (stroke - 0.8);
}

/* A soft shoulder, a little contrast, and blacks lifted to blue. */
vec3 toned(vec3 lit)
{
    vec3 x = min(lit, 1.18);
    return DARKEST + (1.0 - DARKEST) * x * (1.143 + x * (0.945 + x * (-1.889 + x * 0.746)));
}

void main()
{
    vec3 surface = texture(pattern, uvs.xy).rgb;
    vec3 lit = tint * surface;
#ifdef LIGHTMAPPED
    vec3 light = texture(lightmap, uvs.zw).rgb;
    lit *= light;
#ifdef HATCHED
    lit *= hatching(light.g, surface.g);
#endif
#endif
    vec2 off_centre = gl_FragCoord.xy * vignette.xy + vignette.zw;
    pixel = vec4(toned(lit) * (1.0 - dot(off_centre, off_centre)), 1.0);
}
