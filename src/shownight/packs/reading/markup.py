"""Turns Moodle's kinds of rich text into plain text, noticing pictures and sounds."""

import re
from html.parser import HTMLParser

from shownight.packs.reading.drafts import Picture

_INLINE = {"a", "abbr", "b", "code", "em", "font", "i", "mark", "s", "span", "strong", "tt", "u"}
_UNSEEN = {"script", "style"}
_MEDIA = {"img", "audio", "video", "source", "embed", "object", "iframe", "svg"}
_SCRIPTS = {
    "sup": ("^", str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")),
    "sub": ("_", str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")),
}
_LOOKS_LIKE_HTML = re.compile(r"</(?:p|b|i|u|em|strong|span|div|su[bp])>|<br ?/?>|<img\s", re.I)
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|`)(?=\S)(.{1,500}?)(?<=\S)\1(?![\w*])")
_MARKDOWN_PICTURE = re.compile(r"!\[[^\]\[]{0,300}\]\([^)(]{1,2000}\)")


def plain_text(text: str, kind: str) -> tuple[str, Picture | None]:
    """`kind` is Moodle's name: html, markdown, plain or plain_text, or anything else for auto."""
    if kind.startswith("plain"):
        return text, None
    if kind == "markdown":
        bare, pictures = _MARKDOWN_PICTURE.subn("", text)
        return without_emphasis(bare), Picture.MISSING if pictures else None
    if kind != "html" and not _LOOKS_LIKE_HTML.search(text):
        return text, None
    parser = _TextOnly()
    # Older Pythons raise on a malformed marked section, which is never part of a question.
    parser.feed(text.replace("<![", "<! "))
    parser.close()
    return "".join(parser.parts), parser.picture


def has_markdown_picture(text: str) -> bool:
    return bool(_MARKDOWN_PICTURE.search(text))


def without_emphasis(text: str) -> str:
    """Drop Markdown's bold and code marks, but not the stars of `2**3`."""
    return _EMPHASIS.sub(r"\2", text) if "**" in text or "`" in text else text


def raised_or_lowered(text: str, script: str) -> str:
    """Write a `sup` or `sub` so that 10³ does not become 103."""
    sign, table = _SCRIPTS[script]
    if all(ord(character) in table for character in text):
        return text.translate(table)
    return text if text.isalpha() and len(text) > 1 else sign + text


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.picture: Picture | None = None
        self._inside = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _MEDIA:
            embedded = (dict(attrs).get("src") or "").startswith("data:")
            self.picture = Picture.EMBEDDED if embedded else Picture.MISSING
        if tag in _UNSEEN or tag in _SCRIPTS:
            self._inside = tag
        elif tag not in _INLINE:
            self.parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag == self._inside:
            self._inside = ""
        elif tag not in _INLINE:
            self.parts.append(" ")

    def handle_data(self, data: str) -> None:
        if self._inside in _SCRIPTS:
            self.parts.append(raised_or_lowered(data, self._inside))
        elif not self._inside:
            self.parts.append(data)
