"""Scenes in, PDF out. Each face and picture is an object named by its own hash, so equal art is stored once."""
