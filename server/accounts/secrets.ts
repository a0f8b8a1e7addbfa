import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, for a ticket, a login token or a guest cookie. */
export const newSecret = (): string => randomBytes(32).toString('base64url');

export const isSecret = (text: string): boolean => /^[\w-]{43}$/.test(text);

/** A secret is too random to guess from its hash, so a fast hash is enough. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');
