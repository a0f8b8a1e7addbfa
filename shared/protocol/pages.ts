// What the server and the service worker, which stands in for it, must agree on.

export const SANDBOX_PAGE = 'sandbox.html';

/** For the frame in which scripts run: an origin of its own, and no way to load or send anything. */
export const SANDBOX_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; frame-ancestors 'self'";

/** Whether a path is answered with the parlour's one page, rather than with a file or by a route. */
export const leadsToPage = (path: string): boolean =>
  !/^\/(api|assets|healthz|metrics|socket\.io)(\/|$)|\.\w+$/.test(path);
