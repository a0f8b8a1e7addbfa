// Loaded into a server's process ahead of its own code, to tell the bench what that process has used.
import { getHeapCodeStatistics } from 'node:v8';

process.on('message', (asked) => {
  if (asked === 'memory') {
    // The second collection takes what the first one's finalisers let go.
    globalThis.gc?.();
    globalThis.gc?.();
  }
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  const compiled = asked === 'memory' ? getHeapCodeStatistics() : null;
  const code = compiled ? compiled.code_and_metadata_size + compiled.bytecode_and_metadata_size : 0;
  process.send?.({ cpuMs: (user + system) / 1000, heap: heapUsed + external, code, resident: rss });
});
process.on('disconnect', () => process.exit());
process.channel?.unref();
