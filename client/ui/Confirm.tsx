import { text } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface ConfirmProps {
  title: string;
  warning: string;
  action: string;
  /** The way back, where "Cancel" would not say enough. */
  refusal?: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. The safe button has the focus. */
export function Confirm({ title, warning, action, refusal, onConfirm, onClose }: ConfirmProps) {
  const { common } = text();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="button-row">
        <Button onClick={onClose}>{refusal ?? common.cancel}</Button>
        <Button tone="red" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
