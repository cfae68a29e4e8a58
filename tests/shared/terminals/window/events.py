"""pygame's events, as SDL would send them."""

import pygame


def press(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


def let_go(scancode=0):
    return pygame.Event(pygame.KEYUP, scancode=scancode)


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)
