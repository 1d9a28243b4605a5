"""Names a file that holds no questions we can read, and says what to do with it."""

import re

_AS_TEXT = "Copy its questions into a text file or a spreadsheet."
_SIGNATURES = (
    (rb"\s*%PDF-", f"It is a PDF. {_AS_TEXT}"),
    (rb"\x89PNG", "It is a PNG image, not a question file."),
    (rb"\xff\xd8\xff", "It is a JPEG image, not a question file."),
    (rb"GIF8[79]a", "It is a GIF image, not a question file."),
    (
        rb"RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|mif|avif)",
        "It is an image, not a question file.",
    ),
    (
        rb"RIFF....(?:WAVE|AVI )|ID3[\2-\4]|OggS\0|fLaC\0|\0...ftyp|\x1aE\xdf\xa3",
        "It is a sound or a video, not a question file.",
    ),
    (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|.{257}ustar\0",
        "It is a compressed archive. Unpack it and choose the question file inside.",
    ),
    (rb"SQLite format 3\0", "It is a database, not a question file."),
    (rb"\x7fELF|MZ.\0|\xcf\xfa\xed\xfe", "It is a program, not a question file."),
    (rb"\{\\rtf", "It is a Rich Text (RTF) document. Save it as .docx or as plain text."),
    (rb"version https://git-lfs", "It is a Git LFS pointer. Download the file that it stands for."),
)
_NOTATIONS = (
    (
        r"(?:\s|//.*+)*+(?:export )?(?:const|let|var) \w+(?:: [\w\[\]]+)? = [\[{](?![=~#])",
        "It is JavaScript, not JSON. Save only the data, with every key in double quotes.",
    ),
    (
        r"(?:\s|#.*+|---|\w++:.*+)*+- (?:question|q|text): .*\n +[a-z_]+:",
        f"It is YAML, which is not read. {_AS_TEXT}",
    ),
)
_CONTROL_CODES = dict.fromkeys([*range(9), *range(14, 26), *range(28, 32), 0xFFFD])
_SAMPLE = 4096


def foreign_kind(data: bytes) -> str | None:
    """The refusal for a file whose first bytes give it away."""
    for signature, refusal in _SIGNATURES:
        if re.match(signature, data[:_SAMPLE], re.DOTALL):
            return refusal
    return None


def foreign_notation(text: str) -> str | None:
    """The refusal for decoded text in a notation that would be misread as a typed quiz."""
    return next((refusal for sign, refusal in _NOTATIONS if re.match(sign, text[:_SAMPLE])), None)


def is_binary(text: str) -> bool:
    """Whether decoded bytes hold more control codes than any text does."""
    sample = text[:_SAMPLE].rstrip("\0")
    return len(sample) - len(sample.translate(_CONTROL_CODES)) > max(4, len(sample) / 25)
