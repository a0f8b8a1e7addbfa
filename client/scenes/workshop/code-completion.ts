import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { completionPath } from '@codemirror/lang-javascript';
import { text } from '../../text/index.ts';

/** Offers what follows `kit.`, `table.`, `pile.` and `card.`, going by the name alone: the script is never run for it. */
export function completeMembers(context: CompletionContext): CompletionResult | null {
  const { kit, table, pile, card } = text().members;
  const byOwner = new Map<string | undefined, Record<string, string>>(
    Object.entries({ kit, table, pile, card, top: card }),
  );
  const found = completionPath(context);
  const members = byOwner.get(found?.path.at(-1));
  if (!found || !members) return null;
  return {
    from: context.pos - found.name.length,
    options: Object.entries(members).map(([label, detail]) => ({ label, detail })),
    validFor: /^\w*$/,
  };
}
