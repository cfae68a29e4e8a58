"""A window of our own, over pygame-ce. Only this package and `graphics` import pygame."""
