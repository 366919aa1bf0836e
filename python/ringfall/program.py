"""The `ringfall` program that the wheel carries, and its batches as tables."""

import contextlib
import dataclasses
import json
import os
import signal
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, NoReturn

from ringfall._library import Overrides, RingfallError, StrPath, assignments, compiled_file

# Columns by name, which pandas.DataFrame() and polars.DataFrame() take as they are.
Table = dict[str, list[Any]]


@dataclasses.dataclass(frozen=True)
class Batch:
    """What `ringfall batch --json` prints, and the tables of its store. See docs/results.md."""

    report: dict[str, Any]
    tables: dict[str, Table]

    def __getitem__(self, name: str) -> Table:
        return self.tables[name]


def program_path() -> Path:
    return compiled_file("bin/ringfall", "ringfall")


def _read_tables(store: StrPath) -> dict[str, Table]:
    tables = {}
    with contextlib.closing(sqlite3.connect(store)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (name,) in names:
            cursor = database.execute(f'SELECT * FROM "{name}"')
            rows = cursor.fetchall()
            tables[name] = {
                column[0]: [row[i] for row in rows] for i, column in enumerate(cursor.description)
            }
    return tables


def batch(
    scenario: StrPath,
    seeds: range | str = "1..100",
    *,
    overrides: Overrides = (),
    jobs: int | None = None,
    out: StrPath | None = None,
) -> Batch:
    """Plays many seeds on all cores. With `out`, the store is kept there, or resumed."""
    if isinstance(seeds, range):
        if seeds.step != 1 or not seeds:
            raise RingfallError(f"seeds: found {seeds}; allowed: one or more, in steps of 1")
        seeds = f"{seeds[0]}..{seeds[-1]}"
    with tempfile.TemporaryDirectory() as folder:
        store = Path(folder, "batch.db") if out is None else out
        words = [f"--seeds={seeds}", f"--out={os.fspath(store)}", "--json"]
        words += [f"--set={assignment}" for assignment in assignments(overrides)]
        words += [] if jobs is None else [f"--jobs={jobs}"]
        ran = subprocess.run(
            [program_path(), "batch", *words, "--", scenario], capture_output=True, encoding="utf-8"
        )
        if ran.returncode != 0:
            raise RingfallError(ran.stderr.strip() or f"ringfall ended with {ran.returncode}")
        sys.stderr.write(ran.stderr)
        return Batch(json.loads(ran.stdout), _read_tables(store))


def main() -> NoReturn:
    """Becomes the program."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, which exec would hand on
    os.execv(program_path(), ["ringfall", *sys.argv[1:]])
