import type { ComponentChildren, PartialInputHTMLAttributes, Ref } from 'preact';
import { useId, useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './field.css';

export interface Labelling {
  label: string;
  /** Keeps the label for screen readers only, where the screen already says what to type. */
  labelHidden?: boolean;
  hint?: string;
  error?: string;
  /** Goes on the whole field, label included. */
  class?: string;
  id?: string;
}

type Described = { id: string; 'aria-invalid'?: true; 'aria-describedby'?: string };

/** The label, box, error and hint around a control, which is handed the attributes that tie it to them. */
export function Labelled(props: Labelling & { children(described: Described): ComponentChildren }) {
  const { label, labelHidden, hint, error } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const descriptions = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <div class={classes('field', props.class)}>
      <label class={labelHidden ? 'visually-hidden' : 'field-label'} for={id}>
        {label}
      </label>
      <div class="field-box">
        {props.children({
          id,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': descriptions || undefined,
        })}
      </div>
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: string }) {
  return (
    <p class="field-error" id={id} role="alert">
      <Icon name="warning" />
      {children}
    </p>
  );
}

interface FieldProps
  extends Labelling,
    Omit<PartialInputHTMLAttributes<HTMLInputElement>, 'class' | 'id' | 'ref' | 'role' | 'list' | 'type'> {
  type?: 'text' | 'password' | 'search' | 'email' | 'url' | 'number';
  inputRef?: Ref<HTMLInputElement>;
  /** A control inside the box, after the text. */
  trailing?: ComponentChildren;
}

export function Field({ label, labelHidden, hint, error, inputRef, class: extra, trailing, ...native }: FieldProps) {
  // Preact's types pair each input type with its own roles, and cannot follow a union of types.
  const type = (native.type ?? 'text') as 'text';
  return (
    <Labelled label={label} labelHidden={labelHidden} hint={hint} error={error} class={extra} id={native.id}>
      {(described) => (
        <>
          <input
            {...native}
            type={type}
            id={described.id}
            ref={inputRef}
            aria-invalid={described['aria-invalid'] ?? native['aria-invalid']}
            aria-describedby={
              [described['aria-describedby'], native['aria-describedby']].filter(Boolean).join(' ') || undefined
            }
          />
          {trailing}
        </>
      )}
    </Labelled>
  );
}

export function PasswordField(field: Omit<FieldProps, 'type' | 'trailing'>) {
  const [shown, setShown] = useState(false);
  const toggle = (
    <button type="button" class="field-toggle" disabled={field.disabled} onClick={() => setShown(!shown)}>
      {shown ? text().common.hide : text().common.show}
    </button>
  );
  // Once shown it is plain text, which a browser would correct, or send away to be spell-checked.
  const verbatim = { autocapitalize: 'none', autoCorrect: 'off', spellcheck: false } as const;
  return <Field {...verbatim} {...field} type={shown ? 'text' : 'password'} trailing={toggle} />;
}
