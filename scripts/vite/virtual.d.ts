declare module 'virtual:game-sources' {
  /** By game id: loads that bundled game as plain JavaScript, one module with a default export and no imports. */
  const sources: Readonly<Record<string, () => Promise<string>>>;
  export default sources;
}
