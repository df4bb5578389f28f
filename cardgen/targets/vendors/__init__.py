"""Read the manufacturers' and the virtual table's sizes and limits, from the TOML files in this folder."""

from cardgen.targets.vendors.cards import CardProduct, card_products, missing_backs
from cardgen.targets.vendors.settings import catalogue, choice, vendor_settings

__all__ = ["CardProduct", "card_products", "catalogue", "choice", "missing_backs", "vendor_settings"]
