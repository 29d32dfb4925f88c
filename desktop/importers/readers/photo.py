"""The portrait on a resume."""

import base64
import io

from PIL import Image, ImageOps

_LONGEST_SIDE = 400
_FEWEST_SHADES = 96


def is_portrait_shaped(width: float, height: float) -> bool:
    """By its printed size in points."""
    return 45 <= width <= 230 and 0.6 <= width / max(height, 1) <= 1.15


def encode_photo(data: bytes) -> str:
    """A small JPEG in base64. Nothing for a logo, a QR code or a picture that cannot be read."""
    try:
        image = ImageOps.contain(Image.open(io.BytesIO(data)), (_LONGEST_SIDE, _LONGEST_SIDE)).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        return ""
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    shades = sum(count > flat.width * flat.height / 1500 for count in flat.convert("L").histogram())
    if shades < _FEWEST_SHADES:
        return ""
    saved = io.BytesIO()
    flat.save(saved, "JPEG", quality=85)
    return base64.b64encode(saved.getvalue()).decode("ascii")
