// Plays the game's mix through one audio context, as short buffers that are queued end to end.

import { sampleRate } from "gyre-wasm";

/** @import { Game } from "gyre-wasm" */

const CHANNELS = 2;
const FRAMES_PER_BUFFER = 1024;
/** How much sound is kept queued. More would outlast longer frames, and would be heard later. */
const QUEUE_SECONDS = 0.09;
/** A buffer that is due sooner than this might reach the audio thread late, and overlap the next. */
const MIN_LEAD_SECONDS = 0.01;
/** When the queue has run dry, the sound starts again this far ahead. */
const RESTART_LEAD_SECONDS = 0.04;

export class Speaker {
  /** For how many ticks in a row the context's clock has stood still. */
  stalledTicks = 0;

  #game;
  #context = new AudioContext({ sampleRate: sampleRate() });
  /** Where the queue ends, in frames on the context's clock. Whole frames join with no click. */
  #endFrame = 0;
  #timeAtLastTick = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Tops up the queue. Call it several times in each `QUEUE_SECONDS`. */
  tick() {
    const { baseLatency, currentTime, sampleRate, state } = this.#context;
    const isStalled = currentTime === this.#timeAtLastTick;
    this.stalledTicks = isStalled ? this.stalledTicks + 1 : 0;
    this.#timeAtLastTick = currentTime;
    if (state !== "running") return;

    // The device takes `baseLatency` seconds from the queue at a time.
    const wantedEnd = (currentTime + baseLatency + QUEUE_SECONDS) * sampleRate;
    while (this.#endFrame < wantedEnd) this.#queue(this.#mix());
  }

  // A browser may refuse each of these. The clock then stands still, which is noticed.

  resume() {
    if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
  }

  suspend() {
    this.#context.suspend().catch(console.warn);
  }

  restart() {
    this.suspend();
    this.#context.resume().catch(console.warn);
  }

  close() {
    this.#context.close().catch(console.warn);
  }

  #mix() {
    const interleaved = this.#game.mixSound(FRAMES_PER_BUFFER);
    const buffer = this.#context.createBuffer(CHANNELS, FRAMES_PER_BUFFER, this.#context.sampleRate);
    for (let channel = 0; channel < CHANNELS; channel += 1) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < FRAMES_PER_BUFFER; frame += 1) {
        samples[frame] = interleaved[frame * CHANNELS + channel];
      }
    }
    return buffer;
  }

  /** @param {AudioBuffer} buffer */
  #queue(buffer) {
    const source = this.#context.createBufferSource();
    source.buffer = buffer;
    source.connect(this.#context.destination);

    // The clock is read last, because mixing takes time.
    const { currentTime, sampleRate } = this.#context;
    const hasRunDry = this.#endFrame / sampleRate < currentTime + MIN_LEAD_SECONDS;
    if (hasRunDry) this.#endFrame = Math.ceil((currentTime + RESTART_LEAD_SECONDS) * sampleRate);
    source.start(this.#endFrame / sampleRate);
    this.#endFrame += buffer.length;
  }
}
