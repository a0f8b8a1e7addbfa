import type { Home } from '../../app/handoff.ts';
import { ParlourScene } from '../../app/scene.ts';
import { WALL } from '../../art/palette.ts';
import { Menu } from './Menu.tsx';
import type { MenuSite } from './site.ts';

export class MenuScene extends ParlourScene<'menu'> {
  protected enter(): void {
    const { go } = this.site;
    const caller: Home = { scene: 'menu' };
    const site: MenuSite = {
      gameChosen: (game) => go({ scene: 'table', caller, game }),
      roomChosen: (target) => go({ scene: 'connect', caller, target }),
      parlourChosen: () => go({ scene: 'title' }),
      loginChosen: () => go({ scene: 'title', toLogIn: true }),
      logoutChosen: () => go({ scene: 'connect', caller, target: { kind: 'logout' }, followUp: { scene: 'title' } }),
    };
    this.show(<Menu setback={this.handoff.setback} site={site} />, WALL);
  }
}
