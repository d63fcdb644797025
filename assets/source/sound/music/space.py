"""Stereo effects. They treat time as a circle, so whatever rings past the end of a loop is heard at its start."""

import numpy as np
from scipy.signal import oaconvolve

from ..synth import SAMPLE_RATE, Band, Signal, decay, fade, filtered, noise, timeline

FILTER_SETTLE_SAMPLES = SAMPLE_RATE // 2
CHORUS_DELAY_SECONDS = 0.014
CHORUS_DEPTH_SECONDS = 0.002
CHORUS_HZ = 0.4
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.45
ECHO_BRIGHTNESS_HZ = 2800
REVERB_PREDELAY_SECONDS = 0.022
REVERB_LOWEST_HZ = 220
REVERB_GAIN = 0.3
TIME_CONSTANTS_IN_60_DB = 6.9


def add_wrapped(loop: Signal, start: int, sound: Signal) -> None:
    before_end = min(len(sound), len(loop) - start)
    loop[start : start + before_end] += sound[:before_end]
    loop[: len(sound) - before_end] += sound[before_end:]


def filtered_loop(loop: Signal, band: Band, hz: float) -> Signal:
    """Runs the filter over the end first, so that it reaches the start already settled."""
    with_run_up = np.concatenate([loop[..., -FILTER_SETTLE_SAMPLES:], loop], axis=-1)
    return filtered(with_run_up, band, hz)[..., FILTER_SETTLE_SAMPLES:]


def sway(samples: int, hz: float) -> Signal:
    """A slow sine, retuned slightly to fit the loop."""
    turns = round(hz * samples / SAMPLE_RATE)
    return np.sin(np.arange(samples, dtype=np.float64) * (2 * np.pi * turns / samples))


def panned(mono: Signal, pan: Signal | float) -> Signal:
    angle = (pan + 1) * np.pi / 4
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)])


def chorus(mono: Signal) -> Signal:
    """A wavering copy with opposite signs left and right. It widens, and vanishes cleanly on a mono speaker."""
    delay = (CHORUS_DELAY_SECONDS + CHORUS_DEPTH_SECONDS * sway(len(mono), CHORUS_HZ)) * SAMPLE_RATE
    index = np.arange(len(mono))
    copy = np.interp((index - delay) % len(mono), np.arange(len(mono) + 1), np.append(mono, mono[0]))
    return np.asarray(np.stack([copy, -copy]) * 0.5**0.5)


def echo(mono: Signal, delay_samples: int) -> Signal:
    """Repeats that bounce from side to side, each darker than the last."""
    stereo = np.zeros((2, len(mono)))
    for repeat in range(ECHO_REPEATS):
        mono = np.roll(filtered_loop(mono, "low", ECHO_BRIGHTNESS_HZ), delay_samples)
        stereo[repeat % 2] += mono * ECHO_FEEDBACK**repeat
    return stereo


def hall_response(seconds: float, seed: int) -> Signal:
    """Decaying noise whose treble dies first, as it does in air."""
    time = timeline(seconds)
    tail = decay(time, seconds / TIME_CONSTANTS_IN_60_DB)
    dark = filtered(noise(time, seed), "low", 2200) * tail
    bright = filtered(noise(time, seed + 1), "band", 4500) * tail**2.5
    response = fade(filtered(dark + 0.6 * bright, "high", REVERB_LOWEST_HZ), 0.02, 0.1)
    return np.asarray(REVERB_GAIN * response / np.linalg.norm(response))


def reverb(mono: Signal, seconds: float) -> Signal:
    stereo = np.zeros((2, len(mono)))
    for channel, seed in zip(stereo, (50, 52)):
        wet = oaconvolve(mono, hall_response(seconds, seed))
        add_wrapped(channel, round(REVERB_PREDELAY_SECONDS * SAMPLE_RATE), wet)
    return stereo
