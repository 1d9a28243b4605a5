"""Question files of any size, for `limits.py`. The limits here are those that the manual states."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from typing import TypeAlias

Make: TypeAlias = Callable[[int], bytes]

MB = 1024 * 1024
_HEADER = b"Question,A,B,Correct\n"
_QUESTION = {"text": "What do bees make?", "options": ["Silk", "Honey"], "answer": 1}
_MOODLE = (
    b'<question type="multichoice"><questiontext><text>Question %d?</text></questiontext>'
    b'<answer fraction="100"><text>Yes</text></answer>'
    b'<answer fraction="0"><text>Never</text></answer></question>'
)
_PARAGRAPHS = ("1. What do bees make?", "A) Silk", "B) Honey", "Answer: B")


def table(rows: int, length: int = 0) -> bytes:
    return _HEADER + b"".join(
        b"Question %d%s?,Yes,Never,A\n" % (n, b" so" * (length // 3)) for n in range(rows)
    )


def long_table(size: int) -> bytes:
    return table(size // 930, 900)


def picture(side: int, shade: int = 0) -> bytes:
    """A square PNG in one colour."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)

    packer, row = zlib.compressobj(), b"\0" + (shade * 4001).to_bytes(3) * side
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = side.to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def _zipped(parts: Mapping[str, Iterable[bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, pieces in parts.items():
            with archive.open(name, "w") as part:
                part.writelines(pieces)
    return file.getvalue()


def _pack(*questions: Mapping[str, object]) -> bytes:
    return json.dumps({"questions": [_QUESTION | dict(changes) for changes in questions]}).encode()


def _json(count: int) -> bytes:
    return _pack(*({"text": f"Question {n}?"} for n in range(count)))


def _moodle(count: int, more: bytes = b"") -> bytes:
    return b"<quiz>%s%s</quiz>" % (b"".join(_MOODLE % n for n in range(count)), more)


def _each(entry: bytes) -> Make:
    return lambda count: b"".join(entry % n for n in range(count))


def _word(more: Iterable[bytes]) -> bytes:
    text = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in _PARAGRAPHS)
    opening = f'<w:document xmlns:w="urn:w"><w:body>{text}'.encode()
    return _zipped({"word/document.xml": [opening, *more, b"</w:body></w:document>"]})


def _blanks(size: int) -> list[bytes]:
    return [b" " * MB] * (size // MB)


def _with_pictures(count: int, side: int) -> bytes:
    # Bytes after the end make each file another, with no need to pack it again.
    plain = picture(side)
    files = {sha256(data).hexdigest(): data for data in (plain + b"%d" % n for n in range(count))}
    questions = (
        {"text": f"Question {n}?", "media": {"id": name, "kind": "picture", "alt": "A square"}}
        for n, name in enumerate(files)
    )
    media = {f"media/{name}.png": [data] for name, data in files.items()}
    return _zipped({"pack.json": [_pack(*questions)]} | media)


def _nested_json(depth: int) -> bytes:
    return _pack({})[:-1] + b', "more": ' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


def _sheet_with_a_cell_in_row(row: int) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        for number, line in enumerate(table(3).decode().splitlines()):
            sheet.write_row(number, 0, line.split(","))
        sheet.write(row - 1, 16_383, "stray")
    return file.getvalue()


def _one_text_in_many_cells(rows: int) -> bytes:
    """A workbook holds each text once, however many cells show it."""
    import xlsxwriter

    file, text = io.BytesIO(), "Long " * 6000
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        workbook.add_worksheet().write_column(0, 0, [text] * rows)
    return file.getvalue()


def _nested_paragraphs(size: int) -> bytes:
    text = [b"<w:r><w:t>", b"So long " * (size // 8), b"</w:t></w:r>"]
    return _word([b"<w:p>" * 90, *text, b"</w:p>" * 90])


def _repeated_cells(times: int, text: str = "Again", sheets: int = 1) -> bytes:
    sheet = (
        f'<table><table-row number-rows-repeated="{times}">'
        f'<table-cell number-columns-repeated="{times}"><p>{text}</p></table-cell>'
        "</table-row></table>"
    )
    content = f"<document><body><spreadsheet>{sheet * sheets}</spreadsheet></body></document>"
    kind = b"application/vnd.oasis.opendocument.spreadsheet"
    return _zipped({"mimetype": [kind], "content.xml": [content.encode()]})


_ENTRIES = (200_000, 600_000, "200,000 entries|50 MB")
LIMITS: list[tuple[str, Make, int, int, str]] = [
    ("bytes in a file", long_table, 50 * MB, 500 * MB, "50 MB"),
    ("bytes unpacked, Word", lambda n: _word(_blanks(n)), 199 * MB, 1000 * MB, "200 MB"),
    (
        "bytes unpacked, pack zip",
        lambda n: _zipped({"pack.json": [_pack({}), *_blanks(n)]}),
        *(199 * MB, 1000 * MB, "200 MB"),
    ),
    (
        "files in a zip",
        lambda n: _zipped({"pack.json": [_pack({})]} | {f"{k}": [] for k in range(n - 1)}),
        *(10_000, 300_000, "10,000 files"),
    ),
    ("entries, CSV", table, 200_000, 1_500_000, "200,000 entries"),
    ("entries, JSON", _json, *_ENTRIES),
    ("entries, Moodle XML", _moodle, *_ENTRIES),
    ("entries, GIFT", _each(b"Question %d? {=Yes ~Never}\n\n"), *_ENTRIES),
    ("entries, Aiken", _each(b"Question %d?\nA. Yes\nB. Never\nANSWER: A\n\n"), *_ENTRIES),
    ("entries, phrase list", _each(b"Phrase number %d\n"), *_ENTRIES),
    ("nesting, JSON", _nested_json, 100, 3_000_000, "100 levels"),
    (
        "nesting, XML",
        lambda n: _moodle(1, b"<a>" * (n - 1) + b"</a>" * (n - 1)),
        *(100, 3_000_000, "100 levels"),
    ),
    (
        "characters in an entry",
        lambda n: _pack({"text": "a" * (n - len("SilkHoney"))}),
        *(10_000, 40_000_000, "10,000 characters"),
    ),
    (
        "options in a question",
        lambda n: _pack({"options": [f"Option {k}" for k in range(n)]}),
        *(6, 1_000_000, "6 is the most"),
    ),
    ("pictures in a file", lambda n: _with_pictures(n, 8), 2000, 9000, "2,000 pictures"),
    (
        "megapixels in a file",
        lambda n: _with_pictures(n // 64, 8000),
        *(1984, 20_000, "2,000 megapixels"),
    ),
]
"""The name, the maker, a size just below, one far above, and the words of the refusal."""

WORST_CASES: list[tuple[str, Make, int, str | None]] = [
    ("worst: empty tags, XML", lambda n: _moodle(1, b"<a>%s</a>" % (b"<a/>" * n)), 7_900_000, None),
    ("worst: empty paragraphs, Word", lambda n: _word([b"<w:p/>" * n]), 7_900_000, "entries"),
    ("worst: nested paragraphs, Word", _nested_paragraphs, 30 * MB, None),
    ("worst: one text in many cells, Excel", _one_text_in_many_cells, 150_000, "200 MB"),
    (
        "worst: one text repeated, OpenDocument",
        lambda n: _repeated_cells(n, "So " * MB),
        900,
        "200 MB",
    ),
    (
        "worst: repeated sheets, OpenDocument",
        lambda n: _repeated_cells(70_000, "A", n),
        1000,
        "cells",
    ),
    ("worst: empty objects, JSON", lambda n: b"[%s{}]" % (b"{}," * n), 2_600_000, "Error: "),
    ("worst: empty cells, CSV", lambda n: table(3) + b"," * n, 49 * MB, "Error: "),
    ("worst: blank lines", lambda n: table(3) + b"\n" * n + table(3), 7_900_000, None),
    ("worst: a cell in the far corner, Excel", _sheet_with_a_cell_in_row, 1_048_576, "Error: "),
    ("worst: repeated cells, OpenDocument", _repeated_cells, 1_000_000, "Error: "),
]
"""Files within the limits on bytes, made to cost all that they can."""
