import { useId } from 'preact/hooks';
import { COATS, type Coat } from '../../shared/coats.ts';
import { avatar } from '../art/cat.ts';
import { text } from '../text/index.ts';
import { Picture } from '../ui/Picture.tsx';
import { TickBadge } from '../ui/TickBadge.tsx';
import './coat-picker.css';

export function CoatPicker({ value, onChange }: { value: Coat; onChange(coat: Coat): void }) {
  const group = useId();
  const words = text().entrance;
  return (
    <fieldset class="coat-picker">
      <legend>{words.pickCat}</legend>
      <div class="coat-picker-cats">
        {COATS.map((coat) => (
          <label key={coat} class="coat-picker-cat">
            <Picture drawing={avatar(coat, coat === value ? 'pleased' : 'idle')} />
            {coat === value && <TickBadge />}
            <span class="visually-hidden">{words.coats[coat]}</span>
            <input
              type="radio"
              class="covering-input"
              name={group}
              checked={coat === value}
              onChange={() => onChange(coat)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
