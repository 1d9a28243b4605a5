// The band's instruments, each built from plain oscillators.

/** @typedef {(out: AudioNode, hertz: number, start: number, seconds: number) => void} Voice */

/** A plucked steel tooth: a pure note that rings on, and a bright overtone that dies at once.
 * @type {Voice} */
export function musicBox(out, hertz, start) {
  tone(out, "sine", hertz, start, { level: 0.3, hold: 0, fade: 1.1 });
  tone(out, "sine", hertz * 6.27, start, { level: 0.04, hold: 0, fade: 0.15 });
}

/** Three ranks of pipes, two of them a little out of tune with each other. @type {Voice} */
export function barrelOrgan(out, hertz, start, seconds) {
  const shape = { hold: seconds * 0.8, fade: 0.12 };
  tone(out, "triangle", hertz, start, { level: 0.13, ...shape });
  tone(out, "square", hertz * 1.006, start, { level: 0.022, ...shape });
  tone(out, "sine", hertz * 2, start, { level: 0.05, ...shape });
}

/** A wooden pawl on a peg. @type {Voice} */
export function ratchet(out, hertz, start) {
  tone(out, "triangle", hertz, start, { level: 0.3, hold: 0, fade: 0.05 });
}

/**
 * @param {AudioNode} out @param {OscillatorType} type @param {number} frequency
 * @param {number} start @param {{level: number, hold: number, fade: number}} envelope
 */
function tone(out, type, frequency, start, { level, hold, fade }) {
  const source = new OscillatorNode(out.context, { type, frequency });
  const volume = new GainNode(out.context, { gain: 0 });
  const peak = start + 0.006;
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, peak);
  volume.gain.setValueAtTime(level, peak + hold);
  volume.gain.exponentialRampToValueAtTime(1e-4, peak + hold + fade);
  source.connect(volume).connect(out);
  source.start(start);
  source.stop(peak + hold + fade);
}
