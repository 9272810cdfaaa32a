"""Contrast as WCAG measures it."""

import pygame

WCAG_AA = 4.5
WCAG_AAA = 7
# For what is not text, such as an outline.
WCAG_SHAPES = 3


def luminance(colour):
    channels = (value / 255 for value in pygame.Color(colour)[:3])
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
