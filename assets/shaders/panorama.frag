#version 330 core

in vec2 uv;

uniform sampler2D face;
uniform vec4 vignette; /* as in surface.frag */

out vec4 pixel;

void main()
{
    vec2 off_centre = gl_FragCoord.xy * vignette.xy + vignette.zw;
    pixel = vec4(textureLod(face, uv, 0.0).rgb * (1.0 - dot(off_centre, off_centre)), 1.0);
}
