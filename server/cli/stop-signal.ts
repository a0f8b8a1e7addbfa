const ORPHAN_CHECK_MS = 250;

/** Resolves, to the cause, when the server should stop. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    // The listeners stay: under npm one Ctrl+C can arrive twice, and the second must not cut the stop short.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);

    // `npm start` hands a signal to its shell, and Debian's then dies without passing it on.
    if (process.env.npm_package_name !== 'neko-parlour') return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve('npm ended'), ORPHAN_CHECK_MS).unref();
  });
}
