"""Ogg Vorbis files. A signal is one row of samples for mono, or two rows for stereo."""

import subprocess
from pathlib import Path

import numpy as np

from .synth import SAMPLE_RATE, Signal

FULL_SCALE = 32767
# The encoder otherwise picks a random serial, and every bake would change every file.
STREAM_SERIAL = 1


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


def save_loop(loop: Signal, path: Path, quality: float, lead_ins: range) -> None:
    """Coding error at a file's ends can tick, so this starts the loop early by whichever lead-in joins best."""
    channels = np.atleast_2d(loop)

    def save_with(lead_in: int) -> float:
        save_ogg(np.roll(channels, lead_in, axis=1), path, quality)
        return seam_kink(load_ogg(path, len(channels)))

    save_with(min(lead_ins, key=save_with))
