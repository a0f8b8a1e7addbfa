/** A rectangle in CSS pixels, which are also the world's units. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Told where its element is, and its place in document order, whenever either changes. */
export type Follower = (box: Box, depth: number) => void;

/**
 * Lets CSS lay out the canvas. A spot is an empty element of the overlay, and a Phaser object follows it,
 * so a scene has one responsive layout for its prose and its art alike.
 */
export class Spots {
  readonly #followers = new Map<Element, { follow: Follower; last: string }>();
  readonly #resizes = new ResizeObserver(() => this.measure());

  constructor(
    private readonly root: HTMLElement,
    private readonly moved: () => void,
    signal: AbortSignal,
  ) {
    const measure = (): void => this.measure();
    const mutations = new MutationObserver(measure);
    mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of ['scroll', 'animationend', 'transitionend']) {
      root.addEventListener(type, measure, { capture: true, passive: true, signal });
    }
    // Above an iPhone's keyboard the whole overlay moves.
    for (const type of ['resize', 'scroll']) window.visualViewport?.addEventListener(type, measure, { signal });
    document.fonts.addEventListener('loadingdone', measure, { signal });
    signal.addEventListener('abort', () => {
      mutations.disconnect();
      this.#resizes.disconnect();
      this.#followers.clear();
    });
  }

  /** `element` must carry `data-spot`. Returns the way to stop following it. */
  follow(element: Element, follow: Follower): () => void {
    this.#followers.set(element, { follow, last: '' });
    this.#resizes.observe(element);
    return () => {
      this.#followers.delete(element);
      this.#resizes.unobserve(element);
      this.moved();
    };
  }

  measure(): void {
    this.root.querySelectorAll('[data-spot]').forEach((element, depth) => {
      const follower = this.#followers.get(element);
      if (!follower) return;
      const { x, y, width, height } = element.getBoundingClientRect();
      const now = [x, y, width, height, depth, devicePixelRatio].join();
      if (now === follower.last) return;
      follower.last = now;
      follower.follow({ x, y, width, height }, depth);
      this.moved();
    });
  }
}
