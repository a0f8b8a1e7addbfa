import { ParlourScene } from '../../app/scene.ts';
import { wall } from '../../art/backdrops.ts';
import { Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';

export class ResultsScene extends ParlourScene<'results'> {
  protected enter(): void {
    this.show(
      <>
        <Backdrop of={wall} />
        <Cat mood="idle" />
      </>,
      '#EBC48C',
    );
  }
}
