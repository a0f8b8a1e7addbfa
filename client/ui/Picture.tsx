import { type Drawing, toSvg } from '../art/drawing.ts';

/** A decoration, at the drawing's own size unless its class gives it a width or a height. */
export function Picture({ drawing, class: extra }: { drawing: Drawing; class?: string }) {
  const source = `data:image/svg+xml,${encodeURIComponent(toSvg(drawing, drawing.width, drawing.height))}`;
  return <img class={extra} src={source} alt="" aria-hidden="true" draggable={false} />;
}
