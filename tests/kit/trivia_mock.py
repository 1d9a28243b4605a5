"""A loopback stand-in for the Open Trivia Database, with its rate limit and invented questions."""

import html
import json
import secrets
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from urllib.parse import parse_qsl, urlsplit

CATEGORIES = {
    9: "General Knowledge",
    11: "Entertainment: Film",
    17: "Science & Nature",
    30: "Science: Gadgets",
}
LEVELS = ("easy", "medium", "hard")
QUESTIONS = "/api.php"
TOKEN = "/api_token.php"
COUNT = "/api_count.php"


def entries(count, difficulty="easy", category=9, kind="multiple"):
    """Distinct entries. The right option of a four-option one starts with `Right`."""
    four = kind == "multiple"
    return [
        {
            "type": kind,
            "difficulty": difficulty,
            "category": html.escape(CATEGORIES[category]),
            "question": f"Which caf&eacute; is {difficulty} {kind} number {category}-{number}?",
            "correct_answer": f"Right {number}" if four else "True",
            "incorrect_answers": [f"Wrong {number}{x}" for x in "xyz"] if four else ["False"],
        }
        for number in range(count)
    ]


def spread(easy, medium, hard, category=9):
    counts = zip((easy, medium, hard), LEVELS, strict=True)
    return [entry for count, level in counts for entry in entries(count, level, category)]


@dataclass(frozen=True)
class Reply:
    body: bytes
    status: int = 200
    missing_bytes: int = 0


def as_json(value, status=200):
    return Reply(json.dumps(value).encode(), status)


def code(number):
    return as_json({"response_code": number, "results": []})


RATE_LIMITED = as_json({"response_code": 5, "result": []}, 429)
WEB_PAGE = Reply(b"<!DOCTYPE html><html><body>Back soon</body></html>")
HANG = "hang"
"""A fault: no answer until `release` is called, and then the true one."""
HANG_UP = "hang up"


@dataclass(frozen=True)
class Call:
    path: str
    query: dict
    at: float


class TriviaMock:
    """Serves `pool` while it is open as a context manager."""

    def __init__(self, pool=None, interval=0.0, limit_helpers=False):
        self.pool = spread(60, 60, 60) if pool is None else pool
        self.interval = interval
        self.limit_helpers = limit_helpers
        self.calls = []
        self.turned_away = 0
        self._tokens = {}
        self._next_faults = defaultdict(deque)
        self._lasting_faults = {}
        self._last_call = float("-inf")
        self._rng = Random(1)
        self._changed = threading.Condition()
        self._released = threading.Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        self._server.shutdown()
        self._server.server_close()

    def fail(self, *faults, path=QUESTIONS):
        """Answer the next calls with these faults. None lets one call through."""
        self._next_faults[path].extend(faults)

    def always(self, fault, path=QUESTIONS):
        """Answer with this fault once those of `fail` are used up. None ends it."""
        self._lasting_faults[path] = fault

    def release(self):
        self._released.set()

    def calls_to(self, path=QUESTIONS):
        return [call for call in self.calls if call.path == path]

    def await_calls(self, count, path=QUESTIONS):
        with self._changed:
            assert self._changed.wait_for(lambda: len(self.calls_to(path)) >= count, 30)

    def answer(self, path, query):
        with self._changed:
            self.calls.append(Call(path, query, time.monotonic()))
            self._changed.notify_all()
            if self._too_soon(path):
                self.turned_away += 1
                return RATE_LIMITED
            queued = self._next_faults[path]
            fault = queued.popleft() if queued else self._lasting_faults.get(path)
        if fault == HANG:
            self._released.wait()
        elif fault:
            return fault
        with self._changed:
            return self._true_answer(path, query)

    def _too_soon(self, path):
        if path != QUESTIONS and not self.limit_helpers:
            return False
        if time.monotonic() - self._last_call < self.interval:
            return True
        self._last_call = time.monotonic()
        return False

    def _true_answer(self, path, query):
        if path == QUESTIONS:
            return self._questions(query)
        if path == TOKEN:
            token = query["token"] if query["command"] == "reset" else secrets.token_hex(32)
            self._tokens[token] = set()
            return as_json({"response_code": 0, "token": token})
        if path == COUNT:
            counts = {
                f"total_{level}_question_count": len(self._matching(query | {"difficulty": level}))
                for level in LEVELS
            }
            counts["total_question_count"] = sum(counts.values())
            return as_json(
                {"category_id": int(query["category"]), "category_question_count": counts}
            )
        if path == "/api_category.php":
            listed = [{"id": number, "name": name} for number, name in CATEGORIES.items()]
            return as_json({"trivia_categories": listed})
        return Reply(WEB_PAGE.body, 404)

    def _questions(self, query):
        amount = min(int(query["amount"]), 50)
        if amount < 1 or query.get("difficulty", "easy") not in LEVELS:
            return code(2)
        if "token" in query and query["token"] not in self._tokens:
            return code(3)
        sent = self._tokens.get(query.get("token"), set())
        unsent = [index for index in self._matching(query) if index not in sent]
        if len(unsent) < amount:
            return code(4 if sent else 1)
        drawn = self._rng.sample(unsent, amount)
        sent.update(drawn)
        return as_json({"response_code": 0, "results": [self.pool[index] for index in drawn]})

    def _matching(self, query):
        wanted = {name: query[name] for name in ("type", "difficulty") if name in query}
        if "category" in query:
            wanted["category"] = html.escape(CATEGORIES.get(int(query["category"]), ""))
        return [index for index, entry in enumerate(self.pool) if wanted.items() <= entry.items()]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        reply = self.server.mock.answer(address.path, dict(parse_qsl(address.query)))
        if reply == HANG_UP:
            return
        try:
            self.send_response(reply.status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(reply.body) + reply.missing_bytes))
            self.end_headers()
            self.wfile.write(reply.body)
        except ConnectionError:
            pass  # Clients may leave early.

    def log_message(self, *_):
        pass


def point_at(mock, monkeypatch):
    """Send the product, and any process started from here, to `mock` and through no proxy."""
    monkeypatch.setenv("SHOWNIGHT_OPENTDB_URL", mock.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
