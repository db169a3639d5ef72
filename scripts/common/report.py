"""Markdown tables, printed a row at a time so that long runs show their progress."""


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("|", " | ".join(map(cell, cells)), "|", flush=True)


def cell(value: object) -> str:
    if isinstance(value, tuple):
        return " / ".join(map(cell, value))
    return f"{value:.3f}" if isinstance(value, float) else str(value)
