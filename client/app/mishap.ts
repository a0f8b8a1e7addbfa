// What the player is told of a mishap. It is plain HTML, since Preact or Phaser may be what failed.
import { text } from '../text/index.ts';
import './mishap.css';

const NOTICE_MS = 6000;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const clearNotice = (): void => document.querySelector('.mended')?.remove();

/** It takes neither the focus nor the pointer, and goes by itself. */
export function showMended(): void {
  clearNotice();
  const notice = element('p', { className: 'mended', role: 'alert' }, text().mishap.mended);
  document.body.append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Covers the page for good. Each way out loads it again. */
export function showBreakdown(): void {
  const words = text().mishap;
  const reload = (): void => location.reload();
  const again = element('button', { className: 'button button-gold', onclick: reload }, words.reload);
  const panel = element(
    'div',
    { className: 'panel', role: 'alert' },
    element('h1', {}, words.heading),
    element('p', {}, words.advice),
    element('div', {}, again, element('a', { className: 'button button-plain', href: '/play' }, words.menu)),
  );
  clearNotice();
  document.getElementById('loading')?.remove();
  document.body.append(element('main', { className: 'breakdown' }, panel));
  delete document.body.dataset.scene;
  addEventListener('popstate', reload);
  again.focus();
}
