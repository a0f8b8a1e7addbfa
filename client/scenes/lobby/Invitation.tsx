import { roomAddress } from '../../app/address.ts';
import { Stressed } from '../../room/Stressed.tsx';
import { text } from '../../text/index.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import './invitation.css';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** How others get in: the code, and the link. */
export function Invitation({ code }: { code: string }) {
  const words = text().lobby;
  return (
    <div class="invitation">
      <p class="invitation-site">
        <Stressed part={location.host} within={words.joinAt} /> <span class="soft">{words.typeCode}</span>
      </p>
      <div class="invitation-code" role="img" aria-label={words.code(code)}>
        {[...code].map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </div>
      <CopyLink label={words.link} link={location.origin + roomAddress(code)} />
      {LOOPBACK.test(location.hostname) && (
        <p class="invitation-loopback soft">
          <Stressed part="--lan" within={words.loopback} />
        </p>
      )}
    </div>
  );
}
