#version 330 core

in vec2 uv;

uniform sampler2D pattern;

out vec4 pixel;

void main()
{
    /* Fire hides less than it shines. */
    pixel = texture(pattern, uv) * vec4(1.0, 1.0, 1.0, 0.8);
}
