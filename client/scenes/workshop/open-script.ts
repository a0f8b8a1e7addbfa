// The ways in which a text becomes the open script.
import { readScriptFile } from '../../saves/script-file.ts';
import { text } from '../../text/index.ts';
import type { Dealing } from './dealing.ts';
import type { Starter } from './starters.ts';
import type { Workshop } from './workshop.ts';

export function openSource(workshop: Workshop, source: string, dealing?: Dealing): void {
  workshop.edit(workshop.desk.scriptWith(source), dealing);
}

export async function openStarter(workshop: Workshop, { load }: Starter): Promise<void> {
  const source = await load().catch(() => null);
  if (source === null) refuse(workshop, text().workshop.scripts.cannotFetch);
  else openSource(workshop, source);
}

export async function openFile(workshop: Workshop, file: File): Promise<void> {
  const read = await readScriptFile(file);
  if ('error' in read) refuse(workshop, read.error);
  else openSource(workshop, read.source);
}

/** A file dropped anywhere in the window is opened, and neither pasted into the script nor shown by the browser. */
export function openDroppedFiles(workshop: Workshop, signal: AbortSignal): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void openFile(workshop, file);
  };
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { capture: true, signal });
}

function refuse({ desk, view }: Workshop, why: string): void {
  desk.tell({ is: 'refusal', why });
  view.show('editor');
}
