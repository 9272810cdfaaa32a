"""The least that a pygame program can do: the yardstick of `python -m tools.bench_startup`."""

import os

import pygame

os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # As in the game: loading OpenGL takes time.
pygame.display.init()
window = pygame.Window(size=pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    window.get_surface().fill("darkgreen")
    window.flip()
    pygame.time.wait(16)
