import type { ComponentChildren, PartialInputHTMLAttributes, Ref } from 'preact';
import { useId, useState } from 'preact/hooks';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './field.css';

interface FieldProps
  extends Omit<PartialInputHTMLAttributes<HTMLInputElement>, 'class' | 'id' | 'ref' | 'role' | 'list' | 'type'> {
  label: string;
  /** Keeps the label for screen readers only, where the screen already says what to type. */
  labelHidden?: boolean;
  type?: 'text' | 'password' | 'search' | 'email' | 'url' | 'number';
  hint?: string;
  error?: string;
  inputRef?: Ref<HTMLInputElement>;
  /** Goes on the whole field, label included. */
  class?: string;
  id?: string;
  /** A control inside the box, after the text. */
  trailing?: ComponentChildren;
}

export function Field({ label, labelHidden, hint, error, inputRef, class: extra, trailing, ...native }: FieldProps) {
  const ownId = useId();
  const id = native.id ?? ownId;
  // Preact's types pair each input type with its own roles, and cannot follow a union of types.
  const type = (native.type ?? 'text') as 'text';
  const descriptions = [error && `${id}-error`, hint && `${id}-hint`, native['aria-describedby']].filter(Boolean);
  return (
    <div class={classes('field', extra)}>
      <label class={labelHidden ? 'visually-hidden' : 'field-label'} for={id}>
        {label}
      </label>
      <div class="field-box">
        <input
          {...native}
          type={type}
          id={id}
          ref={inputRef}
          aria-invalid={error ? true : native['aria-invalid']}
          aria-describedby={descriptions.join(' ') || undefined}
        />
        {trailing}
      </div>
      {error && (
        <p class="field-error" id={`${id}-error`} role="alert">
          <Icon name="warning" />
          {error}
        </p>
      )}
      {hint && (
        <p class="field-hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface PasswordFieldProps extends Omit<FieldProps, 'type' | 'trailing'> {
  showLabel: string;
  hideLabel: string;
}

export function PasswordField({ showLabel, hideLabel, ...field }: PasswordFieldProps) {
  const [shown, setShown] = useState(false);
  const toggle = (
    <button type="button" class="field-toggle" disabled={field.disabled} onClick={() => setShown(!shown)}>
      {shown ? hideLabel : showLabel}
    </button>
  );
  // Once shown it is plain text, which a browser would correct, or send away to be spell-checked.
  const verbatim = { autocapitalize: 'none', autoCorrect: 'off', spellcheck: false } as const;
  return <Field {...verbatim} {...field} type={shown ? 'text' : 'password'} trailing={toggle} />;
}
