import { useId } from 'preact/hooks';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './choice.css';

interface ChoiceProps<Value> {
  label: string;
  /** Keeps the label for screen readers only, where a heading or the options say it all. */
  labelHidden?: boolean;
  options: readonly { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
  class?: string;
}

/** One of a few options, as a row of radio buttons. */
export function Choice<Value>({
  label,
  labelHidden,
  options,
  value,
  onChange,
  disabled,
  class: extra,
}: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class={classes('choice', extra)} disabled={disabled}>
      <legend class={classes(labelHidden && 'visually-hidden')}>{label}</legend>
      <div class="choice-options">
        {options.map((option, index) => (
          <label class="choice-option" key={index} lang={option.lang}>
            <input
              type="radio"
              class="covering-input"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.value === value && <Icon name="tick" />}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
