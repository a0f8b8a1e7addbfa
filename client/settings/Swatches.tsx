import { useId } from 'preact/hooks';
import type { Drawing } from '../art/drawing.ts';
import { Picture } from '../ui/Picture.tsx';
import { TickBadge } from '../ui/TickBadge.tsx';
import './swatches.css';

interface SwatchesProps<Name> {
  label: string;
  options: readonly { value: Name; label: string; picture: Drawing }[];
  value: Name;
  onChange(value: Name): void;
}

/** One of a few looks, as radio buttons that show them. */
export function Swatches<Name>({ label, options, value, onChange }: SwatchesProps<Name>) {
  const group = useId();
  return (
    <fieldset class="swatches">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option.label} class="swatch">
          <Picture drawing={option.picture} />
          {option.value === value && <TickBadge />}
          {option.label}
          <input
            type="radio"
            class="covering-input"
            name={group}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
        </label>
      ))}
    </fieldset>
  );
}
