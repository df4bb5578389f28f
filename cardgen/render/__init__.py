"""Draw the faces that targets ask for, using the cache and all the cores."""
