import type { ButtonHTMLAttributes, HTMLAttributes } from 'preact';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';
import './button.css';

export interface Look {
  /** A screen has one gold button: its main action. */
  tone?: 'plain' | 'gold' | 'red' | 'green';
  size?: 'normal' | 'big' | 'bar';
  icon?: IconName;
  class?: string;
}

type ActionProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> & { href?: undefined };

type LinkProps = Omit<HTMLAttributes<HTMLAnchorElement>, 'class' | 'role'> & {
  href: string;
  target?: string;
  rel?: string;
  download?: string;
};

const refuse = (event: Event) => event.preventDefault();

/** A button, or with `href` a link that looks like one. With `aria-disabled` it keeps the focus but does nothing. */
export function Button({
  tone = 'plain',
  size = 'normal',
  icon,
  class: extra,
  ...native
}: Look & (ActionProps | LinkProps)) {
  const inactive = native['aria-disabled'] === true || native['aria-disabled'] === 'true';
  const overrides = {
    class: classes('button', `button-${tone}`, `button-${size}`, extra),
    children: (
      <>
        {icon && <Icon name={icon} />}
        {native.children}
      </>
    ),
    ...(inactive && { onClick: refuse }),
  };
  return native.href === undefined ? (
    <button type="button" {...native} {...overrides} />
  ) : (
    <a {...native} {...overrides} />
  );
}
