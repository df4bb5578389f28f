"""Write scenes as PDF, naming each object by its hash so that equal art is stored once."""
