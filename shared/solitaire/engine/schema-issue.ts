import type * as z from 'zod';
import type { Translated } from '../../text.ts';

const UNITS: Readonly<Record<string, string>> = { string: '文字', array: '個' };

/** The second argument of a schema's `refine`, for a reason in each language. */
export const because = ({ en, ja }: Translated) => ({ error: en, params: { ja } });

function inJapanese(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `${issue.expected} 型の値が必要です`;
    case 'too_big':
      return `${issue.maximum}${UNITS[issue.origin] ?? ''}以下にしてください`;
    case 'too_small':
      return `${issue.minimum}${UNITS[issue.origin] ?? ''}以上にしてください`;
    case 'invalid_value':
      return `使える値は ${issue.values.map(String).join('、')} です`;
    default:
      return (issue.code === 'custom' && issue.params?.ja) || 'この値は使えません';
  }
}

/** Why a value does not fit its schema, with no full stop. */
export const issueText = (issue: z.core.$ZodIssue): Translated => ({ en: issue.message, ja: inJapanese(issue) });
