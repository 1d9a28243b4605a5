"""Writes a file so that a reader, or a crash, finds all of the old bytes or all of the new."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace the file that `path` names or links to, keeping its mode.

    Raises OSError, with the old file untouched, if that cannot be done or it is read-only.
    """
    target = real_path(path)
    if is_read_only(target):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    if target.exists() and not target.is_file():
        # A pipe or a device must be written to, never replaced; a folder refuses.
        with target.open("wb") as device:
            yield device
        return
    draft = target.with_name(f".shownight-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def real_path(path: Path) -> Path:
    """Follow every link. Unlike Path.resolve before Python 3.13, a loop is no RuntimeError."""
    return Path(os.path.realpath(path))


def is_read_only(path: Path) -> bool:
    """Whether a file or folder is barred to us or marked read-only, which binds root here too."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return False
    return not (mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK))
