#!/usr/bin/env python3
"""wine_test.py ZIP LINUX_PROGRAM [unittest's arguments]

Unpacks the zip for Windows, runs its program under Wine, and compares it with the Linux program.
Every test works in a folder whose name has spaces and letters from outside any one code page.
"""

import base64
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
ODD_NAME = "Zoë's café (Ж 日本)"
SYSTEM_DLLS = {"advapi32.dll", "crypt32.dll", "kernel32.dll", "msvcrt.dll", "user32.dll"}
PATIENCE_SECONDS = 300
SHORT_MATCH = ("tanks", "--set", "time_limit=5")

# These are set once, before the tests.
scratch = windows_program = linux_program = Path()


def set_up(stack: ExitStack, archive: Path) -> None:
    global scratch, windows_program
    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ringfall-wine-")))
    zipfile.ZipFile(archive).extractall(scratch / ODD_NAME)
    (windows_program,) = (scratch / ODD_NAME).glob("*/ringfall.exe")

    child = SOURCE / "tests/portability/child.cpp"
    for compiler, name in ("g++", "child"), ("x86_64-w64-mingw32-g++-posix", "child.exe"):
        subprocess.run([compiler, "-static", "-s", child, "-o", scratch / name], check=True)

    # Wine is to download neither Mono nor Gecko, open no window or debugger, and add no menus.
    os.environ.pop("DISPLAY", None)
    os.environ.update(
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        WINEPREFIX=str(scratch / "wine"),
        WINEDEBUG="-all",
        LC_ALL="C.UTF-8",
    )
    # Its services are started now, or they would keep a test's pipes open.
    (scratch / "wine").mkdir()
    stack.callback(subprocess.call, ["wineserver", "--wait"])
    stack.callback(subprocess.call, ["wineserver", "--kill"])
    for command in ["wineserver", "--persistent"], ["wine", "wineboot", "--init"]:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


class WineTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = scratch / self.id() / ODD_NAME
        self.folder.mkdir(parents=True)

    def execute(self, command: list[str | Path], code: int) -> str:
        """Returns standard output, or for a failure standard error."""
        done = subprocess.run(
            command,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        self.assertEqual(
            done.returncode, code, (done.stdout + done.stderr).decode("utf-8", "replace")
        )
        return (done.stderr if code == 2 else done.stdout).decode()

    def windows(self, *words: str, code: int = 0) -> str:
        return self.execute(["wine", windows_program, *words], code)

    def linux(self, *words: str, code: int = 0) -> str:
        return self.execute([linux_program, *words], code)

    def same_on_both(self, *words: str, code: int = 0) -> str:
        printed = self.windows(*words, code=code)
        self.assertEqual(printed, self.linux(*words, code=code))
        return printed

    def files(self) -> set[str]:
        return {path.name for path in self.folder.iterdir()}

    def start(self, *words: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            ["wine", windows_program, *words],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def interrupt(self, process: "subprocess.Popen[bytes]", when: Callable[[], bool]) -> str:
        """Presses Ctrl-C, and returns standard error."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not when():
            self.assertIsNone(process.poll())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        return process.communicate(timeout=60)[1].decode()


def value_in(printed: str, key: str) -> Any:
    return json.loads(printed)[key]


class Package(WineTest):
    def test_the_program_needs_only_the_systems_libraries(self) -> None:
        headers = self.execute(["x86_64-w64-mingw32-objdump", "-p", windows_program], 0)
        needed = {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}
        self.assertIn("kernel32.dll", needed)
        self.assertLessEqual(needed, SYSTEM_DLLS)

    def test_it_comes_with_the_manual_scenarios_and_licences(self) -> None:
        for name in "LICENSE", "docs/install.md", "licences/libzstd.txt", "example_bot.py":
            self.assertTrue((windows_program.parent / name).is_file(), name)
        scenario = windows_program.parent / "scenarios/tanks.json"
        self.windows("check", "Z:" + str(scenario).replace("/", "\\"))


class Determinism(WineTest):
    def test_golden_matches_have_the_same_hash_at_every_tick(self) -> None:
        shutil.copytree(SOURCE / "replays/golden", self.folder / "golden")
        self.linux("golden", "update", "golden/manifest.json")
        checked = value_in(
            self.windows("golden", "check", r"golden\manifest.json", "--json"), "replays"
        )
        self.assertEqual(len(checked), len(list(self.folder.glob("golden/*.rfr"))))
        print(f"{len(checked)} matches, {sum(m['ticks'] for m in checked)} ticks", end=" ")

    def test_a_full_royale_is_recorded_alike(self) -> None:
        self.windows("run", "royale", "--seed", "7", "--out", "windows.rfr")
        self.linux("run", "royale", "--seed", "7", "--out", "linux.rfr")
        self.linux("diff", "windows.rfr", "linux.rfr")
        self.linux("verify", "windows.rfr")

    def test_released_files_open_and_verify(self) -> None:
        shutil.copytree(SOURCE / "replays/released", self.folder, dirs_exist_ok=True)

        def released(extension: str) -> list[str]:
            found = self.folder.rglob("*" + extension)
            names = [str(path.relative_to(self.folder)) for path in found]
            self.assertTrue(names)
            return names

        verified = value_in(self.windows("verify", ".", "--json"), "replays")
        self.assertEqual(len(verified), len(released(".rfr")))
        for name in released(".rfr"):
            self.same_on_both("inspect", name, "--json")
        for name in released(".db"):
            self.same_on_both("report", name, "--json")
        for name in released(".json"):
            self.windows("check", name)


class Stores(WineTest):
    def test_a_batch_has_the_same_digest_and_is_read_and_continued_on_linux(self) -> None:
        batch = ("batch", "royale", "--jobs", "2", "--json", "--seeds")
        there = self.windows(*batch, "1..6", "--out", "résultats 1.db")
        self.assertEqual(value_in(there, "digest"), value_in(self.linux(*batch, "1..6"), "digest"))
        read = self.linux("report", "résultats 1.db", "--json")
        self.assertEqual(value_in(read, "digest"), value_in(there, "digest"))
        more = self.linux(*batch, "1..7", "--out", "résultats 1.db")
        self.assertEqual(value_in(more, "matches"), 7)

    def test_shards_are_merged_by_a_wildcard(self) -> None:
        batch = ("batch", *SHORT_MATCH, "--seeds", "1..8", "--json")
        for shard in "01":
            self.windows(*batch, "--shard", f"{shard}/2", "--out", f"shard é{shard}.db")
        merged = self.windows("report", "shard*.db", "--json")
        self.assertEqual(value_in(merged, "digest"), value_in(self.linux(*batch), "digest"))

    def test_ctrl_c_keeps_the_matches_played_so_far(self) -> None:
        batch = self.start("batch", "tanks", "--seeds", "1..100000", "--jobs", "1", "--out", "a.db")
        log = self.folder / "a.db-wal"
        errors = self.interrupt(batch, lambda: log.exists() and log.stat().st_size > 200_000)
        self.assertIn("the same command plays the rest", errors)
        self.assertGreater(value_in(self.linux("report", "a.db", "--json"), "matches"), 0)


class Files(WineTest):
    def test_files_are_the_same_bytes_and_replace_older_ones(self) -> None:
        self.windows("run", *SHORT_MATCH, "--out", "é Ж.rfr")
        for command, name in ("export", "表 1.csv"), ("snapshot", "é.png"), ("view", "é.html"):
            words = (command, "é Ж.rfr", "--out", name)
            self.linux(*words)
            expected = (self.folder / name).read_bytes()
            (self.folder / name).write_text("older")
            self.windows(*words)
            written = (self.folder / name).read_bytes()
            self.assertEqual(written, expected, name)
        self.windows("export", "é Ж.rfr", "--out", "é.db")
        self.assertEqual(self.files(), {"é Ж.rfr", "表 1.csv", "é.png", "é.html", "é.db"})

    def test_an_output_never_replaces_an_input(self) -> None:
        self.windows("run", *SHORT_MATCH, "--out", "é.rfr")
        replay = self.folder / "é.rfr"
        recorded = replay.read_bytes()
        (self.folder / "sub").mkdir()
        os.link(replay, self.folder / "link.rfr")
        for name in "é.rfr", "É.RFR", r"sub\..\é.rfr", f"Z:{replay}", "link.rfr", "é.rfr.":
            self.assertIn("also", self.windows("view", "é.rfr", "--out", name, code=2), name)
            self.assertEqual(replay.read_bytes(), recorded)
        both = ("batch", *SHORT_MATCH, "--seeds", "1", "--csv", "out.txt", "--html", "OUT.TXT")
        self.assertIn("cannot write", self.windows(*both, code=2))
        self.assertEqual(self.files(), {"é.rfr", "link.rfr", "sub"})

    def test_a_store_is_never_replaced(self) -> None:
        self.windows("batch", *SHORT_MATCH, "--seeds", "1", "--out", "a.db")
        self.assertIn("results store", self.windows("run", *SHORT_MATCH, "--out", "A.db", code=2))

    def test_errors_name_the_file_and_the_cause(self) -> None:
        (self.folder / "é.rfr").mkdir()
        self.assertIn("Ж.rfr: no such file", self.same_on_both("inspect", "Ж.rfr", code=2))
        self.assertIn("found a folder", self.same_on_both("inspect", "é.rfr", code=2))
        failure = self.windows("run", *SHORT_MATCH, "--out", r"nowhere\é.rfr", code=2)
        self.assertIn(r"cannot write nowhere\é.rfr: Path not found", failure)

    def test_a_device_is_written_directly(self) -> None:
        self.windows("run", *SHORT_MATCH, "--out", "NUL")
        self.assertEqual(self.files(), set())

    def test_ctrl_c_removes_an_unfinished_file(self) -> None:
        self.windows("run", "royale", "--out", "a.rfr")
        export = self.start("export", *["a.rfr"] * 200, "--out", "é.jsonl")
        self.interrupt(export, lambda: "é.jsonl.partial" in self.files())
        self.assertEqual(self.files(), {"a.rfr"})

    def test_logs_are_decoded_and_their_numbers_read_alike(self) -> None:
        log = "tick,id,name,x\r\n1,1,Zoë €,0x1.8p1\r\n2,1,{},0.1\r\n"
        (self.folder / "a.csv").write_text(log.format("é").replace("0x1.8p1", "3.0"), "utf-8")
        for encoding in "utf-16-le", "utf-16-be", "cp1252":
            (self.folder / "b.csv").write_text(log.format("è"), encoding)
            self.assertIn("è", self.same_on_both("diff", "a.csv", "b.csv", "--json", code=1))

    def test_tiled_maps_are_imported_alike(self) -> None:
        tiles = b"".join((cell % 3 // 2).to_bytes(4, "little") for cell in range(30))
        size: dict[str, object] = {"width": 6, "height": 5}
        data = base64.b64encode(zlib.compress(tiles)).decode()
        packing: dict[str, object] = {"encoding": "base64", "compression": "zlib"}
        layer: dict[str, object] = {
            "type": "tilelayer",
            "name": "walls",
            "data": data,
            **packing,
            **size,
        }
        level: dict[str, object] = {
            "orientation": "orthogonal",
            "tilewidth": 8,
            "tileheight": 8,
            **size,
        }
        (self.folder / "é.tmj").write_text(json.dumps({**level, "layers": [layer], "tilesets": []}))
        self.same_on_both("map", "é.tmj", "--json")
        shutil.copytree(SOURCE / "tests/map/files/rendered", self.folder / "Ж")
        self.same_on_both("map", "Ж/level.tmx", "--json")


class OtherPrograms(WineTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "my bôts").mkdir()
        for name in "child", "child.exe":
            shutil.copy(scratch / name, self.folder / "my bôts")

    def with_bot(self, job: str, *words: str, code: int = 0) -> str:
        bot = f'dodger="my bôts\\child.exe" {job}'
        return self.windows(*words, "--bot", bot, code=code)

    def test_a_bot_plays_as_on_linux(self) -> None:
        bot = ("--bot", "dodger='my bôts/child' play")
        self.with_bot("play", "run", *SHORT_MATCH, "--out", "windows.rfr")
        self.linux("run", *SHORT_MATCH, "--out", "linux.rfr", *bot)
        self.linux("diff", "windows.rfr", "linux.rfr")
        batch = ("batch", *SHORT_MATCH, "--seeds", "1..6", "--jobs", "2", "--json")
        self.assertEqual(
            value_in(self.with_bot("play", *batch), "digest"),
            value_in(self.linux(*batch, *bot), "digest"),
        )

    def test_a_bot_that_quits_is_reported(self) -> None:
        self.assertIn("exited with code 3", self.with_bot("quit", "run", *SHORT_MATCH, code=2))

    def test_a_bot_that_hangs_is_killed_with_its_shell(self) -> None:
        # The royale's first line is larger than a pipe holds.
        for scenario, complaint in ("tanks", "gave no answer"), ("royale", "did not read"):
            started = time.monotonic()
            name = "dodger" if scenario == "tanks" else "bot-0"
            bot = f'{name}="my bôts\\child.exe" hang'
            failure = self.windows("run", scenario, "--bot", bot, "--bot-timeout", "1", code=2)
            self.assertIn(complaint, failure)
            # Had it lived on, it would have held our standard error open for its minute.
            self.assertLess(time.monotonic() - started, 45)

    def test_a_bot_is_never_overwritten(self) -> None:
        words = ("run", *SHORT_MATCH, "--out", r"MY BÔTS\child.exe")
        self.assertIn("also reads that file", self.with_bot("play", *words, code=2))

    def test_shrink_passes_its_words_on_unchanged(self) -> None:
        words = ["a b", "", 'say "hi" & go', "back\\", "x=1,2", '\\"', "100%"]
        shrink = ("shrink", "tanks", "--out", "small.json", "--runs", "3", "--")
        self.windows(*shrink, "my bôts/child", "echo", "seen.txt", *words, "{}")
        *seen, candidate = (self.folder / "seen.txt").read_text().splitlines()
        self.assertEqual(seen, words)
        self.assertRegex(candidate, r"\\ringfall-\w+\\candidate.json$")
        self.assertEqual(list(scratch.glob("wine/drive_c/users/*/**/ringfall-*")), [])
        self.assertIn("cannot be started", self.windows(*shrink, "absent", "{}", code=2))

    def test_shrink_runs_a_batch_file(self) -> None:
        (self.folder / "my check.bat").write_bytes(b"@if exist %1 exit /b 7\r\n@exit /b 0\r\n")
        words = ("shrink", "tanks", "--out", "small.json", "--runs", "3", "--json", "--")
        self.assertEqual(value_in(self.windows(*words, "my check", "{}"), "exit_code"), 7)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    linux_program = Path(sys.argv[2]).resolve()
    with ExitStack() as cleanup:
        set_up(cleanup, Path(sys.argv[1]))
        unittest.main(argv=sys.argv[:1] + sys.argv[3:], verbosity=2)
