"""Ogg Vorbis files. A signal is one row of samples for mono, or two rows for stereo."""

import subprocess
from pathlib import Path

import numpy as np

from .synth import SAMPLE_RATE, Signal

FULL_SCALE = 32767
# The encoder otherwise picks a random serial, and every bake would change every file.
STREAM_SERIAL = 1
LOOP_STARTS_TRIED = 60


def save_ogg(signal: Signal, path: Path, quality: float) -> None:
    channels = np.atleast_2d(signal)
    samples = np.round(channels.T * FULL_SCALE).astype("<i2")
    raw_format = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={SAMPLE_RATE}"]
    encoding = [f"--quality={quality}", f"--serial={STREAM_SERIAL}", "--discard-comments"]
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "--quiet", *raw_format, *encoding, f"--output={path}", "-"]
    subprocess.run(command, input=samples.tobytes(), check=True)


def load_ogg(path: Path, channels: int) -> Signal:
    done = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", path], capture_output=True, check=True)
    return np.frombuffer(done.stdout, dtype="<i2").reshape(-1, channels).T.astype(np.float64) / FULL_SCALE


def seam_kink(loop: Signal) -> float:
    """How sharply the waveform bends where the end joins the start."""
    return float(np.abs(np.diff(np.hstack([loop[:, -3:], loop[:, :3]]), 2)).max())


def save_drone(drone: Signal, path: Path, quality: float) -> None:
    """Coding error at a file's ends can tick. A drone may start anywhere, so this keeps the start that joins best."""

    def save_from(start: int) -> float:
        save_ogg(np.roll(drone, -start), path, quality)
        return seam_kink(load_ogg(path, channels=1))

    save_from(min(range(0, len(drone), len(drone) // LOOP_STARTS_TRIED), key=save_from))
