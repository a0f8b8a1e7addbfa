/** What a build tells its service worker about itself. */
export interface Contents {
  build: string;
  /** The assets that are fetched as the worker installs. */
  ahead: string[];
  /** The assets that are kept once a page has asked for them. */
  whenUsed: string[];
}
