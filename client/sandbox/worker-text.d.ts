declare module 'virtual:sandbox-worker' {
  /** `inside/main.ts` with all that it imports, as one classic script. */
  const text: string;
  export default text;
}
