"""Holds a server to its own OpenAPI document, with requests made up by Schemathesis.

Made-up names are nearly all refused, so a second pass draws on real games, moves and a table.
"""

import json
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import Any

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
GAMES = [
    "tictactoe",
    "connect4",
    "cube",
    "polar",
    "morris",
    "chinese-checkers",
    "english",
    "tavli",
    "escoba",
]
REAL = {
    "game": GAMES,
    "lang": ["en", "el"],
    "player": ["best", "level:2", "minimax", "rollout"],
    "chance": ["draw"],
    "text": ["1. 11-15 23-19 *", "1. 1-2"],
    "position": [None],
    "moves": [[], ["b2"], ["11-15"], ["WD31"]],
    "why_not": [None, "a1"],
    "format": [None],
    "algorithm": ["minimax"],
    "depth": [1, 2],
    "time_ms": [20],
    "threads": [1],
    "seat": [0, 1],
    "leaves": [None],
    "sketch": [None],
    "lines": [None, 3],
    "theme": [None, "shot"],
    "study": [None, {"game": "english", "moves": [{"move": "11-15", "comment": "}"}]}],
}


def call(url: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(url, data) as response:
        return json.load(response)


def run(document: dict[str, Any], url: str, folder: str, *flags: str) -> None:
    file = Path(folder) / "openapi.json"
    file.write_text(json.dumps(document))
    command = [
        "schemathesis",
        "run",
        str(file),
        "--url",
        url,
        "--checks",
        ",".join(CHECKS),
        "--max-examples",
        "30",
    ]
    subprocess.run(
        [*command, "--seed", "1", "--suppress-health-check", "all", *flags], cwd=folder, check=True
    )


def check(url: str, folder: str) -> None:
    document = call(f"{url}/openapi.json")
    run(document, url, folder, "--phases", "coverage,fuzzing")

    schemas = document["components"]["schemas"]
    schemas["Request"]["properties"] |= {name: {"enum": values} for name, values in REAL.items()}
    schemas["Request"]["required"] = ["game", "text", "depth", "time_ms"]
    schemas["NewTable"]["properties"] |= {
        "game": {"enum": GAMES},
        "seats": {"enum": [["human", "level:1"]]},
    }
    schemas["Playing"]["properties"] = {
        "move": {"enum": ["11-15", "22-18"]},
        "ply": {"enum": [0, 1, 2]},
    }
    table = call(
        f"{url}/v1/tables",
        {"game": "english", "seats": ["human", "level:1"], "clock": {"start_ms": 10**6}},
    )
    for path in document["paths"].values():
        for operation in path.values():
            for parameter in operation.get("parameters", [])[:1]:
                parameter["schema"] = {"enum": [table["id"]]}
    # Joining would replace the token, and deleting would leave no table.
    token = [
        "--header",
        f"Authorization: Bearer {table['tokens'][0]}",
        "--exclude-path-regex",
        "join",
        "--exclude-method",
        "DELETE",
    ]
    run(document, url, folder, "--phases", "fuzzing", "--mode", "positive", *token)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.argv[1],
            "serve",
            "--json",
            "--port",
            "0",
            "--data",
            folder,
            "--max-time-ms",
            "100",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                check(json.loads(server.stdout.readline())["url"], folder)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
