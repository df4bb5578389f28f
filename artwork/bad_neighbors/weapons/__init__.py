"""Collect the sixteen weapons, from a module for each suit."""

from . import anti_alien, anti_demon, anti_vampire, anti_zombie

ALL = (*anti_zombie.ALL, *anti_vampire.ALL, *anti_alien.ALL, *anti_demon.ALL)
