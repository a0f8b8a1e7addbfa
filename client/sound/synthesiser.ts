import type { Voice } from './sounds.ts';

const ATTACK = 0.005;
const SILENCE = 0.0005;
const NOISE_SECONDS = 0.5;

/** Makes the function that sounds a voice in this context, starting now. */
export function synthesiser(context: BaseAudioContext): (voice: Voice) => void {
  const { sampleRate } = context;
  const noise = context.createBuffer(1, sampleRate * NOISE_SECONDS, sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
    0,
  );

  return ({ kind, pitch: [from, to], start, length, volume }) => {
    const begin = context.currentTime + start;
    const end = begin + length;
    const source =
      kind === 'tone' ? new OscillatorNode(context) : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
    if (pitched !== source) source.connect(pitched);
    const envelope = new GainNode(context, { gain: 0 });

    pitched.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(volume, begin + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(context.destination);
    source.onended = () => envelope.disconnect();
    source.start(begin);
    source.stop(end);
  };
}
