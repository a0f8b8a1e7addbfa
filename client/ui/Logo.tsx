import type { HTMLAttributes } from 'preact';
import { classes } from './classes.ts';
import './logo.css';

interface LogoProps extends Omit<HTMLAttributes<HTMLElement>, 'class' | 'ref' | 'role'> {
  tone?: 'paper' | 'gold';
  as?: 'h1' | 'h2' | 'p' | 'span';
  class?: string;
}

/** Lettering with an ink outline. Its class may give it any font size. */
export function Logo({ tone = 'paper', as: Tag = 'span', class: extra, ...native }: LogoProps) {
  return <Tag {...native} class={classes('logo', tone === 'gold' && 'logo-gold', extra)} />;
}
