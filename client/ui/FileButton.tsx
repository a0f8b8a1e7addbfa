import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type Look } from './Button.tsx';

interface FileButtonProps extends Omit<Look, 'icon'> {
  accept?: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

/** A button that opens the system's file picker. */
export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} icon="upload" onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Otherwise choosing the same file again would be no change.
          input.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
