import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Account } from '../../shared/protocol/accounts.ts';
import { avatar } from '../art/cat.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Picture } from '../ui/Picture.tsx';
import { ChangePassword } from './ChangePassword.tsx';
import { DeleteAccount } from './DeleteAccount.tsx';
import { DownloadData } from './DownloadData.tsx';
import './account.css';

interface AccountDialogProps {
  /** Whose it was on opening: a deletion signs the player out while the dialog still has something to say. */
  account: Account;
  onSignOutEverywhere(): void;
  onClose(): void;
}

/** Each form is a dialog over this one, so leaving it returns the focus to the button that led there. */
export function AccountDialog({ account, onSignOutEverywhere, onClose }: AccountDialogProps) {
  const words = text().account;
  const { password, everywhere, data, deletion } = words;
  const [step, setStep] = useState<'choosing' | 'password' | 'changed' | 'deletion' | 'deleted'>('choosing');
  const back = () => setStep('choosing');

  if (step === 'deleted') {
    return (
      <Dialog key={step} title={deletion.doneHeading} onClose={onClose}>
        <p>{deletion.done}</p>
        <Button onClick={onClose}>{deletion.leave}</Button>
      </Dialog>
    );
  }

  return (
    <Dialog title={words.heading} onClose={onClose}>
      <p class="account-name">
        <Picture drawing={avatar('calico', 'pleased')} />
        {account.name}
      </p>
      <Control about={password.about}>
        {(about) => (
          <>
            <Button icon="lock" aria-describedby={about} onClick={() => setStep('password')}>
              {password.action}
            </Button>
            {step === 'changed' && <Notice tone="success">{password.done}</Notice>}
          </>
        )}
      </Control>
      <Control about={everywhere.about}>
        {(about) => (
          <Button icon="logout" aria-describedby={about} onClick={onSignOutEverywhere}>
            {everywhere.action}
          </Button>
        )}
      </Control>
      <Control about={data.about}>{(about) => <DownloadData account={account} describedBy={about} />}</Control>
      <Control about={deletion.about}>
        {(about) => (
          <Button icon="trash" class="account-delete" aria-describedby={about} onClick={() => setStep('deletion')}>
            {deletion.action}
          </Button>
        )}
      </Control>

      {step === 'password' && (
        <Dialog title={password.action} onClose={back}>
          <ChangePassword account={account} onDone={() => setStep('changed')} onBack={back} />
        </Dialog>
      )}
      {step === 'deletion' && (
        <Dialog title={deletion.heading} onClose={back}>
          <DeleteAccount account={account} onDone={() => setStep('deleted')} onBack={back} />
        </Dialog>
      )}
    </Dialog>
  );
}

function Control({ about, children }: { about: string; children(aboutId: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="account-control">
      {children(id)}
      <p id={id} class="account-about">
        {about}
      </p>
    </div>
  );
}
