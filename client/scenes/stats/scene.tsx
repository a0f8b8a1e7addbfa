import { ParlourScene } from '../../app/scene.ts';

export class StatsScene extends ParlourScene<'stats'> {
  protected enter(): void {
    this.site.go({ scene: 'menu' });
  }
}
