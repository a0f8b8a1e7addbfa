import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { useRoom } from './context.ts';

/** Pauses a game that is running, and resumes one that is paused. */
export function PauseButton({ size, onDone }: { size: 'bar' | 'normal'; onDone?: () => void }) {
  const { visit } = useRoom();
  const { code, paused } = visit.view;
  const words = text().host;
  function toggle() {
    visit.command({ name: 'room:pause', input: { code, paused: !paused } });
    onDone?.();
  }
  return (
    <Button size={size} icon={paused ? 'play' : 'pause'} onClick={toggle}>
      {paused ? words.resume : words.pause}
    </Button>
  );
}
