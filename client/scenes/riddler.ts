// Neko Riddler's scenes, which solitaire does not wait for. They come as one file, so no room needs another in mid-game.
import { EditorScene } from './editor/scene.tsx';
import { HistoryScene } from './history/scene.tsx';
import { LobbyScene } from './lobby/scene.tsx';
import { PacksScene } from './packs/scene.tsx';
import { PromotionScene } from './promotion/scene.tsx';
import { ResultsScene } from './results/scene.tsx';
import { RiddleScene } from './riddle/scene.tsx';
import { ScreenScene } from './screen/scene.tsx';

export const riddlerScenes = {
  packs: PacksScene,
  editor: EditorScene,
  history: HistoryScene,
  lobby: LobbyScene,
  riddle: RiddleScene,
  screen: ScreenScene,
  promotion: PromotionScene,
  results: ResultsScene,
};
