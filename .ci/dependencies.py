"""Checks that every crate has a permissive licence, and that we use each one that we name."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}


def is_allowed(expression: str) -> bool:
    """Whether an SPDX expression can be met by permissive licences alone."""
    text = re.sub(r" WITH \S+?(?=[ )]|$)", "", expression).replace("/", " OR ")
    while inner := re.search(r"\(([^()]*)\)", text):
        text = text.replace(inner[0], "MIT" if is_allowed(inner[1]) else "none")
    return any(
        all(name.strip() in PERMISSIVE for name in choice.split(" AND "))
        for choice in text.split(" OR ")
    )


def unused(package: dict[str, Any]) -> list[str]:
    files = {Path(target["src_path"]) for target in package["targets"]}
    files |= set(Path(package["manifest_path"]).parent.rglob("*.rs"))
    # The fuzzer's parsers are also a module of the program's tests.
    files |= {Path("fuzz/parsers.rs")} if package["name"] == "tablero-cli" else set()
    code = "".join(file.read_text() for file in files)
    names = (dependency["name"] for dependency in package["dependencies"])
    return [name for name in names if not re.search(rf"\b{name.replace('-', '_')}::", code)]


def main() -> None:
    metadata = json.loads(
        subprocess.check_output(["cargo", "metadata", "--locked", "--format-version", "1"])
    )
    faults = []
    for package in metadata["packages"]:
        if not is_allowed(package["license"] or "none"):
            faults.append(f"{package['name']} is under {package['license']}")
        if package["id"] in metadata["workspace_members"]:
            faults += [f"{package['name']} does not use {name}" for name in unused(package)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
