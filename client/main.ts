import './app/no-eval.ts';
import './ui/theme.css';
import { Director } from './app/director.ts';
import { mountUpgradeNotice } from './app/UpgradeNotice.tsx';
import { watchForUpgrade } from './app/upgrade.ts';
import { ConnectScene } from './scenes/connect/scene.tsx';
import { DailyScene } from './scenes/daily/scene.tsx';
import { EditorScene } from './scenes/editor/scene.tsx';
import { HistoryScene } from './scenes/history/scene.tsx';
import { LobbyScene } from './scenes/lobby/scene.tsx';
import { MenuScene } from './scenes/menu/scene.tsx';
import { PacksScene } from './scenes/packs/scene.tsx';
import { PromotionScene } from './scenes/promotion/scene.tsx';
import { ResultsScene } from './scenes/results/scene.tsx';
import { RiddleScene } from './scenes/riddle/scene.tsx';
import { ScreenScene } from './scenes/screen/scene.tsx';
import { StatsScene } from './scenes/stats/scene.tsx';
import { TableScene } from './scenes/table/scene.tsx';
import { TitleScene } from './scenes/title/scene.tsx';
import { WatchScene } from './scenes/watch/scene.tsx';
import { WorkshopScene } from './scenes/workshop/scene.tsx';
import { openScreen } from './stage/screen.ts';
import { followLanguage } from './text/follow-language.ts';

const host = document.getElementById('game');
const overlay = document.getElementById('ui');
if (!host || !overlay) throw new Error('The page lacks #game or #ui.');

await followLanguage();
mountUpgradeNotice();
watchForUpgrade();
new Director(await openScreen(host, overlay), {
  title: TitleScene,
  connect: ConnectScene,
  menu: MenuScene,
  table: TableScene,
  stats: StatsScene,
  daily: DailyScene,
  watch: WatchScene,
  workshop: WorkshopScene,
  packs: PacksScene,
  editor: EditorScene,
  history: HistoryScene,
  lobby: LobbyScene,
  riddle: RiddleScene,
  screen: ScreenScene,
  promotion: PromotionScene,
  results: ResultsScene,
}).start();
