#!/usr/bin/env python3
"""Plays through a real nginx with the manual's configuration, and is scraped by a real Prometheus.

tools/test-server runs it. Everything listens on loopback, and ends with it.
"""

import base64
import json
import os
import re
import socket
import ssl
import struct
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds

NGINX = """daemon off; master_process off; pid nginx.pid; events {}
http { access_log off; client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
       scgi_temp_path temp; uwsgi_temp_path temp;
%s }"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def eventually(attempt: Callable[[], Any]) -> Any:
    end = time.monotonic() + PATIENCE
    fault = None
    while time.monotonic() < end:
        try:
            if answer := attempt():
                return answer
        except OSError as error:
            fault = error
        time.sleep(0.1)
    raise TimeoutError(fault)


def get(url: str, tls: ssl.SSLContext | None = None) -> bytes:
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls)
    with urllib.request.build_opener(*handlers).open(url, timeout=PATIENCE) as response:
        return bytes(response.read())


class SecureWebSocket:
    """As much of RFC 6455 as these tests need, which shares no code with the server's."""

    def __init__(self, tls: ssl.SSLContext, port: int, path: str, origin: str) -> None:
        plain = socket.create_connection(("127.0.0.1", port), PATIENCE)
        with tls.wrap_socket(plain, server_hostname="127.0.0.1") as secure:
            self.stream = secure.makefile("rwb")
        self.stream.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nOrigin: {origin}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )
        self.stream.flush()
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass

    def send(self, **message: Any) -> None:
        text = json.dumps(message).encode()
        size = bytes([0x80 | len(text)]) if len(text) < 126 else struct.pack("!BH", 254, len(text))
        self.stream.write(b"\x81" + size + bytes(4) + text)  # a mask of zeros changes nothing
        self.stream.flush()

    def next(self, kind: str) -> Any:
        while True:
            opcode, size = self.stream.read(2)
            if size >= 126:
                size = int.from_bytes(self.stream.read(2 if size == 126 else 8), "big")
            payload = self.stream.read(size)
            if opcode == 0x81 and (message := json.loads(payload))["type"] == kind:
                return message


class Operations(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *words: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            words,
            cwd=self.folder,
            env={"PATH": os.environ["PATH"]},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def serve(self, *options: str) -> int:
        small = ["--set", "map.size=[600,600]", "--set", "agents.0.count=4"]
        fixed = ["--port", "0", "--countdown", "0", "--duration", "120", "--json"]
        output = self.start(
            os.environ["RINGFALL"], "serve", "royale", *small, *fixed, *options
        ).stdout
        assert output
        return int(json.loads("".join(output.readline() for _ in range(4)))["port"])

    def start_nginx(self, port: int, server_port: int) -> ssl.SSLContext:
        subprocess.run(
            "openssl req -x509 -newkey ed25519 -nodes -days 1 -subj /CN=test -keyout play.key "
            "-out play.crt -addext subjectAltName=IP:127.0.0.1".split(),
            cwd=self.folder,
            check=True,
            capture_output=True,
        )
        manual = (SOURCE / "docs/server.md").read_text()
        site = re.findall(r"```nginx\n(.*?)```", manual, re.S)[0]
        for old, new in [
            ("listen 443", f"listen 127.0.0.1:{port}"),
            ("127.0.0.1:7777", f"127.0.0.1:{server_port}"),
            ("/etc/ssl", str(self.folder)),
        ]:
            self.assertIn(old, site)
            site = site.replace(old, new)
        (self.folder / "nginx.conf").write_text(NGINX % site)
        self.start("nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr")
        return ssl.create_default_context(cafile=self.folder / "play.crt")

    def test_a_match_is_played_through_nginx_over_tls(self) -> None:
        port = free_port()
        url = f"https://127.0.0.1:{port}"
        tls = self.start_nginx(port, self.serve("--public-url", url))
        self.assertIn(b"<title>", eventually(lambda: get(url + "/", tls)))
        self.assertEqual(json.loads(get(url + "/map.json", tls))["width"], 600)
        self.assertRaises(urllib.error.HTTPError, get, url + "/metrics", tls)
        self.assertEqual(SecureWebSocket(tls, port, "/lobby", "https://other.example").status, 403)

        lobby = SecureWebSocket(tls, port, "/lobby", url)
        lobby.send(type="hello", protocol=1, name="Ada")
        lobby.send(type="ready", ready=True)
        seat = lobby.next("seat")
        game = SecureWebSocket(tls, port, "/play", url)
        game.send(type="hello", protocol=1, token=seat["token"])
        game.send(type="input")
        self.assertEqual(game.next("state")["self"]["id"], "Ada")
        game.send(type="leave")
        replay = eventually(lambda: get(f"{url}/replays/{seat['match']}.rfr", tls))
        (self.folder / "fetched.rfr").write_bytes(replay)
        self.assertEqual(self.start(os.environ["RINGFALL"], "verify", "fetched.rfr").wait(), 0)

    def test_prometheus_scrapes_the_metrics(self) -> None:
        server = f"127.0.0.1:{self.serve('--audit')}"
        job = {"job_name": "ringfall", "static_configs": [{"targets": [server]}]}
        settings = {"global": {"scrape_interval": "1s"}, "scrape_configs": [job]}
        (self.folder / "prometheus.yml").write_text(json.dumps(settings))
        own = f"127.0.0.1:{free_port()}"
        self.start(
            "prometheus",
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=series",
            "--log.level=error",
            f"--web.listen-address={own}",
        )
        swarm = ["swarm", f"http://{server}", "--clients", "4", "--duration", "2"]
        self.assertEqual(self.start(os.environ["RINGFALL"], *swarm).wait(), 0)

        def value(query: str) -> float:
            found = json.loads(get(f"http://{own}/api/v1/query?query={query}"))["data"]["result"]
            return float(found[0]["value"][1]) if found else 0

        eventually(lambda: value("ringfall_matches_total") >= 1)
        self.assertEqual(value("ringfall_rooms"), 1)
        self.assertGreater(value("ringfall_tick_seconds_count"), 0)
        self.assertGreater(value("ringfall_audited_positions_total"), 0)
        # Plus 1, since a missing series reads as 0.
        self.assertEqual(value("ringfall_leaks_total%2B1"), 1)
        metrics = get(f"http://{server}/metrics")
        subprocess.run(["promtool", "check", "metrics"], input=metrics, check=True)


if __name__ == "__main__":
    unittest.main(warnings="ignore")
