"""Describe a resolved drawing: shapes, text, pictures and groups."""
