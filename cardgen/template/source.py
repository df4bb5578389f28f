"""Load a template's source, and add the line numbers and folders that later stages need."""

import html
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import BaseLoader, Environment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from cardgen.diagnostics import CardgenError, Place, error, shown
from cardgen.inputs import Inputs, sha256
from cardgen.project import Project
from cardgen.template.face import PICTURE_ENDINGS
from cardgen.template.inkscape import as_typed

_LOCATED_TAGS = r"text|image|flowRoot|use|feImage|foreignObject|script|style|set|animate\w*"
_SURELY_A_COLOUR = r"(?:#(?:[0-9a-fA-F]{3}){1,2}|none)[\"';]"
_LOCATED_ATTRIBUTES = rf"""url\(|(?:fill|stroke|color)(?:=["']|:)(?!{_SURELY_A_COLOUR})|href=["']#|data-safe=["']true"""
_LOCATED = re.compile(rf"<(?:svg:)?(?:(?:{_LOCATED_TAGS})(?=[\s>])|\w+(?=\s[^<>]*(?:{_LOCATED_ATTRIBUTES})))")
_TYPED_HREF = re.compile(r"""(?<=[\s:])href\s*=\s*["'](?=[^#"'\s])(?!data:|embedded-)""")
_MARKED_HREF = re.compile("\ufdd2([0-9a-f]+)\ufdd3([^\"'<>\ufdd2]*)")
"""An href after `Locator` has put its file's folder in front, in hex, between two Unicode noncharacters."""
_LONG_DATA_URI = re.compile(r'data:(?<=href="data:)[^"{]{200,}(?=")')


class TemplateLoader(BaseLoader):
    """Jinja's access to the project's files, with a record of those that it used."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.loaded: set[str] = set()
        self.inputs: Inputs = {}
        self.embedded: dict[str, str] = {}
        """The long data: URIs taken out of templates, by the short names that replace them."""
        self.picture_folders: tuple[Path, ...] = ()
        """Where `if_found` looks first."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool] | None]:
        self.loaded.add(template)
        try:
            source = self.project.read(Path(template)).decode("utf-8-sig")
            self.inputs[template] = self.project.watch(template)
        except UnicodeDecodeError:
            message, hint = "This template is not UTF-8 text.", "Save it as plain SVG, with the encoding UTF-8."
            raise CardgenError(error("template-error", message, Place(shown(template)), hint=hint)) from None
        if "inkscape" in source or "Inkscape" in source:
            source = as_typed(source)
        return _LONG_DATA_URI.sub(self._short_name, source), template, None

    def with_pictures_found(self, text: str, template: Path) -> str:
        """Point each href that was typed in an included file at the picture beside that file, if there is one."""

        def found(href: re.Match[str]) -> str:
            folder, name = Path(os.fsdecode(bytes.fromhex(href[1]))), html.unescape(href[2]).strip()
            path = Path(os.path.normpath(folder / name.replace("\\", "/")))
            if folder == template.parent or "\0" in name or not self._has(path):
                return href[2]
            return html.escape(os.path.relpath(path, template.parent) if path.drive == template.drive else str(path))

        return _MARKED_HREF.sub(found, text) if "\ufdd2" in text else text

    def if_found(self, name: object) -> str:
        """Return the name by which a picture can be found, with or without its folders and its ending, or else ""."""
        typed = str(name).strip()
        last_part = re.split(r"[/\\]", typed)[-1]
        names = (typed, last_part, *(last_part + ending for ending in PICTURE_ENDINGS)) if last_part else ()
        with self.project.recording() as inputs:
            found = next(filter(self._can_find, dict.fromkeys(names)), "")
        self.inputs |= inputs
        return found

    def _can_find(self, name: str) -> bool:
        try:
            return bool(self.project.find_picture(name, *self.picture_folders))
        except CardgenError:
            return False

    def _has(self, path: Path) -> bool:
        """Tell whether the project has this file. What is being filled in now depends on the answer."""
        if not self.project.contains(path) or os.path.isdir(path):
            return False
        self.inputs[str(path)] = found = self.project.watch(path)
        return found is not None

    def _short_name(self, uri: re.Match[str]) -> str:
        name = f"embedded-{sha256(uri[0].encode())[:16]}"
        self.embedded[name] = html.unescape(uri[0])
        return name + "\n" * uri[0].count("\n")


class Locator(Extension):
    """A Jinja extension that writes the file and line on each element that a message may be about.

    It also marks each href typed in the file with the file's folder, for `TemplateLoader.with_pictures_found`.
    """

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = html.escape(shown(stream.filename or ""))
        folder = os.fsencode(os.path.dirname(stream.filename or "")).hex()
        tokens = list(stream)
        # Jinja may come between a tag's name and its attributes, so search the whole file, with \0 for Jinja.
        svg = "".join(token.value if token.type == "data" else "\0" for token in tokens)
        name_ends = deque(tag.end() for tag in _LOCATED.finditer(svg))
        start = 0
        for token in tokens:
            if token.type != "data":
                start += 1
                yield token
                continue
            parts, copied, line = [], 0, token.lineno
            while name_ends and name_ends[0] <= start + len(token.value):
                end = name_ends.popleft() - start
                line += token.value.count("\n", copied, end)
                parts += [token.value[copied:end], f' data-at="{file}:{line}"']
                copied = end
            start += len(token.value)
            located = "".join(parts) + token.value[copied:]
            yield Token(token.lineno, "data", _TYPED_HREF.sub(f"\\g<0>\ufdd2{folder}\ufdd3", located))
