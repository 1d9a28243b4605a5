"""What making a release's data folder and opening it again have in common."""

import json
from pathlib import Path

from tests.kit.content import PHRASES
from tests.kit.room_client import block, control
from tests.kit.terminal import run

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/contents.json"))
MOST_MOVES = 400

_PHRASE_BY_SHAPE = {tuple(map(len, phrase.split())): phrase for phrase in PHRASES}


def printed(*command, typed=""):
    done = run(*command, typed=typed)
    assert done.returncode == 0, done.stderr
    return done.stdout


def contents(server):
    """What a server finds in its data folder, as lines that a person can compare."""

    def get(path):
        reply = server.request("GET", path, token=server.host_key)
        assert reply.status == 200, reply.body
        return reply.json

    overview = get("/api/host")
    names = [pack["name"] for pack in overview["packs"] if pack["name"] != "shownight"]
    packs = {name: json.loads(printed("pack", "show", name, "--json")) for name in names}
    return {
        "locale": [overview["language"], overview["currency"]],
        "packs": {name: _pack_lines(pack) for name, pack in packs.items()},
        "pictures": [
            question["media"]["id"]
            for pack in packs.values()
            for question in pack["questions"]
            if question.get("media")
        ],
        "games": {
            game["id"]: _report_lines(game, get(f"/api/games/{game['id']}")["report"])
            for game in get("/api/games")["games"]
        },
        # The dates depend on the time zone.
        "scores": [line.partition("  (")[0] for line in printed("scores").splitlines()],
    }


def _pack_lines(pack):
    return [
        *(
            f"{entry['text']} {entry['options']} {entry['answer']} {entry['difficulty']}"
            for entry in pack["questions"]
        ),
        *(f"{entry['text']} ({entry['category']}, {entry['clue']})" for entry in pack["phrases"]),
    ]


def _report_lines(game, report):
    return [
        f"{game['show']} {game['format']} {'finished' if report['finished'] else 'unfinished'}",
        *(f"#{row['rank']} {row['name']}: {row['score']}" for row in report["players"]),
        *(
            f"{asked['question']['text']} {asked['right']} of {asked['answered']} right"
            + "".join(f", flagged by {name}" for name in asked["flagged_by"])
            for asked in report["questions"]
        ),
    ]


def play(host, players, *, until):
    """Press what the panels offer. The first player is always right, and the others often wrong."""
    # A player's own answer brings them no new view.
    answered = set()
    for _ in range(MOST_MOVES):
        if until(host.catch_up()):
            return host.view
        turn = host.view["turn"]
        waiting = (each for each in players if (each, turn) not in answered)
        moves = ((each, _move(each.catch_up(), each is players[0])) for each in waiting)
        mover, order = next((move for move in moves if move[1]), (host, _button(host, "onward")))
        mover.do(order["type"], **{name: order[name] for name in order.keys() - {"type"}})
        if order["type"] == "answer":
            answered.add((mover, turn))
    raise AssertionError(f"Play is stuck at {host.view}")


def is_at_its_end(view):
    return view["phase"] == ("finale" if view["room"]["evening"] else "over")


def _move(view, knows):
    buttons = {
        found["command"]["type"]: found["command"]
        for found in view["panel"]["controls"]
        if found["kind"] == "button" and found["enabled"]
    }
    if wanted := [kind for kind in ("drop", "poll", "radio", "hang_up", "buzz") if kind in buttons]:
        return buttons[wanted[0]]
    if (choose := control(view, "choose")) and choose["open"]:
        options = block(view, "choices")["options"]
        start = "right" if knows or view["turn"] % 2 else "wrong"
        return {"type": "answer", "choice": _first(choose["open"], options, start)}
    if keyboard := control(view, "keyboard"):
        return {"type": "letter", "letter": keyboard["open"][-1]}
    if control(view, "entry"):
        board = block(view, "board")
        if "spin" in buttons and not board["tried"]:
            return buttons["spin"]
        words = "".join(cell or "_" for cell in board["cells"]).split()
        return {"type": "solve", "text": _PHRASE_BY_SHAPE[tuple(map(len, words))]}
    return None


def _first(open_options, options, start):
    return next(option for option in open_options if options[option].startswith(start))


def _button(client, purpose):
    controls = client.view["panel"]["controls"]
    return next((found["command"] for found in controls if found["purpose"] == purpose), None)
