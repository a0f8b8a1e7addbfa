import { fish } from '../art/ornaments.ts';
import { text } from '../text/index.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/Icon.tsx';
import { Picture } from '../ui/Picture.tsx';
import './counters.css';

const MOST_HEARTS = 3;
const FISH = fish();

export function Lives({ lives, of }: { lives: number; of: number }) {
  const few = of <= MOST_HEARTS;
  return (
    <span class="lives" role="img" aria-label={text().room.lives(lives)}>
      {Array.from({ length: few ? of : 1 }, (_, index) => (
        <Icon key={index} name="heart" filled={index < lives} />
      ))}
      {!few && lives}
    </span>
  );
}

/** Points, counted in fish. `gained` shows them as an addition. */
export function Score({ points, gained, class: extra }: { points: number; gained?: boolean; class?: string }) {
  return (
    <span class={classes('score', extra)} role="img" aria-label={text().room.points(points)}>
      <Picture drawing={FISH} />
      {gained ? `+${points}` : points}
    </span>
  );
}
