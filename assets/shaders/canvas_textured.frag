#version 330 core

uniform sampler2D picture;

noperspective in vec2 uv;
noperspective in vec4 colour;

out vec4 result;

void main()
{
    result = texture(picture, uv) * colour;
}
