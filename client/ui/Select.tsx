import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';
import './select.css';

interface SelectProps<Value> {
  /** For screen readers: what is around the control must say the same to the eye. */
  label: string;
  options: readonly { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange: (value: Value) => void;
  class?: string;
}

/** One of many options, in the browser's own drop-down list. */
export function Select<Value>({ label, options, value, onChange, class: extra }: SelectProps<Value>) {
  const chosen = options.findIndex((option) => option.value === value);
  function choose(index: number) {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <span class={classes('select', extra)}>
      <select aria-label={label} value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map((option, index) => (
          <option key={index} value={index} lang={option.lang}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" />
    </span>
  );
}
