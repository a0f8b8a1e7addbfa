import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

interface ConfirmProps {
  title: string;
  warning: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. The safe button has the focus. */
export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps) {
  const { common } = text();
  return (
    <Dialog title={title} closeLabel={common.close} onClose={onClose}>
      <p>{warning}</p>
      <div class="pack-buttons">
        <Button onClick={onClose}>{common.cancel}</Button>
        <Button tone="red" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
