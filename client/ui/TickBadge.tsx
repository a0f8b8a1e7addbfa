import { Icon } from './Icon.tsx';
import './tick-badge.css';

/** A tick on the corner of whatever holds it. Without a `label` it only repeats what a screen reader knows. */
export function TickBadge({ label }: { label?: string }) {
  const tick = <Icon name="tick" />;
  return label ? (
    <span class="tick-badge" role="img" aria-label={label}>
      {tick}
    </span>
  ) : (
    <span class="tick-badge">{tick}</span>
  );
}
