"""Draw a field as a QR code, for a template's `qr` filter."""

from cardgen.diagnostics import CardgenError, error
from cardgen.template.values import printed_text

MOST_BYTES = 1000
"""More would need squares too fine to scan at the size of a card."""


def qr_picture(value: object) -> str:
    """Give the `href` of a code that is black on white, with the margin that scanners need. A blank gives none."""
    import segno  # few decks need it

    text = printed_text(value).strip()
    if not text:
        return ""
    if len(text.encode()) > MOST_BYTES:
        message = f"'{text[:30]}...' is too long for a QR code, which holds {MOST_BYTES:,} bytes."
        raise CardgenError(error("too-large", message, hint="Put the text on a web page, and give its address."))
    return segno.make_qr(text, error="M", encoding="utf-8").svg_data_uri(light="#fff", omitsize=True)
