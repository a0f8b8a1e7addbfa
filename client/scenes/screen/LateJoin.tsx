import type { Directions } from '../../room/directions.ts';
import { JoinAt } from '../../room/JoinAt.tsx';
import { QrCode } from '../../room/QrCode.tsx';
import { text } from '../../text/index.ts';

/** The way in for someone who comes late. */
export function LateJoin({ code, directions }: { code: string; directions: Directions }) {
  const { lobby, screen } = text();
  const open = directions.reach.is === 'open';
  return (
    <section class="late-join" aria-label={screen.lateJoin}>
      {open && <QrCode link={directions.linkTo(code)} />}
      <div>
        <p>{open ? <JoinAt site={directions.site} /> : text().entrance.roomCode}</p>
        <p class="late-join-code" role="img" aria-label={lobby.code(code)}>
          {code}
        </p>
      </div>
    </section>
  );
}
