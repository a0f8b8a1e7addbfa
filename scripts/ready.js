// Installs and builds whatever is missing or stale. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { buildStamp, installStamp, isCurrent, markCurrent, root } from './stamp.js';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Neko Parlour needs Node 20.19 or newer; this is ${process.versions.node}.`);
  process.exit(1);
}

if (!isCurrent(installStamp)) {
  console.log('Installing dependencies…');
  // No dependency needs an install script. The shell finds npm.cmd on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  if (spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status !== 0) {
    console.error('The dependencies could not be installed; the lines above say why.');
    process.exit(1);
  }
  markCurrent(installStamp);
}

if (!process.argv.includes('--install-only') && !isCurrent(buildStamp)) await import('./build.js');
