"""Runs shipped configs with another checkout of tessera and with this one, and compares their figures.

A figure agrees if it lies inside the interval that the other checkout gives for it. Runs that are already in the
output folder are not repeated. The exit status is 1 if any figure disagrees or is gone.
"""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parents[2]
ROUNDING = 1e-9


def metrics(checkout: Path, config: str, out: Path) -> dict[str, float]:
    summary = out / config / "summary.json"
    if not summary.exists():
        command = [checkout / "bin/tessera", "run", checkout / "configs" / f"{config}.yaml", "--out", summary.parent]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return json.loads(summary.read_text())["metrics"]


def verdict(name: str, before: dict[str, float], after: dict[str, float]) -> str:
    if name not in after:
        return "gone"
    if abs(after[name] - before[name]) <= ROUNDING:
        return "same"
    if f"{name}_low" not in before:
        return "changed, no interval"
    inside = before[f"{name}_low"] <= after[name] <= before.get(f"{name}_high", float("inf"))
    return "within" if inside else "outside"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("out", type=Path, help="the folder for both sets of results")
    parser.add_argument("configs", nargs="*", help="names in configs/; by default, all that both checkouts have")
    args = parser.parse_args()
    shared = [
        path.stem for path in sorted(args.other.glob("configs/*.yaml")) if (HERE / "configs" / path.name).exists()
    ]
    table = csv.writer(sys.stdout)
    table.writerow(["config", "metric", "before", "low", "high", "after", "verdict"])
    agreed = True
    for config in args.configs or shared:
        before = metrics(args.other, config, args.out / "before")
        after = metrics(HERE, config, args.out / "after")
        for name in (name for name in before if not name.endswith(("_low", "_high"))):
            found = verdict(name, before, after)
            agreed &= found not in ("outside", "gone")
            low, high = before.get(f"{name}_low"), before.get(f"{name}_high")
            table.writerow([config, name, before[name], low, high, after.get(name), found])
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
