import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8');

test('every package, down to the last, states a licence, and none is a GPL', () => {
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages);
  expect(packages.length).toBeGreaterThan(100);
  expect(packages.filter(([, { license = 'GPL' }]) => /GPL/i.test(license)).map(([name]) => name)).toEqual([]);
});

test('the notices name each package that is installed with the server', () => {
  const { dependencies, optionalDependencies } = JSON.parse(read('package.json'));
  const notices = read('THIRD-PARTY-NOTICES.md');
  const names = Object.keys({ ...dependencies, ...optionalDependencies });
  expect(names.filter((name) => !notices.includes(`\`${name}\``))).toEqual([]);
});

test('the build carries the terms of what the page, its workers and its styles bundle', () => {
  const notices = read('dist/client/licences.txt').split(/^-{80}$/m);
  const termsOf = (name: string) => notices.find((notice) => notice.trim().startsWith(`${name} `));
  expect(termsOf('phaser')).toContain('Permission is hereby granted');
  expect(termsOf('js-yaml')).toContain('Permission is hereby granted');
  expect(termsOf('@fontsource/kiwi-maru')).toMatch(/SIL Open Font License/i);
  expect(termsOf('fastify')).toBeUndefined();
  expect(notices.slice(1).filter((notice) => !/copyright|permission/i.test(notice))).toEqual([]);
});
