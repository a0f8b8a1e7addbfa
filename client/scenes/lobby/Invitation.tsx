import type { ViewAt } from '../../../shared/riddler/view.ts';
import type { Directions } from '../../room/directions.ts';
import { JoinAt } from '../../room/JoinAt.tsx';
import { QrCode } from '../../room/QrCode.tsx';
import { Stressed } from '../../room/Stressed.tsx';
import { text } from '../../text/index.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Select } from '../../ui/Select.tsx';
import './invitation.css';

interface InvitationProps {
  view: ViewAt<'lobby'>;
  directions: Directions;
}

/** How others get in: the code, the link, and a QR code if a phone could follow it. */
export function Invitation({ view, directions }: InvitationProps) {
  const { code, locked, you } = view;
  const words = text().lobby;
  const { reach } = directions;
  return (
    <div class="invitation">
      <div class="invitation-words">
        {locked ? (
          <p class="invitation-site">
            <span class="invitation-locked">
              <Icon name="lock" /> {words.locked}
            </span>
            <span class="soft">{words.lockedMeans}</span>
          </p>
        ) : (
          <p class="invitation-site">
            <JoinAt site={directions.site} /> <span class="soft">{words.typeCode}</span>
          </p>
        )}
        <div class="invitation-code" role="img" aria-label={words.code(code)}>
          {[...code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </div>
      </div>
      {reach.is === 'open' && !locked && <QrCode link={directions.linkTo(code)} />}
      <div class="invitation-more">
        {you.role === 'player' && <Link view={view} directions={directions} />}
        {reach.is === 'this-computer' && (
          <p class="invitation-note">
            {reach.lanCommand ? <Stressed part={reach.lanCommand} within={words.loopback} /> : words.noAddress}
          </p>
        )}
      </div>
    </div>
  );
}

/** The link to send, and for a host whose computer has several addresses, the choice among them. */
export function Link({ view: { code, you }, directions }: InvitationProps) {
  const words = text().lobby;
  const { reach } = directions;
  return (
    <>
      <CopyLink label={words.link} link={directions.linkTo(code)} />
      {you.host && reach.is === 'open' && reach.origins.length > 1 && (
        <p class="invitation-note invitation-origins soft">
          {words.otherAddress}
          <Select
            label={words.address}
            options={reach.origins.map((value) => ({ value, label: new URL(value).hostname }))}
            value={reach.origin}
            onChange={(origin) => directions.choose(origin)}
          />
        </p>
      )}
    </>
  );
}
