import type { Fault } from '../../packs/faults.ts';
import { text } from '../../text/index.ts';
import type { Editing } from './editing.ts';

const AT_ONCE: readonly Fault['is'][] = ['too-long', 'too-many', 'out-of-range'];

/** What to say at a field. Something merely unfinished is not mentioned until a save has been tried. */
export const complaint = (editing: Editing, fault?: Fault): string | undefined =>
  fault && (editing.refusals.value > 0 || AT_ONCE.includes(fault.is)) ? text().editor.fault(fault) : undefined;
