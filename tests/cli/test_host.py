"""`shownight host` as a process: how it starts, refuses to start, and stops."""

import signal
import socket
import stat
import struct
import subprocess
import sys

import pytest
import segno

from shownight.cli.host import host
from tests.kit.hosted import Night, stock, until
from tests.kit.server import PATIENCE, Server, environment, host_command

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX.")


def refusal(home, *arguments, status=1, **env):
    command = host_command("--no-browser", "--port", "0", *arguments)
    done = subprocess.run(
        command, env=environment(home, **env), capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stdout) == (status, "")
    assert "Traceback" not in done.stderr
    return done.stderr


def test_it_listens_on_the_local_network_unless_told_otherwise():
    assert host.make_context("host", []).params["bind"] == "0.0.0.0"


def test_it_prints_the_join_address_and_its_qr_code(tmp_path):
    with Server(tmp_path) as server:
        drawn, _, said = server.output.partition("Players join at ")
        assert said.startswith(f"{server.url}\nOnly this computer can reach")
        lines = [line for line in drawn.splitlines() if set(line) <= set(" ▀▄█")]
        rows = [[cell in half for cell in line] for line in lines for half in ("▀█", "▄█")]
        expected = [list(map(bool, row)) for row in segno.make_qr(server.url).matrix_iter(border=2)]
        assert rows[: len(expected)] == expected


@posix_only
def test_the_host_key_is_kept_in_a_private_file(tmp_path):
    file = tmp_path / "host.key"
    with Server(tmp_path) as server:
        assert file.read_text() == f"{server.host_key}\n"
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        file.write_bytes(b"\xef\xbb\xbfmy-own-key\r\n")
        file.chmod(0o644)
        server.restart()
        assert server.open_room(show="five")
        assert (server.host_key, stat.S_IMODE(file.stat().st_mode)) == ("my-own-key", 0o600)


def test_a_key_from_the_environment_is_neither_printed_nor_kept(tmp_path):
    with Server(tmp_path, "--open-solo", env={"SHOWNIGHT_HOST_KEY": "hush-hush"}) as server:
        assert server.open_room(show="five")
        assert server.request("GET", "/api/solo").json["open"]
        assert "hush" not in server.output
        assert not (tmp_path / "host.key").exists()


def test_a_second_server_on_the_same_database_is_refused(tmp_path):
    with Server(tmp_path) as server:
        assert "already hosting" in refusal(tmp_path)
        assert server.open_room(show="five")


def test_phones_that_hang_up_as_they_connect_do_not_end_the_listening(tmp_path):
    abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with Server(tmp_path) as server:
        for _ in range(100):
            with socket.create_connection(("127.0.0.1", server.port)) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
        assert server.open_room(show="five")
        assert "Traceback" not in server.output


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = refusal(tmp_path, "--port", str(port))
    assert f"Port {port} is in use" in said
    assert "--port" in said


def test_a_database_that_is_not_there_is_named_without_its_password(tmp_path):
    url = f"postgresql://ada:hush@/quiz?host={tmp_path}"
    for said in (refusal(tmp_path, "--db", url), refusal(tmp_path, SHOWNIGHT_DB=url)):
        assert "Cannot use the PostgreSQL database" in said
        assert "hush" not in said


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--public-url", "quiz.test"),
        ("--public-url", "https://quiz.test/night"),
        ("--address", "http://quiz.test"),
        ("--bind", "not an address"),
        ("--capacity", "0"),
    ],
)
def test_a_bad_option_is_wrong_usage(tmp_path, option, value):
    assert option in refusal(tmp_path, option, value, status=2)


@posix_only
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_a_signal_stops_it_cleanly_and_the_game_goes_on_later(tmp_path, stop, status):
    with Server(stock(tmp_path)) as server:
        night = Night(server)
        ada = night.join("Ada")
        night.step("start")
        night.answer(ada)
        server.process.send_signal(stop)
        assert (ada.closed(), night.host.closed(), server.wait()) == (1001, 1001, status)
        assert server.output.endswith("to stop.\nStopped. Every game is saved.\n")
        server.restart()
        assert night.connect(night.host_token).view["seats"][0]["answered"]


@pytest.mark.skipif(sys.platform != "linux", reason="It reads another process's limits.")
def test_it_opens_the_console_raises_the_file_limit_and_says_if_that_is_too_low(tmp_path):
    import resource

    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    limited = ["/bin/sh", "-c", 'ulimit -Sn 100 && ulimit -Hn 600 && exec "$@"', "sh"]
    with subprocess.Popen(
        [*limited, *host_command("--port", "0")],
        env=environment(tmp_path, BROWSER=str(browser)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            until(lambda: opened.exists() and opened.read_text())
            assert resource.prlimit(process.pid, resource.RLIMIT_NOFILE) == (600, 600)
        finally:
            process.kill()
        assert "room for 500 players" in process.stderr.read()
    key = (tmp_path / "host.key").read_text()
    assert opened.read_text().endswith(f"/host#key={key}")
