"""List the 24 family members by their ids."""

from .lodgers import LODGERS
from .relatives import RELATIVES

CAST = LODGERS | RELATIVES
