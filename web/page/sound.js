// Web Audio, fed plain PCM. It mixes as src/host/native/mixer.rs does on a desktop.

/** Time constants, in seconds. */
const [GLIDE, FADE_OUT] = [0.04, 0.2];
/** Up to the knee the limiter changes nothing. It covers levels up to its range. */
const [KNEE, CEILING, RANGE] = [0.7, 0.98, 4];
/** A stream that has run dry starts again this many seconds from now. */
const RESTART_DELAY = 0.06;

/** @typedef {{ context: AudioContext, input: AudioNode }} Output */
/**
 * @typedef {object} Voice
 * @property {GainNode} volume
 * @property {AudioBufferSourceNode} [loop]
 * @property {number} end The frame of the context's clock at which a stream runs dry.
 * @property {number} gain
 * @property {number} rate
 */

let sampleRate = 0;
/** @type {Output | undefined} Made at the first gesture, since no browser allows sound before one. */
let output;
/** @type {AudioBuffer[]} */
const clips = [];
/** @type {Map<number, AudioBuffer>} */
const loops = new Map();
/** @type {Map<number, Voice>} */
const voices = new Map();

/** @param {number} sample */
function limit(sample) {
  const over = (Math.abs(sample) - KNEE) / (CEILING - KNEE);
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + ((CEILING - KNEE) * over) / (1 + over));
}

function wake() {
  if (document.hidden) return;
  if (!output) {
    const context = new AudioContext({ sampleRate, latencyHint: "interactive" });
    const curve = Float32Array.from({ length: 1025 }, (_, index) => limit((index / 512 - 1) * RANGE));
    const input = new GainNode(context, { gain: 1 / RANGE });
    input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
    output = { context, input };
  }
  if (output.context.state !== "running") void output.context.resume();
}

/** @type {(output: Output, id: number) => Voice} */
function voiceOn({ context, input }, id) {
  let voice = voices.get(id);
  if (!voice) {
    const buffer = loops.get(id);
    const loop = buffer && new AudioBufferSourceNode(context, { buffer, loop: true });
    voice = { volume: new GainNode(context, { gain: 0 }), loop, end: 0, gain: 0, rate: 1 };
    voice.volume.connect(input);
    loop?.connect(voice.volume);
    loop?.start();
    voices.set(id, voice);
  }
  return voice;
}

/** @type {(pointer: number, length: number, numberOfChannels: number) => AudioBuffer} */
function bufferAt(pointer, length, numberOfChannels) {
  const samples = new Float32Array(wasm_memory.buffer, pointer, length * numberOfChannels);
  const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const to = buffer.getChannelData(channel);
    for (let frame = 0; frame < length; frame++) to[frame] = samples[frame * numberOfChannels + channel];
  }
  return buffer;
}

/** @type {Record<string, (...numbers: number[]) => number | boolean | void>} */
export const soundImports = {
  sound_open(rate) {
    if (!window.AudioContext) return false;
    sampleRate = rate;
    for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, wake, true);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void output?.context.suspend();
      else if (output) wake();
    });
    return true;
  },
  sound_is_audible() {
    // A pad's button is a gesture too, but sends no event.
    if (sampleRate && !output && navigator.userActivation?.hasBeenActive) wake();
    return output?.context.state === "running";
  },
  sound_load(pointer, length) {
    if (sampleRate) clips.push(bufferAt(pointer, length, 1));
  },
  sound_play(clip, gain, playbackRate) {
    if (!output) return;
    const source = new AudioBufferSourceNode(output.context, { buffer: clips[clip], playbackRate });
    const volume = new GainNode(output.context, { gain });
    source.connect(volume).connect(output.input);
    source.onended = () => volume.disconnect();
    source.start();
  },
  sound_loop(id, clip) {
    loops.set(id, clips[clip]);
  },
  sound_stream(id) {
    if (output) voiceOn(output, id);
  },
  sound_queue(id, pointer, length) {
    if (!output) return;
    const [voice, now] = [voiceOn(output, id), output.context.currentTime];
    // Counted in whole frames, so that the pieces meet exactly.
    if (voice.end <= now * sampleRate) voice.end = Math.ceil((now + RESTART_DELAY) * sampleRate);
    const source = new AudioBufferSourceNode(output.context, { buffer: bufferAt(pointer, length, 2) });
    source.connect(voice.volume);
    source.onended = () => source.disconnect();
    source.start(voice.end / sampleRate);
    voice.end += length;
  },
  sound_queued: (id) =>
    Math.max(0, (voices.get(id)?.end ?? 0) - (output?.context.currentTime ?? 0) * sampleRate),
  sound_adjust(id, gain, rate) {
    if (!output) return;
    const [voice, now] = [voiceOn(output, id), output.context.currentTime];
    if (gain !== voice.gain) voice.volume.gain.setTargetAtTime(gain, now, GLIDE);
    if (rate !== voice.rate) voice.loop?.playbackRate.setTargetAtTime(rate, now, GLIDE);
    Object.assign(voice, { gain, rate });
  },
  sound_stop(id) {
    const voice = voices.get(id);
    voices.delete(id);
    loops.delete(id);
    if (!voice) return;
    voice.volume.gain.setTargetAtTime(0, voice.volume.context.currentTime, FADE_OUT);
    setTimeout(() => {
      voice.loop?.stop();
      voice.volume.disconnect();
    }, 10_000 * FADE_OUT);
  },
};

/** For a game that has stopped and can no longer lower its own volumes. */
export function silence() {
  output?.input.disconnect();
}
