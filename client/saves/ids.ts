import * as z from 'zod';
import { randomId } from '../../shared/saves/result.ts';
import { readStored, writeStored } from '../app/storage.ts';

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

const note = z.object({ format: z.literal(1), id: randomId });
let device: z.infer<typeof note> | null = null;

/** Tells this browser's edits of a save from another's. Where it cannot be stored, each visit is a new device. */
export function deviceId(): string {
  device ??= readStored('device', note);
  if (!device) {
    device = { format: 1, id: newId() };
    writeStored('device', device);
  }
  return device.id;
}
