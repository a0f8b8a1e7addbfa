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
  doesNotCount: 'This game was taken up from a replay, so it will not count in your statistics.',
  playOnHint: 'Play on from this position. It will not count in your statistics.',
};
