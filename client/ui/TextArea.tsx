import type { TextareaHTMLAttributes } from 'preact';
import { Labelled, type Labelling } from './Field.tsx';

type TextAreaProps = Labelling & Omit<TextareaHTMLAttributes<HTMLTextAreaElement>, 'class' | 'id' | 'ref'>;

/** A field for several lines. */
export function TextArea({ label, hint, error, class: extra, ...native }: TextAreaProps) {
  return (
    <Labelled label={label} hint={hint} error={error} class={extra}>
      {(described) => <textarea {...native} {...described} />}
    </Labelled>
  );
}
