"""Reference data; see README.md beside this file."""

import json
from pathlib import Path

EXAMPLE = "898894/398328/532917/831921/144186/849458"


def read_lines(name):
    text = (Path(__file__).parent / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.split("\n") if line]
