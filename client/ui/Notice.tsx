import type { ComponentChildren } from 'preact';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './notice.css';

const ICONS = { error: 'warning', info: 'info', success: 'tick' } as const;

interface NoticeProps {
  tone?: keyof typeof ICONS;
  id?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A message in the flow of the page. A screen reader interrupts for an error, and waits its turn for the rest. */
export function Notice({ tone = 'info', id, class: extra, children }: NoticeProps) {
  return (
    <div id={id} class={classes('notice', `notice-${tone}`, extra)} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
