import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';
import { nameKey } from '../../shared/names.ts';
import { PASSWORD_LENGTH } from '../../shared/protocol/accounts.ts';
import type { ErrorCode } from '../../shared/protocol/reply.ts';

/** OWASP's figures for argon2id, which is the library's default algorithm. Each hash records its own. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

const COMMON = new Set([...dictionary['passwords-common'], 'nekoparlour', 'nekoriddler']);
const SHORT_REPEAT = /^(.{1,3})\1+$/su;

/** Keyboards differ in how they write the same accent or full-width letter. */
const canonical = (password: string) => password.normalize('NFKC');

/** Why a new password will not do, if it will not. There are no rules about kinds of character. */
export function passwordFault(password: string, name: string): ErrorCode | null {
  const { length } = [...password.normalize('NFC')];
  if (length < PASSWORD_LENGTH.min) return 'password-too-short';
  if (length > PASSWORD_LENGTH.max) return 'password-too-long';
  const plain = canonical(password).toLowerCase();
  const guessable = COMMON.has(plain) || SHORT_REPEAT.test(plain) || nameKey(password) === nameKey(name);
  return guessable ? 'password-too-common' : null;
}

export const hashPassword = (password: string): Promise<string> => hash(canonical(password), COST);

/** With no stored hash the same work is done anyway, so that the time taken does not tell which names exist. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  if (stored !== undefined) return verify(stored, canonical(password));
  await hashPassword(password);
  return false;
}
