export const watch = {
  back: 'Back',
  controls: 'Replay controls',
  play: 'Play',
  pause: 'Pause',
  previous: 'Previous move',
  next: 'Next move',
  position: 'Position',
  turn: (at: number, turns: number): string => `Move ${at} of ${turns}`,
  speed: (times: number): string => `Speed ${times}×`,
  playOn: 'Play on',
  playOnHint: 'Play on from this position. It will not count in your statistics.',
};
