import type { ListedPack } from '../../../shared/protocol/packs.ts';
import { allLevelsOf, type PackSelection } from '../../../shared/riddler/selection.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { pageLink } from '../../app/page-link.ts';
import { useRoom } from '../../room/context.ts';
import { text } from '../../text/index.ts';
import { Select } from '../../ui/Select.tsx';

/** The host's choice of a pack, and of the first and last of its levels to play. */
export function PackChoice({ view, packs }: { view: ViewAt<'lobby'>; packs: readonly ListedPack[] }) {
  const { visit, openPacks } = useRoom();
  const words = text().lobby;
  // A choice shows at once, and does not spring back while it is on its way.
  const onItsWay = visit.unsent.value.findLast((command) => command.name === 'room:choose-pack');
  const { pack, firstLevel, lastLevel } = { ...view.selection, ...onItsWay?.input };
  const choose = (selection: PackSelection) =>
    visit.command({ name: 'room:choose-pack', input: { code: view.code, ...selection } });
  const listed = packs.find(({ id }) => id === pack);
  const levels = listed?.ladder.map((label, index) => ({ value: index + 1, label, lang: listed.lang })) ?? [];
  return (
    <div class="lobby-pack">
      <Select
        class="lobby-pack-title"
        label={words.pack}
        options={packs.map((each) => ({ value: each, label: each.title, lang: each.lang }))}
        value={listed}
        onChange={(next) => next && choose(allLevelsOf(next.id, next.ladder))}
      />
      {/* Moving one end past the other takes the other along. */}
      <Select
        label={words.firstLevel}
        options={levels}
        value={firstLevel}
        onChange={(first) => choose({ pack, firstLevel: first, lastLevel: Math.max(first, lastLevel) })}
      />
      <span aria-hidden="true">{words.to}</span>
      <Select
        label={words.lastLevel}
        options={levels}
        value={lastLevel}
        onChange={(last) => choose({ pack, firstLevel: Math.min(firstLevel, last), lastLevel: last })}
      />
      <a class="lobby-pack-own" {...pageLink({ scene: 'packs', room: view.code }, openPacks)}>
        {text().packs.ownQuestions}
      </a>
    </div>
  );
}
