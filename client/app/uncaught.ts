/** Where the page's own code comes from. What a browser or an extension adds has the page's address, or its own. */
const OUR_CODE = `${location.origin}/${import.meta.env.DEV ? '' : 'assets/'}`;

/** Work that was called off, or that the browser would not allow, leaves nothing broken. */
const HARMLESS = ['AbortError', 'NotAllowedError'];

const passedThroughUs = (thrown: unknown): thrown is Error =>
  thrown instanceof Error && (thrown.stack ?? '').includes(OUR_CODE);

/** Reports each exception and rejection that cut our own code short. All of them still reach the console. */
export function watchUncaught(broke: () => void): void {
  addEventListener('error', ({ error, filename }) => {
    // A worker's error also comes here, with no `error`. Whoever started the worker deals with it.
    if (error && (filename.startsWith(OUR_CODE) || passedThroughUs(error))) broke();
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    if (passedThroughUs(reason) && !HARMLESS.includes(reason.name)) broke();
  });
}
