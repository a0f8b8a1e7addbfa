/**
 * Keeps the overlay, and the field being typed in, above a phone's keyboard. On Android the keyboard shrinks the
 * window. On iOS it only covers it, so `--covered-top` and `--covered-bottom` tell the styles how much is out of sight.
 */
export function followVisibleArea(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const root = document.documentElement;

  const measure = (): void => {
    // A player who has pinched to zoom is looking around the page, which must hold still.
    const covered = Math.abs(viewport.scale - 1) < 0.01 ? root.clientHeight - viewport.height : 0;
    const top = covered > 1 ? viewport.offsetTop : 0;
    root.style.setProperty('--covered-top', `${top}px`);
    root.style.setProperty('--covered-bottom', `${covered > 1 ? covered - top : 0}px`);
  };

  viewport.addEventListener('scroll', measure);
  viewport.addEventListener('resize', () => {
    measure();
    document.activeElement?.closest('.field-box')?.scrollIntoView({ block: 'nearest' });
  });
}
