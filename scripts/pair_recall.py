"""The fraction of each photo's best pairs that were chosen: pair_recall.py EXHAUSTIVE.db CHOSEN.db."""

import sqlite3
import sys
from collections import defaultdict
from contextlib import closing

BEST = 10
ID_BASE = 2_147_483_647

Pair = tuple[str, str]


def read_inliers(path: str) -> dict[Pair, int]:
    with closing(sqlite3.connect(path)) as database:
        names = dict(database.execute("SELECT image_id, name FROM images"))
        rows = database.execute("SELECT pair_id, rows FROM two_view_geometries")
        return {(names[pair // ID_BASE], names[pair % ID_BASE]): inliers for pair, inliers in rows}


def main(exhaustive: str, chosen: str) -> None:
    found = read_inliers(chosen)
    verified: dict[str, list[tuple[int, Pair]]] = defaultdict(list)
    for pair, inliers in read_inliers(exhaustive).items():
        for name in pair if inliers > 0 else ():
            verified[name].append((inliers, pair))
    hits: dict[str, list[bool]] = defaultdict(list)
    for name, pairs in sorted(verified.items()):
        for group in (name.rpartition("/")[0].rstrip("-0123456789") or ".", "all"):
            hits[group] += [pair in found for _, pair in sorted(pairs, reverse=True)[:BEST]]
    for group, outcomes in sorted(hits.items(), key=lambda item: item[0] == "all"):
        print(f"{group:24} {sum(outcomes) / len(outcomes):.3f} of {len(outcomes)}")
    print(f"{len(found)} pairs were tried")


if __name__ == "__main__":
    main(*sys.argv[1:])
