"""Lay out a card from the page, by changing as few characters of its template files as possible."""
