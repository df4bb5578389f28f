"""Read and write pictures as data: URIs."""

import base64
import binascii
import io
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import unquote_to_bytes

from cardgen.diagnostics import CardgenError, error

if TYPE_CHECKING:
    from PIL.Image import Image


def png_uri(image: "Image") -> str:
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return data_uri("png", png.getvalue())


def data_uri(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


@lru_cache(8)
def decode_data_uri(uri: str) -> bytes:
    head, _, body = uri.partition(",")
    content = unquote_to_bytes(body)
    if not head.endswith(";base64"):
        return content
    try:
        return binascii.a2b_base64(content + b"==")  # some programs leave the padding out
    except binascii.Error:
        hint = "Embed it again, or save it as a file of its own."
        raise CardgenError(error("bad-picture", "An embedded picture is damaged or cut short.", hint=hint)) from None
