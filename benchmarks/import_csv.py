"""Times `shownight pack add` on a large CSV file against the least that any importer must do.

Run: python benchmarks/import_csv.py [ROWS]. Every run is a fresh process that times only its
work, imports apart; the best of several counts. Exits 1 if a target is missed.
"""

import contextlib
import csv
import io
import os
import random
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

RUNS = 5
MOST_TIMES_THE_FLOOR = 10
MOST_FOR_TEN_TIMES_THE_ROWS = 12
MOST_MEGABYTES = 500
_SENTENCE = (
    "which river flows through the oldest city of the northern café islands before it reaches "
    "a sea that sailors once named after their queen, or so they say"
)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def write_questions(path: Path, count: int) -> None:
    """A teacher's layout, so that the columns and the answers' style must be worked out."""
    rng, vocabulary = random.Random(1), _SENTENCE.split()

    def words(how_many: int) -> str:
        return " ".join(rng.choices(vocabulary, k=how_many)).capitalize()

    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Question", "A", "B", "C", "D", "Answer", "Difficulty", "Category"])
        for number in range(count):
            options = [f"{words(2)} {place}" for place in range(4)]
            level, topic = rng.choice(("easy", "medium", "hard")), f"Topic {number % 20}"
            writer.writerow([f"{words(10)} {number}?", *options, rng.randint(1, 4), level, topic])


def floor(path: Path, folder: Path) -> Cost:
    def work() -> None:
        with (
            path.open(encoding="utf-8", newline="") as file,
            contextlib.closing(sqlite3.connect(folder / "bare.db")) as database,
        ):
            database.execute("CREATE TABLE questions (a, b, c, d, e, f, g, h)")
            database.executemany("INSERT INTO questions VALUES (?,?,?,?,?,?,?,?)", csv.reader(file))
            database.commit()

    return _measure(work)


def pack_add(path: Path, folder: Path) -> Cost:
    from shownight.cli.pack import pack

    os.environ["SHOWNIGHT_HOME"] = str(folder)
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        cost = _measure(lambda: pack.main(["add", str(path)], standalone_mode=False))
    if "Skipped" in printed.getvalue():
        raise SystemExit(f"Not every row was imported:\n{printed.getvalue()}")
    return cost


def _measure(work: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return Cost(time.perf_counter() - wall, time.process_time() - cpu, _peak_megabytes())


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1024**2 if sys.platform == "darwin" else 1024)


def best(job: Callable[[Path, Path], Cost], path: Path) -> Cost:
    costs = []
    for _ in range(RUNS):
        with (
            tempfile.TemporaryDirectory() as folder,
            ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process,
        ):
            costs.append(process.submit(job, path, Path(folder)).result())
    seconds, cpu_seconds, megabytes = zip(*costs, strict=True)
    return Cost(min(seconds), min(cpu_seconds), max(megabytes))


def main(rows: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        small_file, large_file = Path(folder, "small.csv"), Path(folder, "large.csv")
        write_questions(small_file, rows // 10)
        write_questions(large_file, rows)
        bare = best(floor, large_file)
        small, large = best(pack_add, small_file), best(pack_add, large_file)
    for name, cost in (
        (f"csv.reader and a bare insert, {rows:,} rows", bare),
        (f"pack add, {rows // 10:,} rows", small),
        (f"pack add, {rows:,} rows", large),
    ):
        print(
            f"{name:45} {cost.seconds:6.2f} s {cost.cpu_seconds:6.2f} s CPU",
            f"{cost.megabytes:5.0f} MB",
        )
    targets = (
        ("times the floor", large.seconds / bare.seconds, MOST_TIMES_THE_FLOOR),
        (
            "times the cost for 10 times the rows",
            large.seconds / small.seconds,
            MOST_FOR_TEN_TIMES_THE_ROWS,
        ),
        ("MB at the peak", large.megabytes, MOST_MEGABYTES),
    )
    for name, figure, most in targets:
        print(f"{figure:.1f} {name} (at most {most}){': MISSED' if figure > most else ''}")
    return int(any(figure > most for _, figure, most in targets))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))
