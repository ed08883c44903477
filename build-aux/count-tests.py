#!/usr/bin/env python3
"""Totals the test cases in meson's JSON log, where meson counts programs."""
import json
import re
import sys
from pathlib import Path


def main() -> None:
    passed = failed = skipped = 0
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        cases = re.findall(r"^ok \d+.*$", program["stdout"], re.MULTILINE)
        skips = sum("# SKIP" in case for case in cases)
        passed += len(cases) - skips
        skipped += skips
        if program["result"] not in ("OK", "SKIP"):
            failed += 1
        elif not cases:
            passed += program["result"] == "OK"
            skipped += program["result"] == "SKIP"
    ending = f", {skipped} skipped" if skipped else ""
    print(f"{passed} passed, {failed} failed{ending}")


if __name__ == "__main__":
    main()
