"""Clocks, memory readings, and the rows that compare ours with a peer."""

import multiprocessing
import re
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from common import report

Result = TypeVar("Result")
Arguments = Sequence[object]


def seconds(work: Callable[..., object], *arguments: Any, **options: Any) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def fastest(work: Callable[..., object], *arguments: Any, runs: int = 3) -> float:
    return min(seconds(work, *arguments) for _ in range(runs))


def ask(db: sqlite3.Connection, sql: str, calls: Sequence[Arguments] = ((),)) -> None:
    for arguments in calls:
        db.execute(sql, arguments).fetchall()


def in_new_process(work: Callable[..., Result], *arguments: Any) -> Result:
    """For memory readings. The module of `work` must not import a peer, which would count."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def memory(field: str) -> int:
    """The bytes of a field of /proc/self/status."""
    kibibytes = re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(kibibytes[0]) * 1024


def figure(value: float) -> str:
    """About three significant digits, never with an exponent."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def duration(elapsed: float) -> str:
    for unit, size in (("h", 3600), ("s", 1), ("ms", 1e-3)):
        if elapsed >= size:
            return f"{figure(elapsed / size)} {unit}"
    return f"{figure(elapsed * 1e6)} µs"


def speed(seconds_a_word: float) -> str:
    return f"{round(1 / seconds_a_word, -2):,.0f} words/s"


def megabytes(size: float) -> str:
    return f"{figure(size / 1e6)} MB"


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def comparisons(title: str) -> None:
    report.heading(title, "Work", "Ours", "Peer", "Ratio", "Target", "Notes")


def compare(
    work: str,
    ours: float,
    peer_name: str,
    peer: float,
    target: float,
    notes: str = "",
    show: Callable[[float], str] = duration,
) -> None:
    """`ours` and `peer` are the seconds that the same work takes."""
    ratio = peer / ours
    outcome = verdict(f"{target:.2g}x" if target < 1 else f"{target:g}x", ratio >= target)
    report.row(work, show(ours), f"{peer_name}: {show(peer)}", f"{figure(ratio)}x", outcome, notes)
