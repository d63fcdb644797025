"""Gyre beside SuperTux, each standing at the start of its first level, drawn in software under Xvfb.

Both are measured from outside, by watching the X server's pixels. Needs Debian's xvfb, xdotool and supertux, and a
release build. Run it from the repository's root: python3 benches/peer.py
"""

import mmap
import os
import statistics
import subprocess
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720
ROUNDS = 3
SETTLE_SECONDS, COUNT_SECONDS, LONGEST_LAUNCH_SECONDS = 6.0, 8.0, 30.0
POLL_SECONDS = 0.004
ROW_STRIDE = 24
# Changes closer together than this are one frame caught half copied.
MIN_FRAME_SECONDS = 0.011

GYRE = ["target/release/gyre", "play", "maps/1-dawn-works/01-early-start.tmx"]
SUPERTUX = [
    "/usr/games/supertux2",
    "--geometry",
    f"{WIDTH}x{HEIGHT}",
    "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl",
]
GAMES = {
    "SuperTux": (SUPERTUX, {}),
    "Gyre, every pixel": (GYRE, {"GYRE_KEEP_SHARP": "1"}),
    "Gyre, as shipped": (GYRE, {}),
}


class Figures(NamedTuple):
    frames_a_second: float
    peak_megabytes: float
    first_frame_seconds: float


@contextmanager
def screen(folder: str) -> Iterator[tuple[str, mmap.mmap]]:
    """A new X server's display name, and its pixels."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        try:
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                yield display, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        finally:
            server.terminate()


def changes(pixels: mmap.mmap, seconds: float) -> Iterator[float]:
    """The moments at which the picture changes."""
    row = 4 * WIDTH
    starts = range(len(pixels) - row * HEIGHT, len(pixels), row * ROW_STRIDE)
    end, last_seen, last_moment = time.monotonic() + seconds, None, 0.0
    while (now := time.monotonic()) < end:
        seen = [zlib.crc32(pixels[start : start + row]) for start in starts]
        if last_seen and seen != last_seen and now - last_moment > MIN_FRAME_SECONDS:
            last_moment = now
            yield now
        last_seen = seen
        time.sleep(POLL_SECONDS)


def measure(command: list[str], settings: dict[str, str], home: str) -> Figures:
    with tempfile.TemporaryDirectory() as folder, screen(folder) as (display, pixels):
        environment = {**os.environ, **settings, "DISPLAY": display, "HOME": home, "GYRE_HOME": home}
        launch = time.monotonic()
        game = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            first_frame = next(changes(pixels, LONGEST_LAUNCH_SECONDS))
            # There is no window manager to give the focus, and SuperTux waits at the level's title for a key.
            focus = "sleep 1 search --onlyvisible --name Gyre|SuperTux windowfocus"
            for words in [focus, "keydown space sleep 0.3 keyup space"]:
                subprocess.run(["xdotool", *words.split()], env=environment, check=True)
            time.sleep(SETTLE_SECONDS)
            frames = len(list(changes(pixels, COUNT_SECONDS)))
        finally:
            game.kill()
        peak_kilobytes = os.wait4(game.pid, 0)[2].ru_maxrss
        return Figures(frames / COUNT_SECONDS, peak_kilobytes / 1024, first_frame - launch)


def main() -> None:
    # One home for all rounds, so that after the first the driver's shader cache is warm for both.
    with tempfile.TemporaryDirectory() as home:
        rounds = [{name: measure(*game, home) for name, game in GAMES.items()} for _ in range(ROUNDS)]
    medians = {name: Figures(*map(statistics.median, zip(*(it[name] for it in rounds), strict=True))) for name in GAMES}
    for name, figures in medians.items():
        cells = zip(figures, medians["SuperTux"], ["fps", "MB", "s to a frame"], strict=True)
        print(f"{name:18}", *(f"{own:7.2f} {unit} ({own / peer:.2f} times)" for own, peer, unit in cells))


if __name__ == "__main__":
    main()
