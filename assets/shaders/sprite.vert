#version 330 core

layout(location = 0) in vec4 clip_position;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec3 colour;

out vec2 uv;
out vec3 tint;

void main()
{
    uv = corner_uv;
    tint = colour;
    gl_Position = clip_position;
}
