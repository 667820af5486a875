#version 330 core
/* Leaves the picture clear, so that surfaces only hide what is behind them. */

out vec4 pixel;

void main()
{
    pixel = vec4(0.0);
}
