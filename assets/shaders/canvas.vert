#version 330 core

uniform vec2 size;

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_colour;

noperspective out vec2 uv;
noperspective out vec4 colour;

void main()
{
    uv = corner_uv;
    colour = corner_colour;
    gl_Position = vec4(2.0 * pixel.x / size.x - 1.0, 1.0 - 2.0 * pixel.y / size.y, 0.0, 1.0);
}
