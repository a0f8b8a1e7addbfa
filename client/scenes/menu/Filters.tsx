import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { ownGames } from '../../saves/listed-games.ts';
import { moduleText, text } from '../../text/index.ts';
import { Icon } from '../../ui/Icon.tsx';
import { ALL, type Browsing, type Filter } from './browsing.ts';
import { collection, families } from './collection.ts';
import './finding.css';

const nameOf = (filter: Filter): string => (filter.is === 'family' ? `family ${filter.family}` : filter.is);

export function Filters({ browsing: { filter }, waiting }: { browsing: Browsing; waiting: number }) {
  const words = text().menu;
  const scripts = ownGames().length;
  const group = useId();
  const row = useRef<HTMLFieldSetElement>(null);
  const chosen = nameOf(filter.value);

  // On a phone the row scrolls sideways, and the chosen filter may be out of sight.
  useLayoutEffect(() => {
    const chip = row.current?.querySelector(':checked')?.parentElement;
    if (chip) row.current?.scrollTo({ left: chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2 });
  }, [chosen]);

  const chip = (own: Filter, label: string) => (
    <label key={nameOf(own)} class="menu-filter">
      <input
        type="radio"
        class="covering-input"
        name={group}
        checked={nameOf(own) === chosen}
        onClick={() => {
          filter.value = own;
        }}
      />
      {own.is === 'favourites' && <Icon name="star" filled />}
      {label}
    </label>
  );

  return (
    <fieldset class="menu-filters" aria-label={words.show} ref={row}>
      {chip(ALL, words.all(collection().length))}
      {chip({ is: 'favourites' }, words.favourites)}
      {(scripts > 0 || filter.value.is === 'mine') && chip({ is: 'mine' }, words.mine(scripts))}
      {(waiting > 0 || filter.value.is === 'unfinished') && chip({ is: 'unfinished' }, words.toContinue(waiting))}
      {families.map((family) => chip({ is: 'family', family: family.en }, moduleText(family)))}
    </fieldset>
  );
}
