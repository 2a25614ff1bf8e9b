import type { Cue } from "../state/services.ts";

/** A note slides between two pitches, in hertz, for some seconds, after a delay. */
type Note = readonly [from: number, to: number, seconds: number, delay?: number, wave?: OscillatorType];

const CUES: Record<Cue, readonly Note[]> = {
  open: [[520, 600, 0.05]],
  sweep: [[380, 760, 0.16]],
  flag: [[760, 900, 0.06, 0, "triangle"]],
  refuse: [[190, 150, 0.09, 0, "triangle"]],
  explode: [[150, 35, 0.5, 0, "sawtooth"]],
  win: [523, 659, 784, 1047].map((pitch, place) => [pitch, pitch, 0.22, place * 0.08, "triangle"]),
  lose: [392, 330, 262].map((pitch, place) => [pitch, pitch, 0.26, place * 0.14, "triangle"]),
  drip: [[420, 840, 0.08]],
  burst: [
    [262, 786, 0.11],
    [1048, 1572, 0.05, 0.04],
  ],
  thump: [[98, 49, 0.2, 0, "triangle"]],
  ping: [[2093, 2349, 0.07]],
  knock: [[230, 120, 0.04, 0, "square"]],
  finale: [131, 523, 659, 784, 1047, 1319, 1568, 2093].map((pitch, place) => [
    pitch,
    pitch,
    0.5,
    place * 0.06,
    "triangle",
  ]),
  bonus: [[1175, 1568, 0.14, 0, "triangle"]],
};

const VOLUME = 0.14;
const QUIET_AFTER_MS = 2000;
/** In semitones. A pentatonic scale, so that the notes of a chain sound well together in any order. */
const STEPS = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
let audio: AudioContext | undefined;
let quieting: ReturnType<typeof setTimeout> | undefined;

export function playCue(cue: Cue, step = 0): void {
  audio ??= new AudioContext();
  void audio.resume();
  const raised = 2 ** (STEPS[Math.min(step, STEPS.length - 1)] / 12);
  for (const [from, to, seconds, delay = 0, type = "sine"] of CUES[cue]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency
      .setValueAtTime(from * raised, start)
      .exponentialRampToValueAtTime(to * raised, start + seconds);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
  // A running context keeps the audio device awake.
  clearTimeout(quieting);
  quieting = setTimeout(() => audio?.suspend(), QUIET_AFTER_MS);
}
