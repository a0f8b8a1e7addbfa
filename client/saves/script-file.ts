// Scripts as files, to keep or to hand to a friend. A file holds the text and nothing else.
import type { Script } from '../../shared/saves/script.ts';
import { MAX_SCRIPT_LENGTH } from '../../shared/solitaire/scripts/module.ts';
import { download } from '../app/download.ts';
import { moduleText, text } from '../text/index.ts';

/** No script that is short enough takes more, whatever its encoding and line ends. */
const MAX_BYTES = 4 * MAX_SCRIPT_LENGTH + 4;

export function scriptFileName({ game }: Pick<Script, 'game'>): string {
  const words = (game ? moduleText(game.info.name) : '')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join('-') ?? 'game'}.js`;
}

export function downloadScript(script: Pick<Script, 'source' | 'game'>): void {
  download(scriptFileName(script), 'text/javascript', script.source);
}

/** A script begins in ASCII, so without a byte order mark UTF-16 shows in a zero half of its first letter. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}

/** The text of a file, with plain line ends, or what to tell the player. It is not run. */
export async function readScriptFile(file: Blob): Promise<{ source: string } | { error: string }> {
  const words = text().scripts.file;
  if (file.size > MAX_BYTES) return { error: words.tooLong(MAX_SCRIPT_LENGTH) };
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return { error: words.unreadable };
  const bytes = new Uint8Array(buffer);
  const source = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
  if (/[^\P{Cc}\t-\r\u007f-\u009f]/u.test(source)) return { error: words.notText };
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return { error: words.notUnicode };
  }
  if (source.trim() === '') return { error: words.empty };
  return source.length > MAX_SCRIPT_LENGTH ? { error: words.tooLong(MAX_SCRIPT_LENGTH) } : { source };
}
