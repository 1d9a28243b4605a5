"""What was acknowledged survives a kill, and what cannot be stored is never acknowledged."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tests.kit.hosted import PACK, Night, right
from tests.kit.room_client import Client, ClosedError, block


def was_acknowledged(player, tap):
    try:
        return player.reply_to(tap)["type"] == "ack"
    except ClosedError:
        return False


def test_a_kill_in_a_burst_of_answers_loses_none_that_was_acknowledged(own_server):
    night = Night(own_server, options={"seconds": 900})
    players = [night.join(f"P{number}") for number in range(120)]
    for opening, kill_after in (("start", 1), ("next", 50), ("next", 100)):
        view = night.step(opening)
        taps = [p.message("answer", turn=view["turn"], choice=right(view)) for p in players]
        for player, tap in zip(players[:kill_after], taps, strict=False):
            player.send(tap)
        assert was_acknowledged(players[0], taps[0])
        for player, tap in zip(players[kill_after:], taps[kill_after:], strict=True):
            player.send(tap)
        own_server.restart()
        acknowledged = [True, *map(was_acknowledged, players[1:], taps[1:])]

        night.host = night.connect(night.host_token)
        assert (night.host.view["paused"], night.host.view["turn"]) == (True, view["turn"])
        for seat, was_told in zip(night.host.view["seats"], acknowledged, strict=True):
            assert seat["answered"] or not was_told
        night.step("resume")
        players = [night.connect(player.token) for player in players]
        for player, tap in zip(players, taps, strict=True):
            player.send(tap)
        assert all(map(was_acknowledged, players, taps))
        night.step("reveal")
    assert set(night.scores().values()) == {100 + 200 + 500}


def test_a_restart_keeps_what_was_settled_and_pauses_only_a_game_in_play(own_server):
    lobby = Night(own_server, filter_names=True)
    old, removed = lobby.join("Ada").token, lobby.join("Pest").token
    lobby.step("remove", id="once", seat=2)
    handing = f"{lobby.path}/players/1/token"
    new = own_server.request("POST", handing, token=lobby.host_token).json["token"]
    asked = {"show": "five", "pack": PACK}
    solo = own_server.request("POST", "/api/solo", asked, token=own_server.host_key).json
    key = own_server.host_key
    own_server.restart()

    assert own_server.host_key == key
    view = lobby.connect(new).view
    assert (view["you"]["name"], view["phase"], view["paused"]) == ("Ada", "lobby", False)
    assert [Client(own_server, lobby.code, token).closed() for token in (old, removed)] == [
        4401
    ] * 2
    assert lobby.try_to_join("Sh1t").status == 400
    lobby.connect(key).do("remove", id="once", turn=-5, seat=2)
    Client(own_server, solo["code"], solo["token"]).do("answer", choice=0)


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
def test_a_full_disk_acknowledges_nothing_and_the_host_is_told(own_server):
    import resource

    def allow_files_of(size):
        resource.prlimit(
            own_server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
        )

    night = Night(own_server)
    ada, bo, screen = night.join("Ada"), night.join("Bo"), night.connect(None)
    view = night.step("start")
    night.answer(ada)
    allow_files_of((own_server.home / "shownight.db-wal").stat().st_size)

    tap = bo.message("answer", turn=view["turn"], choice=right(view))
    bo.send(tap, tap)
    assert bo.closed() == 1013
    assert not [heard for heard in bo.heard if "id" in heard]
    for host in (night.host, night.connect(night.host_token)):
        notice = host.hears(lambda heard: heard["type"] == "notice")
        assert notice["message"]["key"] == "server.not_stored"
    late = night.try_to_join("Cy")
    assert (late.status, "disk" in late.json["error"]) == (503, True)
    assert str(own_server.home) not in late.body.decode()
    assert (
        own_server.request("POST", "/api/rooms", {"show": "five"}, token=own_server.host_key)[0]
        == 503
    )
    assert block(night.connect(None).view, "tally") == {
        "kind": "tally",
        "answered": 1,
        "expected": 2,
    }
    screen.catch_up()
    assert (
        max((block(v, "tally") or {}).get("answered", 0) for v in screen.heard if "scene" in v) <= 1
    )

    allow_files_of(-1)
    bo = night.connect(bo.token)
    bo.send(tap)
    assert was_acknowledged(bo, tap)
    notice = night.host.hears(lambda heard: heard["type"] == "notice")
    assert notice["message"]["key"] == "server.stored_again"
    assert night.try_to_join("Cy").status == 201
    night.step("reveal")
    own_server.restart()
    assert night.scores() == {"Ada": 100, "Bo": 100, "Cy": 0}


def test_a_damaged_room_is_refused_and_the_others_play(own_server):
    damaged = Night(own_server)
    own_server.kill()
    with closing(sqlite3.connect(own_server.home / "shownight.db")) as database, database:
        database.execute("UPDATE records SET events = x'00'")
    own_server.restart()
    refusal = damaged.try_to_join("Ada").json
    assert "cannot be opened" in refusal["error"]
    assert refusal["message"]["key"] == "play.unreadable"
    assert Client(own_server, damaged.code, None).closed() == 1013
    assert Night(own_server).step("start", "question")
