"""A Covey driver: `sut.sql(text, parameters...)` gives the rows."""
import json
import os
import sqlite3
from pathlib import Path
from typing import Any


class Driver:
    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if request["op"] == "start":
            self.schema = Path(request["folder"], request["settings"]["schema"]).read_text()
            self.foreign_keys = request["settings"].get("foreign_keys", True)
        elif request["op"] == "reset":
            self.database = sqlite3.connect(":memory:", isolation_level=None)
            self.database.executescript(f"PRAGMA foreign_keys = {self.foreign_keys}; {self.schema}")
        elif request["op"] == "call" and request["name"] == "sql":
            return {"value": self.database.execute(request["args"][0], request["args"][1:]).fetchall()}
        else:
            return {"refused": "the sql driver has only sut.sql(text, parameters...)"}
        return {}


driver = Driver()
with open(os.environ["COVEY_REQUESTS"], "rb") as requests, open(os.environ["COVEY_REPLIES"], "w") as replies:
    for request in map(json.loads, requests):
        try:
            reply = driver.answer(request)
        except (sqlite3.Error, OSError) as error:
            reply = {"error": {"type": type(error).__name__, "message": str(error)}}
        print(json.dumps({"id": request["id"], **reply}), file=replies, flush=True)
