import type { ReadonlySignal } from '@preact/signals';
import type { ListedPack } from '../../../shared/protocol/packs.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { night } from '../../art/backdrops.ts';
import { lanternString } from '../../art/fittings.ts';
import type { Directions } from '../../room/directions.ts';
import { Frame } from '../../room/Frame.tsx';
import { LastResults } from '../../room/LastResults.tsx';
import { LeaveButton } from '../../room/LeaveButton.tsx';
import { MoonCat } from '../../room/MoonCat.tsx';
import { Stressed } from '../../room/Stressed.tsx';
import type { Visit } from '../../room/visit.ts';
import { Art } from '../../stage/Art.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Floor } from './Floor.tsx';
import { Invitation, Link } from './Invitation.tsx';
import { Settings, Summary } from './Settings.tsx';
import { type PartSite, YourPart } from './YourPart.tsx';
import './lobby.css';

interface LobbyProps {
  visit: Visit<ViewAt<'lobby'>>;
  /** Empty until the server has listed them. */
  packs: ReadonlySignal<readonly ListedPack[]>;
  directions: Directions;
  site: PartSite;
}

export function Lobby({ visit, packs, directions, site }: LobbyProps) {
  const { view } = visit;
  const words = text().lobby;
  const start = () => visit.command({ name: 'room:start', input: { code: view.code } });
  const shared = view.you.role !== 'player';
  const empty = view.players === 0;
  const settings = <Settings view={view} packs={packs.value} />;
  return (
    <Frame backdrop={night} class="lobby" shared={shared} news={`${words.count(view.players)} ${latestNews(view)}`}>
      <header class="lobby-head">
        <Art of={lanternString} class="lobby-lanterns" />
        <Logo as="h1" tone="gold">
          {words.title}
        </Logo>
        <LeaveButton />
      </header>
      <div class="lobby-desk">
        <MoonCat mood="waving" wakeful={shared} class="lobby-host" />
        <Panel class="lobby-panel">
          <Invitation view={view} directions={directions} />
          {shared ? <Summary view={view} /> : settings}
          {view.you.role !== 'screen' && (
            <YourPart view={view} site={site}>
              {settings}
              <Link view={view} directions={directions} />
            </YourPart>
          )}
        </Panel>
      </div>
      <Floor view={view} />
      <footer class="lobby-bar">
        <p>
          <strong>{words.count(view.players)}</strong> <span class="lobby-news">{latestNews(view)}</span>
        </p>
        <LastResults />
        {view.you.host ? (
          <Button tone="gold" icon="play" aria-disabled={empty} onClick={start}>
            {words.start}
          </Button>
        ) : (
          <p class="lobby-waiting">
            <Stressed part={view.host.name} within={words.waitingFor} />
          </p>
        )}
      </footer>
    </Frame>
  );
}

function latestNews({ players, cats, you }: ViewAt<'lobby'>): string {
  const words = text().lobby;
  const newest = cats.at(-1);
  if (players === 0) return you.host ? words.needsPlayer : words.empty;
  if (players === 1 && you.role === 'player' && you.host) return words.alone;
  return newest && newest.seat !== you.seat ? words.arrived(newest.name) : words.welcome;
}
