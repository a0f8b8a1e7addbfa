import { text } from '../text/index.ts';
import { around } from './around.ts';
import './join-at.css';

/** Where to join, for people who will type it from across a room. */
export function JoinAt({ site }: { site: string }) {
  const parts = site.split(/(\.)/).map((part) => (part === '.' ? <span class="join-at-dot">.</span> : part));
  return around(<strong>{parts}</strong>, text().lobby.joinAt);
}
