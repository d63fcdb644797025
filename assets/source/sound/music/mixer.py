"""Plays a score into one stereo loop."""

from functools import cache

import numpy as np

from ..levels import limited, rms_db
from ..pitch import frequency
from ..synth import SAMPLE_RATE, Signal, gain
from .notation import Note, read_score
from .score import Score, Track
from .space import add_wrapped, chorus, echo, filtered_loop, panned, reverb, sway

TARGET_RMS_DB = -18
# Encoding moves peaks, so this leaves room under -3 dBFS.
CEILING_DB = -5.2
RUMBLE_HZ = 35
TREBLE_HZ = 1800
STRENGTH_JITTER = 0.06
ORBIT_HZ = 0.35
PUMP_DUCK_BEATS = 0.03
PUMP_RECOVERY_BEATS = 0.7
# A bar with less than this share of a track's greatest power counts as a rest.
PLAYING_POWER_SHARE = 0.05


def step_samples(score: Score) -> int:
    return round(SAMPLE_RATE * 60 / score.beats_per_minute / score.steps_per_beat)


def loop_samples(score: Score) -> int:
    bars = sum(len(section.chords.split("|")) for section in score.sections)
    return bars * score.steps_per_bar * step_samples(score)


def perform(track: Track, notes: list[Note], bar_levels_db: list[float], score: Score) -> Signal:
    def sample_at(step: int) -> int:
        return round((step + score.swing * (step % 2)) * step_samples(score))

    play = cache(track.instrument)
    random = np.random.default_rng(len(notes))
    loop = np.zeros(loop_samples(score))
    for note in notes:
        start, end = sample_at(note.step), sample_at(note.step + note.steps)
        strength = note.strength * gain(bar_levels_db[note.step // score.steps_per_bar])
        strength *= 1 + random.uniform(-STRENGTH_JITTER, STRENGTH_JITTER)
        add_wrapped(loop, start, strength * play(frequency(note.number), (end - start) / SAMPLE_RATE))
    return loop


def at_level(loop: Signal, level_db: float, bars: int) -> Signal:
    """Sets a track's RMS over the bars in which it plays, so a score's levels hold whatever the instrument."""
    power = np.mean(loop.reshape(bars, -1) ** 2, axis=1)
    playing = power[power > PLAYING_POWER_SHARE * power.max()]
    return loop * gain(level_db - rms_db(np.sqrt(playing)))


def ducking(score: Score) -> Signal:
    """One on each beat and zero between: what a compressor keyed by the kick would take away."""
    beats = np.arange(loop_samples(score)) / (step_samples(score) * score.steps_per_beat) % 1
    ramp = np.interp(beats, [0, PUMP_RECOVERY_BEATS, 1 - PUMP_DUCK_BEATS, 1], [1, 0, 0, 1])
    return np.asarray(np.sin(ramp * np.pi / 2) ** 2)


def placed(dry: Signal, track: Track, score: Score) -> Signal:
    stereo = panned(dry, track.pan + track.orbit * sway(len(dry), ORBIT_HZ) if track.orbit else track.pan)
    if track.chorus:
        stereo += track.chorus * chorus(dry)
    if track.echo:
        stereo += track.echo * echo(dry, score.echo_steps * step_samples(score))
    if track.pump:
        stereo *= 1 - track.pump * ducking(score)
    return stereo


def mastered(stereo: Signal, treble_db: float) -> Signal:
    stereo = filtered_loop(stereo, "high", RUMBLE_HZ)
    # The band fills the dip that the high-pass would leave where it is out of phase with the dry sound.
    treble = filtered_loop(stereo, "high", TREBLE_HZ) + 0.5 * filtered_loop(stereo, "band", TREBLE_HZ)
    stereo += (gain(treble_db) - 1) * treble
    return limited(stereo * gain(TARGET_RMS_DB - rms_db(stereo)), CEILING_DB)


def mix(score: Score) -> Signal:
    notes, bar_levels_db = read_score(score)
    stereo = np.zeros((2, loop_samples(score)))
    reverb_send = np.zeros(loop_samples(score))
    for track in dict.fromkeys(note.track for note in notes):
        dry = perform(track, [note for note in notes if note.track == track], bar_levels_db, score)
        dry = at_level(dry, track.level_db, len(bar_levels_db))
        stereo += placed(dry, track, score)
        reverb_send += track.reverb * dry
    return mastered(stereo + reverb(reverb_send, score.reverb_seconds), score.treble_db)
