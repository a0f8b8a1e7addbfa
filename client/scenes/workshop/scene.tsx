import { ParlourScene } from '../../app/scene.ts';
import { FELTS } from '../../settings/looks.ts';
import { settings } from '../../settings/settings.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './door.css';

/** Only the door: all that is behind it is fetched on the first visit. */
export class WorkshopScene extends ParlourScene<'workshop'> {
  protected enter(): void {
    const ground = FELTS[settings.value.felt].edge;
    const words = text().workshop;
    this.show(
      <p class="workshop-door on-dark" role="status">
        {words.loading}
      </p>,
      ground,
    );
    import('./open.tsx').then(
      async ({ openWorkshop }) => {
        const overlay = await openWorkshop(this.stage, this.handoff, this.site);
        if (!this.signal.aborted) this.show(overlay, ground);
      },
      () => this.signal.aborted || this.show(this.#shut(), ground),
    );
  }

  #shut() {
    const { workshop: words, table } = text();
    return (
      <main class="workshop-door">
        <Panel>
          <p role="alert">{words.cannotLoad}</p>
          {/* A browser remembers a failed import until the page is loaded again. */}
          <Button tone="gold" icon="restart" onClick={() => location.reload()}>
            {words.tryAgain}
          </Button>
          <Button onClick={() => this.site.go({ scene: 'menu' })}>{table.menu}</Button>
        </Panel>
      </main>
    );
  }
}
