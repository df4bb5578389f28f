"""Keep the results of slow functions in artwork/.cache/ until the code changes."""

import functools
import hashlib
import inspect
import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

KIT = Path(__file__).parent
CACHE = KIT.parent / ".cache"
Answer = TypeVar("Answer")


def remembered(function: Callable[..., Answer]) -> Callable[..., Answer]:
    """Keep the answer for each set of positional arguments, which must be strings or numbers."""
    modules = (Path(inspect.getfile(function)), KIT / "geometry.py", KIT / "curves.py")
    code = b"".join(module.read_bytes() for module in modules)

    @functools.cache
    @functools.wraps(function)
    def recall(*arguments: object) -> Answer:
        path = CACHE / hashlib.sha256(code + repr((function.__name__, arguments)).encode()).hexdigest()
        if not path.exists():
            CACHE.mkdir(exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(pickle.dumps(function(*arguments)))
            draft.replace(path)
        return pickle.loads(path.read_bytes())

    return recall
