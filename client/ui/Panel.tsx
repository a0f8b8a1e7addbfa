import type { HTMLAttributes } from 'preact';
import { FURS } from '../art/fur.ts';
import { PINK } from '../art/palette.ts';
import { classes } from './classes.ts';
import './panel.css';

interface PanelProps extends Omit<HTMLAttributes<HTMLDivElement>, 'class'> {
  /** For the title screen only. They stand 42 px above the panel. */
  ears?: 'soot' | 'calico';
  class?: string;
}

function Ear({ side, colour }: { side: 'left' | 'right'; colour: string }) {
  return (
    <svg class={`panel-ear panel-ear-${side}`} viewBox="-2 -46 62 42" aria-hidden="true">
      <path class="panel-ear-edge" d="M0 4Q0-26 10-40Q13-43 17-41Q42-28 58 4Z" fill={colour} />
      <path d="M12 0Q12-16 17-26Q32-16 40 0Z" fill={PINK} />
    </svg>
  );
}

export function Panel({ ears, class: extra, children, ...native }: PanelProps) {
  return (
    <div {...native} class={classes('panel', extra)}>
      {children}
      {ears && <Ear side="left" colour={FURS[ears].ears[0]} />}
      {ears && <Ear side="right" colour={FURS[ears].ears[1]} />}
    </div>
  );
}
