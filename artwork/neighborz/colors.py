"""Name the colours of Neighborz."""

from artwork.kit import SKINS

PALE, FAIR, TAN, BRONZE, DEEP = SKINS

# Hair
SILVER = "#f1eef2"
COAL = "#43302e"
CHESTNUT = "#7a3f22"
GINGER = "#d9682b"
BLOND = "#efc35a"

# Clothes and props
WHITE = "#fff"
RED = "#ee5340"
ORANGE = "#f7902f"
YELLOW = "#ffd23f"
GREEN = "#4cb860"
TEAL = "#2fbfb5"
BLUE = "#3d8be0"
NAVY = "#38508f"
PURPLE = "#9a66d4"
PINK = "#f7799f"
WOOD = "#c98d52"
MUD = "#6b4226"
STEEL = "#c6d0e0"
WATER = "#6fc8f7"
