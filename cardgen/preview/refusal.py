"""Define the error for a request from the page that cannot be carried out."""


class Refused(Exception):
    """Nothing was changed. The message tells the designer why, and what to do."""
