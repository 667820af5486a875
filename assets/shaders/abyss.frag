#version 330 core

in vec2 uv;
in vec3 tint; /* its blue is also the opacity */

uniform sampler2D picture;

out vec4 pixel;

void main()
{
    pixel = texture(picture, uv) * tint.rgbb;
}
