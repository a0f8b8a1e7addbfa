import { classes } from './classes.ts';
import './icon.css';

const CIRCLE = 'M12 3A9 9 0 0 0 12 21A9 9 0 0 0 12 3';
const TRAY = 'M4 16V18Q4 20 6 20H18Q20 20 20 18V16';

// Strokes in a square of 24.
const PATHS = {
  back: 'M14 5L7 12L14 19',
  cards: 'M11 3H18Q20 3 20 5V15Q20 17 18 17H11Q9 17 9 15V5Q9 3 11 3M4.5 7.5V18Q4.5 21 7.5 21H15',
  chart: 'M5 20V13M12 20V4M19 20V9',
  copy: 'M11 9H18Q20 9 20 11V18Q20 20 18 20H11Q9 20 9 18V11Q9 9 11 9M5 15Q4 15 4 13V6Q4 4 6 4H13Q15 4 15 5',
  cross: 'M7 7L17 17M17 7L7 17',
  down: 'M5 9L12 16L19 9',
  download: `M12 4V15M7.5 10.5L12 15L16.5 10.5${TRAY}`,
  edit: 'M4 20L5 15L16 4L20 8L9 19ZM13.5 6.5L17.5 10.5',
  forward: 'M10 5L17 12L10 19',
  heart: 'M12 20C8 17 3 13.5 3 9C3 4 10 2.5 12 8C14 2.5 21 4 21 9C21 13.5 16 17 12 20Z',
  help: `${CIRCLE}M9.5 9.5C9.5 6.5 14.5 6.5 14.5 9.5C14.5 11.5 12 11.3 12 13M12 16.7V16.8`,
  hint: 'M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17ZM10 21H14',
  info: `${CIRCLE}M12 11.5V16.5M12 7.7V7.8`,
  link: 'M9.5 14.5L14.5 9.5M11 6.5L12.5 5A4.6 4.6 0 0 1 19 11.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11',
  lock: 'M7 11H17Q19 11 19 13V19Q19 21 17 21H7Q5 21 5 19V13Q5 11 7 11M8 11V7A4 4 0 0 1 16 7V11',
  logout: 'M10 4H6Q4 4 4 6V18Q4 20 6 20H10M10 12H21M16.5 7.5L21 12L16.5 16.5',
  menu: 'M4 6H20M4 12H20M4 18H20',
  mute: 'M3 9H7L12 5V19L7 15H3ZM16.5 9.5L21.5 14.5M21.5 9.5L16.5 14.5',
  new: 'M7 3H17Q19 3 19 5V19Q19 21 17 21H7Q5 21 5 19V5Q5 3 7 3M12 9V15M9 12H15',
  pause: 'M7 5H9V19H7ZM15 5H17V19H15Z',
  play: 'M8 5L19 12L8 19Z',
  plus: 'M12 5V19M5 12H19',
  redo: 'M15 4L20 9L15 14M20 9H10A5.5 5.5 0 0 0 10 20H15',
  restart: 'M4 4V9H9M4.5 9A8 8 0 1 1 4.5 15',
  search: 'M10 3A7 7 0 0 0 10 17A7 7 0 0 0 10 3M15.5 15.5L21 21',
  settings: 'M3 7H12M18 7H21M15 4A3 3 0 0 0 15 10A3 3 0 0 0 15 4M3 17H6M12 17H21M9 14A3 3 0 0 0 9 20A3 3 0 0 0 9 14',
  skip: 'M5 6L14 12L5 18ZM19 5V19',
  sound: 'M4 9H8L13 5V19L8 15H4ZM17 8Q20 12 17 16',
  star: 'M12 3L14.8 8.9L21 9.7L16.4 14.1L17.6 20.4L12 17.3L6.4 20.4L7.6 14.1L3 9.7L9.2 8.9Z',
  tick: 'M5 12.5L10 17.5L19 7',
  trash: 'M4 7H20M9 7V4H15V7M6 7L7 20H17L18 7',
  undo: 'M9 4L4 9L9 14M4 9H14A5.5 5.5 0 0 1 14 20H9',
  up: 'M5 15L12 8L19 15',
  upload: `M12 15V4M7.5 8.5L12 4L16.5 8.5${TRAY}`,
  warning: `${CIRCLE}M12 7.5V12.5M12 16.2V16.3`,
};

export type IconName = keyof typeof PATHS;

const SOLID: readonly IconName[] = ['play', 'pause', 'skip'];

interface IconProps {
  name: IconName;
  /** Fills the outline, as for a life not yet lost. */
  filled?: boolean;
  class?: string;
}

/** Takes the colour and size of the text beside it. Screen readers skip it, so it never stands without a word. */
export function Icon({ name, filled = SOLID.includes(name), class: extra }: IconProps) {
  return (
    <svg class={classes('icon', filled && 'icon-filled', extra)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
