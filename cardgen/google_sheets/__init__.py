"""Copy spreadsheets from Google Sheets. This is only for starting a game and pulling: a build fetches nothing."""

from cardgen.google_sheets.client import Download, download
from cardgen.google_sheets.links import SheetLink, is_web_address, read_link
from cardgen.google_sheets.pulling import Pull, pull
from cardgen.google_sheets.record import first_record

__all__ = ["Download", "Pull", "SheetLink", "download", "first_record", "is_web_address", "pull", "read_link"]
