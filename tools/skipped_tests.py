#!/usr/bin/env python3
"""Names the tests that the last tools/test skipped, and why, as a Markdown list."""

import re
from pathlib import Path
from xml.etree import ElementTree

RESULTS = Path(__file__).resolve().parent.parent / "build/release/tests.xml"


def skipped_tests() -> list[str]:
    lines = []
    for test in ElementTree.parse(RESULTS).iter("testcase"):
        if test.find("skipped") is not None:
            reason = re.search(r"SKIPPED: (.*)", test.findtext("system-out", ""))
            lines.append(f"- {test.get('name')} ({reason[1] if reason else 'no reason given'})")
    return lines


def main() -> None:
    lines = skipped_tests()
    if lines:
        print(f"Skipped tests, which checked nothing: {len(lines)}", "", *lines, sep="\n")
    else:
        print("No test was skipped.")


if __name__ == "__main__":
    main()
