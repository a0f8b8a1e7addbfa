// Values as a console shows them: cards and piles in the notation of records, and everything of bounded length.
import type { Language } from '../../text.ts';
import { cardCode, TableCard } from '../engine/card.ts';
import { TableCounter } from '../engine/counter.ts';
import { TablePile } from '../engine/pile.ts';
import { GameTable } from '../engine/table.ts';

export const LONGEST_DESCRIPTION = 4000;
const MOST_ITEMS = 110;
const DEEPEST = 3;
const LINE = 60;
const EMPTY = { en: 'empty', ja: '空' };

export function describe(value: unknown, language: Language = 'en'): string {
  const text = describeAt(value, 0, language);
  return text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION - 1)}…` : text;
}

function describeAt(value: unknown, depth: number, language: Language): string {
  if (value instanceof TableCard) return cardCode(value);
  if (value instanceof TablePile) {
    return `${value.id} at [${value.x}, ${value.y}]: ${value.cards.map(cardCode).join(' ') || EMPTY[language]}`;
  }
  if (value instanceof TableCounter) return `${value.kind} ${value.name}: ${value.value}`;
  if (value instanceof GameTable) {
    return [...value.allPiles, ...value.allCounters].map((part) => describeAt(part, depth, language)).join('\n');
  }
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return value.name ? `function ${value.name}` : 'function';
  if (typeof value !== 'object' || value === null || value instanceof Error || value instanceof RegExp)
    return String(value);
  if (depth >= DEEPEST) return Array.isArray(value) ? '[…]' : '{…}';

  const isList = Array.isArray(value) || value instanceof Set || value instanceof Map;
  const all: unknown[] = Array.isArray(value) ? value : isList ? [...value] : Object.entries(value);
  const items = all.slice(0, MOST_ITEMS).map((item) => {
    const [key, field] = isList ? [] : (item as [string, unknown]);
    return isList ? describeAt(item, depth + 1, language) : `${key}: ${describeAt(field, depth + 1, language)}`;
  });
  const more = all.length - items.length;
  if (more > 0) items.push({ en: `… ${more} more`, ja: `… ほか${more}個` }[language]);
  return isList ? enclose('[', items, ']') : enclose('{', items, '}');
}

/** Short items, such as cards and moves, run on. Long ones get a line each. */
function enclose(opening: string, items: string[], closing: string): string {
  const runsOn = items.join().length <= LINE || items.every((item) => item.length <= 14);
  if (runsOn) return `${opening}${items.join(', ')}${closing}`;
  return `${opening}\n${items.map((item) => item.replace(/^/gm, '  ')).join(',\n')}\n${closing}`;
}
