#version 330 core
/* Variant: DITHERED, for a target of five, six and five bits. */

in vec2 uv;

uniform sampler2D picture;

out vec4 pixel;

void main()
{
    pixel = texture(picture, uv);
#ifdef DITHERED
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel.rgb += noise * vec3(1.0 / 31.0, -1.0 / 63.0, 1.0 / 31.0);
#endif
}
