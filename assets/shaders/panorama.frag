#version 330 core

in vec2 uv;

uniform samplerCube panorama;
uniform mat3 to_ray;
uniform float vignette;

out vec4 pixel;

void main()
{
    vec2 off_centre = uv - 0.5;
    vec2 shade = off_centre * vignette;
    pixel = vec4(texture(panorama, to_ray * vec3(off_centre, 1.0)).rgb * (1.0 - dot(shade, shade)), 1.0);
}
