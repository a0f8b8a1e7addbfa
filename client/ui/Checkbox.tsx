import type { PartialInputHTMLAttributes } from 'preact';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './checkbox.css';

interface CheckboxProps extends Omit<PartialInputHTMLAttributes<HTMLInputElement>, 'class' | 'role' | 'type'> {
  label: string;
  class?: string;
}

export function Checkbox({ label, class: extra, ...native }: CheckboxProps) {
  return (
    <label class={classes('checkbox', extra)}>
      <input {...native} type="checkbox" />
      <Icon name="tick" />
      {label}
    </label>
  );
}
