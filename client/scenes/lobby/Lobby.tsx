import type { ReadonlySignal } from '@preact/signals';
import type { ListedPack } from '../../../shared/protocol/packs.ts';
import type { ViewAt } from '../../../shared/riddler/view.ts';
import { lanternString, night } from '../../art/backdrops.ts';
import { cushion, moon } from '../../art/props.ts';
import { Frame } from '../../room/Frame.tsx';
import { LeaveButton } from '../../room/LeaveButton.tsx';
import { Stressed } from '../../room/Stressed.tsx';
import type { Visit } from '../../room/visit.ts';
import { Art } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Floor } from './Floor.tsx';
import { Invitation } from './Invitation.tsx';
import { Settings } from './Settings.tsx';
import './lobby.css';

const MOON = moon();
const CUSHION = cushion();

interface LobbyProps {
  visit: Visit<ViewAt<'lobby'>>;
  /** Empty until the server has listed them. */
  packs: ReadonlySignal<readonly ListedPack[]>;
}

export function Lobby({ visit, packs }: LobbyProps) {
  const { view } = visit;
  const words = text().lobby;
  const start = () => visit.command({ name: 'room:start', input: { code: view.code } });
  return (
    <Frame backdrop={night} class="lobby" news={`${words.count(view.players)} ${latestNews(view)}`}>
      <header class="lobby-head">
        <Art of={lanternString} class="lobby-lanterns" />
        <Logo as="h1" tone="gold">
          {words.title}
        </Logo>
        <LeaveButton />
      </header>
      <div class="lobby-desk">
        <div class="lobby-host">
          <Art of={MOON} class="lobby-moon" />
          <Art of={CUSHION} class="lobby-cushion" />
          <Cat mood="waving" />
        </div>
        <Panel class="lobby-panel">
          <Invitation code={view.code} />
          <Settings view={view} packs={packs.value} />
        </Panel>
      </div>
      <Floor view={view} />
      <footer class="lobby-bar">
        <p>
          <strong>{words.count(view.players)}</strong> {latestNews(view)}
        </p>
        {view.you.host ? (
          <Button tone="gold" icon="play" onClick={start}>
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
  if (players === 1) return words.alone;
  return newest && newest.seat !== you.seat ? words.arrived(newest.name) : words.welcome;
}
