"""The desktop game's memory over 200 changes of level, in one window under Xvfb.

Needs Linux, Debian's xvfb and a release build. Run it from the repository's root: python3 benches/memory.py
"""

import os
import subprocess
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from peer import screen

GYRE = "target/release/gyre"
CHANGES = 200
LAUNCH_SECONDS = 3.0
# Enough for the game to fade out, build the level and draw it.
LEVEL_SECONDS = 1.2


def resident_megabytes(process_id: int) -> float:
    _, resident_pages, *_ = Path(f"/proc/{process_id}/statm").read_text().split()
    return int(resident_pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def main() -> None:
    levels = sorted(Path("maps").glob("[0-9]*/*.tmx"))
    megabytes = []
    with tempfile.TemporaryDirectory() as home, screen(home) as (display, _):
        environment = {**os.environ, "DISPLAY": display, "GYRE_HOME": home}
        game = subprocess.Popen([GYRE, "play", "--reuse", levels[-1]], env=environment, stderr=subprocess.DEVNULL)
        try:
            time.sleep(LAUNCH_SECONDS)
            for level in islice(cycle(levels), CHANGES):
                subprocess.run([GYRE, "play", "--reuse", level], env=environment, check=True, timeout=30)
                time.sleep(LEVEL_SECONDS)
                megabytes.append(resident_megabytes(game.pid))
        finally:
            game.kill()
    for first in range(0, CHANGES, len(levels)):
        lap = megabytes[first : first + len(levels)]
        print(f"Changes {first + 1} to {first + len(lap)}: {min(lap):.0f} to {max(lap):.0f} MB")


if __name__ == "__main__":
    main()
