"""A run's folder: a manifest, and a file for each batch as it is finished."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from ._replies import Json
from ._tablero import read_text, write_atomically
from .errors import BadRequest

FORMAT, VERSION = "tablero-run", 1


class Folder:
    """Opens or makes the folder of one job, and refuses that of any other."""

    def __init__(self, path: str | PathLike[str], job: Json) -> None:
        self.path = Path(path)
        self.path.mkdir(parents=True, exist_ok=True)
        manifest = self.path / "run.json"
        if not manifest.exists():
            if any(self.path.glob("batch-*.json")):
                raise BadRequest(
                    f"{manifest} is missing, so the batches there are of no known run."
                )
            write_atomically(
                manifest, json.dumps({"format": FORMAT, "version": VERSION, "job": job})
            )
        try:
            found = json.loads(read_text(manifest))
            is_later, stored = found["version"] > VERSION, (found["format"], found["job"])
        except (ValueError, KeyError, TypeError) as cause:
            raise BadRequest(f"{manifest} is damaged: {cause}") from cause
        if is_later:
            raise BadRequest(f"{manifest} is from a later Tablero. Update to open it.")
        if stored != (FORMAT, json.loads(json.dumps(job))):
            raise BadRequest(
                f"{self.path} holds another run. Give the same settings, or a new folder."
            )

    def _file(self, number: int) -> Path:
        return self.path / f"batch-{number:06}.json"

    def load(self, number: int, size: int) -> list[Any] | None:
        """A batch's results, unless it is missing, damaged, or the end of a shorter run."""
        try:
            results = json.loads(self._file(number).read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        return results[:size] if isinstance(results, list) and len(results) >= size else None

    def save(self, number: int, results: list[Any]) -> None:
        write_atomically(self._file(number), json.dumps(results))
