"""The one place where the store's SQL and values, as SQLite takes them, become PostgreSQL's."""

import re
from functools import lru_cache
from itertools import count

from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader

# SQLite's integers have 64 bits, and it sorts text by code point whatever the language.
_IN_A_TABLE = {"BLOB": "BYTEA", "INTEGER": "BIGINT", "TEXT": 'TEXT COLLATE "C"'}
_TYPE = re.compile(rf"'[^']*'|\b(?:{'|'.join(_IN_A_TABLE)})\b")
_PARAMETER = re.compile(r"'[^']*'|\?")


def definition(sql: str) -> str:
    """A statement of a migration."""
    typed = _TYPE.sub(lambda found: _IN_A_TABLE.get(found[0], found[0]), sql)
    return typed.removesuffix("WITHOUT ROWID")


@lru_cache(maxsize=512)
def query(sql: str) -> bytes:
    numbers = count(1)
    return _PARAMETER.sub(lambda at: f"${next(numbers)}" if at[0] == "?" else at[0], sql).encode()


def adapt(adapters: AdaptersMap) -> None:
    adapters.register_dumper(str, _TextIn)
    adapters.register_loader("text", _TextOut)
    adapters.register_loader("numeric", _SumOut)


class _TextIn(Dumper):
    """PostgreSQL refuses the character 0, so 0 and 1 are stored as 1 1 and 1 2."""

    def dump(self, obj: str) -> bytes:
        return obj.encode().replace(b"\1", b"\1\2").replace(b"\0", b"\1\1")


class _TextOut(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace("\1\1", "\0").replace("\1\2", "\1")


class _SumOut(Loader):
    """A sum of integers would come back as a `Decimal`."""

    def load(self, data: Buffer) -> int | float:
        digits = bytes(data)
        return float(digits) if b"." in digits else int(digits)
