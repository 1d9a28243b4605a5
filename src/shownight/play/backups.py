"""Backs up and restores a data folder. A restore keeps what it replaces."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from shownight.locales import tr
from shownight.model.errors import ShownightError
from shownight.play.home import DATABASE_NAME, Home
from shownight.store.backup import Backup, checked_backup, copy_tables, write_backup
from shownight.store.database import DamagedError
from shownight.store.files import patiently, reason_for, replacing, write_atomically


class Restored(NamedTuple):
    made_at: float
    kept: Path
    """What was there before: a backup, or a folder with files too damaged to back up."""


def back_up(home: Home, path: Path) -> None:
    """The file is whole, or is left as it was."""
    try:
        with replacing(path) as file:
            _write(home, file)
    except OSError as error:
        raise ShownightError(
            tr("store.file.not_written", path=str(path), reason=reason_for(error))
        ) from error


def temporary_backup(home: Home) -> IO[bytes]:
    """An open file, at its end. It vanishes when it is closed."""
    try:
        with ExitStack() as unless_written:
            file = unless_written.enter_context(TemporaryFile(dir=home.folder))
            _write(home, file)
            unless_written.pop_all()
    except OSError as error:
        raise ShownightError(tr("store.backup.failed", reason=reason_for(error))) from error
    return file


def restore(folder: Path, path: Path) -> Restored:
    """No server may be running on the folder."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(path.open("rb"))
            scratch = stack.enter_context(_scratch(folder))
            backup = stack.enter_context(checked_backup(file, scratch))
        except (OSError, ShownightError) as error:
            raise ShownightError(
                tr("store.backup.refused", path=str(path), cause=_cause(error))
            ) from error
        kept = _keep_what_is_there(folder)
        try:
            _put_in_place(backup, folder)
        except (OSError, ShownightError) as error:
            raise ShownightError(
                tr("store.backup.unfinished", cause=_cause(error), kept=str(kept))
            ) from error
        return Restored(backup.made_at, kept)


def _cause(error: OSError | ShownightError) -> str:
    return f"{reason_for(error)}." if isinstance(error, OSError) else str(error)


def _write(home: Home, file: IO[bytes]) -> None:
    with _scratch(home.folder) as scratch:
        write_backup(file, home.store.database, home.high_score_path, scratch)


def _keep_what_is_there(folder: Path) -> Path:
    try:
        with Home.open(folder) as home:
            kept = _free_name(folder, ".zip")
            back_up(home, kept)
    except DamagedError:
        kept = _free_name(folder, "")
        try:
            kept.mkdir()
            for file in (*folder.glob(f"{DATABASE_NAME}*"), *folder.glob("highscore.txt")):
                file.rename(kept / file.name)
        except OSError as error:
            raise ShownightError(
                tr("store.file.not_moved", path=str(error.filename), reason=reason_for(error))
            ) from error
    return kept


def _put_in_place(backup: Backup, folder: Path) -> None:
    with Home.open(folder) as home:
        copy_tables(backup.database, home.store.database)
        if backup.high_score is None:
            patiently(lambda: home.high_score_path.unlink(missing_ok=True))
        else:
            write_atomically(home.high_score_path, backup.high_score)


def _free_name(folder: Path, suffix: str) -> Path:
    stem = time.strftime("before-restore-%Y-%m-%d")
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """In the data folder, since the system's own may be small, or open to others."""
    # Windows cannot remove a file that a virus scanner has open, and that is no failed backup.
    with TemporaryDirectory(prefix=".scratch-", dir=folder, ignore_cleanup_errors=True) as made:
        yield Path(made)
