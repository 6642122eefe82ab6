import dataclasses
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np


def command(*words, **options):
    line = [sys.executable, "-m", "samesight", *map(str, words)]
    return subprocess.run(line, capture_output=True, text=True, check=True, **options)


def rows_of(database):
    """Every row of COLMAP's tables."""
    with closing(sqlite3.connect(database)) as connection:
        names = [
            name for (name,) in connection.execute("select name from sqlite_master where type = 'table'")
        ]
        tables = [name for name in names if not name.startswith(("samesight", "sqlite"))]
        return {name: connection.execute(f"select * from {name} order by 1").fetchall() for name in tables}


def assert_same(first, second):
    """Bit for bit, through dataclasses and lists."""
    assert type(first) is type(second)
    if dataclasses.is_dataclass(first):
        for field in dataclasses.fields(first):
            assert_same(getattr(first, field.name), getattr(second, field.name))
    elif isinstance(first, list | tuple):
        for pair in zip(first, second, strict=True):
            assert_same(*pair)
    elif isinstance(first, np.ndarray):
        assert (first.dtype, first.shape, first.tobytes()) == (second.dtype, second.shape, second.tobytes())
    else:
        assert first == second


def write_pgm(path, image):
    path.write_bytes(b"P5 %d %d 255\n" % image.shape[::-1] + image.tobytes())
    return path
