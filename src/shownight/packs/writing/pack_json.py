"""Pack JSON, the format that scripts rely on."""

import msgspec

from shownight.model.content import Pack
from shownight.packs.reading import Reading


def pack_as_json(pack: Pack) -> bytes:
    return _encode(pack, {"skipped": [], "assumed": []})


def reading_as_json(reading: Reading) -> bytes:
    """The pack, with what was skipped and assumed on the way."""
    report = {"skipped": reading.skipped, "assumed": reading.assumed, "format": reading.format}
    return _encode(reading.pack, report)


def _encode(pack: Pack, report: dict[str, object]) -> bytes:
    document = {"questions": pack.questions, "phrases": pack.phrases, **report}
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
