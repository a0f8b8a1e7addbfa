import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { INK } from '../art/palette.ts';
import { text } from '../text/index.ts';

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: 'M', border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: modules.join('') };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text().lobby.qr}>
      <rect width={size} height={size} rx="2" fill="white" />
      <path d={path} fill={INK} />
    </svg>
  );
}
