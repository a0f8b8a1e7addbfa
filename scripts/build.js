// Builds the browser client into dist/client and the command line into dist/server.
import { createBuilder } from 'vite';
import { buildStamp, markCurrent, root } from './stamp.js';

// Standard output stays clean for `npm pack`, which runs this script and prints the tarball's name there.
console.error('Building…');
process.env.NODE_ENV = 'production';
const builder = await createBuilder({ configFile: `${root}vite.config.ts`, logLevel: 'warn' });
await builder.buildApp();
markCurrent(buildStamp);
