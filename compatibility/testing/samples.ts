import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SAMPLES = join(import.meta.dirname, '..');

/** `name` begins with the release's folder, as in `1/pack.json`. */
export const samplePath = (name: string) => join(SAMPLES, name);
export const sampleText = (name: string) => readFileSync(samplePath(name), 'utf8');
export const sample = (name: string) => JSON.parse(sampleText(name));
