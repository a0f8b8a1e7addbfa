import type { Report } from '../../shared/solitaire/conformance/report.ts';
import { Sandbox } from './sandbox.ts';

/** Runs the conformance suite in a sandbox of its own. Rejects with a `ScriptError` if the script has to be stopped. */
export async function checkScript(source: string, life: AbortSignal): Promise<Report> {
  const sandbox = new Sandbox({}, life);
  try {
    return await sandbox.call('check', source);
  } finally {
    sandbox.close();
  }
}
