// Sounds, made on the spot with Web Audio.

import { settings } from "../lib/settings.js";

/** @type {AudioContext | undefined} */
let context;

/** @param {number[]} notes In semitones above middle C. @param {number} gap In seconds. @param {OscillatorType} type */
function play(notes, gap, type = "triangle", ring = gap * 1.6) {
  if (settings.muted || !navigator.userActivation?.hasBeenActive) return;
  context ??= new AudioContext();
  for (const [i, note] of notes.entries()) {
    const start = context.currentTime + i * gap;
    const tone = new OscillatorNode(context, { type, frequency: 261.63 * 2 ** (note / 12) });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(type === "square" ? 0.03 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

const CHORD = [12, 16, 19, 24, 28, 31, 36];

export const sounds = {
  /** @param {number} cards */
  turn: (cards) => play(Array(cards).fill(7), 0.05, "square", 0.03),
  /** @param {boolean} isHeld */
  hold: (isHeld) => play([isHeld ? 19 : 12], 0.05),
  /** A larger win climbs higher. @param {number} timesTheStake */
  win: (timesTheStake) => play(CHORD.slice(0, 2 + Math.max(0, Math.log2(timesTheStake))), 0.08),
  royal: () =>
    play(
      [0, 5, 7, 12].flatMap((key) => CHORD.map((note) => note + key - 12)),
      0.09,
    ),
};
