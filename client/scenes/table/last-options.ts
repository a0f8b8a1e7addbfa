import { oldestFirst, type Result } from '../../../shared/saves/result.ts';
import type { Request } from './request.ts';

/** A game opened with no deal number is played as the player last finished it. A numbered deal is the same for all. */
export function withLastOptions(request: Request, results: readonly Result[]): Request {
  const { module, deal, options } = request;
  if (deal !== undefined) return request;
  const last = results
    .filter((result) => result.game === module.id)
    .sort(oldestFirst)
    .at(-1);
  const known = Object.entries(last?.options ?? {}).filter(([name, value]) => module.options?.[name]?.includes(value));
  return { ...request, options: { ...Object.fromEntries(known), ...options } };
}
