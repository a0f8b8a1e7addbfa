import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const LICENCES_FILE = 'licences.txt';

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)\//;

/** A package's name and version, and the terms that it came with. */
function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const terms = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...terms].join('\n\n');
}

/**
 * Minified code and fonts must travel with their licences. Workers are built apart from the page, so `gather` goes in
 * their plugins too.
 */
export function licences(): { gather: () => Plugin; publish: Plugin } {
  const folders = new Set<string>();
  const gather = (): Plugin => ({
    name: 'gather-licences',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((file) => resolve(this.environment.config.root, file)),
      );
      for (const source of sources) {
        const [, folder] = PACKAGE_FOLDER.exec(source.replace('\0', '').replaceAll('\\', '/')) ?? [];
        if (folder) folders.add(folder);
      }
    },
  });
  const publish: Plugin = {
    name: 'publish-licences',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const notices = [...folders].sort().map(noticeOf);
      const source = ['Neko Parlour sends these works to your browser.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`);
      this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: `${source}\n` });
    },
  };
  return { gather, publish };
}
